//! The steps that the algorithms for snakes and ladders report, and the layers that they add up to.

use super::Roll;
use crate::grid::Cell;
use crate::puzzle;

/// What became of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It rests on a square for the first time, which joins the queue.
    New,
    /// It rests on the last square for the first time.
    Wins,
    Seen,
    /// It lands on a marked square, and is skipped whatever jump starts there.
    Marked,
    /// It lands on a snake, and is not tried.
    Shunned,
    /// It lands on a jump, and stays there too as if the jump were a choice.
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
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
        fate: Fate,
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
pub struct Queue {
    pub length: usize,
    /// The first few squares, each with its number of rolls.
    pub front: Vec<(u32, u32)>,
}

impl puzzle::Step for Step {
    type State = Queue;
    type Trace = Layers;

    #[inline(always)]
    fn record(&self, layers: &mut Layers) {
        match *self {
            Self::Start { square } => layers.rest_on(square, 0),
            Self::Take { square, .. } => layers.is_done[square as usize] = true,
            Self::Roll {
                roll, rolls, fate, ..
            } => {
                if matches!(fate, Fate::New | Fate::Wins | Fate::Declined) {
                    layers.rest_on(roll.rest, rolls);
                }
                if roll.landed != roll.rest && matches!(fate, Fate::New | Fate::Wins | Fate::Seen) {
                    layers.touched[roll.landed as usize].get_or_insert(rolls);
                }
            }
            Self::Loop { .. } | Self::Done { .. } => {}
        }
    }

    fn tag(&self) -> &'static str {
        match self {
            Self::Start { .. } => "start",
            Self::Take { .. } => "take",
            Self::Roll {
                fate: Fate::New | Fate::Wins,
                ..
            } => "new",
            Self::Roll {
                fate: Fate::Seen, ..
            } => "seen",
            Self::Roll { .. } | Self::Loop { .. } => "slip",
            Self::Done { .. } => "done",
        }
    }

    fn subject(&self) -> Option<Cell> {
        if let Self::Take { cell, .. } = self {
            Some(*cell)
        } else {
            None
        }
    }

    fn stage(&self) -> Option<u64> {
        if let Self::Take { rolls, .. } = self {
            Some((*rolls).into())
        } else {
            None
        }
    }

    fn is_notable(&self) -> bool {
        matches!(
            self,
            Self::Roll {
                fate: Fate::Wins,
                ..
            } | Self::Loop { .. }
                | Self::Done { .. }
        )
    }
}

/// Each vector is indexed by square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layers {
    /// The roll after which the token first rests there.
    pub rests: Vec<Option<u32>>,
    /// The roll on which it first lands there and is carried off by a jump.
    pub touched: Vec<Option<u32>>,
    /// Whether the square has left the queue.
    pub is_done: Vec<bool>,
    pub deepest: u32,
}

impl Layers {
    pub fn new(last: u32) -> Self {
        let squares = last as usize + 1;
        Self {
            rests: vec![None; squares],
            touched: vec![None; squares],
            is_done: vec![false; squares],
            deepest: 0,
        }
    }

    fn rest_on(&mut self, square: u32, rolls: u32) {
        self.deepest = self
            .deepest
            .max(*self.rests[square as usize].get_or_insert(rolls));
    }

    /// The squares of each layer, sorted.
    pub fn listed(&self) -> Vec<Vec<u32>> {
        let mut layers = vec![Vec::new(); self.deepest as usize + 1];
        for (square, rolls) in (0..).zip(&self.rests) {
            if let Some(rolls) = rolls {
                layers[*rolls as usize].push(square);
            }
        }
        layers
    }
}
