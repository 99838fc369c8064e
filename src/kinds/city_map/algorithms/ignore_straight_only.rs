//! A mistake: the usual count, with every straight-only cell taken for open.
//!
//! **Where it fails:** it counts routes that turn on one.

use super::dp;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::Step;
use crate::puzzle::{AlgorithmInfo, Stop, Tile, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "ignore-straight-only",
    name: || t!("algorithm-ignore-straight-only"),
    about: || t!("about-ignore-straight-only"),
    pseudocode: &[
        ("start", "one route stands on the start"),
        ("", "for each cell, row by row:"),
        ("open wall straight", "  L = sent right by the left cell"),
        ("open wall straight", "  A = sent down by the cell above"),
        ("wall", "  if blocked: send nothing"),
        ("straight", "  # no case for straight-only!"),
        ("open", "  else: send (L + A) % MOD"),
        ("open", "    both right and down"),
        ("done", "return (L + A) % MOD at the goal"),
    ],
    defeated_by: Some(include_str!("../boards/ignore-straight-only.ron")),
};

pub fn count(map: &CityMap, watch: &mut Watch<Step>) -> Result<Option<i64>, Stop> {
    dp::count(&misread(map), watch)
}

pub fn misread(map: &CityMap) -> CityMap {
    map.with_signs_as(Tile::Open)
}
