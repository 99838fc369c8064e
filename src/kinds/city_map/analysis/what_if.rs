//! What the count would be with one cell blocked, or opened if it is blocked, for every cell.
//!
//! Blocking a cell takes away the routes through it, and opening one adds those that would pass it.

use std::sync::Arc;

use serde_json::json;

use crate::grid::Cell;
use crate::kinds::city_map::numbers::{Magnitudes, Modulo};
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::through::{each_cell, lets_through, modular_through};
use crate::puzzle::{Findings, Progress, Stop, Tile, matrix, what_if};

pub fn analyse(map: &CityMap, _seed: u64, progress: &Progress) -> Result<Findings, Stop> {
    let Answers { now, switched } = answers(map, progress)?;
    let switched = Arc::new(switched);

    let size = map.cells.size();
    let cells = map.cells.clone();
    let is_open = move |cell| !cells.is_wall(cell);
    let view = what_if(size, now, switched.clone(), is_open).over_walls();
    let json = move || {
        let counts = matrix(size, |cell| switched[size.index(cell)].unwrap_or(0));
        json!({ "what_if": counts })
    };
    Ok(Findings::new(view, json))
}

/// `None` is no route, which is not the same as a multiple of the modulus.
pub struct Answers {
    pub now: Option<u64>,
    /// With each cell switched, row by row.
    pub switched: Vec<Option<u64>>,
}

pub fn answers(map: &CityMap, progress: &Progress) -> Result<Answers, Stop> {
    let size = map.cells.size();
    let modulus = u64::from(map.modulus);
    let count = u64::from(map.count());
    let through = routes_through_each(map, progress)?;
    let is_passed = whether_each_is_passed(map, progress)?;

    // Every route crosses each diagonal once, so a cell alone on its diagonal carries them all.
    let mut passed_on_diagonal = vec![0; size.rows + size.cols];
    for cell in size.cells() {
        if is_passed[size.index(cell)] && !map.cells.is_wall(cell) {
            passed_on_diagonal[cell.row + cell.col] += 1;
        }
    }
    let has_route = passed_on_diagonal.iter().any(|&cells| cells > 0);

    let mut switched = vec![None; size.count()];
    for cell in size.cells() {
        let index = size.index(cell);
        if map.cells.is_wall(cell) {
            if has_route || is_passed[index] {
                switched[index] = Some((count + through[index]) % modulus);
            }
        } else {
            let carries_all = is_passed[index] && passed_on_diagonal[cell.row + cell.col] == 1;
            if has_route && !carries_all {
                switched[index] = Some((count + modulus - through[index]) % modulus);
            }
        }
    }
    let now = if has_route { Some(count) } else { None };
    Ok(Answers { now, switched })
}

/// How many routes pass each cell, or would if it were opened, modulo the modulus.
fn routes_through_each(map: &CityMap, progress: &Progress) -> Result<Vec<u64>, Stop> {
    let size = map.cells.size();
    let numbers = Modulo(map.modulus);
    let mut through = vec![0; size.count()];
    each_cell(map, &numbers, progress, |cell, before, after| {
        let tile = unblocked(map, cell);
        through[size.index(cell)] = modular_through(tile, before, after, map.modulus);
    })?;
    Ok(through)
}

/// Whether any route passes each cell, or would if it were opened. A count modulo cannot tell.
fn whether_each_is_passed(map: &CityMap, progress: &Progress) -> Result<Vec<bool>, Stop> {
    let size = map.cells.size();
    let mut is_passed = vec![false; size.count()];
    each_cell(map, &Magnitudes, progress, |cell, before, after| {
        is_passed[size.index(cell)] = lets_through(unblocked(map, cell), before, after);
    })?;
    Ok(is_passed)
}

fn unblocked(map: &CityMap, cell: Cell) -> Tile {
    match map.rule_at(cell) {
        Tile::Wall => Tile::Open,
        tile => tile,
    }
}
