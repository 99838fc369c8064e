//! The tuned engine: `two_queue.rs` again, made fast. Read that first.
//!
//! It settles the same states in the same order, which a test checks. It differs in three ways. The
//! board is a flat vector with a border of walls, so that a move is an addition with no bounds to
//! test. A queue holds whole waves, not cars. And the inner loop has no branch.

use std::collections::VecDeque;
use std::hint::select_unpredictable;
use std::rc::Rc;

use super::two_queue;
use crate::grid::{Axis, Cell};
use crate::kinds::race_track::car::{Car, Lane};
use crate::kinds::race_track::costs::Costs;
use crate::kinds::race_track::route::{Outcome, Route};
use crate::kinds::race_track::rules::RaceTrack;
use crate::puzzle::{Meter, Progress, Stop, Tile};

impl RaceTrack {
    /// A cheapest route, if there is any route.
    pub fn cheapest_route(&self) -> Option<Route> {
        let (outcome, _) = Progress::unattended(|progress| search(self, None, progress));
        outcome.into_route()
    }
}

/// Returns the outcome, and the number of steps that `two_queue::search` would have shown. With
/// `costs`, it goes on past the goal, and notes the cost of every state that can be reached.
pub fn search(
    track: &RaceTrack,
    mut costs: Option<&mut Costs>,
    progress: &Progress,
) -> Result<(Outcome, u64), Stop> {
    // Starting, taking the first car, and arriving or running dry.
    const OTHER_STEPS: u64 = 3;

    let start = track.cells.start;
    if track.cells.is_wall(start) {
        return Ok((Outcome::NoRoute, 1));
    }
    if let Some(costs) = &mut costs {
        costs.settle_at_once(Car {
            cell: start,
            lane: Lane::Any,
            cost: 0,
        });
    }
    let mut found = None;
    if start == track.cells.goal {
        found = Some((Outcome::Found(Route::priced(track, vec![start])), 2));
    }

    let mut states = States::new(track);
    let mut queues = Queues::new(track, &states);
    let mut settled = Meter::new(progress, 2 * track.cells.size().count());
    let goal = states.place_of(track.cells.goal);
    while let Some(wave) = queues.advance(&mut states) {
        if wave.states.is_empty() {
            continue;
        }
        queues.steps.push_back(wave.dearer_by(track.price(1, 0)));
        queues.turns.push_back(wave.dearer_by(track.price(0, 1)));
        for state in wave.states() {
            settled.tick()?;
            if let Some(costs) = &mut costs {
                costs.settle_at_once(states.car(state, wave.cost));
            }
            if state / 2 == goal && found.is_none() {
                let route = Route::priced(track, states.cells_up_to(state));
                found = Some((Outcome::Found(route), settled.steps + OTHER_STEPS));
            }
        }
        if found.is_some() && costs.is_none() {
            break;
        }
    }
    Ok(found.unwrap_or((Outcome::NoRoute, settled.steps + OTHER_STEPS)))
}

/// How a state was reached. This one byte is all that is kept of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Came {
    NotYet,
    FromBefore,
    FromAfter,
    ByTurning,
    /// A wall, the border or the start.
    Never,
}

/// A state is `2 * place + axis`, where a place counts the cells and the border, row by row.
struct States {
    came: Vec<Came>,
    width: usize,
}

impl States {
    fn new(track: &RaceTrack) -> Self {
        let size = track.cells.size();
        let width = size.cols + 2;
        let mut places = vec![[Came::Never; 2]; (size.rows + 2) * width];
        for row in 0..size.rows {
            let inside = &mut places[(row + 1) * width + 1..];
            for (place, tile) in inside.iter_mut().zip(track.cells.tiles.row(row)) {
                let came = if tile == Tile::Wall {
                    Came::Never
                } else {
                    Came::NotYet
                };
                *place = [came; 2];
            }
        }
        let mut states = Self {
            came: places.into_flattened(),
            width,
        };
        let start = states.place_of(track.cells.start);
        states.came[2 * start] = Came::Never;
        states.came[2 * start + 1] = Came::Never;
        states
    }

    fn place_of(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }

    fn cell_of(&self, state: usize) -> Cell {
        // Dividing 32 bits is quicker.
        let place = state as u32 / 2;
        let width = self.width as u32;
        Cell::new((place / width - 1) as usize, (place % width - 1) as usize)
    }

    fn car(&self, state: usize, cost: u64) -> Car {
        let axis = if state.is_multiple_of(2) {
            Axis::Horizontal
        } else {
            Axis::Vertical
        };
        Car {
            cell: self.cell_of(state),
            lane: Lane::Along(axis),
            cost,
        }
    }

    /// How far it is to the same state in the next cell, for each axis.
    fn strides(&self) -> [usize; 2] {
        [2, 2 * self.width]
    }

    /// Makes every move, and returns the states that are new.
    fn advance(
        &mut self,
        first_steps: &[FirstStep],
        stepping: &[Wave],
        turning: &[Wave],
    ) -> Rc<[u32]> {
        let moves = first_steps.len() + 2 * car_count(stepping) + car_count(turning);
        let mut reached = vec![0; moves];
        let mut new_count = 0;
        let strides = self.strides();
        let all_came = &mut self.came[..];

        // Whether a state is new is too random for the processor to guess. So this always writes
        // the state down, and keeps it only by counting it, which is several times as fast.
        let mut enter = |state: usize, came: Came| {
            let is_new = all_came[state] == Came::NotYet;
            all_came[state] = select_unpredictable(is_new, came, all_came[state]);
            reached[new_count] = state as u32;
            new_count += usize::from(is_new);
        };
        for first in first_steps {
            enter(first.state, first.came);
        }
        for wave in stepping {
            for state in wave.states() {
                enter(state + strides[state % 2], Came::FromBefore);
                enter(state - strides[state % 2], Came::FromAfter);
            }
        }
        for wave in turning {
            for state in wave.states() {
                enter(turned(state), Came::ByTurning);
            }
        }
        reached[..new_count].into()
    }

    fn cells_up_to(&self, mut state: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        loop {
            let came = self.came[state];
            if came != Came::ByTurning {
                cells.push(self.cell_of(state));
            }
            state = match came {
                Came::FromBefore => state - self.strides()[state % 2],
                Came::FromAfter => state + self.strides()[state % 2],
                Came::ByTurning => turned(state),
                Came::Never | Came::NotYet => break,
            };
        }
        cells.reverse();
        cells
    }
}

/// The same cell, on the other axis.
fn turned(state: usize) -> usize {
    state ^ 1
}

struct FirstStep {
    cost: u64,
    state: usize,
    came: Came,
}

/// Cars in a queue, and what each will have cost after its move.
struct Wave {
    cost: u64,
    states: Rc<[u32]>,
}

impl Wave {
    fn states(&self) -> impl Iterator<Item = usize> {
        self.states.iter().map(|&state| state as usize)
    }

    fn dearer_by(&self, price: u64) -> Self {
        Self {
            cost: self.cost + price,
            states: self.states.clone(),
        }
    }
}

fn car_count(waves: &[Wave]) -> usize {
    waves.iter().map(|wave| wave.states.len()).sum()
}

struct Queues {
    first_steps: VecDeque<FirstStep>,
    steps: VecDeque<Wave>,
    turns: VecDeque<Wave>,
}

impl Queues {
    fn new(track: &RaceTrack, states: &States) -> Self {
        let mut first_steps = VecDeque::new();
        for (cost, first) in two_queue::first_steps(track) {
            let state = 2 * states.place_of(first.cell) + first.axis as usize;
            let came = if first.cell > track.cells.start {
                Came::FromBefore
            } else {
                Came::FromAfter
            };
            first_steps.push_back(FirstStep { cost, state, came });
        }
        Self {
            first_steps,
            steps: VecDeque::new(),
            turns: VecDeque::new(),
        }
    }

    /// Makes the cheapest moves. Returns their cost, and the states that they settle.
    fn advance(&mut self, states: &mut States) -> Option<Wave> {
        let fronts = [
            self.first_steps.front().map(|first| first.cost),
            self.steps.front().map(|wave| wave.cost),
            self.turns.front().map(|wave| wave.cost),
        ];
        let cost = fronts.into_iter().flatten().min()?;
        let first_steps = take_while(&mut self.first_steps, |first| first.cost == cost);
        let stepping = take_while(&mut self.steps, |wave| wave.cost == cost);
        let turning = take_while(&mut self.turns, |wave| wave.cost == cost);
        Some(Wave {
            cost,
            states: states.advance(&first_steps, &stepping, &turning),
        })
    }
}

fn take_while<T>(queue: &mut VecDeque<T>, is_due: impl Fn(&T) -> bool) -> Vec<T> {
    let mut taken = Vec::new();
    while let Some(front) = queue.pop_front_if(|front| is_due(front)) {
        taken.push(front);
    }
    taken
}
