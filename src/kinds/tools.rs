//! Drawing on a board of any kind. Each method hands over to the tool of the board's own kind.

use super::{Board, Tools};
use crate::error::Result;
use crate::grid::{Area, Cell};
use crate::kind::{DrawingTool, ToolInput, ToolReply, Toolbar};
use crate::scene::Scene;
use crate::tiles::TileClip;

/// See `DrawingTool` for what each does.
impl Tools {
    pub fn take(
        &mut self,
        board: &mut Board,
        input: ToolInput,
        toolbar: Toolbar,
    ) -> Result<ToolReply<Board>> {
        with_tool!(board, self, board, tool => Ok(tool.take(board, input, toolbar)?.widened()))
    }

    pub fn draw(&self, board: &Board, pointed: Option<Cell>, toolbar: Toolbar, scene: &mut Scene) {
        with_tool!(board, self, board, tool => tool.draw(board, pointed, toolbar, scene));
    }

    pub fn is_dragging(&self, board: &Board) -> bool {
        with_tool!(board, self, board, tool => tool.is_dragging(board))
    }

    pub fn let_go(&mut self, board: &Board) {
        with_tool!(board, self, board, tool => tool.let_go(board));
    }

    pub fn deselect(&mut self, board: &Board) {
        with_tool!(board, self, board, tool => tool.deselect(board));
    }

    pub fn follow(&mut self, board: &Board) {
        with_tool!(board, self, board, tool => tool.follow(board));
    }

    pub fn selection(&self, board: &Board) -> Option<Area> {
        with_tool!(board, self, board, tool => tool.selection(board))
    }

    pub fn copy(&self, board: &Board) -> Option<TileClip> {
        with_tool!(board, self, board, tool => tool.copy(board))
    }
}
