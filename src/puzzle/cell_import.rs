//! A board of tiles from a sketch.

use super::cell_board::CellBoard;
use super::info::KindInfo;
use super::sketch::{Shape, Sketch, Value};
use super::tile::Tile;
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};
use crate::text::t;

impl CellBoard {
    pub fn likeness(sketch: &Sketch, kind: &KindInfo) -> usize {
        match sketch.shape {
            Shape::Matrix => sketch.count(|value| tile_of(value, kind).is_some()),
            Shape::Pairs => 0,
        }
    }

    pub fn import(sketch: &Sketch, kind: &KindInfo, remarks: &mut Vec<String>) -> Result<Self> {
        let mut board = Self::new(Grid::new(sketch.checked_size(kind)?));
        let mut marked_ends = Vec::new();
        for (index, row) in sketch.rows.iter().enumerate() {
            let mut tiles = Vec::with_capacity(row.values.len());
            for (col, &value) in row.values.iter().enumerate() {
                let cell = Cell::new(index, col);
                tiles.push(tile_of(value, kind).ok_or_else(|| sketch.strange_value(cell, kind))?);
                let Value::End(end) = value else {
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
            remarks.push(t!(
                "remark-one-end",
                start = board.start.to_string(),
                goal = board.goal.to_string()
            ));
        }
        Ok(board)
    }
}

fn tile_of(value: Value, kind: &KindInfo) -> Option<Tile> {
    let tile = match value {
        Value::Number(0) | Value::End(_) | Value::Blank => Tile::Open,
        Value::Number(1) => Tile::Wall,
        Value::Number(2) => Tile::StraightOnly,
        Value::Art(tile) => tile,
        Value::Number(_) | Value::Strange => return None,
    };
    if kind.tiles.contains(&tile) {
        Some(tile)
    } else {
        None
    }
}
