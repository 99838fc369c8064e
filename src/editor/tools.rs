//! Hands the pointer and the keys to the kind's drawing tool, and makes undo steps of what it does.

use super::history::History;
use crate::grid::{Cell, Revision};
use crate::kinds::Tools;

/// What the tools remember about one tab.
#[derive(Default)]
pub struct Sketching {
    pub cursor: Cell,
    /// The cursor shows once the keyboard has moved it.
    pub is_cursor_shown: bool,
    pub is_held_by_shift: bool,
    pub tools: Tools,
    /// The board as the tools last left it.
    pub left: Option<Revision>,
}

impl Sketching {
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.is_cursor_shown.then_some(self.cursor)
    }

    /// Ends any gesture where it stands.
    pub fn let_go(&mut self, history: &mut History) {
        self.tools.let_go(&history.puzzle().board);
        history.end_step();
    }

    /// Takes back the gesture in progress, or else drops the selection.
    pub fn escape(&mut self, history: &mut History) {
        let board = &history.puzzle().board;
        if self.tools.is_dragging(board) {
            self.tools.let_go(board);
            history.abandon_step();
        } else {
            self.tools.deselect(board);
            self.is_cursor_shown = false;
        }
    }

    /// Lets go of what no longer fits, after something other than a tool has changed the board.
    pub fn follow(&mut self, history: &History) {
        if self.left.replace(history.board_revision()) == Some(history.board_revision()) {
            return;
        }
        let board = &history.puzzle().board;
        self.cursor = board
            .kind()
            .size()
            .nearest(self.cursor.row as isize, self.cursor.col as isize);
        self.tools.follow(board);
    }
}
