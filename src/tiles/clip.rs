//! Tiles that were lifted off a board, to be moved or pasted.

use super::tile::Tile;
use crate::grid::{Area, Cell, Grid, Size, Turn};

/// A part of a grid. The grid is shared, so lifting a part copies nothing.
#[derive(Clone, Debug)]
pub struct TileClip {
    tiles: Grid<Tile>,
    area: Area,
}

impl TileClip {
    pub fn of(board: &Grid<Tile>, area: &Area) -> Self {
        Self {
            tiles: board.clone(),
            area: area.clone(),
        }
    }

    fn from_fn(size: Size, tile: impl FnMut(Cell) -> Tile) -> Self {
        Self {
            tiles: Grid::from_fn(size, tile),
            area: size.area(),
        }
    }

    pub fn size(&self) -> Size {
        self.area.size()
    }

    fn get(&self, cell: Cell) -> Tile {
        let Cell { row, col } = self.area.corner();
        self.tiles.get(Cell::new(row + cell.row, col + cell.col))
    }

    pub fn row(&self, row: usize) -> Vec<Tile> {
        self.tiles.row(self.area.rows.start + row)[self.area.cols.clone()].to_vec()
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let size = turn.size(self.size());
        Self::from_fn(size, |cell| self.get(turn.inverse().cell(cell, size)))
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
        Self::from_fn(self.size(), |cell| {
            let tile = self.get(cell);
            if known.contains(&tile) {
                tile
            } else {
                Tile::Open
            }
        })
    }
}
