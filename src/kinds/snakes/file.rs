//! A snakes board as the file has it, and its rules as fields to show and set.

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::info::INFO;
use super::rules::{DIE_FACES, Overshoot, SnakesAndLadders, Start};
use crate::error::{Error, Result, within};
use crate::field::{FieldSetting, FieldValue, RuleField};
use crate::grid::{ResizeAnchor, Size};
use crate::kind::Kind;
use crate::text::t;

/// Not yet checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SnakesFile {
    width: i64,
    height: i64,
    #[serde(default)]
    jumps: JumpPairs,
    die: Option<i64>,
    #[serde(default)]
    start: Start,
    #[serde(default)]
    overshoot: Overshoot,
}

pub fn read(file: SnakesFile) -> Result<SnakesAndLadders> {
    let mut board = SnakesAndLadders::sized(file.width, file.height)?;
    let JumpPairs(jumps) = file.jumps;
    for (index, (from, to)) in jumps.into_iter().enumerate() {
        board
            .add_jump(from, to)
            .map_err(|error| error.in_item("jumps", index))?;
    }
    if let Some(faces) = file.die {
        board.die = within("die", faces, DIE_FACES)?;
    }
    Ok(board.with_start(file.start).with_overshoot(file.overshoot))
}

/// The jumps as written. A map would let a second jump from one square replace the first unnoticed.
#[derive(Default)]
struct JumpPairs(Vec<(i64, i64)>);

impl<'de> Deserialize<'de> for JumpPairs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(JumpPairsVisitor)
    }
}

struct JumpPairsVisitor;

impl<'de> Visitor<'de> for JumpPairsVisitor {
    type Value = JumpPairs;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("{2: 15, 14: 35}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut written: A) -> Result<JumpPairs, A::Error> {
        let max_squares = INFO.max_side.pow(2) as usize;
        let mut jumps = Vec::new();
        while let Some(jump) = written.next_entry()? {
            // One jump more than any board has squares is enough to hold a fault to report.
            if jumps.len() <= max_squares {
                jumps.push(jump);
            }
        }
        Ok(JumpPairs(jumps))
    }
}

pub fn lines(board: &SnakesAndLadders) -> Vec<String> {
    let mut lines = vec![
        format!("width: {},", board.size.cols),
        format!("height: {},", board.size.rows),
    ];
    if board.jumps.is_empty() {
        lines.push("jumps: {},".to_owned());
    } else {
        lines.push("jumps: {".to_owned());
        for (from, to) in board.jumps() {
            lines.push(format!("    {from}: {to},"));
        }
        lines.push("},".to_owned());
    }
    lines
}

pub fn fields(board: &SnakesAndLadders) -> Vec<RuleField> {
    let start = FieldValue::choice(board.start, &Start::ALL, Start::NAMES);
    let overshoot = FieldValue::choice(board.overshoot, &Overshoot::ALL, Overshoot::NAMES);
    vec![
        RuleField::new("die", FieldValue::Number(board.die, DIE_FACES)),
        RuleField::new("start", start),
        RuleField::new("overshoot", overshoot),
    ]
}

pub fn set(board: &mut SnakesAndLadders, field: &RuleField) {
    match (field.name, &field.value) {
        ("die", &FieldValue::Number(faces, _)) => board.die = faces,
        ("start", &FieldValue::Choice(chosen, _)) => board.start = Start::ALL[chosen],
        ("overshoot", &FieldValue::Choice(chosen, _)) => board.overshoot = Overshoot::ALL[chosen],
        _ => {}
    }
}

/// Both sides change at once, since a board can pass through a size too small for its jumps.
pub fn set_size(board: &mut SnakesAndLadders, settings: &[FieldSetting]) -> Result<()> {
    let cols = typed_side("width", settings)?.unwrap_or(board.size.cols);
    let rows = typed_side("height", settings)?.unwrap_or(board.size.rows);
    let size = Size::new(rows, cols);
    if let Some(loss) = board.resize_losses(size, ResizeAnchor::default()).pop() {
        let size = size.to_string();
        let message = t!("error-size-cuts-jumps", size = size, loss = loss);
        return Err(Error::new(message));
    }
    board.resize(size, ResizeAnchor::default());
    Ok(())
}

/// Where a side is set more than once, the last setting counts.
fn typed_side(field: &'static str, settings: &[FieldSetting]) -> Result<Option<usize>> {
    for (name, text) in settings.iter().rev() {
        if RuleField::is_same_name(name, field) {
            let length = RuleField::number(field, text, 1..=INFO.max_side)?;
            return Ok(Some(length as usize));
        }
    }
    Ok(None)
}
