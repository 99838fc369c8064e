//! The cells of a straight line.

use super::geometry::Cell;

/// The cells from `from` to `to`, each sharing a side with the one before.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let rows = from.row.abs_diff(to.row);
    let cols = from.col.abs_diff(to.col);
    let mut cells = Vec::with_capacity(rows + cols + 1);
    let mut cell = from;
    cells.push(cell);
    while cell != to {
        let rows_done = cell.row.abs_diff(from.row);
        let cols_done = cell.col.abs_diff(from.col);
        // Cross whichever grid line the true line meets first. This compares
        // (cols_done + 1/2) / cols with (rows_done + 1/2) / rows, in whole numbers.
        if (2 * cols_done + 1) * rows < (2 * rows_done + 1) * cols {
            cell.col = step_towards(cell.col, to.col);
        } else {
            cell.row = step_towards(cell.row, to.row);
        }
        cells.push(cell);
    }
    cells.into_iter()
}

fn step_towards(now: usize, end: usize) -> usize {
    if now < end { now + 1 } else { now - 1 }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::grid::geometry::Size;

    #[test]
    fn every_line_is_unbroken_and_as_short_as_can_be() {
        let size = Size::new(7, 7);
        for from in size.cells() {
            for to in size.cells() {
                let cells: Vec<Cell> = line(from, to).collect();
                assert_eq!(cells[0], from);
                assert_eq!(cells[cells.len() - 1], to);
                assert_eq!(cells.len(), from.distance(to) + 1);
                assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            }
        }
    }
}
