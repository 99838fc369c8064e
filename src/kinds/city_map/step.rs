//! The steps that the city map's algorithms report, and the table of counts that they add up to.

use super::numbers::Count;
use crate::grid::{Axis, Cell, Size};
use crate::puzzle::{self, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A sweep works out a cell, which it takes for `tile`.
    Fill {
        cell: Cell,
        tile: Tile,
        is_start: bool,
        from_left: Count,
        from_above: Count,
    },
    /// A route being listed moves on. `found` counts the finished ones, this one too if it is at the goal.
    Enter {
        cell: Cell,
        along: Axis,
        is_goal: bool,
        found: u64,
    },
    Retreat {
        cell: Cell,
    },
    /// A recursion asks how many routes reach a cell and can then leave it along an axis.
    Ask {
        cell: Cell,
        leaving: Axis,
    },
    Remember {
        cell: Cell,
        count: Count,
    },
    /// `is_stale` if the count was worked out for the other way of leaving a straight-only cell.
    Recall {
        cell: Cell,
        count: Count,
        is_stale: bool,
    },
    Done {
        answer: i64,
    },
}

impl puzzle::Step for Step {
    /// The route so far, or the calls in progress. A sweep has none: its state is the table.
    type State = Vec<Cell>;
    type Trace = Table;

    fn record(&self, table: &mut Table) {
        match *self {
            Self::Fill {
                cell,
                tile: Tile::Wall,
                ..
            } => table.set(cell, [Count(0); 2]),
            Self::Fill {
                cell,
                from_left,
                from_above,
                ..
            } => table.set(cell, [from_left, from_above]),
            Self::Enter { cell, along, .. } => {
                let mut sides = table.sides(cell).unwrap_or_default();
                sides[along as usize].0 += 1;
                table.set(cell, sides);
            }
            Self::Remember { cell, count } => table.set(cell, [count, Count(0)]),
            _ => {}
        }
    }

    fn tag(&self) -> &'static str {
        match self {
            Self::Fill {
                tile: Tile::Wall, ..
            } => "wall",
            Self::Fill { is_start: true, .. } => "start",
            Self::Fill {
                tile: Tile::StraightOnly,
                ..
            } => "straight",
            Self::Fill { .. } => "open",
            Self::Enter { is_goal: true, .. } => "found",
            Self::Enter { .. } => "enter",
            Self::Retreat { .. } => "retreat",
            Self::Ask { .. } => "ask",
            Self::Remember { .. } => "remember",
            Self::Recall { .. } => "recall",
            Self::Done { .. } => "done",
        }
    }

    fn subject(&self) -> Option<Cell> {
        match *self {
            Self::Fill { cell, .. } | Self::Enter { cell, .. } | Self::Remember { cell, .. } => {
                Some(cell)
            }
            _ => None,
        }
    }

    fn stage(&self) -> Option<u64> {
        if let Self::Fill { cell, .. } = self {
            Some(cell.row as u64)
        } else {
            None
        }
    }

    fn is_notable(&self) -> bool {
        matches!(
            self,
            Self::Enter { is_goal: true, .. }
                | Self::Recall { is_stale: true, .. }
                | Self::Done { .. }
        )
    }
}

/// How the two sides of a cell add up to its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum {
    True,
    Modulo(u32),
    Wrapping,
    /// The algorithm keeps one number for a cell, which stands as its first side.
    OneSided,
}

impl Sum {
    pub fn of(self, [a, b]: [Count; 2]) -> Count {
        match self {
            Self::True | Self::OneSided => a.plus(b),
            Self::Modulo(modulus) => Count((a.0 + b.0) % i64::from(modulus)),
            Self::Wrapping => Count(((a.0 + b.0) as i32).into()),
        }
    }
}

/// The routes into each cell, indexed by the `Axis` along which they come: from the left, then from above.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub size: Size,
    pub sum: Sum,
    pub highest: Count,
    sides: Vec<[i64; 2]>,
    is_known: Vec<bool>,
}

impl Table {
    pub fn new(size: Size, sum: Sum) -> Self {
        Self {
            size,
            sum,
            highest: Count(0),
            sides: vec![[0; 2]; size.count()],
            is_known: vec![false; size.count()],
        }
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, sides: [Count; 2]) {
        let index = self.size.index(cell);
        (self.sides[index], self.is_known[index]) = (sides.map(|count| count.0), true);
        self.highest = self.highest.max(self.sum.of(sides));
    }

    pub fn sides(&self, cell: Cell) -> Option<[Count; 2]> {
        let index = self.size.index(cell);
        self.is_known[index].then(|| self.sides[index].map(Count))
    }

    pub fn count(&self, cell: Cell) -> Option<Count> {
        self.sides(cell).map(|sides| self.sum.of(sides))
    }
}
