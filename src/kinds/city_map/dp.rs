//! Counts routes row by row, by dynamic programming.
//!
//! **State:** a cell, and whether a route came into it from the left or from above. The cell alone is not
//! enough, because a straight-only cell sends the two groups different ways.
//!
//! **Why it is right:** every route into a cell comes from exactly one of two neighbours, and both are
//! finished by then. Only what the last row sends down is needed, so one rolling row is all that is kept.

use super::CityMap;
use super::numbers::Numbers;
use crate::grid::{Area, Cell};
use crate::puzzle::{Algorithm, Progress, Stop, Tile};

/// The pseudocode, with the lines that its variations change.
pub const fn code([sum, straight, end]: [&'static str; 3]) -> [(&'static str, &'static str); 9] {
    [
        ("start", "one route stands on the start"),
        ("", "for each cell, row by row:"),
        ("open wall straight", "  L = sent right by the left cell"),
        ("open wall straight", "  A = sent down by the cell above"),
        ("wall", "  if blocked: send nothing"),
        ("straight", straight),
        ("open", sum),
        ("open", "    both right and down"),
        ("done", end),
    ]
}

pub const SUM: &str = "  else: send (L + A) % MOD";
pub const STRAIGHT: &str = "  elif straight: L right, A down";
pub const END: &str = "return (L + A) % MOD at the goal";

pub const DP: Algorithm = Algorithm {
    id: "dp",
    is_mistake: false,
    code: &code([SUM, STRAIGHT, END]),
};

/// One sweep over the rectangle between two cells.
#[derive(Clone, Copy)]
pub struct Pass {
    pub from: Cell,
    pub to: Cell,
    /// Runs left and up. The rules are the same in reverse, so this counts the routes on to `from`.
    pub is_backwards: bool,
    /// What a straight-only cell is taken for.
    pub straight_only: Tile,
}

impl Pass {
    pub fn to(map: &CityMap, to: Cell) -> Self {
        Self {
            from: map.cells.start,
            to,
            is_backwards: false,
            straight_only: Tile::StraightOnly,
        }
    }

    pub fn back_from_goal(map: &CityMap) -> Self {
        Self {
            from: map.cells.goal,
            is_backwards: true,
            ..Self::to(map, map.cells.start)
        }
    }

    /// Empty if `to` cannot be reached in this direction.
    pub fn area(self) -> Area {
        let (first, last) = if self.is_backwards {
            (self.to, self.from)
        } else {
            (self.from, self.to)
        };
        let is_ahead = first.row <= last.row && first.col <= last.col;
        if is_ahead {
            Area::between(first, last)
        } else {
            Area {
                rows: 0..0,
                cols: 0..0,
            }
        }
    }

    /// The `index`th row that the sweep meets, in the order in which it meets it.
    fn tiles(self, map: &CityMap, index: usize) -> (usize, Vec<Tile>) {
        let area = self.area();
        let row = if self.is_backwards {
            self.from.row - index
        } else {
            self.from.row + index
        };
        let mut tiles = map.cells.tiles.row(row)[area.cols].to_vec();
        if self.is_backwards {
            tiles.reverse();
        }
        if self.straight_only != Tile::StraightOnly {
            tiles
                .iter_mut()
                .filter(|tile| **tile == Tile::StraightOnly)
                .for_each(|tile| *tile = self.straight_only);
        }
        // A route may turn where it starts, and may end from either side.
        let last = tiles.len() - 1;
        for (end, at) in [(self.from, 0), (self.to, last)] {
            if end.row == row && tiles[at] == Tile::StraightOnly {
                tiles[at] = Tile::Open;
            }
        }
        (row, tiles)
    }
}

/// Calls `visit(cell, tile, from_left, from_above)` for each cell, and returns the routes to `pass.to`.
#[inline(always)]
pub fn sweep<N: Numbers>(
    map: &CityMap,
    pass: Pass,
    numbers: &N,
    progress: &Progress,
    mut visit: impl FnMut(Cell, Tile, &N::Number, &N::Number) -> Result<(), Stop>,
) -> Result<N::Number, Stop> {
    let size = pass.area().size();
    let mut sent_down = vec![numbers.of(0); size.cols];
    for index in 0..size.rows {
        progress.report(index as u64, size.rows as u64)?;
        let (row, tiles) = pass.tiles(map, index);
        let mut sent_right = numbers.of(u8::from(index == 0));
        for (across, (tile, down)) in tiles.into_iter().zip(&mut sent_down).enumerate() {
            let col = if pass.is_backwards {
                pass.from.col - across
            } else {
                pass.from.col + across
            };
            visit(Cell::new(row, col), tile, &sent_right, down)?;
            numbers.cross(tile, &mut sent_right, down);
        }
    }
    Ok(sent_down.pop().unwrap_or_else(|| numbers.of(0)))
}

/// The result of `sweep`, for when no cell needs visiting.
///
/// Along a row, each cell waits for the one before it. The cells of a diagonal do not depend on each other, so
/// this crosses a band of rows diagonal by diagonal, and the processor works on several cells at once.
pub fn total<N: Numbers>(
    map: &CityMap,
    pass: Pass,
    numbers: &N,
    progress: &Progress,
) -> Result<N::Number, Stop> {
    let size = pass.area().size();
    let band = size.rows.clamp(1, 64);
    // Right to left, so that the columns of a diagonal lie in the order of its rows, with a margin at each end.
    let mut sent_down = vec![numbers.of(0); size.cols + 2 * band];
    for first in (0..size.rows).step_by(band) {
        progress.report(first as u64, size.rows as u64)?;
        // Off the map, a straight-only cell passes everything on unchanged.
        let mut diagonals = vec![Tile::StraightOnly; (size.cols + band) * band];
        for row in 0..band.min(size.rows - first) {
            for (diagonal, tile) in diagonals
                .chunks_exact_mut(band)
                .skip(row)
                .zip(pass.tiles(map, first + row).1)
            {
                diagonal[row] = tile;
            }
        }
        let mut sent_right: Vec<N::Number> = (first..first + band)
            .map(|row| numbers.of(u8::from(row == 0)))
            .collect();
        for (index, tiles) in diagonals.chunks_exact(band).enumerate() {
            let downs = &mut sent_down[size.cols + band - 1 - index..];
            for ((&tile, right), down) in tiles.iter().zip(&mut sent_right).zip(downs) {
                numbers.cross(tile, right, down);
            }
        }
    }
    Ok(sent_down.swap_remove(band))
}
