//! A mistake: the sums are kept in 32 bits, and the modulus is taken only at the end.
//!
//! **Where it fails:** the sums overflow, from an empty map of 18 x 18 on.

use std::ops::Add;

use super::fast;
use crate::grid::Cell;
use crate::kind::{PseudocodeLine, Variations};
use crate::kinds::city_map::counts::MachineArithmetic;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::CityStep;
use crate::playback::Watch;
use crate::progress::{Progress, Stopped};
use crate::tiles::Tile;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "right[left_of(start)] = 1"),
    ("", "for c in row_by_row(start, goal):"),
    ("open wall straight", "  L = right[left_of(c)]"),
    ("open wall straight", "  A = down[above(c)]"),
    ("wall", "  if tile(c) == BLOCKED:"),
    ("wall", "    right[c] = down[c] = 0"),
    ("straight", "  elif tile(c) == STRAIGHT:"),
    ("straight", "    right[c], down[c] = L, A"),
    ("open", "  else:  # no MOD!"),
    ("open", "    right[c] = down[c] = int32(L + A)"),
    ("done", "return int(fmod(down[goal], MOD))"),
];

pub fn count(map: &CityMap, watch: &mut Watch<CityStep>) -> Result<Option<i64>, Stopped> {
    let area = map.route_area();
    let mut sent_down: Vec<i32> = vec![0; map.cells.size().cols];

    for row in area.rows {
        // One route stands on the start, as if it had come from the left.
        let mut sent_right: i32 = if row == map.cells.start.row { 1 } else { 0 };
        for col in area.cols.clone() {
            let cell = Cell::new(row, col);
            let from_left = sent_right;
            let from_above = sent_down[col];
            let step = CityStep::fill(map, cell, from_left.into(), from_above.into());
            watch.see(step, Vec::new)?;

            match map.rule_at(cell) {
                Tile::Wall => {
                    sent_right = 0;
                    sent_down[col] = 0;
                }
                Tile::StraightOnly => {
                    sent_right = from_left;
                    sent_down[col] = from_above;
                }
                Tile::Open => {
                    // The mistake: no modulus here.
                    let routes = from_left.wrapping_add(from_above);
                    sent_right = routes;
                    sent_down[col] = routes;
                }
            }
        }
    }

    // The goal is the last cell of its column, so what the column sends down has passed it.
    let answer = i64::from(sent_down[map.cells.goal.col]) % i64::from(map.modulus);
    watch.see(CityStep::Done { answer }, Vec::new)?;
    Ok(Some(answer))
}

/// The same in 64 bits, and in JavaScript's floats.
pub const VARIATIONS: Variations<CityMap> = Variations {
    count: 2,
    answer: |map, form| {
        let progress = Progress::default();
        if form == 1 {
            let total =
                fast::to_goal(map, &MachineArithmetic(i64::wrapping_add), &progress).ok()?;
            Some(total % i64::from(map.modulus))
        } else {
            let total =
                fast::to_goal(map, &MachineArithmetic(<f64 as Add>::add), &progress).ok()?;
            Some((total % f64::from(map.modulus)) as i64)
        }
    },
};
