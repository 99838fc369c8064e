//! A selected rectangle of tiles, which can be moved, turned or deleted.

use std::ops::Range;

use crate::grid::{Area, Cell, Grid};
use crate::puzzle::reshape::Turn;
use crate::puzzle::{CellBoard, Clip, Tile};

pub struct Selection {
    pub area: Area,
    floating: Option<Floating>,
}

/// Tiles that were pasted or moved. Until something else changes the board, they can move on
/// without leaving a hole, and without losing what hung over the edge.
struct Floating {
    clip: Clip,
    /// The row and column of the clip's top left, which may be off the board.
    corner: (isize, isize),
    beneath: Grid<Tile>,
}

impl Selection {
    pub fn new(area: Area) -> Self {
        Self {
            area,
            floating: None,
        }
    }

    pub fn pasted(clip: Clip, corner: (isize, isize), cells: &mut CellBoard) -> Self {
        let beneath = cells.tiles.clone();
        Floating {
            clip,
            corner,
            beneath,
        }
        .land(cells)
    }

    pub fn moved(self, cells: &mut CellBoard, (down, right): (isize, isize)) -> Self {
        let mut floating = self.afloat(cells);
        floating.corner.0 += down;
        floating.corner.1 += right;
        floating.land(cells)
    }

    /// About its middle, and then pulled in from the edge, so that as much as possible lands.
    pub fn turned(self, cells: &mut CellBoard, turn: Turn) -> Self {
        let mut floating = self.afloat(cells);
        let before = floating.clip.size();
        floating.clip = floating.clip.turned(turn);
        let after = floating.clip.size();
        if after != before {
            let (fewer_rows, fewer_cols) = after.last().offset_to(before.last());
            let (spare_rows, spare_cols) = after.last().offset_to(cells.size().last());
            let top = floating.corner.0 + fewer_rows / 2;
            let left = floating.corner.1 + fewer_cols / 2;
            floating.corner = (top.min(spare_rows).max(0), left.min(spare_cols).max(0));
        }
        floating.land(cells)
    }

    fn afloat(self, cells: &mut CellBoard) -> Floating {
        match self.floating {
            Some(floating) => floating,
            None => Floating::lift(&self.area, cells),
        }
    }

    pub fn delete(self, cells: &mut CellBoard) {
        match self.floating {
            Some(floating) => cells.tiles = floating.beneath,
            None => cells.fill(&self.area, Tile::Open),
        }
    }
}

impl Floating {
    fn lift(area: &Area, cells: &mut CellBoard) -> Self {
        let clip = Clip::of(&cells.tiles, area);
        cells.fill(area, Tile::Open);
        Self {
            clip,
            corner: Cell::ORIGIN.offset_to(area.corner()),
            beneath: cells.tiles.clone(),
        }
    }

    /// Lays the clip over what is beneath it, and selects the part that is on the board.
    fn land(self, cells: &mut CellBoard) -> Selection {
        let (top, left) = self.corner;
        let covered = Area {
            rows: span(top, self.clip.size().rows),
            cols: span(left, self.clip.size().cols),
        };
        let area = covered.overlap(&cells.size().area());

        cells.tiles = self.beneath.clone();
        if !area.cols.is_empty() {
            let first_col = (area.cols.start as isize - left) as usize;
            for row in area.rows.clone() {
                let tiles = self.clip.row((row as isize - top) as usize);
                let on_board = &tiles[first_col..first_col + area.cols.len()];
                cells
                    .tiles
                    .write_row(Cell::new(row, area.cols.start), on_board);
            }
        }
        Selection {
            area,
            floating: Some(self),
        }
    }
}

/// So many rows or columns from `start`, less those before the first.
fn span(start: isize, length: usize) -> Range<usize> {
    let end = start + length as isize;
    start.max(0) as usize..end.max(0) as usize
}
