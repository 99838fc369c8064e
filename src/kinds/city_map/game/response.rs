//! What a task of the game makes of a move.

use crate::grid::Cell;
use crate::kind::GameRemark;

pub enum TaskResponse {
    /// The move means nothing here, so the last remark stays.
    Ignored,
    Done,
    Remark(GameRemark),
}

impl TaskResponse {
    pub fn say(text: String) -> Self {
        Self::Remark(GameRemark::plain(text))
    }

    pub fn point_at(cell: Cell, text: String) -> Self {
        Self::Remark(GameRemark::about(cell, text))
    }
}
