//! The dialog for resizing a board, which shows the result and says what would be cut off.

use crate::editor::jobs::{Job, Workers};
use crate::grid::{ResizeAnchor, Size};
use crate::kind::KindInfo;
use crate::kinds::Board;

pub struct ResizeDialog {
    pub size: Size,
    pub anchor: ResizeAnchor,
    board: Board,
    preview: Job<(Size, ResizeAnchor), ResizePreview>,
}

pub struct ResizePreview {
    pub board: Board,
    pub losses: Vec<String>,
}

impl ResizeDialog {
    pub fn new(board: Board) -> Self {
        Self {
            size: board.kind().size(),
            anchor: ResizeAnchor::default(),
            board,
            preview: Job::default(),
        }
    }

    pub fn kind(&self) -> &'static KindInfo {
        self.board.kind().info()
    }

    /// On a large board it can lag behind the size that is typed.
    pub fn preview(&self) -> Option<&ResizePreview> {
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
            Ok(ResizePreview { board, losses })
        });
        self.preview.poll(workers);
    }
}
