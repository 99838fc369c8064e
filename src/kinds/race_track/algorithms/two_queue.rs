//! Dijkstra's algorithm with two plain queues in place of the heap.
//!
//! **State:** a cell, and the axis along which the car stands. Up and down share a state because a
//! cheapest road never turns back. A car either steps along its axis or turns on the spot to the
//! other one.
//!
//! **Why it is right:** cars of one cost move together, as a wave. Each wave waits in one queue to
//! step and in another to turn. Every step adds the same price, and so does every turn, so both
//! queues stay in order of cost, and the cheapest move of all is at the front of one. The first
//! move into a state settles it.
//!
//! A heading at the start is the one case in which up and down differ. The first steps are priced
//! apart, and the start is then closed, or the car could reverse for free by driving back through
//! it.

use std::collections::VecDeque;

use crate::grid::{Axis, Cell, Heading, Size};
use crate::kinds::race_track::car::{Car, Lane};
use crate::kinds::race_track::route::{Outcome, Route};
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::{Queue, Step};
use crate::puzzle::{AlgorithmInfo, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "two-queue",
    name: || t!("algorithm-two-queue"),
    about: || t!("about-two-queue"),
    pseudocode: &[
        ("start take", "steps, turns = deque(), deque()"),
        ("start take", "queues = first_steps(), steps, turns"),
        ("", "while any(queues):"),
        ("step turn", "  cost, cell, axis = pop_least(queues)"),
        ("", "  if (cell, axis) in seen: continue"),
        ("step turn", "  seen.add((cell, axis))"),
        ("arrive", "  if cell == goal: return cost"),
        ("step turn", "  for to in along(cell, axis):"),
        ("step turn", "    steps.append((cost+STEP, to, axis))"),
        ("step turn", "  other = 1 - axis"),
        ("step turn", "  turns.append((cost+TURN, cell, other))"),
        ("dry", "return -1"),
    ],
    defeated_by: None,
};

pub fn search(track: &RaceTrack, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let start = track.cells.start;
    if track.cells.is_wall(start) {
        watch.see(Step::RunDry, Vec::new)?;
        return Ok(Outcome::NoRoute);
    }
    let mut settled = Settled::new(track.cells.size());
    let mut queues = Queues {
        first_steps: first_steps(track),
        steps: VecDeque::new(),
        turns: VecDeque::new(),
    };
    let at_start = Car {
        cell: start,
        lane: Lane::Any,
        cost: 0,
    };
    watch.see(Step::Start(at_start), || queues.shown())?;
    if start == track.cells.goal {
        watch.see(Step::Arrive(at_start), Vec::new)?;
        return Ok(Outcome::Found(Route::priced(track, vec![start])));
    }
    watch.see(Step::Take(at_start), || queues.shown())?;

    while let Some(cost) = queues.cheapest_in_front() {
        // Make every move of this cost. Those that reach a new state are the next wave.
        let mut moves = Vec::new();
        for first in take_front(&mut queues.first_steps, cost) {
            let heading = start
                .heading_to(first.cell)
                .expect("it is beside the start");
            moves.push((first, Move::Drove(heading)));
        }
        for state in take_front(&mut queues.steps, cost) {
            for heading in state.axis.headings() {
                if let Some(cell) = track.neighbour(state.cell, heading) {
                    moves.push((State { cell, ..state }, Move::Drove(heading)));
                }
            }
        }
        for state in take_front(&mut queues.turns, cost) {
            let axis = state.axis.other();
            moves.push((State { axis, ..state }, Move::Turned));
        }
        let mut wave = Vec::new();
        for (state, last_move) in moves {
            if settled.last_move(state).is_none() {
                settled.set(state, last_move);
                wave.push((state, last_move));
            }
        }

        for &(state, _) in &wave {
            queues.steps.push_back((cost + track.price(1, 0), state));
            queues.turns.push_back((cost + track.price(0, 1), state));
        }
        for (state, last_move) in wave {
            let car = state.car(cost);
            let drove = last_move.heading();
            watch.see(Step::Settle { car, drove }, || queues.shown())?;
            if state.cell == track.cells.goal {
                watch.see(Step::Arrive(car), || queues.shown())?;
                return Ok(Outcome::Found(settled.route_to(state, track)));
            }
        }
    }

    watch.see(Step::RunDry, || queues.shown())?;
    Ok(Outcome::NoRoute)
}

#[derive(Clone, Copy)]
pub struct State {
    pub cell: Cell,
    pub axis: Axis,
}

impl State {
    fn car(self, cost: u64) -> Car {
        Car {
            cell: self.cell,
            lane: Lane::Along(self.axis),
            cost,
        }
    }
}

#[derive(Clone, Copy)]
enum Move {
    Drove(Heading),
    Turned,
}

impl Move {
    fn heading(self) -> Option<Heading> {
        match self {
            Self::Drove(heading) => Some(heading),
            Self::Turned => None,
        }
    }
}

/// States, each after what its car will have cost once it has made its move. The cheapest is first.
type Waiting = VecDeque<(u64, State)>;

/// The states beside the start, each with the price of the step and of any corners.
pub fn first_steps(track: &RaceTrack) -> Waiting {
    let mut firsts = Vec::new();
    for heading in Heading::ALL {
        if let Some(cell) = track.neighbour(track.cells.start, heading) {
            let cost = track.price_of_step(track.heading, heading);
            let axis = heading.axis();
            firsts.push((cost, State { cell, axis }));
        }
    }
    firsts.sort_by_key(|&(cost, _)| cost);
    firsts.into()
}

/// Takes all that have this cost.
fn take_front(queue: &mut Waiting, cost: u64) -> Vec<State> {
    let mut taken = Vec::new();
    while let Some((_, state)) = queue.pop_front_if(|front| front.0 == cost) {
        taken.push(state);
    }
    taken
}

struct Queues {
    first_steps: Waiting,
    steps: Waiting,
    turns: Waiting,
}

impl Queues {
    fn cheapest_in_front(&self) -> Option<u64> {
        let fronts = [
            self.first_steps.front(),
            self.steps.front(),
            self.turns.front(),
        ];
        fronts.into_iter().flatten().map(|&(cost, _)| cost).min()
    }

    fn shown(&self) -> Vec<Queue> {
        let mut shown = Vec::new();
        if !self.first_steps.is_empty() {
            shown.push(shown_queue("first-steps", &self.first_steps));
        }
        shown.push(shown_queue("steps", &self.steps));
        shown.push(shown_queue("turns", &self.turns));
        shown
    }
}

fn shown_queue(id: &'static str, queue: &Waiting) -> Queue {
    let cars = queue.iter().map(|&(cost, state)| state.car(cost));
    Queue::new(id, queue.len(), cars)
}

/// The move by which each state was first reached. Costs need no table: they live in the queues.
struct Settled {
    size: Size,
    moves: Vec<Option<Move>>,
}

impl Settled {
    fn new(size: Size) -> Self {
        Self {
            size,
            moves: vec![None; 2 * size.count()],
        }
    }

    fn last_move(&self, state: State) -> Option<Move> {
        self.moves[self.slot(state)]
    }

    fn set(&mut self, state: State, last_move: Move) {
        let slot = self.slot(state);
        self.moves[slot] = Some(last_move);
    }

    fn route_to(&self, mut state: State, track: &RaceTrack) -> Route {
        let mut cells = vec![state.cell];
        while let Some(last_move) = self.last_move(state) {
            match last_move {
                Move::Turned => state.axis = state.axis.other(),
                Move::Drove(heading) => {
                    let behind = self.size.step(state.cell, heading.opposite());
                    state.cell = behind.expect("the car came from there");
                    cells.push(state.cell);
                }
            }
        }
        cells.reverse();
        Route::priced(track, cells)
    }

    fn slot(&self, state: State) -> usize {
        2 * self.size.index(state.cell) + state.axis as usize
    }
}
