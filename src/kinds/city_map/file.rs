//! A city map's rules as the file has them, and as fields to show and set.

use serde::Deserialize;

use super::info::INFO;
use super::rules::{CityMap, MODULI};
use crate::error::{Result, within};
use crate::field::{FieldValue, RuleField};
use crate::tiles::{TileBoard, TileRows};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CityMapFile {
    cells: TileRows,
    start: Option<(i64, i64)>,
    goal: Option<(i64, i64)>,
    modulus: Option<i64>,
}

pub fn read(file: CityMapFile) -> Result<CityMap> {
    let cells = TileBoard::from_rows(&file.cells.0, INFO.tiles)?;
    let mut map = CityMap::new(cells.with_ends(file.start, file.goal)?);
    if let Some(modulus) = file.modulus {
        map.modulus = within("modulus", modulus, MODULI)?;
    }
    Ok(map)
}

pub fn fields(map: &CityMap) -> Vec<RuleField> {
    let mut fields = map.cells.fields();
    let modulus = FieldValue::Number(map.modulus, MODULI);
    fields.push(RuleField::new("modulus", modulus));
    fields
}

pub fn set(map: &mut CityMap, field: &RuleField) {
    match (field.name, &field.value) {
        ("modulus", &FieldValue::Number(modulus, _)) => map.modulus = modulus,
        _ => map.cells.set(field),
    }
}
