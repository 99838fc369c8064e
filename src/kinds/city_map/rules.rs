//! The rules of the city map: where a route may go.

use std::ops::RangeInclusive;

use super::info::INFO;
use crate::error::{Result, within};
use crate::grid::{Area, Axis, Cell, Grid, Heading, Size};
use crate::text::t;
use crate::tiles::{Tile, TileBoard};

pub const MODULI: RangeInclusive<u32> = 2..=i32::MAX as u32;

/// A grid of open, blocked and straight-only cells. The answer is how many routes step right and
/// down from the start to the goal.
///
/// ```
/// let map = pathboard::CityMap::from_rows(&["....", "....", "...."])?.with_modulus(7)?;
/// assert_eq!((map.count(), map.exact_count().as_str()), (3, "10"));
/// # Ok::<(), pathboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CityMap {
    pub(super) cells: TileBoard,
    pub(super) modulus: u32,
}

impl CityMap {
    /// Reads `.` as open, `#` as blocked and `+` as straight-only. Routes run from the top left to
    /// the bottom right, and are counted modulo 20,170,805.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        TileBoard::from_rows(rows, INFO.tiles).map(Self::new)
    }

    /// Moves the start and the goal, each a `(row, column)`.
    pub fn with_ends(mut self, start: (usize, usize), goal: (usize, usize)) -> Result<Self> {
        self.cells = self.cells.with_ends(Some(start), Some(goal))?;
        Ok(self)
    }

    /// Sets the modulus, from 2 to 2,147,483,647.
    pub fn with_modulus(mut self, modulus: u32) -> Result<Self> {
        self.modulus = within("modulus", modulus, MODULI)?;
        Ok(self)
    }

    pub(super) fn new(cells: TileBoard) -> Self {
        Self {
            cells,
            modulus: 20_170_805,
        }
    }

    /// The tile as it acts on a route. A route may turn in the cell where it starts or ends.
    pub(super) fn rule_at(&self, cell: Cell) -> Tile {
        match self.cells.tiles.get(cell) {
            Tile::StraightOnly if self.cells.end_at(cell).is_some() => Tile::Open,
            tile => tile,
        }
    }

    /// The rectangle from start to goal. It is empty if the goal is above or left of the start.
    pub(super) fn route_area(&self) -> Area {
        area_ahead(self.cells.start, self.cells.goal)
    }

    /// Whether an empty map between these ends would have as many routes as the modulus. It looks at no
    /// tile, so it gives nothing away.
    pub(super) fn could_reach_modulus(&self) -> bool {
        let size = self.route_area().size();
        let rights = size.cols.saturating_sub(1) as u64;
        let mut routes: u64 = 1;
        for downs in 1..size.rows as u64 {
            routes = routes * (rights + downs) / downs;
            if routes >= u64::from(self.modulus) {
                return true;
            }
        }
        false
    }

    /// Whether a route between the start and the goal could stand on this cell.
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.route_area().contains(cell) && !self.cells.is_wall(cell)
    }

    /// The cell one step on for a route that has been moving along `axis`, if it may go there.
    pub(super) fn step_from(&self, cell: Cell, axis: Axis, heading: Heading) -> Option<Cell> {
        if self.rule_at(cell) == Tile::StraightOnly && heading.axis() != axis {
            return None;
        }
        let next = self.cells.size().step(cell, heading)?;
        if self.is_free(next) { Some(next) } else { None }
    }

    /// The map as it seems to someone who takes every straight-only cell for `tile`.
    pub(super) fn with_signs_as(&self, tile: Tile) -> Self {
        let tiles = &self.cells.tiles;
        let mut misread = self.clone();
        misread.cells.tiles = Grid::from_fn(tiles.size(), |cell| match tiles.get(cell) {
            Tile::StraightOnly => tile,
            other => other,
        });
        misread
    }

    /// Why there can be no route, where that is plain without counting.
    pub(super) fn obstruction(&self) -> Option<String> {
        let TileBoard { start, goal, .. } = self.cells;
        if self.cells.is_wall(start) {
            Some(t!("city-start-is-blocked"))
        } else if self.cells.is_wall(goal) {
            Some(t!("city-goal-is-blocked"))
        } else if goal.row < start.row || goal.col < start.col {
            Some(t!("city-goal-is-behind"))
        } else {
            None
        }
    }
}

/// The rectangle between two cells, or an empty one if no route leads from the first to the last.
pub fn area_ahead(first: Cell, last: Cell) -> Area {
    if first.row <= last.row && first.col <= last.col {
        Area::between(first, last)
    } else {
        Size::new(0, 0).area()
    }
}
