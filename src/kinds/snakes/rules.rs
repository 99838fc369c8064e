//! The rules of snakes and ladders: the board, how its squares are numbered, and how a token moves.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;

use super::info::INFO;
use crate::error::{Error, Result, within};
use crate::grid::{Cell, Size};
use crate::text::t;

pub const DIE_FACES: RangeInclusive<u32> = 1..=100;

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

/// Numbered squares with jumps between them. The answer is the fewest rolls that end on the last square.
///
/// ```
/// let board = pathboard::SnakesAndLadders::new(6, 6)?.with_jump(2, 15)?.with_jump(14, 35)?.with_jump(17, 13)?;
/// let rolls = board.best_game().expect("the last square can be reached");
/// assert_eq!((rolls.len(), rolls[0].landed(), rolls[0].rest()), (4, 2, 15));
/// # Ok::<(), pathboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakesAndLadders {
    pub(super) size: Size,
    pub(super) jumps: Arc<BTreeMap<u32, u32>>,
    pub(super) die: u32,
    pub(super) start: Start,
    pub(super) overshoot: Overshoot,
}

impl SnakesAndLadders {
    /// A board of 1 to 1,000 squares a side, with no jumps and a six-sided die.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Self::sized(width.into(), height.into())
    }

    /// Adds a ladder or a snake. Only one can start on each square.
    pub fn with_jump(mut self, from: u32, to: u32) -> Result<Self> {
        self.add_jump(from.into(), to.into()).map(|()| self)
    }

    /// Sets how many faces the die has, from 1 to 100.
    pub fn with_die(self, faces: u32) -> Result<Self> {
        Ok(Self {
            die: within("die", faces, DIE_FACES)?,
            ..self
        })
    }

    /// Sets where the token starts.
    pub fn with_start(self, start: Start) -> Self {
        Self { start, ..self }
    }

    /// Sets what a roll past the last square does.
    pub fn with_overshoot(self, overshoot: Overshoot) -> Self {
        Self { overshoot, ..self }
    }

    pub(super) fn new_empty(size: Size) -> Self {
        Self {
            size,
            jumps: Arc::default(),
            die: 6,
            start: Start::FirstSquare,
            overshoot: Overshoot::Stay,
        }
    }

    pub(crate) fn sized(width: i64, height: i64) -> Result<Self> {
        let side = |field, length: i64| {
            within(field, length, 1..=INFO.longest_side).map(|length| length as usize)
        };
        let cols = side("width", width)?;
        Ok(Self::new_empty(Size::new(side("height", height)?, cols)))
    }

    pub(crate) fn add_jump(&mut self, from: i64, to: i64) -> Result<()> {
        let square = |square: i64| {
            u32::try_from(square)
                .ok()
                .filter(|square| (1..=self.last()).contains(square))
                .ok_or_else(|| {
                    let [from, to, square] = [from, to, square].map(|number| number.to_string());
                    Error::new(t!(
                        "error-jump-outside",
                        from = from,
                        to = to,
                        square = square,
                        last = self.last()
                    ))
                })
        };
        let (from, to) = (square(from)?, square(to)?);
        if let Some(other) = self.jump(from) {
            let [from, to, other] = [from, to, other].map(|number| number.to_string());
            return Err(Error::new(t!(
                "error-jump-twice",
                from = from,
                first = other,
                second = to
            )));
        }
        self.set_jump(from, Some(to));
        Ok(())
    }

    /// Both squares must be on the board.
    pub(crate) fn set_jump(&mut self, from: u32, to: Option<u32>) {
        let jumps = Arc::make_mut(&mut self.jumps);
        match to {
            Some(to) => jumps.insert(from, to),
            None => jumps.remove(&from),
        };
    }

    pub(crate) fn jump(&self, from: u32) -> Option<u32> {
        self.jumps.get(&from).copied()
    }

    /// In order of the square on which they start.
    pub(crate) fn jumps(&self) -> impl ExactSizeIterator<Item = (u32, u32)> + '_ {
        self.jumps.iter().map(|(&from, &to)| (from, to))
    }

    pub(super) fn jumps_cut_by(&self, size: Size) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.jumps()
            .filter(move |&(from, to)| from.max(to) as usize > size.count())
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
