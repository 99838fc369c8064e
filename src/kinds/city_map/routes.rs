//! The routes through a cell, from one sweep forwards and one backwards.

use super::CityMap;
use super::algorithms::sweep::{Pass, sweep};
use super::numbers::{Count, Magnitudes, Numbers};
use super::table::{Sum, Table};
use crate::grid::{Cell, Heading};
use crate::puzzle::{Progress, Stop, Tile};

/// The true counts of a sweep.
pub fn table(map: &CityMap, pass: Pass, progress: &Progress) -> Result<Table, Stop> {
    let mut table = Table::new(map.cells.size(), Sum::True);
    sweep(map, pass, &Magnitudes, progress, |cell, tile, sides| {
        table.set(
            cell,
            if tile == Tile::Wall {
                [Count(0); 2]
            } else {
                sides
            },
        );
    })?;
    Ok(table)
}

/// The ways to pass a tile: by which side in, and by which side out.
fn passages(tile: Tile) -> &'static [(usize, usize)] {
    match tile {
        Tile::Open => &[(0, 0), (0, 1), (1, 0), (1, 1)],
        Tile::Wall => &[],
        Tile::StraightOnly => &[(0, 0), (1, 1)],
    }
}

/// Whether any route would pass this tile, given the routes up to it and on from it.
pub fn lets_through(tile: Tile, before: [Count; 2], after: [Count; 2]) -> bool {
    passages(tile)
        .iter()
        .any(|&(a, b)| !before[a].is_zero() && !after[b].is_zero())
}

/// How many would, modulo the modulus.
pub fn modular_through(tile: Tile, before: [u32; 2], after: [u32; 2], modulus: u32) -> u64 {
    passages(tile)
        .iter()
        .map(|&(a, b)| u64::from(before[a]) * u64::from(after[b]))
        .sum::<u64>()
        % u64::from(modulus)
}

/// Calls `visit(cell, before, after)` with the routes up to each cell and on from it, by side.
pub fn each_cell<N: Numbers<Number: Copy>>(
    map: &CityMap,
    numbers: &N,
    progress: &Progress,
    mut visit: impl FnMut(Cell, [N::Number; 2], [N::Number; 2]),
) -> Result<(), Stop> {
    let size = map.cells.size();
    let mut before = vec![[numbers.of(0); 2]; size.count()];
    sweep(
        map,
        Pass::to(map, map.cells.goal),
        numbers,
        progress,
        |cell, _, sides| {
            before[size.index(cell)] = sides;
        },
    )?;
    sweep(
        map,
        Pass::back_from_goal(map),
        numbers,
        progress,
        |cell, _, after| {
            visit(cell, before[size.index(cell)], after);
        },
    )
}

/// Which cells lie on some route, row by row, given the counts from the start.
pub fn on_a_route(map: &CityMap, forward: &Table, progress: &Progress) -> Result<Vec<bool>, Stop> {
    let mut is_on = vec![false; forward.size.count()];
    sweep(
        map,
        Pass::back_from_goal(map),
        &Magnitudes,
        progress,
        |cell, tile, after| {
            let before = forward.sides(cell).unwrap_or_default();
            is_on[forward.size.index(cell)] = lets_through(tile, before, after);
        },
    )?;
    Ok(is_on)
}

pub struct Routes {
    pub map: CityMap,
    pub forward: Table,
    pub backward: Table,
}

impl Routes {
    pub fn new(map: &CityMap, progress: &Progress) -> Result<Self, Stop> {
        let forward = table(map, Pass::to(map, map.cells.size().last()), progress)?;
        Ok(Self {
            map: map.clone(),
            forward,
            backward: table(map, Pass::back_from_goal(map), progress)?,
        })
    }

    /// For each way to pass the cell: its two sides, and the routes up to it and on from it.
    fn halves(&self, cell: Cell) -> impl Iterator<Item = ((usize, usize), Count, Count)> {
        let [before, after] =
            [&self.forward, &self.backward].map(|table| table.sides(cell).unwrap_or_default());
        passages(self.map.rule_at(cell))
            .iter()
            .map(move |&(a, b)| ((a, b), before[a], after[b]))
    }

    /// The share of all routes that passes through the cell, if any does. Counts are divided as logarithms.
    pub fn share_through(&self, cell: Cell) -> Option<f64> {
        let total = self.forward.count(self.map.cells.goal)?.log10();
        let passing = self
            .halves(cell)
            .filter(|(_, before, after)| !before.is_zero() && !after.is_zero());
        passing
            .map(|(_, before, after)| {
                10f64
                    .powf(before.log10() + after.log10() - total)
                    .max(f64::MIN_POSITIVE)
            })
            .reduce(|a, b| a + b)
    }

    /// Stops at `u64::MAX`.
    pub fn count_through(&self, cell: Cell) -> u64 {
        self.halves(cell).fold(0, |sum, (_, before, after)| {
            sum.saturating_add(rank(before).saturating_mul(rank(after)))
        })
    }

    pub fn nth_through(&self, cell: Cell, mut index: u64) -> Option<Vec<Cell>> {
        for ((side_in, side_out), before, after) in self.halves(cell) {
            let count = rank(before).saturating_mul(rank(after));
            if index < count {
                let mut cells = self.walk(cell, side_in, false, by_rank(index / rank(after)));
                cells.reverse();
                cells.extend(
                    self.walk(cell, side_out, true, by_rank(index % rank(after)))
                        .into_iter()
                        .skip(1),
                );
                return Some(cells);
            }
            index -= count;
        }
        None
    }

    /// Walks from a cell, out by `side`, to the goal or back to the start. At each fork, `choose` picks a side
    /// that has routes.
    pub fn walk(
        &self,
        from: Cell,
        mut side: usize,
        onwards: bool,
        mut choose: impl FnMut([Count; 2]) -> usize,
    ) -> Vec<Cell> {
        let (table, end, ways) = match onwards {
            true => (
                &self.backward,
                self.map.cells.goal,
                [Heading::Right, Heading::Down],
            ),
            false => (
                &self.forward,
                self.map.cells.start,
                [Heading::Left, Heading::Up],
            ),
        };
        let (mut cell, mut cells) = (from, vec![from]);
        while let Some(next) = table.size.step(cell, ways[side]).filter(|_| cell != end) {
            cell = next;
            cells.push(cell);
            if self.map.rule_at(cell) == Tile::Open {
                side = choose(table.sides(cell).unwrap_or_default());
            }
        }
        cells
    }
}

fn rank(count: Count) -> u64 {
    count.exact().map_or(u64::MAX, i64::unsigned_abs)
}

/// Follows the `index`th of the routes that lie ahead.
fn by_rank(mut index: u64) -> impl FnMut([Count; 2]) -> usize {
    move |[first, _]| {
        let is_second = index >= rank(first);
        index -= if is_second { rank(first) } else { 0 };
        usize::from(is_second)
    }
}
