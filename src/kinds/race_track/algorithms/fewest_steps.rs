//! A mistake: breadth-first search for a shortest road, which is priced afterwards.
//!
//! **Where it fails:** a longer road can have fewer corners, and so cost less.

use std::collections::VecDeque;

use crate::grid::{Cell, Heading};
use crate::kind::PseudocodeLine;
use crate::kinds::race_track::route::{RaceOutcome, Route};
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::steps::{Car, CarQueue, MOVES, MoveOffer, Orientation, RaceStep};
use crate::playback::Watch;
use crate::progress::Stopped;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "queue = deque([start])"),
    ("", "while queue:"),
    ("take", "  cell = queue.popleft()"),
    ("arrive", "  if cell == goal:"),
    ("arrive", "    return price_of_road(parent)"),
    ("", "  for to, _ in moves(cell, ANY):"),
    ("keep drop", "    if to not in parent:  # no price!"),
    ("keep", "      parent[to] = cell"),
    ("keep", "      queue.append(to)"),
    ("dry", "return -1"),
];

pub fn search(track: &RaceTrack, watch: &mut Watch<RaceStep>) -> Result<RaceOutcome, Stopped> {
    search_in_order(track, MOVES, watch)
}

/// The order of the moves decides which of the shortest roads is found.
pub fn search_in_order(
    track: &RaceTrack,
    moves: [Heading; 4],
    watch: &mut Watch<RaceStep>,
) -> Result<RaceOutcome, Stopped> {
    let size = track.cells.size();
    let start = track.cells.start;
    let mut steps: Vec<Option<u32>> = vec![None; size.count()];
    let mut came_by: Vec<Option<Heading>> = vec![None; size.count()];
    let mut queue = VecDeque::new();
    if !track.cells.is_wall(start) {
        steps[size.index(start)] = Some(0);
        queue.push_back(counted(start, 0));
        watch.see(RaceStep::Start(counted(start, 0)), || shown(&queue))?;
    }

    while let Some(car) = queue.pop_front() {
        if car.cell == track.cells.goal {
            watch.see(RaceStep::Arrive(car), || shown(&queue))?;
            return Ok(RaceOutcome::Found(route_to_goal(track, &came_by)));
        }
        watch.see(RaceStep::Take(car), || shown(&queue))?;
        for heading in moves {
            let turns_back = came_by[size.index(car.cell)] == Some(heading.opposite());
            if turns_back {
                continue;
            }
            let Some(cell) = track.neighbour(car.cell, heading) else {
                continue;
            };
            // The mistake: a step counts for one, with a corner or without.
            let next = counted(cell, car.cost + 1);
            let known = steps[size.index(cell)].map(u64::from);
            let is_kept = known.is_none();
            if is_kept {
                steps[size.index(cell)] = Some(next.cost as u32);
                came_by[size.index(cell)] = Some(heading);
                queue.push_back(next);
            }
            let offer = MoveOffer::new(car, next, known, is_kept);
            watch.see(RaceStep::Drive(offer), || shown(&queue))?;
        }
    }

    watch.see(RaceStep::RunDry, || shown(&queue))?;
    Ok(RaceOutcome::NoRoute)
}

/// A car whose "cost" is its number of steps.
fn counted(cell: Cell, steps: u64) -> Car {
    Car::new(cell, Orientation::Any, steps)
}

fn route_to_goal(track: &RaceTrack, came_by: &[Option<Heading>]) -> Route {
    let size = track.cells.size();
    let mut cell = track.cells.goal;
    let mut cells = vec![cell];
    while let Some(heading) = came_by[size.index(cell)] {
        cell = track.behind(cell, heading);
        cells.push(cell);
    }
    cells.reverse();
    Route::priced(track, cells)
}

fn shown(queue: &VecDeque<Car>) -> Vec<CarQueue> {
    vec![CarQueue::new("plain", queue.len(), queue.iter().copied())]
}
