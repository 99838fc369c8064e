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
        ("start", "right[left_of(start)] = 1"),
        ("", "for c in row_by_row(start, goal):"),
        ("open wall straight", "  L = right[left_of(c)]"),
        ("open wall straight", "  A = down[above(c)]"),
        ("wall", "  if tile(c) != EMPTY:  # signs too!"),
        ("wall", "    right[c] = down[c] = 0"),
        ("open", "  else:"),
        ("open", "    right[c] = down[c] = (L + A) % MOD"),
        ("done", "return down[goal]"),
    ],
    defeated_by: Some(include_str!("../boards/straight-only-as-wall.ron")),
};

pub fn count(map: &CityMap, watch: &mut Watch<Step>) -> Result<Option<i64>, Stop> {
    dp::count(&misread(map), watch)
}

pub fn misread(map: &CityMap) -> CityMap {
    map.with_signs_as(Tile::Wall)
}
