//! Four well-known ways to get the race track wrong.
//!
//! - **One cost per cell** drops a car that is dearer at some cell, though it faces the right way and would
//!   have saved a corner later.
//! - **Fewest steps** finds a shortest road and prices it afterwards. A longer road can have fewer corners.
//! - **Right and down only** cannot follow a road that has to go up or left.
//! - **Fixed first heading** charges a corner for a first step down, which the rules give for free.
//!
//! The last two are Dijkstra's loop with the wrong plan.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::dijkstra::{MOVES, Plan, START, TAKE, code};
use super::route::turns;
use super::solution::Outcome;
use super::step::{Car, Lane, Offer, Queue, Step};
use super::{RaceTrack, Route};
use crate::grid::Heading::{self, Down, Left, Right, Up};
use crate::puzzle::{Algorithm, Stop, Watch};

pub const ONE_COST_PER_CELL: Algorithm = Algorithm {
    id: "one-cost-per-cell",
    is_mistake: true,
    code: &[
        ("start", "queue = [(0, start)]"),
        ("", "while queue is not empty:"),
        ("take", "  cost, cell, dir = oldest in queue"),
        ("", "  for d in right, down, left, up:"),
        ("keep drop", "    new = cost + step + corners"),
        ("keep drop", "    if new < best[next]:  # no dir!"),
        ("keep", "      best[next] = new; push it"),
        ("arrive dry", "return best[goal]"),
    ],
};

pub const FEWEST_STEPS: Algorithm = Algorithm {
    id: "fewest-steps",
    is_mistake: true,
    code: &[
        ("start", "queue = [start]"),
        ("", "while queue is not empty:"),
        ("take", "  cell = oldest in queue"),
        ("", "  for d in right, down, left, up:"),
        ("keep drop", "    if next is new:  # no price!"),
        ("keep", "      parent[next] = cell; push it"),
        ("arrive dry", "return price of the road to goal"),
    ],
};

pub const RIGHT_DOWN_ONLY: Algorithm = Algorithm {
    id: "right-down-only",
    is_mistake: true,
    code: &code(START, TAKE, "  for d in right, down:  # only!"),
};

pub const FIXED_FIRST_HEADING: Algorithm = Algorithm {
    id: "fixed-first-heading",
    is_mistake: true,
    code: &code("heap = [(0, start, right)]  # always!", TAKE, MOVES),
};

pub fn right_down_only(track: &RaceTrack) -> Plan {
    Plan {
        moves: &[Right, Down],
        ..Plan::plain(track)
    }
}

pub fn fixed_first_heading(track: &RaceTrack) -> Plan {
    Plan {
        facing: Some(Right),
        ..Plan::plain(track)
    }
}

/// The search gives up after queueing so many cars. A cell can be improved many times over.
pub const MOST_CARS: usize = 30_000_000;

/// The ways in which people write a search with one number for each cell.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub order: [Heading; 4],
    /// The number is the count of steps, not the cost.
    pub counts_steps: bool,
    /// Updates on `<=`, not on `<`.
    pub keeps_ties: bool,
    pub uses_heap: bool,
}

impl Habits {
    pub const ONE_COST_PER_CELL: Self = Self {
        order: [Right, Down, Left, Up],
        counts_steps: false,
        keeps_ties: false,
        uses_heap: false,
    };
    pub const FEWEST_STEPS: Self = Self {
        counts_steps: true,
        ..Self::ONE_COST_PER_CELL
    };
}

/// A car that was queued, and the one that it came from.
#[derive(Clone, Copy)]
struct Node {
    value: u64,
    cell: u32,
    parent: u32,
    facing: Option<Heading>,
}

pub fn one_number_per_cell(
    track: &RaceTrack,
    habits: Habits,
    watch: &mut impl Watch<Step>,
) -> Result<Outcome, Stop> {
    let (size, start) = (track.cells.size(), track.cells.start);
    let car = |node: Node| Car {
        cell: size.cell(node.cell as usize),
        lane: node
            .facing
            .filter(|_| !habits.counts_steps)
            .map_or(Lane::Any, Lane::Facing),
        cost: node.value,
    };
    // Cars leave by (priority, age). With every priority 0 this is a plain queue.
    let mut queue: BinaryHeap<Reverse<(u64, usize)>> = BinaryHeap::new();
    let shown = |queue: &BinaryHeap<Reverse<(u64, usize)>>, nodes: &[Node]| {
        let mut copy = queue.clone();
        vec![Queue::new(
            "plain",
            queue.len(),
            std::iter::from_fn(|| copy.pop()).map(|next| car(nodes[next.0.1])),
        )]
    };
    let mut nodes = vec![Node {
        value: 0,
        cell: size.index(start) as u32,
        parent: 0,
        facing: track.heading,
    }];
    let mut best: Vec<Option<u32>> = vec![None; size.count()];
    if !track.cells.is_wall(start) {
        best[size.index(start)] = Some(0);
        queue.push(Reverse((0, 0)));
        watch.see(Step::Start(car(nodes[0])), || shown(&queue, &nodes))?;
    }
    while let Some(Reverse((_, index))) = queue.pop() {
        if nodes.len() > MOST_CARS {
            return Ok(Outcome::GaveUp);
        }
        let (from, facing) = (car(nodes[index]), nodes[index].facing);
        watch.see(Step::Take(from), || shown(&queue, &nodes))?;
        for heading in habits.order {
            let corners = turns(facing, heading);
            let turns_back = corners == 2 && index > 0;
            let Some(next) = track.neighbour(from.cell, heading).filter(|_| !turns_back) else {
                continue;
            };
            let value = from.cost
                + if habits.counts_steps {
                    1
                } else {
                    track.price(1, corners.into())
                };
            let node = Node {
                value,
                cell: size.index(next) as u32,
                parent: index as u32,
                facing: Some(heading),
            };
            // The mistake: one number for the cell, whichever way the car faces.
            let known = best[size.index(next)].map(|best| nodes[best as usize].value);
            let is_kept =
                known.is_none_or(|known| value < known || (habits.keeps_ties && value == known));
            if is_kept {
                best[size.index(next)] = Some(nodes.len() as u32);
                queue.push(Reverse((
                    if habits.uses_heap { value } else { 0 },
                    nodes.len(),
                )));
                nodes.push(node);
            }
            watch.see(
                Step::Drive(Offer {
                    from,
                    to: car(node),
                    corners,
                    known,
                    is_kept,
                }),
                || shown(&queue, &nodes),
            )?;
        }
    }

    let Some(last) = best[size.index(track.cells.goal)] else {
        return watch
            .see(Step::RunDry, || shown(&queue, &nodes))
            .map(|()| Outcome::NoRoute);
    };
    watch.see(Step::Arrive(car(nodes[last as usize])), || {
        shown(&queue, &nodes)
    })?;
    let ancestors = std::iter::successors(Some(last), |&index| {
        (index > 0).then(|| nodes[index as usize].parent)
    });
    let mut cells: Vec<_> = ancestors
        .map(|index| car(nodes[index as usize]).cell)
        .collect();
    cells.reverse();
    Ok(Outcome::Found(Route::priced(track, track.heading, cells)))
}
