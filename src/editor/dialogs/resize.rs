//! The dialog for resizing a board, which says what would be cut off.

use crate::grid::Size;
use crate::puzzle::{Anchor, Kind};

pub struct Resize {
    pub size: Size,
    pub anchor: Anchor,
    losses: Vec<String>,
    /// Finding the losses reads the whole board, so it is done only when this changes.
    losses_are_for: (Size, Anchor),
}

impl Resize {
    pub fn new(size: Size) -> Self {
        let anchor = Anchor::default();
        Self {
            size,
            anchor,
            losses: Vec::new(),
            losses_are_for: (size, anchor),
        }
    }

    pub fn losses(&self) -> &[String] {
        &self.losses
    }

    pub fn update(&mut self, board: &dyn Kind) {
        if self.losses_are_for != (self.size, self.anchor) {
            self.losses_are_for = (self.size, self.anchor);
            self.losses = board.resize_losses(self.size, self.anchor);
        }
    }
}
