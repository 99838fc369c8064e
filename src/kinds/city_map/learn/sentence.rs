//! Says in a sentence what one step of a count does.

use crate::grid::{Axis, Cell};
use crate::kinds::city_map::count::Count;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::sides::Sides;
use crate::kinds::city_map::step::Step;
use crate::kinds::city_map::table::Sum;
use crate::puzzle::Tile;
use crate::text::t;

pub fn sentence(map: &CityMap, sum: Sum, step: Step) -> String {
    match step {
        Step::Fill {
            cell, tile, sides, ..
        } => sum_sentence(map, cell, tile, sides, sum),
        Step::Enter {
            cell,
            along,
            is_goal,
            found,
        } => {
            if is_goal {
                t!("city-step-found", found = found)
            } else if cell == map.cells.start {
                t!("city-step-start", cell = cell.to_string())
            } else {
                t!("city-step-enter", cell = cell.to_string(), way = way(along))
            }
        }
        Step::Retreat { cell } => t!("city-step-retreat", cell = cell.to_string()),
        Step::Ask { cell, leaving } => ask_sentence(map, cell, leaving),
        Step::Remember { cell, count } => {
            let cell = cell.to_string();
            t!("city-step-remember", cell = cell, count = count.0)
        }
        Step::Recall {
            cell,
            count,
            is_stale,
        } => {
            let cell = cell.to_string();
            if is_stale {
                t!("city-step-recall-stale", cell = cell, count = count.0)
            } else {
                t!("city-step-recall", cell = cell, count = count.0)
            }
        }
        Step::Done { answer } => done_sentence(map, sum, answer),
    }
}

/// How a cell's count comes about.
pub fn sum_sentence(
    map: &CityMap,
    cell: Cell,
    tile: Tile,
    sides: Sides<Count>,
    sum: Sum,
) -> String {
    let is_start = cell == map.cells.start;
    let cell = cell.to_string();
    if tile == Tile::Wall {
        return t!("city-step-blocked", cell = cell);
    }
    if is_start {
        return t!("city-step-start", cell = cell);
    }
    let left = sides.horizontal.in_full();
    let above = sides.vertical.in_full();
    if tile == Tile::StraightOnly {
        return t!(
            "city-step-straight",
            cell = cell,
            left = left,
            above = above
        );
    }

    let count = sum.of(sides);
    let whole = sides.horizontal.0 + sides.vertical.0;
    if sum == Sum::True || count.0 == whole {
        t!(
            "city-step-open",
            cell = cell,
            left = left,
            above = above,
            count = count.in_full()
        )
    } else if sum == Sum::Wrapping {
        t!(
            "city-step-overflow",
            cell = cell,
            left = left,
            above = above,
            count = count.in_full()
        )
    } else {
        t!(
            "city-step-reduce",
            cell = cell,
            left = left,
            above = above,
            whole = whole,
            count = count.0,
            modulus = map.modulus,
        )
    }
}

fn ask_sentence(map: &CityMap, cell: Cell, leaving: Axis) -> String {
    let is_straight_only = map.rule_at(cell) == Tile::StraightOnly;
    let cell = cell.to_string();
    if is_straight_only {
        t!("city-step-ask-straight", cell = cell, way = way(leaving))
    } else {
        t!("city-step-ask", cell = cell)
    }
}

fn done_sentence(map: &CityMap, sum: Sum, answer: i64) -> String {
    if sum == Sum::Wrapping {
        return t!("city-step-done-late", answer = answer);
    }
    match map.obstruction() {
        Some(obstruction) => obstruction,
        None => t!("city-step-done", answer = answer),
    }
}

/// The word by which the text chooses its wording.
fn way(along: Axis) -> &'static str {
    match along {
        Axis::Horizontal => "right",
        Axis::Vertical => "down",
    }
}
