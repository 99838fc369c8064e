//! The count of `dp.rs` in any sort of number, made fast. Read that first. A test holds the two equal.
//!
//! Along a row, each cell waits for the one before it. The cells of a diagonal do not depend on
//! each other. So this crosses a band of rows diagonal by diagonal, and the processor works on
//! several cells at once.

use num_bigint::BigUint;

use super::sweep::SweepPass;
use super::vectors;
use crate::grid::Cell;
use crate::kinds::city_map::counts::{
    ApproximateArithmetic, Arithmetic, ExactArithmetic, RouteCount,
};
use crate::kinds::city_map::rules::CityMap;
use crate::progress::{Progress, Stopped};
use crate::tiles::Tile;

const ROWS_IN_A_BAND: usize = 64;

impl CityMap {
    /// The number of routes, modulo the modulus.
    pub fn count(&self) -> u32 {
        Progress::unattended(|progress| vectors::count(self, progress))
    }

    /// The number of routes in decimal digits, of which there can be thousands.
    pub fn exact_count(&self) -> String {
        Progress::unattended(|progress| to_goal(self, &ExactArithmetic, progress)).to_string()
    }

    /// The number of routes from the start to a cell.
    pub(in crate::kinds::city_map) fn exact_count_at(&self, cell: Cell) -> BigUint {
        let pass = SweepPass::to(self, cell);
        Progress::unattended(|progress| total(self, pass, &ExactArithmetic, progress))
    }

    /// The number of routes, roughly if it is large.
    pub(in crate::kinds::city_map) fn magnitude(&self) -> RouteCount {
        Progress::unattended(|progress| to_goal(self, &ApproximateArithmetic, progress))
    }
}

pub fn to_goal<N: Arithmetic>(
    map: &CityMap,
    numbers: &N,
    progress: &Progress,
) -> Result<N::Number, Stopped> {
    total(map, SweepPass::to(map, map.cells.goal), numbers, progress)
}

/// The routes from one end of the pass to the other.
pub fn total<N: Arithmetic>(
    map: &CityMap,
    pass: SweepPass,
    numbers: &N,
    progress: &Progress,
) -> Result<N::Number, Stopped> {
    let size = pass.area().size();
    let band = size.rows.clamp(1, ROWS_IN_A_BAND);
    // Right to left, so that the columns of a diagonal lie in the order of its rows. There is a
    // margin at each end, where a diagonal hangs over the map.
    let mut sent_down = vec![numbers.of(0); size.cols + 2 * band];

    for first_row in (0..size.rows).step_by(band) {
        progress.report(first_row as u64, size.rows as u64)?;
        let mut sent_right = vec![numbers.of(0); band];
        if first_row == 0 {
            sent_right[0] = numbers.of(1);
        }
        let diagonals = by_diagonals(map, pass, first_row, band);
        for (index, tiles) in diagonals.chunks_exact(band).enumerate() {
            let downs = &mut sent_down[size.cols + band - 1 - index..];
            // Zipped, so that the compiler sees that no index is out of bounds.
            for ((&tile, right), down) in tiles.iter().zip(&mut sent_right).zip(downs) {
                numbers.cross(tile, right, down);
            }
        }
    }
    Ok(sent_down.swap_remove(band))
}

/// The tiles of `band` rows, a diagonal after the other. Off the map they are straight-only, which
/// passes everything on unchanged.
fn by_diagonals(map: &CityMap, pass: SweepPass, first_row: usize, band: usize) -> Vec<Tile> {
    let size = pass.area().size();
    let mut diagonals = vec![Tile::StraightOnly; (size.cols + band) * band];
    for row in 0..band.min(size.rows - first_row) {
        let crossed = diagonals.chunks_exact_mut(band).skip(row);
        for (diagonal, tile) in crossed.zip(pass.tiles(map, first_row + row)) {
            diagonal[row] = tile;
        }
    }
    diagonals
}
