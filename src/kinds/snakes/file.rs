//! A snakes board as the file has it, and its rules as fields to show and set.

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::info::INFO;
use super::rules::{DIE_FACES, Overshoot, SnakesAndLadders, Start};
use crate::error::{Error, Result, within};
use crate::puzzle::{Anchor, Field, FromFile, Kind, Setting, Value};
use crate::text::t;

/// Not yet checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SnakesFile {
    width: i64,
    height: i64,
    #[serde(default)]
    jumps: Pairs,
    die: Option<i64>,
    #[serde(default)]
    start: Start,
    #[serde(default)]
    overshoot: Overshoot,
}

impl FromFile for SnakesAndLadders {
    type File = SnakesFile;

    fn from_file(file: SnakesFile) -> Result<Self> {
        let mut board = Self::sized(file.width, file.height)?;
        for (index, (from, to)) in file.jumps.0.into_iter().enumerate() {
            board
                .add_jump(from, to)
                .map_err(|error| error.in_item("jumps", index))?;
        }
        if let Some(faces) = file.die {
            board.die = within("die", faces, DIE_FACES)?;
        }
        Ok(board.with_start(file.start).with_overshoot(file.overshoot))
    }
}

/// The jumps as written. A map would let a second jump from one square replace the first unnoticed.
#[derive(Default)]
struct Pairs(Vec<(i64, i64)>);

impl<'de> Deserialize<'de> for Pairs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Pairs {
    type Value = Self;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("{2: 15, 14: 35}")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut jumps: A) -> Result<Self, A::Error> {
        while let Some(jump) = jumps.next_entry()? {
            // More jumps than the largest board has squares: those kept already hold a fault to report.
            if self.0.len() <= INFO.longest_side.pow(2) as usize {
                self.0.push(jump);
            }
        }
        Ok(self)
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
        lines.extend(board.jumps().map(|(from, to)| format!("    {from}: {to},")));
        lines.push("},".to_owned());
    }
    lines
}

pub fn fields(board: &SnakesAndLadders) -> Vec<Field> {
    vec![
        Field::new("die", Value::Number(board.die, DIE_FACES)),
        Field::new(
            "start",
            Value::choice(board.start, &Start::ALL, Start::NAMES),
        ),
        Field::new(
            "overshoot",
            Value::choice(board.overshoot, &Overshoot::ALL, Overshoot::NAMES),
        ),
    ]
}

pub fn set(board: &mut SnakesAndLadders, field: &Field) {
    match (field.name, &field.value) {
        ("die", &Value::Number(faces, _)) => board.die = faces,
        ("start", &Value::Choice(chosen, _)) => board.start = Start::ALL[chosen],
        ("overshoot", &Value::Choice(chosen, _)) => board.overshoot = Overshoot::ALL[chosen],
        _ => {}
    }
}

/// Both sides change at once, since a board can pass through a size too small for its jumps.
pub fn set_size(board: &mut SnakesAndLadders, settings: &[Setting]) -> Result<()> {
    let mut size = board.size;
    for (field, side) in [("width", &mut size.cols), ("height", &mut size.rows)] {
        if let Some((_, text)) = settings
            .iter()
            .rfind(|(name, _)| Field::is_same_name(name, field))
        {
            *side = Field::number(field, text, 1..=INFO.longest_side)? as usize;
        }
    }
    if let Some(loss) = board.resize_losses(size, Anchor::default()).pop() {
        return Err(Error::new(t!(
            "error-size-cuts-jumps",
            size = size.to_string(),
            loss = loss
        )));
    }
    board.resize(size, Anchor::default());
    Ok(())
}
