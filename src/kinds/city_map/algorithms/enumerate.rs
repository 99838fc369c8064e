//! Lists every route, one at a time, by backtracking.
//!
//! **State:** the route so far.
//!
//! **Why it is right:** each route is one sequence of choices between right and down, and each
//! sequence is tried once. There can be astronomically many, so it gives up at a budget.
//!
//! The pseudocode recurses. Here the calls are a stack of our own, which playback can show, and
//! which the longest route cannot overflow.

use crate::grid::{Axis, Cell, Heading};
use crate::kind::PseudocodeLine;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::CityStep;
use crate::playback::Watch;
use crate::progress::Stopped;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("enter found", "def walk(cell, d):"),
    ("found", "  if cell == goal: return 1"),
    ("", "  found = 0"),
    ("", "  for e in (RIGHT, DOWN):"),
    ("enter", "    if can_step(cell, d, e):"),
    ("enter", "      found += walk(step(cell, e), e)"),
    ("retreat", "  return found"),
    ("done", "return walk(start, RIGHT) % MOD"),
];

/// It gives up after so many moves forward.
pub const MAX_MOVES: u64 = 20_000_000;

const WAYS: [Heading; 2] = [Heading::Right, Heading::Down];

pub fn count(map: &CityMap, watch: &mut Watch<CityStep>) -> Result<Option<i64>, Stopped> {
    let mut walk = Backtracker {
        route: Vec::new(),
        found: 0,
        moves: 0,
    };
    if map.is_free(map.cells.start) {
        walk.enter(map, map.cells.start, Axis::Horizontal, watch)?;
    }

    while let Some(visit) = walk.route.last_mut() {
        let cell = visit.cell;
        if visit.ways_tried == WAYS.len() {
            walk.route.pop();
            watch.see(CityStep::Retreat { cell }, || walk.cells())?;
            continue;
        }
        let heading = WAYS[visit.ways_tried];
        visit.ways_tried += 1;
        if let Some(next) = map.step_from(cell, visit.came_along, heading) {
            if walk.moves == MAX_MOVES {
                return Ok(None);
            }
            walk.enter(map, next, heading.axis(), watch)?;
        }
    }

    let answer = (walk.found % u64::from(map.modulus)) as i64;
    watch.see(CityStep::Done { answer }, Vec::new)?;
    Ok(Some(answer))
}

/// One cell of the route so far: a call of `walk` that has not yet returned.
struct RouteVisit {
    cell: Cell,
    came_along: Axis,
    ways_tried: usize,
}

struct Backtracker {
    route: Vec<RouteVisit>,
    found: u64,
    moves: u64,
}

impl Backtracker {
    fn enter(
        &mut self,
        map: &CityMap,
        cell: Cell,
        along: Axis,
        watch: &mut Watch<CityStep>,
    ) -> Result<(), Stopped> {
        self.moves += 1;
        self.route.push(RouteVisit {
            cell,
            came_along: along,
            ways_tried: 0,
        });
        let is_goal = cell == map.cells.goal;
        if is_goal {
            self.found += 1;
        }
        let step = CityStep::Enter {
            cell,
            along,
            is_goal,
            found: self.found,
        };
        watch.see(step, || self.cells())
    }

    fn cells(&self) -> Vec<Cell> {
        self.route.iter().map(|visit| visit.cell).collect()
    }
}
