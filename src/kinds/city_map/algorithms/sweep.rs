//! The count of `dp.rs` in any sort of number and in either direction, for pictures and analyses.

use crate::grid::{Area, Cell};
use crate::kinds::city_map::counts::{Arithmetic, CountsBySide};
use crate::kinds::city_map::rules::{CityMap, area_ahead};
use crate::progress::{Progress, Stopped};
use crate::tiles::Tile;

/// One sweep over the rectangle between two cells.
#[derive(Clone, Copy)]
pub struct SweepPass {
    from: Cell,
    to: Cell,
    /// Runs left and up. The rules are the same in reverse, so this counts the routes on to `from`.
    is_backwards: bool,
}

impl SweepPass {
    pub fn to(map: &CityMap, to: Cell) -> Self {
        Self {
            from: map.cells.start,
            to,
            is_backwards: false,
        }
    }

    pub fn back_from_goal(map: &CityMap) -> Self {
        Self {
            from: map.cells.goal,
            to: map.cells.start,
            is_backwards: true,
        }
    }

    /// Empty if `to` cannot be reached in this direction.
    pub fn area(self) -> Area {
        if self.is_backwards {
            area_ahead(self.to, self.from)
        } else {
            area_ahead(self.from, self.to)
        }
    }

    /// The cell that lies so many rows and columns into the pass.
    fn cell(self, rows_in: usize, cols_in: usize) -> Cell {
        if self.is_backwards {
            Cell::new(self.from.row - rows_in, self.from.col - cols_in)
        } else {
            Cell::new(self.from.row + rows_in, self.from.col + cols_in)
        }
    }

    /// The tiles of one row, in the order in which the pass meets them.
    pub fn tiles(self, map: &CityMap, rows_in: usize) -> Vec<Tile> {
        let row = self.cell(rows_in, 0).row;
        let cols = self.area().cols;
        let mut tiles = map.cells.tiles.row(row);
        tiles.truncate(cols.end);
        tiles.drain(..cols.start);
        if self.is_backwards {
            tiles.reverse();
        }
        // A route may turn where it starts, and may end from either side.
        let last = tiles.len() - 1;
        for (end, place) in [(self.from, 0), (self.to, last)] {
            if end.row == row && tiles[place] == Tile::StraightOnly {
                tiles[place] = Tile::Open;
            }
        }
        tiles
    }
}

/// Calls `visit(cell, tile, sides)` for each cell of the pass, with the routes that enter it.
#[inline(always)]
pub fn sweep<N: Arithmetic<Number: Copy>>(
    map: &CityMap,
    pass: SweepPass,
    numbers: &N,
    progress: &Progress,
    mut visit: impl FnMut(Cell, Tile, CountsBySide<N::Number>),
) -> Result<(), Stopped> {
    let size = pass.area().size();
    let mut sent_down = vec![numbers.of(0); size.cols];
    for rows_in in 0..size.rows {
        progress.report(rows_in as u64, size.rows as u64)?;
        let mut sent_right = numbers.of(if rows_in == 0 { 1 } else { 0 });
        for (cols_in, tile) in pass.tiles(map, rows_in).into_iter().enumerate() {
            let sides = CountsBySide::new(sent_right, sent_down[cols_in]);
            visit(pass.cell(rows_in, cols_in), tile, sides);
            numbers.cross(tile, &mut sent_right, &mut sent_down[cols_in]);
        }
    }
    Ok(())
}
