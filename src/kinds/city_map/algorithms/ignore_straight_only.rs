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
        ("start", "right[left_of(start)] = 1"),
        ("", "for c in row_by_row(start, goal):"),
        ("open wall straight", "  L = right[left_of(c)]"),
        ("open wall straight", "  A = down[above(c)]"),
        ("wall", "  if tile(c) == BLOCKED:"),
        ("wall", "    right[c] = down[c] = 0"),
        ("open", "  else:  # signs too!"),
        ("open", "    right[c] = down[c] = (L + A) % MOD"),
        ("done", "return down[goal]"),
    ],
    defeated_by: Some(include_str!("../boards/ignore-straight-only.ron")),
};

pub fn count(map: &CityMap, watch: &mut Watch<Step>) -> Result<Option<i64>, Stop> {
    dp::count(&misread(map), watch)
}

pub fn misread(map: &CityMap) -> CityMap {
    map.with_signs_as(Tile::Open)
}
