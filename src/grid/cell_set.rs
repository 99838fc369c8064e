//! A set of a board's cells, at one bit for each.

use super::geometry::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    size: Size,
    words: Vec<u64>,
}

impl CellSet {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            words: vec![0; size.count().div_ceil(64)],
        }
    }

    pub fn insert(&mut self, cell: Cell) {
        let index = self.size.index(cell);
        self.words[index / 64] |= 1 << (index % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        self.words[index / 64] & (1 << (index % 64)) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }
}
