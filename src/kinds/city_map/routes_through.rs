//! How many routes pass through a cell: those up to it times those on from it.
//!
//! One sweep from the start counts the first, and one back from the goal counts the second.

use super::algorithms::sweep::{SweepPass, sweep};
use super::counts::{ApproximateArithmetic, Arithmetic, CountTable, CountsBySide, RouteCount};
use super::rules::CityMap;
use crate::grid::Axis::{self, Horizontal, Vertical};
use crate::grid::{Cell, CellSet};
use crate::progress::{Progress, Stopped};
use crate::tiles::Tile;

/// The ways to pass a tile, each as the axis in and the axis out.
pub fn passages(tile: Tile) -> &'static [(Axis, Axis)] {
    match tile {
        Tile::Open => &[
            (Horizontal, Horizontal),
            (Horizontal, Vertical),
            (Vertical, Horizontal),
            (Vertical, Vertical),
        ],
        Tile::Wall => &[],
        Tile::StraightOnly => &[(Horizontal, Horizontal), (Vertical, Vertical)],
    }
}

/// Whether any route would pass this tile, given the routes up to it and on from it.
pub fn lets_through(
    tile: Tile,
    before: CountsBySide<RouteCount>,
    after: CountsBySide<RouteCount>,
) -> bool {
    for &(axis_in, axis_out) in passages(tile) {
        if !before.along(axis_in).is_zero() && !after.along(axis_out).is_zero() {
            return true;
        }
    }
    false
}

/// How many would, as a share of `total`. A tiny share is still not none.
pub fn share_of(
    total: RouteCount,
    tile: Tile,
    before: CountsBySide<RouteCount>,
    after: CountsBySide<RouteCount>,
) -> f64 {
    let mut share = 0.0;
    for &(axis_in, axis_out) in passages(tile) {
        let up_to = before.along(axis_in);
        let on_from = after.along(axis_out);
        if up_to.is_zero() || on_from.is_zero() {
            continue;
        }
        // By logarithms, since the counts may not fit a float.
        let log_of_share = up_to.log10() + on_from.log10() - total.log10();
        share += 10f64
            .powf(log_of_share)
            .clamp(f64::MIN_POSITIVE, f64::MAX / 4.0);
    }
    share
}

/// How many would, modulo the modulus.
pub fn modular_through(
    tile: Tile,
    before: CountsBySide<u32>,
    after: CountsBySide<u32>,
    modulus: u32,
) -> u64 {
    // A modulus is below 2^31, so four products fit.
    let mut routes = 0;
    for &(axis_in, axis_out) in passages(tile) {
        routes += u64::from(before.along(axis_in)) * u64::from(after.along(axis_out));
    }
    routes % u64::from(modulus)
}

/// Calls `visit(cell, before, after)` with the routes up to each cell and on from it.
pub fn each_cell<N: Arithmetic<Number: Copy>>(
    map: &CityMap,
    numbers: &N,
    progress: &Progress,
    mut visit: impl FnMut(Cell, CountsBySide<N::Number>, CountsBySide<N::Number>),
) -> Result<(), Stopped> {
    let size = map.cells.size();
    let mut before = vec![CountsBySide::new(numbers.of(0), numbers.of(0)); size.count()];
    let forwards = SweepPass::to(map, map.cells.goal);
    sweep(map, forwards, numbers, progress, |cell, _, sides| {
        before[size.index(cell)] = sides;
    })?;
    let backwards = SweepPass::back_from_goal(map);
    sweep(map, backwards, numbers, progress, |cell, _, after| {
        visit(cell, before[size.index(cell)], after);
    })
}

/// Which cells lie on some route, given the counts from the start.
pub fn on_a_route(
    map: &CityMap,
    forward: &CountTable,
    progress: &Progress,
) -> Result<CellSet, Stopped> {
    let mut cells = CellSet::new(forward.size);
    let pass = SweepPass::back_from_goal(map);
    let numbers = ApproximateArithmetic;
    sweep(map, pass, &numbers, progress, |cell, tile, after| {
        if lets_through(tile, forward.sides_or_zero(cell), after) {
            cells.insert(cell);
        }
    })?;
    Ok(cells)
}
