//! The game with a fair die, as a Markov chain: how likely it is to end, and how long it lasts.
//!
//! Squares are eliminated one by one, each handing its moves on to the squares that lead to it. The chance
//! of leaving a square is always found by adding up its ways out, never as one minus the chance of staying
//! (the GTH form). With no subtraction, no digits are lost however nearly endless the game is.

use std::ops::{AddAssign, Div, Mul};

use super::SnakesAndLadders;
use crate::puzzle::{Progress, Stop};

/// Elimination gives up past this many stored chances. Any board of 2,500 squares stays below it.
const MOST_ENTRIES: usize = 7_000_000;

/// `digits * 2^(256 * scale)`. The chances in a nearly endless game are far too small for an `f64`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wide {
    digits: f64,
    scale: i32,
}

impl Wide {
    const STEP: f64 = f64::from_bits((1023 + 256) << 52);
    const HALF_STEP: f64 = f64::from_bits((1023 + 128) << 52);

    fn new(digits: f64, scale: i32) -> Self {
        if digits > Self::HALF_STEP {
            Self {
                digits: digits / Self::STEP,
                scale: scale + 1,
            }
        } else if digits < 1.0 / Self::HALF_STEP {
            Self {
                digits: digits * Self::STEP,
                scale: scale - 1,
            }
        } else {
            Self { digits, scale }
        }
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// Zero or infinity where it does not fit.
    pub fn value(self) -> f64 {
        let step = if self.scale < 0 {
            1.0 / Self::STEP
        } else {
            Self::STEP
        };
        (0..self.scale.abs().min(6)).fold(self.digits, |value, _| value * step)
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        let is_larger = other.is_zero() || !self.is_zero() && self.scale >= other.scale;
        let (large, small) = if is_larger {
            (*self, other)
        } else {
            (other, *self)
        };
        *self = match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / Self::STEP, large.scale),
            _ => large,
        };
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::new(self.digits / other.digits, self.scale - other.scale)
    }
}

pub struct Chain {
    /// For each square, where each face leads. Empty for the last square and for those never rested on.
    moves: Vec<Vec<u32>>,
    /// The squares that can be rested on, and from which the last square cannot be reached.
    pub traps: Vec<u32>,
    first: u32,
}

pub struct Odds {
    pub win: f64,
    /// `None` if the game may never end. Infinite if it is too long for an `f64`.
    pub expected_rolls: Option<f64>,
    /// For each square, how many rolls a game makes from it on average. Zero for traps.
    pub visits: Vec<f64>,
}

impl Chain {
    pub fn new(board: &SnakesAndLadders) -> Self {
        let (last, rests) = (board.last(), board.jump_table());
        let mut moves: Vec<Vec<u32>> = vec![Vec::new(); rests.len()];
        let mut leads_here = moves.clone();
        let mut waiting = vec![board.first()];
        while let Some(from) = waiting.pop() {
            if from != last && moves[from as usize].is_empty() {
                moves[from as usize] = (1..=board.die)
                    .map(|die| {
                        board
                            .landing(from, die)
                            .map_or(from, |landed| rests[landed as usize])
                    })
                    .collect();
                moves[from as usize]
                    .iter()
                    .for_each(|&to| leads_here[to as usize].push(from));
                waiting.extend(&moves[from as usize]);
            }
        }
        let (mut can_win, mut waiting) = (vec![false; rests.len()], vec![last]);
        while let Some(square) = waiting.pop() {
            if !std::mem::replace(&mut can_win[square as usize], true) {
                waiting.extend(&leads_here[square as usize]);
            }
        }
        let traps = (0..last)
            .filter(|&square| !moves[square as usize].is_empty() && !can_win[square as usize])
            .collect();
        Self {
            moves,
            traps,
            first: board.first(),
        }
    }

    /// `None` if the board is too tangled for its size.
    pub fn odds(&self, progress: &Progress) -> Result<Option<Odds>, Stop> {
        let last = self.moves.len() - 1;
        // The traps count as one more square that, like the last, is never left.
        let column = |square: u32| {
            if self.traps.binary_search(&square).is_ok() {
                last + 1
            } else {
                square as usize
            }
        };
        // For each square: its chances of going to later squares once earlier ones are eliminated, their sum,
        // and its chances of going to each earlier square at the time that one was eliminated.
        let mut ahead: Vec<Vec<(u32, Wide)>> = vec![Vec::new(); last + 1];
        let mut behind = ahead.clone();
        let mut leaving = vec![Wide::default(); last];
        let (mut chances, mut entries) = (vec![Wide::default(); last + 2], 0);
        // The last square has no moves, so its row serves for putting the token on the board.
        for square in (0..=last).filter(|&square| {
            square == last || !self.moves[square].is_empty() && column(square as u32) == square
        }) {
            progress.report(square as u64, last as u64)?;
            let moves = if square == last {
                &[self.first][..]
            } else {
                &self.moves[square]
            };
            moves
                .iter()
                .for_each(|&to| chances[column(to)] += Wide::new(1.0 / moves.len() as f64, 0));
            for earlier in 0..square {
                let chance = std::mem::take(&mut chances[earlier]);
                if !chance.is_zero() {
                    let share = chance / leaving[earlier];
                    ahead[earlier]
                        .iter()
                        .for_each(|&(to, onward)| chances[to as usize] += share * onward);
                    behind[square].push((earlier as u32, chance));
                }
            }
            if square < last {
                chances[square] = Wide::default();
                let later =
                    (square..last + 2).map(|to| (to as u32, std::mem::take(&mut chances[to])));
                ahead[square] = later.filter(|(_, chance)| !chance.is_zero()).collect();
                ahead[square]
                    .iter()
                    .for_each(|&(_, chance)| leaving[square] += chance);
            }
            entries += ahead[square].len() + behind[square].len();
            if entries > MOST_ENTRIES {
                return Ok(None);
            }
        }

        let (mut visits, mut rolls) = (vec![Wide::default(); last + 1], Wide::default());
        visits[last] = Wide::new(1.0, 0);
        for square in (0..=last).rev() {
            if square < last && !visits[square].is_zero() {
                visits[square] = visits[square] / leaving[square];
                rolls += visits[square];
            }
            let here = visits[square];
            behind[square]
                .iter()
                .for_each(|&(earlier, chance)| visits[earlier as usize] += here * chance);
        }
        let win = if self.traps.is_empty() {
            1.0
        } else {
            chances[last].value()
        };
        let visits = visits[..last]
            .iter()
            .map(|visits| visits.value())
            .chain([0.0])
            .collect();
        Ok(Some(Odds {
            win,
            expected_rolls: self.traps.is_empty().then(|| rolls.value()),
            visits,
        }))
    }

    /// The chance that the game ends on roll 0, 1, 2 and so on, until `enough` of it is accounted for.
    pub fn lengths(
        &self,
        enough: f64,
        most_rolls: usize,
        progress: &Progress,
    ) -> Result<Vec<f64>, Stop> {
        let mut chances = vec![0.0; self.moves.len()];
        chances[self.first as usize] = 1.0;
        let mut lengths = vec![chances[chances.len() - 1]];
        while lengths.len() <= most_rolls && lengths.iter().sum::<f64>() < enough {
            progress.check()?;
            let mut next = vec![0.0; chances.len()];
            for (moves, chance) in self
                .moves
                .iter()
                .zip(chances)
                .filter(|&(_, chance)| chance > 1e-200)
            {
                moves
                    .iter()
                    .for_each(|&to| next[to as usize] += chance / moves.len() as f64);
            }
            lengths.push(next[next.len() - 1]);
            chances = next;
        }
        Ok(lengths)
    }
}
