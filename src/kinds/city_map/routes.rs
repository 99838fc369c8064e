//! All the routes of a map, kept as two tables of counts, from which any one can be read back.

use super::algorithms::sweep::{SweepPass, sweep};
use super::counts::{ApproximateArithmetic, CountTable, CountsBySide, RouteCount, SumRule};
use super::routes_through::{passages, share_of};
use super::rules::CityMap;
use crate::grid::{Axis, Cell, Heading};
use crate::progress::{Progress, Stopped};
use crate::tiles::Tile;

pub struct RouteTables {
    pub map: CityMap,
    /// The routes from the start to each cell.
    pub forward: CountTable,
    /// The routes from each cell to the goal.
    pub backward: CountTable,
}

/// Which end of the map a walk makes for.
#[derive(Clone, Copy)]
pub enum Towards {
    Start,
    Goal,
}

impl Towards {
    pub fn heading(self, axis: Axis) -> Heading {
        match (self, axis) {
            (Self::Start, Axis::Horizontal) => Heading::Left,
            (Self::Start, Axis::Vertical) => Heading::Up,
            (Self::Goal, Axis::Horizontal) => Heading::Right,
            (Self::Goal, Axis::Vertical) => Heading::Down,
        }
    }
}

impl RouteTables {
    pub fn new(map: &CityMap, progress: &Progress) -> Result<Self, Stopped> {
        Ok(Self {
            map: map.clone(),
            forward: counts_from_start(map, progress)?,
            backward: true_counts(map, SweepPass::back_from_goal(map), progress)?,
        })
    }

    /// The share of all routes that passes through the cell, if any does.
    pub fn share_through(&self, cell: Cell) -> Option<f64> {
        let total = self.forward.count(self.map.cells.goal)?;
        let before = self.forward.sides_or_zero(cell);
        let after = self.backward.sides_or_zero(cell);
        let share = share_of(total, self.map.rule_at(cell), before, after);
        if share > 0.0 { Some(share) } else { None }
    }

    /// Stops at `u64::MAX`.
    pub fn count_through(&self, cell: Cell) -> u64 {
        let before = self.forward.sides_or_zero(cell);
        let after = self.backward.sides_or_zero(cell);
        let mut count: u64 = 0;
        for &(axis_in, axis_out) in passages(self.map.rule_at(cell)) {
            let up_to = capped(before.along(axis_in));
            let on_from = capped(after.along(axis_out));
            count = count.saturating_add(up_to.saturating_mul(on_from));
        }
        count
    }

    /// The routes through a cell are numbered from 0: by how they pass it, then by their first
    /// half, then by their second.
    pub fn nth_through(&self, cell: Cell, mut index: u64) -> Option<Vec<Cell>> {
        let before = self.forward.sides_or_zero(cell);
        let after = self.backward.sides_or_zero(cell);
        for &(axis_in, axis_out) in passages(self.map.rule_at(cell)) {
            let up_to = capped(before.along(axis_in));
            let on_from = capped(after.along(axis_out));
            let count = up_to.saturating_mul(on_from);
            if index >= count {
                index -= count;
                continue;
            }
            let mut route = self.nth_walk(cell, axis_in, Towards::Start, index / on_from);
            route.reverse();
            let second_half = self.nth_walk(cell, axis_out, Towards::Goal, index % on_from);
            // Both halves hold the cell itself.
            route.extend(&second_half[1..]);
            return Some(route);
        }
        None
    }

    /// Walks from a cell to one end of the map, setting out along `axis`. At each fork, `choose` is
    /// given the routes that lie each way, and picks an axis that has some.
    pub fn walk(
        &self,
        from: Cell,
        mut axis: Axis,
        towards: Towards,
        mut choose: impl FnMut(CountsBySide<RouteCount>) -> Axis,
    ) -> Vec<Cell> {
        let (table, end) = match towards {
            Towards::Start => (&self.forward, self.map.cells.start),
            Towards::Goal => (&self.backward, self.map.cells.goal),
        };
        let mut cell = from;
        let mut cells = vec![from];
        while cell != end
            && let Some(next) = table.size.step(cell, towards.heading(axis))
        {
            cell = next;
            cells.push(cell);
            if self.map.rule_at(cell) == Tile::Open {
                axis = choose(table.sides_or_zero(cell));
            }
        }
        cells
    }

    /// At each fork, the walks that go on horizontally are numbered before the others.
    fn nth_walk(&self, from: Cell, axis: Axis, towards: Towards, mut index: u64) -> Vec<Cell> {
        self.walk(from, axis, towards, |ahead| {
            let horizontal = capped(ahead.horizontal);
            if index < horizontal {
                Axis::Horizontal
            } else {
                index -= horizontal;
                Axis::Vertical
            }
        })
    }
}

/// The true count of every cell that lies ahead of the start, even past the goal.
pub fn counts_from_start(map: &CityMap, progress: &Progress) -> Result<CountTable, Stopped> {
    true_counts(map, SweepPass::to(map, map.cells.size().last()), progress)
}

/// The true count of every cell between the start and the goal.
pub fn counts_to_goal(map: &CityMap, progress: &Progress) -> Result<CountTable, Stopped> {
    true_counts(map, SweepPass::to(map, map.cells.goal), progress)
}

fn true_counts(map: &CityMap, pass: SweepPass, progress: &Progress) -> Result<CountTable, Stopped> {
    let mut table = CountTable::new(map.cells.size(), SumRule::True);
    let numbers = ApproximateArithmetic;
    sweep(map, pass, &numbers, progress, |cell, tile, mut sides| {
        if tile == Tile::Wall {
            sides = CountsBySide::default();
        }
        table.set(cell, sides);
    })?;
    Ok(table)
}

/// `u64::MAX` stands for any count that is too large to be exact.
fn capped(count: RouteCount) -> u64 {
    count.exact().map_or(u64::MAX, i64::unsigned_abs)
}
