//! The board of the coins kind: a pile in every cell.

use crate::grid::Cell;

/// How many coins each cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coins {
    pub(super) piles: Vec<Vec<u8>>,
}

impl Coins {
    pub(super) fn pile(&self, cell: Cell) -> u8 {
        self.piles[cell.row][cell.col]
    }

    pub(super) fn set_pile(&mut self, cell: Cell, coins: u8) {
        self.piles[cell.row][cell.col] = coins;
    }
}
