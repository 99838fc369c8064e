//! A city map's rules as the file has them, and as fields to show and set.

use serde::Deserialize;

use super::info::INFO;
use super::rules::{CityMap, MODULI};
use crate::error::{Result, within};
use crate::puzzle::{CellBoard, Field, FromFile, Rows, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CityMapFile {
    cells: Rows,
    start: Option<(i64, i64)>,
    goal: Option<(i64, i64)>,
    modulus: Option<i64>,
}

impl FromFile for CityMap {
    type File = CityMapFile;

    fn from_file(file: CityMapFile) -> Result<Self> {
        let cells = CellBoard::from_rows(&file.cells.0, &INFO)?;
        let mut map = Self::new(cells.with_ends(file.start, file.goal)?);
        if let Some(modulus) = file.modulus {
            map.modulus = within("modulus", modulus, MODULI)?;
        }
        Ok(map)
    }
}

pub fn fields(map: &CityMap) -> Vec<Field> {
    let mut fields = map.cells.fields();
    fields.push(Field::new("modulus", Value::Number(map.modulus, MODULI)));
    fields
}

pub fn set(map: &mut CityMap, field: &Field) {
    match (field.name, &field.value) {
        ("modulus", &Value::Number(modulus, _)) => map.modulus = modulus,
        _ => map.cells.set(field),
    }
}
