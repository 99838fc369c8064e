//! What a task of the game makes of a move.

use crate::grid::Cell;

pub enum TaskResponse {
    /// The move means nothing here, so the last remark stays.
    Ignored,
    Done,
    Remark(Remark),
}

/// A hint, a refusal or a verdict.
#[derive(Clone)]
pub struct Remark {
    pub text: String,
    /// The cell that it is about.
    pub cell: Option<Cell>,
}

impl TaskResponse {
    pub fn say(text: String) -> Self {
        Self::Remark(Remark { text, cell: None })
    }

    pub fn point_at(cell: Cell, text: String) -> Self {
        Self::Remark(Remark {
            text,
            cell: Some(cell),
        })
    }
}
