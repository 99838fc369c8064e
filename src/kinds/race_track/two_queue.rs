//! Dijkstra's algorithm with two plain queues in place of the heap.
//!
//! **State:** a cell, and the axis along which the car stands. Up and down share a state because a cheapest
//! road never turns back. A car either steps along its axis or turns on the spot to the other one.
//!
//! **Why it is right:** cars of one cost move together, as a wave. Each wave waits in one queue to step and
//! in another to turn. Every step adds the same price, and so does every turn, so both queues stay in order
//! of cost, and the cheapest move of all is at the front of one. The first move into a state settles it.
//!
//! A heading at the start is the one case in which up and down differ. The first steps are priced apart,
//! and the start is then closed, or the car could reverse for free by driving back through it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::route::turns;
use super::step::{Car, Lane, Queue, Step};
use super::{RaceTrack, Route};
use crate::grid::{Cell, Heading};
use crate::puzzle::{Algorithm, Stop, Tile, Watch};

pub const TWO_QUEUE: Algorithm = Algorithm {
    id: "two-queue",
    is_mistake: false,
    code: &[
        ("start take", "queue the first steps"),
        ("", "while a queue has a wave of cars:"),
        ("", "  cost = the cheapest move in front"),
        ("step", "  steps at that cost: drive them"),
        ("turn", "  turns at that cost: turn them"),
        ("step turn", "  wave = those in a new (cell, axis)"),
        ("arrive", "  if wave has the goal: return cost"),
        ("step turn", "  push wave to steps and to turns"),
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
                *state = [if tile == Tile::Wall {
                    Came::Never
                } else {
                    Came::NotYet
                }; 2];
            }
        }
        came[(track.cells.start.row + 1) * width + track.cells.start.col + 1] = [Came::Never; 2];
        Self {
            came: came.into_flattened(),
            width,
        }
    }

    fn state(&self, cell: Cell, axis: usize) -> usize {
        2 * ((cell.row + 1) * self.width + cell.col + 1) + axis
    }

    /// How far it is to the same state in the next cell along each axis.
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
        let count = |waves: &[Wave]| waves.iter().map(|wave| wave.states.len()).sum::<usize>();
        let mut reached = vec![0; first_steps.len() + 2 * count(stepping) + count(turning)];
        let (strides, all_came, mut new) = (self.strides(), &mut self.came[..], 0);
        // Whether a state is new is too random for the processor to guess, so this has no branch: it always
        // writes the state down, and keeps it only by counting it. That is several times as fast.
        let mut enter = |state: usize, came: Came| {
            let is_new = all_came[state] == Came::NotYet;
            all_came[state] = std::hint::select_unpredictable(is_new, came, all_came[state]);
            reached[new] = state as u32;
            new += usize::from(is_new);
        };
        first_steps
            .iter()
            .for_each(|first| enter(first.state, first.came));
        for wave in stepping {
            for state in wave.states() {
                enter(state + strides[state % 2], Came::FromBefore);
                enter(state - strides[state % 2], Came::FromAfter);
            }
        }
        for wave in turning {
            wave.states()
                .for_each(|state| enter(state ^ 1, Came::ByTurning));
        }
        reached[..new].into()
    }

    #[inline(always)]
    fn car(&self, state: usize, cost: u64) -> Car {
        // Never zero, but saying so lets the compiler drop the division when nobody watches.
        let (at, width) = (state as u32 / 2, (self.width as u32).max(1));
        let cell = Cell::new(
            ((at / width) as usize).wrapping_sub(1),
            ((at % width) as usize).wrapping_sub(1),
        );
        Car {
            cell,
            lane: Lane::AXES[state % 2],
            cost,
        }
    }

    /// The way in which a car drove into this state, unless it turned there.
    #[inline(always)]
    fn heading(&self, state: usize) -> Option<Heading> {
        match self.came.get(state)? {
            Came::FromBefore => Some([Heading::Right, Heading::Down][state % 2]),
            Came::FromAfter => Some([Heading::Left, Heading::Up][state % 2]),
            _ => None,
        }
    }

    fn retrace(&self, mut state: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        loop {
            let came = self.came[state];
            if came != Came::ByTurning {
                cells.push(self.car(state, 0).cell);
            }
            state = match came {
                Came::FromBefore => state - self.strides()[state % 2],
                Came::FromAfter => state + self.strides()[state % 2],
                Came::ByTurning => state ^ 1,
                Came::Never | Came::NotYet => break,
            };
        }
        cells.reverse();
        cells
    }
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
}

struct Queues {
    /// At most four, cheapest first.
    first_steps: Vec<FirstStep>,
    steps: VecDeque<Wave>,
    turns: VecDeque<Wave>,
}

impl Queues {
    fn new(track: &RaceTrack, states: &States) -> Self {
        let first_step = |heading: Heading| {
            let next = track.neighbour(track.cells.start, heading)?;
            Some(FirstStep {
                cost: track.price(1, turns(track.heading, heading).into()),
                state: states.state(next, heading.axis() as usize),
                came: if next > track.cells.start {
                    Came::FromBefore
                } else {
                    Came::FromAfter
                },
            })
        };
        let mut first_steps: Vec<FirstStep> =
            Heading::ALL.into_iter().filter_map(first_step).collect();
        first_steps.sort_by_key(|first| first.cost);
        Self {
            first_steps,
            steps: VecDeque::new(),
            turns: VecDeque::new(),
        }
    }

    /// Makes the cheapest moves. Returns their cost, and the states that they settle.
    fn advance(&mut self, states: &mut States) -> Option<Wave> {
        let fronts = self
            .steps
            .front()
            .into_iter()
            .chain(self.turns.front())
            .map(|wave| wave.cost);
        let cost = fronts
            .chain(self.first_steps.first().map(|first| first.cost))
            .min()?;
        let first_steps: Vec<FirstStep> = self
            .first_steps
            .extract_if(.., |first| first.cost == cost)
            .collect();
        let [stepping, turning] = [&mut self.steps, &mut self.turns].map(|queue| {
            std::iter::from_fn(|| queue.pop_front_if(|wave| wave.cost == cost))
                .collect::<Vec<Wave>>()
        });
        Some(Wave {
            cost,
            states: states.advance(&first_steps, &stepping, &turning),
        })
    }

    fn shown(&self, states: &States) -> Vec<Queue> {
        let firsts = self
            .first_steps
            .iter()
            .map(|first| states.car(first.state, first.cost));
        let of_waves = |id: &'static str, waves: &VecDeque<Wave>| {
            let cars = waves
                .iter()
                .flat_map(|wave| wave.states().map(|state| states.car(state, wave.cost)));
            Queue::new(id, waves.iter().map(|wave| wave.states.len()).sum(), cars)
        };
        let first =
            Some(Queue::new("first-steps", firsts.len(), firsts)).filter(|queue| queue.length > 0);
        first
            .into_iter()
            .chain([
                of_waves("steps", &self.steps),
                of_waves("turns", &self.turns),
            ])
            .collect()
    }
}

pub fn search(track: &RaceTrack, watch: &mut impl Watch<Step>) -> Result<Option<Route>, Stop> {
    let (start, goal) = (track.cells.start, track.cells.goal);
    if track.cells.is_wall(start) {
        return watch.see(Step::RunDry, Vec::new).map(|()| None);
    }
    let mut states = States::new(track);
    let mut queues = Queues::new(track, &states);
    let at_start = Car {
        cell: start,
        lane: Lane::Any,
        cost: 0,
    };
    watch.see(Step::Start(at_start), || queues.shown(&states))?;
    if start == goal {
        watch.see(Step::Arrive(at_start), Vec::new)?;
        return Ok(Some(Route::priced(track, track.heading, vec![start])));
    }

    watch.see(Step::Take(at_start), || queues.shown(&states))?;

    let goal = states.state(goal, 0) / 2;
    while let Some(wave) = queues.advance(&mut states) {
        if wave.states.is_empty() {
            continue;
        }
        queues.steps.push_back(Wave {
            cost: wave.cost + track.price(1, 0),
            states: wave.states.clone(),
        });
        queues.turns.push_back(Wave {
            cost: wave.cost + track.price(0, 1),
            states: wave.states.clone(),
        });
        for state in wave.states() {
            let car = states.car(state, wave.cost);
            watch.see(
                Step::Settle {
                    car,
                    drove: states.heading(state),
                },
                || queues.shown(&states),
            )?;
            if state / 2 == goal {
                watch.see(Step::Arrive(car), || queues.shown(&states))?;
                return Ok(Some(Route::priced(
                    track,
                    track.heading,
                    states.retrace(state),
                )));
            }
        }
    }
    watch
        .see(Step::RunDry, || queues.shown(&states))
        .map(|()| None)
}
