//! Smaller and simpler boards, with which a counterexample is shrunk.

use super::cell_board::CellBoard;
use super::tile::Tile;
use crate::grid::{Cell, Size};

impl CellBoard {
    /// The board less some rows and columns, with the ends in the corners. `is_cut` gets an axis and an index.
    fn without(&self, is_cut: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let kept = |axis: usize, count: usize| {
            (0..count)
                .filter(|&index| !is_cut(axis, index))
                .collect::<Vec<usize>>()
        };
        let (rows, cols) = (kept(0, self.size().rows), kept(1, self.size().cols));
        let size = Some(Size::new(rows.len(), cols.len()))
            .filter(|size| size.count() > 0 && *size != self.size())?;
        let mut board = Self::new(crate::grid::Grid::from_fn(size, |cell| {
            self.tiles.get(Cell::new(rows[cell.row], cols[cell.col]))
        }));
        [board.start, board.goal]
            .into_iter()
            .for_each(|end| board.tiles.set(end, Tile::Open));
        Some(board)
    }

    /// With rows and columns cut out, and then with obstacles opened. `stays_square` cuts as many of each.
    pub fn simplifications(&self, stays_square: bool) -> Vec<Self> {
        let Size { rows, cols } = self.size();
        let mut boards = Vec::new();
        for width in std::iter::successors(Some(rows.max(cols).div_ceil(2)), |&width| {
            (width > 1).then_some(width / 2)
        }) {
            let bands = |count: usize| {
                (0..count)
                    .step_by(width)
                    .take(8)
                    .map(move |first| Some(first..first + width))
            };
            let cuts: Vec<_> = match stays_square {
                true => bands(rows)
                    .flat_map(|down| bands(cols).map(move |across| [down.clone(), across]))
                    .collect(),
                false => bands(rows)
                    .map(|down| [down, None])
                    .chain(bands(cols).map(|across| [None, across]))
                    .collect(),
            };
            boards.extend(cuts.iter().filter_map(|cut| {
                self.without(|axis, index| {
                    cut[axis].as_ref().is_some_and(|band| band.contains(&index))
                })
            }));
        }
        boards.retain(|board| !stays_square || board.size().rows == board.size().cols);
        let obstacles: Vec<Cell> = self
            .size()
            .cells()
            .filter(|&cell| self.tiles.get(cell) != Tile::Open)
            .collect();
        boards.extend(in_ever_smaller_groups(&obstacles).map(|group| {
            let mut board = self.clone();
            group
                .iter()
                .for_each(|&cell| board.tiles.set(cell, Tile::Open));
            board
        }));
        boards
    }
}

/// All of the items, then each half, each quarter and so on, up to a few hundred groups.
pub fn in_ever_smaller_groups<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    let lengths = std::iter::successors(Some(items.len().max(1)), |&length| {
        (length > 1).then_some(length / 2)
    });
    lengths.flat_map(|length| items.chunks(length)).take(400)
}
