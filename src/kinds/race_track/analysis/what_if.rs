//! What the answer would be with one cell switched between wall and open, for every cell.
//!
//! Solving the track once for each cell would be too slow. One search out of the start and one out
//! of the goal price every opened wall, and only a few new walls need a search of their own.

use std::sync::Arc;

use serde_json::json;

use super::cheapest::Cheapest;
use crate::grid::{Cell, Heading};
use crate::kinds::race_track::reach::Reach;
use crate::kinds::race_track::rules::RaceTrack;
use crate::puzzle::{
    Algorithm, Change, Detail, Findings, Measure, Progress, Solution, Solve, Stop, View, WhatIf,
    matrix,
};
use crate::scene::Trail;
use crate::text::{compact, t};

const COST: Measure = Measure {
    is_more_better: false,
    subdues_board: true,
    least_marked: 0.0,
    spell: |amount| compact(amount as u64),
    rise: |most| t!("race-what-if-rise", most = most),
    fall: |most| t!("race-what-if-fall", most = most),
};

pub fn analyse(track: &RaceTrack, _seed: u64, progress: &Progress) -> Result<Findings, Stop> {
    let from_start = Reach::new(track.clone(), progress)?;
    let cheapest = Cheapest::new(&from_start, progress)?;
    let answers = Arc::new(switched_answers(&from_start, &cheapest, progress)?);

    let size = track.cells.size();
    let now = cheapest.cost;
    let for_change = answers.clone();
    let for_description = answers.clone();
    let mut view = WhatIf::new(
        size,
        COST,
        move |cell| Change::between(now, for_change[size.index(cell)]),
        move |cell| Some(description(for_description[size.index(cell)])),
    );
    if let Some(route) = track.cheapest_route() {
        view = view.along(Trail::new(&route.cells), t!("race-what-if-road"));
    }
    let json = move || json!({ "what_if": matrix(size, |cell| answers[size.index(cell)]) });
    Ok(Findings::new(view, json))
}

fn description(answer: Option<u64>) -> String {
    let answer = match answer {
        Some(cost) => t!("race-answer", cost = cost),
        None => t!("no-route"),
    };
    t!("what-if-cell", answer = answer)
}

/// The solution with this cell switched, if there is then a route.
pub fn preview(
    track: &RaceTrack,
    cell: Cell,
    progress: &Progress,
) -> Result<Option<Arc<dyn View>>, Stop> {
    let default: &Algorithm<RaceTrack> = &RaceTrack::ALGORITHMS[0];
    let solution = (default.solve)(&track.switched(cell), default, Detail::Picture, progress)?;
    if solution.answer().is_none() {
        return Ok(None);
    }
    Ok(Some(Arc::new(solution)))
}

/// The answer with each cell switched, row by row.
fn switched_answers(
    from_start: &Reach,
    cheapest: &Cheapest,
    progress: &Progress,
) -> Result<Vec<Option<u64>>, Stop> {
    let track = &from_start.track;
    let size = track.cells.size();
    let mut answers = vec![cheapest.cost; size.count()];

    let from_goal = Reach::new(track.reversed(), progress)?;
    for cell in size.cells() {
        if track.cells.is_wall(cell) {
            answers[size.index(cell)] = answer_if_open(cell, cheapest.cost, from_start, &from_goal);
        }
    }

    // A new wall matters only if it is on every cheapest route, so any one route has them all.
    let route = match track.cheapest_route() {
        Some(route) => route.cells,
        None => Vec::new(),
    };
    for (index, step) in route.windows(2).enumerate() {
        let previous = step[0];
        let cell = step[1];
        if !cheapest.may_all_pass(cell) {
            continue;
        }
        progress.report(index as u64, route.len() as u64)?;
        // Anywhere along one corridor, a wall does the same.
        answers[size.index(cell)] = if is_corridor(track, previous) && is_corridor(track, cell) {
            answers[size.index(previous)]
        } else {
            solve_switched(track, cell, progress)?
        };
    }

    for end in [track.cells.start, track.cells.goal] {
        answers[size.index(end)] = solve_switched(track, end, progress)?;
    }
    Ok(answers)
}

/// A wall that is opened is either of no use, or joins a cheapest way in to a cheapest way out.
fn answer_if_open(
    wall: Cell,
    answer_now: Option<u64>,
    from_start: &Reach,
    from_goal: &Reach,
) -> Option<u64> {
    let ways_out = Heading::ALL.map(|way| (way, from_goal.cost_if_open(wall, way.opposite())));
    let mut least = answer_now;
    for way_in in Heading::ALL {
        let Some(cost_in) = from_start.cost_if_open(wall, way_in) else {
            continue;
        };
        for (way_out, cost_out) in ways_out {
            let Some(cost_out) = cost_out else {
                continue;
            };
            let corners = way_in.turns_to(way_out);
            let cost = cost_in + from_start.track.price(0, corners.into()) + cost_out;
            if least.is_none_or(|least| cost < least) {
                least = Some(cost);
            }
        }
    }
    least
}

/// Whether a route that enters the cell has just one way to go on.
fn is_corridor(track: &RaceTrack, cell: Cell) -> bool {
    let mut exits = 0;
    for heading in Heading::ALL {
        if let Some(next) = track.cells.size().step(cell, heading)
            && !track.cells.is_wall(next)
        {
            exits += 1;
        }
    }
    exits == 2 && track.cells.end_at(cell).is_none()
}

fn solve_switched(track: &RaceTrack, cell: Cell, progress: &Progress) -> Result<Option<u64>, Stop> {
    let route = track.switched(cell).cheapest_route();
    progress.check()?;
    Ok(route.map(|route| route.cost()))
}
