//! The city map as Programmers judges it.

use std::any::Any;

use crate::grid::{Grid, Size};
use crate::kind::{CodingSlip, JudgeProblem, JudgeSite, Kind, Signature, downcast};
use crate::kinds::city_map::algorithms::fast;
use crate::kinds::city_map::counts::MachineArithmetic;
use crate::kinds::city_map::rules::CityMap;
use crate::progress::Progress;
use crate::random::{SeededRng, happens, pick};
use crate::text::t;
use crate::tiles::{Tile, TileBoard};

/// The longest side that the judge allows.
const MAX_SIDE: usize = 500;

/// Sizes past 8 x 8, each with its number of trials.
const LARGE_TRIALS: [(Size, usize); 8] = [
    (Size::new(12, 12), 30),
    (Size::new(18, 18), 30),
    (Size::new(15, 40), 10),
    (Size::new(1, MAX_SIDE), 2),
    (Size::new(MAX_SIDE, 1), 2),
    (Size::new(40, 25), 10),
    (Size::new(100, 100), 3),
    (Size::new(MAX_SIDE, MAX_SIDE), 1),
];

pub const PROBLEM: JudgeProblem<CityMap> = JudgeProblem {
    signature: Signature {
        function: "solution",
        takes_size: true,
        matrix_with_underscores: "city_map",
        matrix_in_camel_case: "cityMap",
        site: JudgeSite::PROGRAMMERS,
    },
    reuses_process: true,
    is_within_limits,
    trial_sizes,
    trial,
    hard_trials: &[],
    simplifications,
    slips: &[
        // With integers of any length, a count past 64 bits is no number here. With fixed ones it wraps.
        no_modulus(|map| {
            total(downcast(map), i64::saturating_add).filter(|&total| total < i64::MAX)
        }),
        no_modulus(|map| total(downcast(map), i64::wrapping_add)),
        no_modulus(|map| {
            total(downcast(map), i64::wrapping_add).map(|total| i64::from(total as i32))
        }),
    ],
    trapped_mistake: |_| None,
};

fn is_within_limits(map: &CityMap) -> bool {
    let Size { rows, cols } = map.size();
    let TileBoard { start, goal, tiles } = &map.cells;
    let are_ends_open = tiles.get(*start) == Tile::Open && tiles.get(*goal) == Tile::Open;
    rows <= MAX_SIDE && cols <= MAX_SIDE && are_ends_open
}

fn trial_sizes() -> Vec<(Size, usize)> {
    let mut sizes = Vec::new();
    for rows in 1..=8 {
        for cols in 1..=8 {
            sizes.push((Size::new(rows, cols), 18));
        }
    }
    sizes.extend(LARGE_TRIALS);
    sizes
}

/// It may have no route, which the judge allows.
fn trial(map: &CityMap, random: &mut SeededRng) -> CityMap {
    let percent_blocked = pick(random, 16) as u32;
    let percent_signs = pick(random, 35) as u32;
    let mut map = map.clone();
    map.cells.sparing_ends(|cells| {
        cells.tiles = Grid::from_fn(cells.size(), |_| {
            if happens(random, percent_blocked) {
                Tile::Wall
            } else if happens(random, percent_signs) {
                Tile::StraightOnly
            } else {
                Tile::Open
            }
        });
    });
    map
}

fn simplifications(map: &CityMap) -> Vec<CityMap> {
    let simpler = map.cells.simplifications(false);
    simpler.into_iter().map(CityMap::new).collect()
}

const fn no_modulus(answer: fn(&dyn Any) -> Option<i64>) -> CodingSlip {
    CodingSlip {
        id: "no-modulus",
        name: || t!("slip-no-modulus"),
        about: || t!("slip-no-modulus-about"),
        answer,
    }
}

fn total(map: &CityMap, add: fn(i64, i64) -> i64) -> Option<i64> {
    fast::to_goal(map, &MachineArithmetic(add), &Progress::default()).ok()
}
