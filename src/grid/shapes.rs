//! The cells of a straight line and of a flood fill.

use super::{Area, Cell, Grid};

/// The cells from `from` to `to`, each sharing a side with the one before.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let towards = |now: usize, end: usize| if now < end { now + 1 } else { now - 1 };
    std::iter::successors(Some(from), move |&cell| {
        // Cross whichever grid line the true line meets first.
        let (down, across) = (cell.row.abs_diff(from.row), cell.col.abs_diff(from.col));
        if cell == to {
            None
        } else if (2 * across + 1) * rows < (2 * down + 1) * cols {
            Some(Cell::new(cell.row, towards(cell.col, to.col)))
        } else {
            Some(Cell::new(towards(cell.row, to.row), cell.col))
        }
    })
}

/// The cells of `within` that are joined to `seed` by cells like it, as runs of one row each.
pub fn flood<T: Copy + Default + Eq>(grid: &Grid<T>, seed: Cell, within: &Area) -> Vec<Area> {
    let (like, corner, size) = (grid.get(seed), within.corner(), within.size());
    let index = |cell: Cell| size.index(Cell::new(cell.row - corner.row, cell.col - corner.col));
    let mut taken = vec![false; size.count()];
    let (mut runs, mut seeds) = (Vec::new(), vec![seed]);
    while let Some(seed) = seeds.pop() {
        let free = |row: usize, col: usize| {
            let cell = Cell::new(row, col);
            within.contains(cell) && !taken[index(cell)] && grid.get(cell) == like
        };
        let Some(right) = (seed.col..).take_while(|&col| free(seed.row, col)).last() else {
            continue;
        };
        let left = (0..seed.col)
            .rev()
            .take_while(|&col| free(seed.row, col))
            .last()
            .unwrap_or(seed.col);
        for row in [seed.row.wrapping_sub(1), seed.row + 1] {
            let starts = (left..=right)
                .filter(|&col| free(row, col) && (col == left || !free(row, col - 1)));
            seeds.extend(starts.map(|col| Cell::new(row, col)));
        }
        let (first, last) = (Cell::new(seed.row, left), Cell::new(seed.row, right));
        taken[index(first)..=index(last)].fill(true);
        runs.push(Area::between(first, last));
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn every_line_is_unbroken_and_as_short_as_can_be() {
        let size = Size::new(7, 7);
        for (from, to) in size
            .cells()
            .flat_map(|from| size.cells().map(move |to| (from, to)))
        {
            let cells: Vec<Cell> = line(from, to).collect();
            assert_eq!(
                (cells[0], cells[cells.len() - 1], cells.len()),
                (from, to, from.distance(to) + 1)
            );
            assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        }
    }

    #[test]
    fn a_flood_goes_round_corners_but_not_through_diagonals() {
        let art = ["..#..", "#.#.#", "...#."];
        let grid = Grid::from_fn(Size::new(3, 5), |cell| art[cell.row].as_bytes()[cell.col]);
        let mut cells: Vec<Cell> = flood(&grid, Cell::ORIGIN, &grid.size().area())
            .iter()
            .flat_map(Area::cells)
            .collect();
        cells.sort();
        assert_eq!(
            cells,
            [(0, 0), (0, 1), (1, 1), (2, 0), (2, 1), (2, 2)].map(Cell::from)
        );
    }
}
