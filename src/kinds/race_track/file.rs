//! A race track's rules as the file has them, and as fields to show and set.

use serde::Deserialize;

use super::info::INFO;
use super::rules::{CORNER_COSTS, RaceTrack, STEP_COSTS};
use crate::error::{Result, within};
use crate::field::{FieldValue, RuleField};
use crate::grid::Heading;
use crate::tiles::{TileBoard, TileRows};

const HEADING_NAMES: &[&str] = &["Any", "Up", "Right", "Down", "Left"];
/// In the order of their names.
const HEADINGS: [Option<Heading>; 5] = [
    None,
    Some(Heading::Up),
    Some(Heading::Right),
    Some(Heading::Down),
    Some(Heading::Left),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceTrackFile {
    cells: TileRows,
    start: Option<(i64, i64)>,
    goal: Option<(i64, i64)>,
    step_cost: Option<i64>,
    corner_cost: Option<i64>,
    heading: Option<HeadingFile>,
}

/// In the order of `HEADINGS`.
#[derive(Deserialize)]
enum HeadingFile {
    Any,
    Up,
    Right,
    Down,
    Left,
}

pub fn read(file: RaceTrackFile) -> Result<RaceTrack> {
    let cells = TileBoard::from_rows(&file.cells.0, INFO.tiles)?;
    let mut track = RaceTrack::new(cells.with_ends(file.start, file.goal)?);
    if let Some(cost) = file.step_cost {
        track.step_cost = within("step_cost", cost, STEP_COSTS)?;
    }
    if let Some(cost) = file.corner_cost {
        track.corner_cost = within("corner_cost", cost, CORNER_COSTS)?;
    }
    track.heading = file.heading.and_then(|heading| HEADINGS[heading as usize]);
    Ok(track)
}

pub fn fields(track: &RaceTrack) -> Vec<RuleField> {
    let heading = FieldValue::choice(track.heading, &HEADINGS, HEADING_NAMES);
    let step_cost = FieldValue::Number(track.step_cost, STEP_COSTS);
    let corner_cost = FieldValue::Number(track.corner_cost, CORNER_COSTS);
    let mut fields = track.cells.fields();
    fields.push(RuleField::new("step_cost", step_cost));
    fields.push(RuleField::new("corner_cost", corner_cost));
    fields.push(RuleField::new("heading", heading));
    fields
}

pub fn set(track: &mut RaceTrack, field: &RuleField) {
    match (field.name, &field.value) {
        ("step_cost", &FieldValue::Number(cost, _)) => track.step_cost = cost,
        ("corner_cost", &FieldValue::Number(cost, _)) => track.corner_cost = cost,
        ("heading", &FieldValue::Choice(chosen, _)) => track.heading = HEADINGS[chosen],
        _ => track.cells.set(field),
    }
}
