//! Makes a board of tiles from the rows of values that the importer has found.

use super::raw_board::{RawBoard, RawShape, RawValue};
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};
use crate::kind::info::KindInfo;
use crate::text::t;
use crate::tiles::{Tile, TileBoard};

impl TileBoard {
    pub fn likeness(raw: &RawBoard, kind: &KindInfo) -> usize {
        match raw.shape {
            RawShape::Matrix => raw.count(|value| tile_of(value, kind).is_some()),
            RawShape::Pairs => 0,
        }
    }

    pub fn import(raw: &RawBoard, kind: &KindInfo, remarks: &mut Vec<String>) -> Result<Self> {
        let mut board = Self::new(Grid::new(raw.checked_size(kind)?));
        let mut marked_ends = Vec::new();
        for (index, row) in raw.rows.iter().enumerate() {
            let mut tiles = Vec::with_capacity(row.values.len());
            for (col, &value) in row.values.iter().enumerate() {
                let cell = Cell::new(index, col);
                tiles.push(tile_of(value, kind).ok_or_else(|| raw.strange_value(cell, kind))?);
                let RawValue::End(end) = value else {
                    continue;
                };
                if marked_ends.contains(&end) {
                    let first = board.end(end).to_string();
                    let cause = t!(
                        "error-two-ends",
                        value = row.quote(col),
                        first = first,
                        second = cell.to_string()
                    );
                    return Err(Error::new(cause).on_line(row.line));
                }
                marked_ends.push(end);
                *board.end_mut(end) = cell;
            }
            board.tiles.write_row(Cell::new(index, 0), &tiles);
        }
        if marked_ends.len() == 1 {
            let (start, goal) = (board.start.to_string(), board.goal.to_string());
            remarks.push(t!("remark-one-end", start = start, goal = goal));
        }
        Ok(board)
    }
}

fn tile_of(value: RawValue, kind: &KindInfo) -> Option<Tile> {
    let tile = match value {
        RawValue::Number(0) | RawValue::End(_) | RawValue::Blank => Tile::Open,
        RawValue::Number(1) => Tile::Wall,
        RawValue::Number(2) => Tile::StraightOnly,
        RawValue::Art(tile) => tile,
        RawValue::Number(_) | RawValue::Strange => return None,
    };
    kind.tiles.contains(&tile).then_some(tile)
}
