//! A mistake: the usual count, with every straight-only cell taken for open.
//!
//! **Where it fails:** it counts routes that turn on one.

use super::dp;
use crate::kind::PseudocodeLine;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::CityStep;
use crate::playback::Watch;
use crate::progress::Stopped;
use crate::tiles::Tile;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "right[left_of(start)] = 1"),
    ("", "for c in row_by_row(start, goal):"),
    ("open wall straight", "  L = right[left_of(c)]"),
    ("open wall straight", "  A = down[above(c)]"),
    ("wall", "  if tile(c) == BLOCKED:"),
    ("wall", "    right[c] = down[c] = 0"),
    ("open", "  else:  # signs too!"),
    ("open", "    right[c] = down[c] = (L + A) % MOD"),
    ("done", "return down[goal]"),
];

pub fn count(map: &CityMap, watch: &mut Watch<CityStep>) -> Result<Option<i64>, Stopped> {
    dp::count(&misread(map), watch)
}

pub fn misread(map: &CityMap) -> CityMap {
    map.with_signs_as(Tile::Open)
}
