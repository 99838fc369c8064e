//! What snakes and ladders accepts from the importer: the judge's matrix, or a list of jumps.

use super::file::set_size;
use super::info::INFO;
use super::rules::SnakesAndLadders;
use crate::error::{Error, Result};
use crate::field::{FieldSetting, RuleField};
use crate::kind::{BoardImporter, RawBoard, RawRow, RawShape, RawValue};
use crate::text::t;

/// A list of jumps does not give a size, and most are for the usual board.
const DEFAULT_SIDE: i64 = 10;

pub const IMPORTER: BoardImporter<SnakesAndLadders> = BoardImporter { likeness, import };

fn likeness(raw: &RawBoard) -> usize {
    let last = raw.rows.len() * raw.width();
    raw.count(|value| match (raw.shape, value) {
        (RawShape::Pairs, RawValue::Number(square)) => square > 0,
        // 1 and 2 are more often tiles than squares.
        (RawShape::Matrix, RawValue::Number(to)) => to == -1 || (to > 2 && to as usize <= last),
        _ => false,
    })
}

fn import(
    raw: &RawBoard,
    settings: Option<&[FieldSetting]>,
    remarks: &mut Vec<String>,
) -> Result<SnakesAndLadders> {
    match raw.shape {
        RawShape::Matrix => from_matrix(raw),
        RawShape::Pairs => from_jumps(raw, settings, remarks),
    }
}

fn from_matrix(raw: &RawBoard) -> Result<SnakesAndLadders> {
    let size = raw.checked_size(&INFO)?;
    let mut board = SnakesAndLadders::new_empty(size);
    for cell in size.cells() {
        match raw.rows[cell.row].values[cell.col] {
            RawValue::Number(-1) | RawValue::Blank => {}
            RawValue::Number(to) if (1..=size.count() as i32).contains(&to) => {
                board.set_jump(board.square_at(cell), Some(to.unsigned_abs()));
            }
            RawValue::Number(0) if raw.count(|value| value == RawValue::Number(0)) == 1 => {
                let cause = t!("error-square-zero", from = board.square_at(cell), to = 0);
                return Err(Error::new(cause).on_line(raw.rows[cell.row].line));
            }
            _ => return Err(raw.strange_value(cell, &INFO)),
        }
    }
    Ok(board)
}

fn from_jumps(
    raw: &RawBoard,
    settings: Option<&[FieldSetting]>,
    remarks: &mut Vec<String>,
) -> Result<SnakesAndLadders> {
    let rows = &raw.rows;
    let mut highest = 1;
    for row in rows {
        let (from, to) = jump_of(row)?;
        if from == 0 || to == 0 {
            return Err(Error::new(t!("error-square-zero", from = from, to = to)).on_line(row.line));
        }
        highest = highest.max(from).max(to);
    }
    let side = match settings {
        Some(_) => DEFAULT_SIDE,
        None => ((highest - 1).isqrt() + 1).clamp(DEFAULT_SIDE, INFO.max_side.into()),
    };
    let settings = settings.unwrap_or_default();
    let is_set = |field: &str| {
        settings
            .iter()
            .any(|(name, _)| RuleField::is_same_name(name, field))
    };
    let stated = if is_set("width") && is_set("height") {
        None
    } else {
        raw.stated_size.clone()?
    };
    let mut board = match stated {
        Some(size) => SnakesAndLadders::sized(size.cols as i64, size.rows as i64)?,
        None => SnakesAndLadders::sized(side, side)?,
    };
    set_size(&mut board, settings)?;
    let is_assumed = !is_set("width") && !is_set("height");
    let size = board.size.to_string();
    if is_assumed {
        remarks.push(match stated {
            Some(_) => t!("remark-stated-size", size = size.as_str()),
            None => t!("remark-assumed-size", size = size.as_str()),
        });
    }

    for row in rows {
        let (from, to) = jump_of(row)?;
        if let Err(mut error) = board.add_jump(from, to) {
            if is_assumed && from.max(to) > board.last().into() {
                let cause = error.to_string();
                error = Error::new(match stated {
                    Some(_) => t!("error-stated-size", cause = cause, size = size),
                    None => t!("error-list-needs-size", cause = cause),
                });
            }
            return Err(error.on_line(row.line));
        }
    }
    Ok(board)
}

fn jump_of(row: &RawRow) -> Result<(i64, i64)> {
    let cause = match (&row.values[..], row.strange.first()) {
        (&[RawValue::Number(from), RawValue::Number(to)], _) => {
            return Ok((from.into(), to.into()));
        }
        (_, Some((_, text))) => t!("error-not-a-square", value = text.as_str()),
        (_, None) => t!("error-not-pairs"),
    };
    Err(Error::new(cause).on_line(row.line))
}
