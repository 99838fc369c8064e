//! What snakes and ladders accepts from the importer: the judge's matrix, or a list of jumps.

use super::file::set_size;
use super::info::INFO;
use super::rules::SnakesAndLadders;
use crate::error::{Error, Result};
use crate::puzzle::sketch::{Row, Shape, Value};
use crate::puzzle::{Import, Setting, Sketch};
use crate::text::t;

/// A list of jumps does not give a size, and most are for the usual board.
const USUAL_SIDE: i64 = 10;

impl Import for SnakesAndLadders {
    fn likeness(sketch: &Sketch) -> usize {
        let last = sketch.rows.len() * sketch.width();
        sketch.count(|value| match (sketch.shape, value) {
            (Shape::Pairs, Value::Number(square)) => square > 0,
            // 1 and 2 are more often tiles than squares.
            (Shape::Matrix, Value::Number(to)) => to == -1 || (to > 2 && to as usize <= last),
            _ => false,
        })
    }

    fn import(
        sketch: &Sketch,
        settings: Option<&[Setting]>,
        remarks: &mut Vec<String>,
    ) -> Result<Self> {
        match sketch.shape {
            Shape::Matrix => from_matrix(sketch),
            Shape::Pairs => from_jumps(&sketch.rows, settings, remarks),
        }
    }
}

fn from_matrix(sketch: &Sketch) -> Result<SnakesAndLadders> {
    let size = sketch.checked_size(&INFO)?;
    let mut board = SnakesAndLadders::new_empty(size);
    for cell in size.cells() {
        match sketch.rows[cell.row].values[cell.col] {
            Value::Number(-1) | Value::Blank => {}
            Value::Number(to) if (1..=size.count() as i32).contains(&to) => {
                board.set_jump(board.square_at(cell), Some(to.unsigned_abs()));
            }
            _ => return Err(sketch.strange_value(cell, &INFO)),
        }
    }
    Ok(board)
}

fn from_jumps(
    rows: &[Row],
    settings: Option<&[Setting]>,
    remarks: &mut Vec<String>,
) -> Result<SnakesAndLadders> {
    let mut highest = 1;
    for row in rows {
        let (from, to) = jump_of(row)?;
        highest = highest.max(from).max(to);
    }
    let side = match settings {
        Some(_) => USUAL_SIDE,
        None => ((highest - 1).isqrt() + 1).clamp(USUAL_SIDE, INFO.longest_side.into()),
    };
    let mut board = SnakesAndLadders::sized(side, side)?;
    let assumed = board.size;
    set_size(&mut board, settings.unwrap_or_default())?;
    let is_assumed = board.size == assumed;
    if is_assumed {
        remarks.push(t!("remark-assumed-size", size = assumed.to_string()));
    }

    for row in rows {
        let (from, to) = jump_of(row)?;
        if let Err(mut error) = board.add_jump(from, to) {
            if is_assumed && from.max(to) > board.last().into() {
                error = Error::new(t!("error-list-needs-size", cause = error.to_string()));
            }
            return Err(error.on_line(row.line));
        }
    }
    Ok(board)
}

fn jump_of(row: &Row) -> Result<(i64, i64)> {
    let cause = match (&row.values[..], row.strange.first()) {
        (&[Value::Number(from), Value::Number(to)], _) => return Ok((from.into(), to.into())),
        (_, Some((_, text))) => t!("error-not-a-square", value = text.as_str()),
        (_, None) => t!("error-not-pairs"),
    };
    Err(Error::new(cause).on_line(row.line))
}
