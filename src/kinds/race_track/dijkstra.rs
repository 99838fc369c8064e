//! Dijkstra's algorithm and A*, as the textbooks have them.
//!
//! **State:** a cell, and the heading with which the car came in. The cell alone is not enough, because the
//! price of the next step depends on the heading.
//!
//! **Why it is right:** the heap gives up the cheapest car first, and no move is free, so no later car can
//! reach the same state for less. A* orders the heap by cost plus the price of the steps still needed on an
//! empty board. That estimate falls by at most one step's price a step, so the argument still holds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::num::NonZeroU64;

use super::route::turns;
use super::step::{Car, Lane, Offer, Queue, Step};
use super::{RaceTrack, Route};
use crate::grid::{Cell, Heading};
use crate::puzzle::{Algorithm, Stop, Watch};

/// The pseudocode, with the three lines that its variations change.
pub const fn code(
    start: &'static str,
    take: &'static str,
    moves: &'static str,
) -> [(&'static str, &'static str); 10] {
    [
        ("start", start),
        ("", "while heap is not empty:"),
        ("take skip arrive", take),
        ("skip", "  if cost > best[cell][dir]: continue"),
        ("arrive", "  if cell is goal: return cost"),
        ("", moves),
        ("keep drop", "    new = cost + step + corners"),
        ("keep drop", "    if new < best[next][d]:"),
        ("keep", "      best[next][d] = new; push it"),
        ("dry", "return no route"),
    ]
}

pub const START: &str = "heap = [(0, start)]";
pub const TAKE: &str = "  cost, cell, dir = cheapest in heap";
pub const MOVES: &str = "  for d in ahead, left, right:";

pub const DIJKSTRA: Algorithm = Algorithm {
    id: "dijkstra",
    is_mistake: false,
    code: &code(START, TAKE, MOVES),
};

pub const A_STAR: Algorithm = Algorithm {
    id: "a-star",
    is_mistake: false,
    code: &code(START, "  take the least cost + estimate", MOVES),
};

#[derive(Clone, Copy)]
pub struct Plan {
    pub facing: Option<Heading>,
    pub moves: &'static [Heading],
    /// With `None`, the search prices every state that it can reach.
    pub goal: Option<Cell>,
    pub estimates: bool,
}

impl Plan {
    pub fn plain(track: &RaceTrack) -> Self {
        let moves = &[Heading::Right, Heading::Down, Heading::Left, Heading::Up];
        Self {
            facing: track.heading,
            moves,
            goal: Some(track.cells.goal),
            estimates: false,
        }
    }

    pub fn everywhere(track: &RaceTrack) -> Self {
        Self {
            goal: None,
            ..Self::plain(track)
        }
    }
}

/// The best cost of each state, and the heading before it.
pub struct Table {
    track: RaceTrack,
    facing: Option<Heading>,
    best: Vec<Option<NonZeroU64>>,
    came_facing: Vec<Option<Heading>>,
    /// Which way the car faced at the goal, if it got there.
    arrival: Option<Option<Heading>>,
}

impl Table {
    fn slot(&self, cell: Cell, heading: Heading) -> usize {
        4 * self.track.cells.size().index(cell) + heading as usize
    }

    /// The cost of entering `cell` in this heading.
    pub fn cost(&self, cell: Cell, heading: Heading) -> Option<u64> {
        self.best[self.slot(cell, heading)].map(NonZeroU64::get)
    }

    /// The road to a state that has a cost.
    pub fn route(&self, mut cell: Cell, mut facing: Option<Heading>) -> Route {
        let mut cells = vec![cell];
        while let Some(heading) = facing.filter(|_| cell != self.track.cells.start) {
            facing = self.came_facing[self.slot(cell, heading)];
            cell = self
                .track
                .cells
                .size()
                .step(cell, heading.opposite())
                .expect("the car came from there");
            cells.push(cell);
        }
        cells.reverse();
        Route::priced(&self.track, self.facing, cells)
    }

    pub fn route_to_goal(&self) -> Option<Route> {
        self.arrival
            .map(|facing| self.route(self.track.cells.goal, facing))
    }
}

/// Ordered by its fields: of two equal priorities, the car that has come further goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: Reverse<u64>,
    cost: u64,
    cell: Reverse<u32>,
    facing: Option<Heading>,
}

pub fn search(track: &RaceTrack, plan: Plan, watch: &mut impl Watch<Step>) -> Result<Table, Stop> {
    let (size, start) = (track.cells.size(), track.cells.start);
    let (best, came_facing) = (vec![None; 4 * size.count()], vec![None; 4 * size.count()]);
    let mut table = Table {
        track: track.clone(),
        facing: plan.facing,
        best,
        came_facing,
        arrival: None,
    };

    let entry = |cell: Cell, facing: Option<Heading>, cost: u64| {
        let steps_left = if plan.estimates {
            cell.distance(track.cells.goal) as u64
        } else {
            0
        };
        let priority = Reverse(cost + track.price(steps_left, 0));
        Entry {
            priority,
            cost,
            cell: Reverse(size.index(cell) as u32),
            facing,
        }
    };
    let car = |entry: Entry| Car {
        cell: size.cell(entry.cell.0 as usize),
        lane: entry.facing.map_or(Lane::Any, Lane::Facing),
        cost: entry.cost,
    };
    let shown = |heap: &BinaryHeap<Entry>| {
        let mut copy = heap.clone();
        vec![Queue::new(
            "heap",
            heap.len(),
            std::iter::from_fn(|| copy.pop()).map(car),
        )]
    };

    let mut heap = BinaryHeap::new();
    if !track.cells.is_wall(start) {
        let first = entry(start, plan.facing, 0);
        heap.push(first);
        watch.see(Step::Start(car(first)), || shown(&heap))?;
    }
    while let Some(taken) = heap.pop() {
        let (from, facing) = (car(taken), taken.facing);
        if facing
            .and_then(|facing| table.cost(from.cell, facing))
            .is_some_and(|best| from.cost > best)
        {
            watch.see(Step::Skip(from), || shown(&heap))?;
            continue;
        }
        if plan.goal == Some(from.cell) {
            table.arrival = Some(facing);
            return watch
                .see(Step::Arrive(from), || shown(&heap))
                .map(|()| table);
        }
        watch.see(Step::Take(from), || shown(&heap))?;

        for &heading in plan.moves {
            let corners = turns(facing, heading);
            let turns_back = corners == 2 && from.cell != start;
            let Some(next) = track.neighbour(from.cell, heading).filter(|_| !turns_back) else {
                continue;
            };
            let cost = from.cost + track.price(1, corners.into());
            let known = table.cost(next, heading);
            let is_kept = known.is_none_or(|known| cost < known);
            if is_kept {
                let slot = table.slot(next, heading);
                (table.best[slot], table.came_facing[slot]) = (NonZeroU64::new(cost), facing);
                heap.push(entry(next, Some(heading), cost));
            }
            let to = Car {
                cell: next,
                lane: Lane::Facing(heading),
                cost,
            };
            watch.see(
                Step::Drive(Offer {
                    from,
                    to,
                    corners,
                    known,
                    is_kept,
                }),
                || shown(&heap),
            )?;
        }
    }
    watch.see(Step::RunDry, || shown(&heap)).map(|()| table)
}
