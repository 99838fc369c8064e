//! A mistake: the usual count, with every straight-only cell taken for blocked.
//!
//! **Where it fails:** it loses the routes that cross one.

use super::dp;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::Step;
use crate::puzzle::{AlgorithmInfo, Stop, Tile, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "straight-only-as-wall",
    name: || t!("algorithm-straight-only-as-wall"),
    about: || t!("about-straight-only-as-wall"),
    pseudocode: &[
        ("start", "one route stands on the start"),
        ("", "for each cell, row by row:"),
        ("open wall straight", "  L = sent right by the left cell"),
        ("open wall straight", "  A = sent down by the cell above"),
        ("wall", "  if blocked: send nothing"),
        ("straight", "  # straight-only counts as blocked!"),
        ("open", "  else: send (L + A) % MOD"),
        ("open", "    both right and down"),
        ("done", "return (L + A) % MOD at the goal"),
    ],
    defeated_by: Some(include_str!("../boards/straight-only-as-wall.ron")),
};

pub fn count(map: &CityMap, watch: &mut Watch<Step>) -> Result<Option<i64>, Stop> {
    dp::count(&misread(map), watch)
}

pub fn misread(map: &CityMap) -> CityMap {
    map.with_signs_as(Tile::Wall)
}
