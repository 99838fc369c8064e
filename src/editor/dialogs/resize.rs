//! The dialog for resizing a board, which shows the result and says what would be cut off.

use crate::editor::jobs::{Job, Workers};
use crate::grid::Size;
use crate::kinds::Board;
use crate::puzzle::{Anchor, KindInfo};

pub struct Resize {
    pub size: Size,
    pub anchor: Anchor,
    board: Board,
    preview: Job<(Size, Anchor), Resized>,
}

pub struct Resized {
    pub board: Board,
    pub losses: Vec<String>,
}

impl Resize {
    pub fn new(board: Board) -> Self {
        Self {
            size: board.kind().size(),
            anchor: Anchor::default(),
            board,
            preview: Job::default(),
        }
    }

    pub fn kind(&self) -> &'static KindInfo {
        self.board.kind().info()
    }

    /// On a large board it can lag behind the size that is typed.
    pub fn preview(&self) -> Option<&Resized> {
        let (_, resized) = self.preview.latest()?;
        Some(resized)
    }

    pub fn update(&mut self, workers: &mut Workers) {
        let size = self.size;
        let anchor = self.anchor;
        let mut board = self.board.clone();
        self.preview.want_next((size, anchor), move |_| {
            let losses = board.kind().resize_losses(size, anchor);
            board.kind_mut().resize(size, anchor);
            Ok(Resized { board, losses })
        });
        self.preview.poll(workers);
    }
}
