//! What the count would be with one cell blocked, or opened if it is blocked, for every cell.
//!
//! Blocking a cell takes away the routes through it, and opening one adds those that would pass it.

use std::sync::Arc;

use serde_json::json;

use crate::grid::Cell;
use crate::kind::AnalysisResult;
use crate::kinds::city_map::counts::{ApproximateArithmetic, ModularArithmetic, RouteCount};
use crate::kinds::city_map::routes_through::{each_cell, modular_through, share_of};
use crate::kinds::city_map::rules::CityMap;
use crate::progress::{Progress, Stopped};
use crate::text::{compact, grouped, t};
use crate::tiles::Tile;
use crate::views::{AnswerChange, AnswerMeasure, WhatIfView, matrix, percent};

/// Once counts pass the modulus their remainders are noise, so the tints show shares.
const SHARE: AnswerMeasure = AnswerMeasure {
    is_more_better: true,
    min_marked: 0.01,
    format: format_share,
    rise: |most| t!("city-what-if-rise", most = most),
    fall: |most| t!("city-what-if-fall", most = most),
};

pub fn analyse(map: &CityMap, progress: &Progress) -> Result<AnalysisResult, Stopped> {
    let answers = Arc::new(answers(map, progress)?);
    let size = map.cells.size();
    let for_change = answers.clone();
    let for_description = answers.clone();
    let for_result = answers.clone();
    let view = WhatIfView::new(
        size,
        SHARE,
        move |cell| for_change.change(size.index(cell)),
        move |cell| Some(for_description.description(size.index(cell))),
    );
    let view = view.with_results(move |cell| for_result.switched[size.index(cell)].map(grouped));
    let json = move || {
        let counts = matrix(size, |cell| answers.switched[size.index(cell)].unwrap_or(0));
        json!({ "what_if": counts })
    };
    Ok(AnalysisResult::new(view, json))
}

fn format_share(share: f64) -> String {
    if share < 0.01 {
        percent(share)
    } else if (0.995..1.0).contains(&share) {
        // Some routes are left, or the cell would have a cross.
        "99%".to_owned()
    } else {
        format!("{}%", compact((100.0 * share).round() as u64))
    }
}

/// `None` is no route, which is not the same as a multiple of the modulus.
pub struct WhatIfCounts {
    pub now: Option<u64>,
    /// With each cell switched, row by row.
    pub switched: Vec<Option<u64>>,
    /// The routes that each switch would gain, or lose if negative, as a share of those there are.
    pub shares: Vec<f64>,
}

impl WhatIfCounts {
    fn change(&self, index: usize) -> Option<AnswerChange> {
        match (self.now, self.switched[index]) {
            (Some(_), Some(_)) if self.shares[index] == 0.0 => None,
            (Some(_), Some(_)) => Some(AnswerChange::By(self.shares[index])),
            (now, then) => AnswerChange::between(now, then),
        }
    }

    fn description(&self, index: usize) -> String {
        let answer = self.switched[index].map_or_else(|| t!("no-route"), grouped);
        t!("what-if-cell", answer = answer)
    }
}

pub fn answers(map: &CityMap, progress: &Progress) -> Result<WhatIfCounts, Stopped> {
    let size = map.cells.size();
    let modulus = u64::from(map.modulus);
    let count = u64::from(map.count());
    let through = routes_through_each(map, progress)?;
    let shares = shares_gained(map, progress)?;
    let is_passed: Vec<bool> = shares.iter().map(|&share| share != 0.0).collect();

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
    Ok(WhatIfCounts {
        now,
        switched,
        shares,
    })
}

/// How many routes pass each cell, or would if it were opened, modulo the modulus.
fn routes_through_each(map: &CityMap, progress: &Progress) -> Result<Vec<u64>, Stopped> {
    let size = map.cells.size();
    let numbers = ModularArithmetic(map.modulus);
    let mut through = vec![0; size.count()];
    each_cell(map, &numbers, progress, |cell, before, after| {
        let tile = unblocked(map, cell);
        through[size.index(cell)] = modular_through(tile, before, after, map.modulus);
    })?;
    Ok(through)
}

/// It is zero only where no route passes a cell, or would if it were opened. A count modulo cannot
/// tell that.
fn shares_gained(map: &CityMap, progress: &Progress) -> Result<Vec<f64>, Stopped> {
    let size = map.cells.size();
    // With no route at all, any gain is counted against one.
    let total = map.magnitude().max(RouteCount(1));
    let mut shares = vec![0.0; size.count()];
    let numbers = ApproximateArithmetic;
    each_cell(map, &numbers, progress, |cell, before, after| {
        let share = share_of(total, unblocked(map, cell), before, after);
        // Rounding must not make a cell carry every route, or more.
        shares[size.index(cell)] = if map.cells.is_wall(cell) {
            share
        } else {
            -share.min(1.0 - f64::EPSILON)
        };
    })?;
    Ok(shares)
}

fn unblocked(map: &CityMap, cell: Cell) -> Tile {
    match map.rule_at(cell) {
        Tile::Wall => Tile::Open,
        tile => tile,
    }
}
