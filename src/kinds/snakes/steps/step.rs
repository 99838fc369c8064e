//! The steps that the algorithms for snakes and ladders report, and how they end.

use super::layers::BfsLayers;
use crate::grid::Cell;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::playback;
use crate::progress::Stopped;

/// What an algorithm keeps, as far as that changes how it is drawn and explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchKind {
    Queue,
    OneToken,
}

/// What became of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollFate {
    /// It rests on a square for the first time, which joins the queue.
    New,
    /// It rests on the last square for the first time.
    Wins,
    /// It rests on a square that was reached before.
    Seen,
    /// It lands on a marked square, and is skipped whatever jump starts there.
    Marked,
    /// It lands on a snake, and is not tried.
    Shunned,
    /// It lands on a jump, and stays there too as if the jump were a choice.
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnakesStep {
    Start {
        square: u32,
    },
    Take {
        square: u32,
        cell: Cell,
        rolls: u32,
    },
    /// `rolls` counts this one.
    Roll {
        from: u32,
        roll: Roll,
        rolls: u32,
        fate: RollFate,
    },
    /// The algorithm would go round and round from this square.
    Loop {
        square: u32,
    },
    Done {
        rolls: Option<u32>,
    },
}

/// The queue as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareQueue {
    pub length: usize,
    /// The first few entries.
    pub front: Vec<QueuedSquare>,
}

/// A square in the queue, and how many rolls it took to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueuedSquare {
    pub square: u32,
    pub rolls: u32,
}

impl SnakesStep {
    #[inline(always)]
    pub fn take(board: &SnakesAndLadders, square: u32, rolls: u32) -> Self {
        Self::Take {
            square,
            cell: board.cell_of(square),
            rolls,
        }
    }
}

impl playback::Step for SnakesStep {
    type State = SquareQueue;
    type Trace = BfsLayers;

    #[inline(always)]
    fn record(&self, layers: &mut BfsLayers) {
        match *self {
            Self::Start { square } => layers.rest_on(square, 0),
            Self::Take { square, .. } => layers.is_done[square as usize] = true,
            Self::Roll {
                roll, rolls, fate, ..
            } => {
                if matches!(fate, RollFate::New | RollFate::Wins | RollFate::Declined) {
                    layers.rest_on(roll.rest, rolls);
                }
                if roll.landed != roll.rest
                    && matches!(fate, RollFate::New | RollFate::Wins | RollFate::Seen)
                {
                    layers.touch(roll.landed, rolls);
                }
            }
            Self::Loop { .. } | Self::Done { .. } => {}
        }
    }

    fn tag(&self) -> &'static str {
        match self {
            Self::Start { .. } => "start",
            Self::Take { .. } => "take",
            Self::Roll { fate, .. } => match fate {
                RollFate::New | RollFate::Wins => "new",
                RollFate::Seen => "seen",
                RollFate::Marked | RollFate::Shunned | RollFate::Declined => "slip",
            },
            Self::Loop { .. } => "slip",
            Self::Done { .. } => "done",
        }
    }

    fn subject(&self) -> Option<Cell> {
        match *self {
            Self::Take { cell, .. } => Some(cell),
            _ => None,
        }
    }

    fn stage(&self) -> Option<u64> {
        match *self {
            Self::Take { rolls, .. } => Some(u64::from(rolls)),
            _ => None,
        }
    }

    fn is_notable(&self) -> bool {
        match *self {
            Self::Start { .. } | Self::Take { .. } => false,
            Self::Roll { fate, .. } => fate == RollFate::Wins,
            Self::Loop { .. } | Self::Done { .. } => true,
        }
    }
}

impl SquareQueue {
    const SHOWN: usize = 12;

    /// From the squares that are waiting, each with its number of rolls.
    pub fn new(waiting: impl ExactSizeIterator<Item = (u32, u32)>) -> Self {
        let length = waiting.len();
        let mut front = Vec::new();
        for (square, rolls) in waiting.take(Self::SHOWN) {
            front.push(QueuedSquare { square, rolls });
        }
        Self { length, front }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SnakesOutcome {
    Won(Vec<Roll>),
    Unreachable,
    /// The algorithm would never end. It goes round from this square.
    Loops(u32),
}

pub type SnakesResult = Result<SnakesOutcome, Stopped>;

impl SnakesOutcome {
    pub fn rolls(&self) -> Option<i64> {
        Some(self.game()?.len() as i64)
    }

    pub fn game(&self) -> Option<&[Roll]> {
        match self {
            Self::Won(game) => Some(game),
            Self::Unreachable | Self::Loops(_) => None,
        }
    }
}
