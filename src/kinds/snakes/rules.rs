//! How squares are numbered and how a token moves.

use serde::Deserialize;

use super::SnakesAndLadders;
use crate::grid::Cell;

/// Where the token stands before the first roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Start {
    /// On square 1, without taking a jump that starts there.
    #[default]
    FirstSquare,
    /// On square 0, beside the board.
    OffBoard,
}

impl Start {
    pub(super) const ALL: [Self; 2] = [Self::FirstSquare, Self::OffBoard];
    pub(super) const NAMES: &[&str] = &["FirstSquare", "OffBoard"];
}

/// What a roll past the last square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Overshoot {
    /// The roll is spent, and the token does not move.
    #[default]
    Stay,
    /// The token lands on the last square.
    Win,
    /// The token counts back from the last square, never below square 1.
    Bounce,
}

impl Overshoot {
    pub(super) const ALL: [Self; 3] = [Self::Stay, Self::Win, Self::Bounce];
    pub(super) const NAMES: &[&str] = &["Stay", "Win", "Bounce"];
}

/// One roll of the die, and where it took the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub(super) die: u32,
    pub(super) landed: u32,
    pub(super) rest: u32,
}

impl Roll {
    /// The face that came up.
    pub fn die(&self) -> u32 {
        self.die
    }

    /// The square to which the roll moved the token, before any jump.
    pub fn landed(&self) -> u32 {
        self.landed
    }

    /// The square on which the token came to rest.
    pub fn rest(&self) -> u32 {
        self.rest
    }
}

impl SnakesAndLadders {
    pub(crate) fn first(&self) -> u32 {
        u32::from(self.start == Start::FirstSquare)
    }

    pub(crate) fn last(&self) -> u32 {
        self.size.count() as u32
    }

    /// Squares run from the bottom left, and change direction on every row.
    pub(crate) fn square_at(&self, cell: Cell) -> u32 {
        let rows_up = self.size.rows - 1 - cell.row;
        let along = if rows_up.is_multiple_of(2) {
            cell.col
        } else {
            self.size.cols - 1 - cell.col
        };
        (rows_up * self.size.cols + along + 1) as u32
    }

    /// Square 0 has no cell of its own, and shares that of square 1.
    pub(crate) fn cell_of(&self, square: u32) -> Cell {
        let Cell {
            row: rows_up,
            col: along,
        } = self.size.cell(square.saturating_sub(1) as usize);
        let col = if rows_up.is_multiple_of(2) {
            along
        } else {
            self.size.cols - 1 - along
        };
        Cell::new(self.size.rows - 1 - rows_up, col)
    }

    /// Where a roll lands, unless it is spent without a move.
    #[inline(always)]
    pub(super) fn landing(&self, from: u32, die: u32) -> Option<u32> {
        let (target, last) = (from + die, self.last());
        match self.overshoot {
            _ if target <= last => Some(target),
            Overshoot::Stay => None,
            Overshoot::Win => Some(last),
            Overshoot::Bounce => Some((2 * last).saturating_sub(target).max(1)),
        }
    }

    /// One roll by the rules. A spent roll lands and rests where it began.
    pub(super) fn roll(&self, from: u32, die: u32) -> Roll {
        match self.landing(from, die) {
            Some(landed) => Roll {
                die,
                landed,
                rest: self.jump(landed).unwrap_or(landed),
            },
            None => Roll {
                die,
                landed: from,
                rest: from,
            },
        }
    }

    /// Where a token that lands on each square comes to rest.
    pub(super) fn jump_table(&self) -> Vec<u32> {
        let mut rests: Vec<u32> = (0..=self.last()).collect();
        for (from, to) in self.jumps() {
            rests[from as usize] = to;
        }
        rests
    }
}
