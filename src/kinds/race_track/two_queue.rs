//! Dijkstra's algorithm with two plain queues in place of the heap.
//!
//! **State:** a cell, and the axis along which the car stands. Up and down share a state because a cheapest
//! road never turns back. A car either steps along its axis or turns on the spot to the other one.
//!
//! **Why it is right:** cars are taken cheapest first, and every step adds the same price, so steps join
//! their queue in order of cost. So do turns. The cheapest waiting car is therefore at the front of a queue.
//!
//! A heading at the start is the one case in which up and down differ. The first steps are priced apart,
//! and the start is then closed, or the car could reverse for free by driving back through it.

use std::collections::VecDeque;

use super::route::turns;
use super::step::{Car, Lane, Offer, Queue, Step};
use super::{RaceTrack, Route};
use crate::grid::{Cell, Heading};
use crate::puzzle::{Algorithm, Stop, Tile, Watch};

pub const TWO_QUEUE: Algorithm = Algorithm {
    id: "two-queue",
    is_mistake: false,
    code: &[
        ("start", "queue the first steps"),
        ("", "while a queue has a car:"),
        ("take skip arrive", "  take the cheaper front car"),
        ("skip", "  if (cell, axis) is done: continue"),
        ("arrive", "  if cell is goal: return cost"),
        ("keep", "  steps.push(next cell, cost + step)"),
        ("turn", "  turns.push(other axis, cost + corner)"),
        ("dry", "return no route"),
    ],
};

/// How a state was reached. One byte for each state is all that the search keeps: costs live in the queues.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Came {
    NotYet,
    FromBefore,
    FromAfter,
    ByTurning,
    Never,
}

#[derive(Clone, Copy)]
struct Entry {
    cost: u64,
    state: u32,
    came: Came,
}

impl Entry {
    fn new(cost: u64, state: usize, came: Came) -> Self {
        Self { cost, state: state as u32, came }
    }
}

/// The board as a flat vector of states, with a border of walls so that no step needs a bounds test.
/// A state is `2 * cell + axis`.
struct States {
    came: Vec<Came>,
    width: usize,
}

impl States {
    fn new(track: &RaceTrack) -> Self {
        let size = track.cells.size();
        let width = size.cols + 2;
        let mut came = vec![[Came::Never; 2]; (size.rows + 2) * width];
        for (row, states) in came.chunks_mut(width).skip(1).take(size.rows).enumerate() {
            for (state, tile) in states[1..].iter_mut().zip(track.cells.tiles.row(row)) {
                *state = [if tile == Tile::Wall { Came::Never } else { Came::NotYet }; 2];
            }
        }
        came[(track.cells.start.row + 1) * width + track.cells.start.col + 1] = [Came::Never; 2];
        Self { came: came.into_flattened(), width }
    }

    fn state(&self, cell: Cell, axis: usize) -> usize {
        2 * ((cell.row + 1) * self.width + cell.col + 1) + axis
    }

    /// How far it is to the same state in the next cell along its axis.
    fn stride(&self, state: usize) -> usize {
        [2, 2 * self.width][state % 2]
    }

    #[inline(always)]
    fn car(&self, Entry { cost, state, .. }: Entry) -> Car {
        // Never zero, but saying so lets the compiler drop the division when nobody watches.
        let (at, width) = (state / 2, (self.width as u32).max(1));
        let cell =
            Cell::new(((at / width) as usize).wrapping_sub(1), ((at % width) as usize).wrapping_sub(1));
        Car { cell, lane: Lane::AXES[state as usize % 2], cost }
    }

    fn retrace(&self, mut state: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        loop {
            let came = self.came[state];
            if came != Came::ByTurning {
                cells.push(self.car(Entry::new(0, state, came)).cell);
            }
            state = match came {
                Came::FromBefore => state - self.stride(state),
                Came::FromAfter => state + self.stride(state),
                Came::ByTurning => state ^ 1,
                Came::Never | Came::NotYet => break,
            };
        }
        cells.reverse();
        cells
    }
}

#[derive(Default)]
struct Queues {
    /// At most four, cheapest first.
    first_steps: VecDeque<Entry>,
    steps: VecDeque<Entry>,
    turns: VecDeque<Entry>,
}

impl Queues {
    #[inline(always)]
    fn take_cheapest(&mut self) -> Option<Entry> {
        let front = |queue: &VecDeque<Entry>| queue.front().map_or(u64::MAX, |entry| entry.cost);
        let (step, turn) = (front(&self.steps), front(&self.turns));
        if !self.first_steps.is_empty() && front(&self.first_steps) <= step.min(turn) {
            self.first_steps.pop_front()
        } else if step <= turn {
            self.steps.pop_front()
        } else {
            self.turns.pop_front()
        }
    }

    fn shown(&self, states: &States) -> Vec<Queue> {
        let named = [("first-steps", &self.first_steps), ("steps", &self.steps), ("turns", &self.turns)];
        let in_use = named.into_iter().skip(usize::from(self.first_steps.is_empty()));
        in_use
            .map(|(id, queue)| Queue::new(id, queue.len(), queue.iter().map(|&entry| states.car(entry))))
            .collect()
    }
}

pub fn search(track: &RaceTrack, watch: &mut impl Watch<Step>) -> Result<Option<Route>, Stop> {
    let (start, goal) = (track.cells.start, track.cells.goal);
    let at_start = Car { cell: start, lane: Lane::Any, cost: 0 };
    if track.cells.is_wall(start) {
        return watch.see(Step::RunDry, Vec::new).map(|()| None);
    }
    watch.see(Step::Start(at_start), Vec::new)?;
    if start == goal {
        watch.see(Step::Arrive(at_start), Vec::new)?;
        return Ok(Some(Route::priced(track, track.heading, vec![start])));
    }
    watch.see(Step::Take(at_start), Vec::new)?;

    let (mut states, mut queues) = (States::new(track), Queues::default());
    let mut headings = Heading::ALL;
    headings.sort_by_key(|&heading| turns(track.heading, heading));
    for heading in headings {
        let Some(next) = track.neighbour(start, heading) else { continue };
        let corners = turns(track.heading, heading);
        let came = if next > start { Came::FromBefore } else { Came::FromAfter };
        let entry =
            Entry::new(track.price(1, corners.into()), states.state(next, heading.axis() as usize), came);
        queues.first_steps.push_back(entry);
        let offer = Offer { from: at_start, to: states.car(entry), corners, known: None, is_kept: true };
        watch.see(Step::Drive(offer), || queues.shown(&states))?;
    }

    let (step_cost, corner_cost, goal) = (track.price(1, 0), track.price(0, 1), states.state(goal, 0) / 2);
    while let Some(entry) = queues.take_cheapest() {
        let (state, car) = (entry.state as usize, states.car(entry));
        if states.came[state] != Came::NotYet {
            watch.see(Step::Skip(car), || queues.shown(&states))?;
            continue;
        }
        states.came[state] = entry.came;
        if state / 2 == goal {
            watch.see(Step::Arrive(car), || queues.shown(&states))?;
            return Ok(Some(Route::priced(track, track.heading, states.retrace(state))));
        }
        watch.see(Step::Take(car), || queues.shown(&states))?;

        let offer = |to: Car, corners: u8| Offer { from: car, to, corners, known: None, is_kept: true };
        let stride = states.stride(state);
        for (next, came) in [(state + stride, Came::FromBefore), (state - stride, Came::FromAfter)] {
            if states.came[next] == Came::NotYet {
                let stepped = Entry::new(entry.cost + step_cost, next, came);
                queues.steps.push_back(stepped);
                watch.see(Step::Drive(offer(states.car(stepped), 0)), || queues.shown(&states))?;
            }
        }
        if states.came[state ^ 1] == Came::NotYet {
            let turned = Entry::new(entry.cost + corner_cost, state ^ 1, Came::ByTurning);
            queues.turns.push_back(turned);
            watch.see(Step::Turn(offer(states.car(turned), 1)), || queues.shown(&states))?;
        }
    }
    watch.see(Step::RunDry, || queues.shown(&states)).map(|()| None)
}
