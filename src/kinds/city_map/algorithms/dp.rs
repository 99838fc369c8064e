//! Counts routes row by row, by dynamic programming. A route goes only right or down, and may not
//! turn on a straight-only cell.
//!
//! **State:** a cell, and whether a route came into it from the left or from above. The cell alone
//! is not enough, because a straight-only cell sends the two groups different ways.
//!
//! **Why it is right:** every route into a cell comes from exactly one of two neighbours, and both
//! are finished by then. Only what the last row sends down is needed, so one rolling row is all
//! that is kept.

use crate::grid::Cell;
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
    ("straight", "  elif tile(c) == STRAIGHT:"),
    ("straight", "    right[c], down[c] = L, A"),
    ("open", "  else:"),
    ("open", "    right[c] = down[c] = (L + A) % MOD"),
    ("done", "return down[goal]"),
];

pub fn count(map: &CityMap, watch: &mut Watch<CityStep>) -> Result<Option<i64>, Stopped> {
    // The rectangle from the start to the goal, which no route leaves.
    let area = map.route_area();
    let mut sent_down: Vec<u32> = vec![0; map.cells.size().cols];

    for row in area.rows {
        // One route stands on the start, as if it had come from the left.
        let mut sent_right: u32 = if row == map.cells.start.row { 1 } else { 0 };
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
                    let routes = (from_left + from_above) % map.modulus;
                    sent_right = routes;
                    sent_down[col] = routes;
                }
            }
        }
    }

    // The goal is filled last, and counts as open unless it is blocked, so it sends down its total.
    let answer = i64::from(sent_down[map.cells.goal.col]);
    watch.see(CityStep::Done { answer }, Vec::new)?;
    Ok(Some(answer))
}
