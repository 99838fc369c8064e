//! The rules of the race track: where a car may go, and what that costs.

use std::ops::RangeInclusive;

use super::info::INFO;
use crate::error::{Result, within};
use crate::grid::{Cell, Heading};
use crate::text::t;
use crate::tiles::TileBoard;

pub const STEP_COSTS: RangeInclusive<u32> = 1..=1_000_000;
pub const CORNER_COSTS: RangeInclusive<u32> = 0..=1_000_000;

/// A grid of open cells and walls. The answer is the lowest cost of a road from the start to the
/// goal.
///
/// ```
/// let track = pathboard::RaceTrack::from_rows(&["..#.", "....", ".#.#", "#..."])?;
/// let route = track.cheapest_route().expect("there is a way through");
/// assert_eq!((route.cost(), route.steps(), route.corners()), (2100, 6, 3));
/// # Ok::<(), pathboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceTrack {
    pub(super) cells: TileBoard,
    pub(super) step_cost: u32,
    pub(super) corner_cost: u32,
    /// Which way the car faces at the start. With `None` the first step is free to go any way.
    pub(super) heading: Option<Heading>,
}

impl RaceTrack {
    /// Reads `.` as open and `#` as a wall. The road runs from the top left to the bottom right, at
    /// 100 a step and 500 a corner.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        TileBoard::from_rows(rows, INFO.tiles).map(Self::new)
    }

    /// Moves the start and the goal, each a `(row, column)`.
    pub fn with_ends(mut self, start: (usize, usize), goal: (usize, usize)) -> Result<Self> {
        self.cells = self.cells.with_ends(Some(start), Some(goal))?;
        Ok(self)
    }

    /// Sets the price of a step (1 to 1,000,000) and of a quarter turn (0 to 1,000,000).
    pub fn with_costs(mut self, step: u32, corner: u32) -> Result<Self> {
        self.step_cost = within("step_cost", step, STEP_COSTS)?;
        self.corner_cost = within("corner_cost", corner, CORNER_COSTS)?;
        Ok(self)
    }

    /// Makes the car start facing this way, so that a first step in any other pays for the turn.
    pub fn with_heading(mut self, heading: Heading) -> Self {
        self.heading = Some(heading);
        self
    }

    pub(super) fn new(cells: TileBoard) -> Self {
        Self {
            cells,
            step_cost: 100,
            corner_cost: 500,
            heading: None,
        }
    }

    pub(super) fn price(&self, steps: u64, corners: u64) -> u64 {
        steps * u64::from(self.step_cost) + corners * u64::from(self.corner_cost)
    }

    /// The price of one step in `heading`, with the corners that it takes to face that way.
    pub(super) fn price_of_step(&self, facing: Option<Heading>, heading: Heading) -> u64 {
        self.price(1, turns(facing, heading).into())
    }

    /// The open cell one step away. The start does not count: no cheapest road comes back to it.
    pub(super) fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let next = self.cells.size().step(cell, heading)?;
        if next == self.cells.start || self.cells.is_wall(next) {
            return None;
        }
        Some(next)
    }

    /// The cell from which a car has driven into `cell` in this heading.
    pub(super) fn behind(&self, cell: Cell, heading: Heading) -> Cell {
        let behind = self.cells.size().step(cell, heading.opposite());
        behind.expect("the car came from there")
    }

    /// Why there can be no route, where that is plain without a search.
    pub(super) fn obstruction(&self) -> Option<String> {
        if self.cells.is_wall(self.cells.start) {
            Some(t!("race-start-is-wall"))
        } else if self.cells.is_wall(self.cells.goal) {
            Some(t!("race-goal-is-wall"))
        } else {
            None
        }
    }

    /// From the goal to the start. A road costs the same both ways, but for its first turn.
    pub(super) fn reversed(&self) -> Self {
        let mut track = self.clone();
        track.cells.start = self.cells.goal;
        track.cells.goal = self.cells.start;
        track.heading = None;
        track
    }

    /// With a wall on this cell, or without the one that is there.
    pub(super) fn switched(&self, cell: Cell) -> Self {
        let mut track = self.clone();
        track.cells.toggle_wall(cell);
        track
    }
}

/// The corners paid for a step in `heading`. A car that faces no way yet pays none.
pub fn turns(facing: Option<Heading>, heading: Heading) -> u8 {
    facing.map_or(0, |facing| facing.turns_to(heading))
}
