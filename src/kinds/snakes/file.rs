//! A snakes board as the file has it.

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::{DIE_FACES, INFO, Overshoot, SnakesAndLadders, Start};
use crate::error::{Result, within};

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

impl SnakesFile {
    pub fn build(self) -> Result<SnakesAndLadders> {
        let mut board = SnakesAndLadders::sized(self.width, self.height)?;
        for (index, (from, to)) in self.jumps.0.into_iter().enumerate() {
            board
                .add_jump(from, to)
                .map_err(|error| error.in_item("jumps", index))?;
        }
        board.die = within("die", self.die.unwrap_or(board.die.into()), DIE_FACES)?;
        Ok(board.with_start(self.start).with_overshoot(self.overshoot))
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

/// The first few of some jumps, for a message.
pub fn listed(mut jumps: impl Iterator<Item = (u32, u32)>) -> String {
    let first: Vec<String> = jumps
        .by_ref()
        .take(4)
        .map(|(from, to)| format!("{from}→{to}"))
        .collect();
    first.join(", ") + if jumps.next().is_some() { ", …" } else { "" }
}
