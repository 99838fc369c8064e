//! What the city map accepts from the importer: a matrix of its own tiles.

use super::info::INFO;
use super::rules::CityMap;
use crate::error::Result;
use crate::puzzle::{CellBoard, Import, Setting, Sketch};

impl Import for CityMap {
    fn likeness(sketch: &Sketch) -> usize {
        CellBoard::likeness(sketch, &INFO)
    }

    fn import(sketch: &Sketch, _: Option<&[Setting]>, remarks: &mut Vec<String>) -> Result<Self> {
        Ok(Self::new(CellBoard::import(sketch, &INFO, remarks)?))
    }
}
