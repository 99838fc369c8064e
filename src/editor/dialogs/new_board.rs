//! The dialog for a new board: its kind and its size.

use crate::grid::Size;
use crate::kinds::KindId;
use crate::model::{DocumentId, Puzzle};

pub struct NewBoardDialog {
    kind: KindId,
    pub size: Size,
    /// The workbook that it is for. With none, it gets a tab of its own.
    pub added_to: Option<DocumentId>,
}

impl NewBoardDialog {
    pub fn new(kind: KindId) -> Self {
        Self {
            kind,
            size: kind.info().default_size,
            added_to: None,
        }
    }

    pub fn kind(&self) -> KindId {
        self.kind
    }

    /// A size that the user has not touched becomes the new kind's usual one.
    pub fn choose(&mut self, kind: KindId) {
        if self.size == self.kind.info().default_size {
            self.size = kind.info().default_size;
        }
        self.kind = kind;
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.kind.blank(self.size))
    }
}
