//! Tiles that were lifted off a board, to be moved or pasted.

use super::reshape::Turn;
use super::tile::Tile;
use crate::grid::{Area, Cell, Grid, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    tiles: Grid<Tile>,
}

impl Clip {
    pub fn of(board: &Grid<Tile>, area: &Area) -> Self {
        let mut tiles = Grid::new(area.size());
        for (index, row) in area.rows.clone().enumerate() {
            tiles.write_row(Cell::new(index, 0), &board.row(row)[area.cols.clone()]);
        }
        Self { tiles }
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn row(&self, row: usize) -> Vec<Tile> {
        self.tiles.row(row)
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let size = turn.size(self.size());
        let tiles = Grid::from_fn(size, |cell| self.tiles.get(turn.inverse().cell(cell, size)));
        Self { tiles }
    }

    /// As character art, for the system's clipboard.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in 0..self.size().rows {
            text.extend(self.row(row).into_iter().map(Tile::symbol));
            text.push('\n');
        }
        text
    }

    pub fn holds_only(&self, known: &[Tile]) -> bool {
        (0..self.size().rows).all(|row| self.row(row).iter().all(|tile| known.contains(tile)))
    }

    /// With every tile that is not one of `known` made open.
    pub fn limited_to(&self, known: &[Tile]) -> Self {
        let tiles = Grid::from_fn(self.size(), |cell| {
            let tile = self.tiles.get(cell);
            if known.contains(&tile) {
                tile
            } else {
                Tile::Open
            }
        });
        Self { tiles }
    }
}
