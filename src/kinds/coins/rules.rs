//! The board: what is true of every one, and its file.

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::grid::{Cell, Size};
use crate::puzzle::{FromFile, Import, KindInfo, Resizing, Signature};

/// A real kind takes its words from `t!`.
pub static INFO: KindInfo = KindInfo {
    id: "coins",
    name: || "Coins".into(),
    pitch: || "Which walk takes most?".into(),
    longest_side: 20,
    usual_size: Size::new(3, 3),
    tiles: &[],
    tool_hint: Some(|| "A click drops a coin.".into()),
    resizing: Resizing::Own(|| "Piles stay where they are.".into()),
    has_dice: false,
    has_rulers: true,
    smallest_printed: 13.0,
    smallest_read: 36.0,
    is_written_in: false,
    signature: Signature {
        function: "mostCoins",
        takes_size: false,
        matrix_with_underscores: "piles",
        matrix_in_camel_case: "piles",
        is_leetcode: true,
    },
    examples: &[],
    hard_trials: &[],
    lessons: "[]",
};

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoinsFile {
    piles: Vec<Vec<u8>>,
}

impl Import for Coins {}

impl FromFile for Coins {
    type File = CoinsFile;

    fn from_file(CoinsFile { piles }: CoinsFile) -> Result<Self> {
        let cols = piles.first().map_or(0, Vec::len);
        INFO.check_size(Size::new(piles.len(), cols))?;
        if piles.iter().any(|row| row.len() != cols) {
            return Err(Error::new("The rows differ in length.".into()));
        }
        Ok(Self { piles })
    }
}
