//! The steps that the city map's algorithms report.

use super::numbers::Count;
use super::rules::CityMap;
use super::table::Table;
use crate::grid::{Axis, Cell};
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

impl Step {
    pub fn fill(map: &CityMap, cell: Cell, from_left: i64, from_above: i64) -> Self {
        Self::Fill {
            cell,
            tile: map.rule_at(cell),
            is_start: cell == map.cells.start,
            from_left: Count(from_left),
            from_above: Count(from_above),
        }
    }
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
