//! A press drops a coin on a cell, and the right button clears it.

use super::rules::Coins;
use crate::error::Result;
use crate::puzzle::{DrawingTool, Edit, Input, Kind, Pointer, Reply, Toolbar};
use crate::scene::cell_at;

#[derive(Default)]
pub struct CoinTool;

impl Edit for Coins {
    type Tool = CoinTool;
}

impl DrawingTool<Coins> for CoinTool {
    fn take(&mut self, board: &mut Coins, input: Input, _: Toolbar) -> Result<Reply<Coins>> {
        if let Input::Pointer(Pointer::Press { at, erases }) = input
            && let Some(cell) = cell_at(at, board.size())
        {
            let one_more = board.pile(cell).saturating_add(1);
            board.set_pile(cell, if erases { 0 } else { one_more });
        }
        Ok(Reply::Done)
    }
}
