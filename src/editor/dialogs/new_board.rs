//! The dialog for a new board: its kind and its size.

use crate::document::DocumentId;
use crate::format::Puzzle;
use crate::grid::Size;
use crate::kinds::KindId;

pub struct NewBoard {
    kind: KindId,
    pub size: Size,
    /// The workbook that it is for. With none, it gets a tab of its own.
    pub added_to: Option<DocumentId>,
}

impl NewBoard {
    pub fn new(kind: KindId) -> Self {
        Self {
            kind,
            size: kind.info().usual_size,
            added_to: None,
        }
    }

    pub fn kind(&self) -> KindId {
        self.kind
    }

    /// A size that the user has not touched becomes the new kind's usual one.
    pub fn choose(&mut self, kind: KindId) {
        if self.size == self.kind.info().usual_size {
            self.size = kind.info().usual_size;
        }
        self.kind = kind;
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.kind.blank(self.size))
    }
}
