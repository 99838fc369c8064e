//! A mistake: a search that keeps one cost for each cell, and forgets the heading.
//!
//! **Where it fails:** it drops a car that is dearer at some cell, though that car faces the right
//! way and would have saved a corner later.

use std::collections::VecDeque;

use crate::grid::{Heading, Size};
use crate::kinds::race_track::car::{Car, Lane, MOVES};
use crate::kinds::race_track::route::{Outcome, Route};
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::{Offer, Queue, Step};
use crate::puzzle::{AlgorithmInfo, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "one-cost-per-cell",
    name: || t!("algorithm-one-cost-per-cell"),
    about: || t!("about-one-cost-per-cell"),
    pseudocode: &[
        ("start", "queue = deque([(0, start, facing)])"),
        ("", "while queue:"),
        ("take", "  cost, cell, d = queue.popleft()"),
        ("", "  for to, e in moves(cell, d):"),
        ("keep drop", "    new = cost + price(d, e)"),
        ("keep drop", "    if new < best[to]:  # no heading!"),
        ("keep", "      best[to] = new"),
        ("keep", "      queue.append((new, to, e))"),
        ("arrive dry", "return best.get(goal, -1)"),
    ],
    defeated_by: Some(include_str!("../boards/one-cost-per-cell.ron")),
};

/// The search gives up after queueing so many cars. A cell can be improved many times over.
pub const MOST_CARS: usize = 30_000_000;

pub fn search(track: &RaceTrack, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let size = track.cells.size();
    let mut log = Log {
        size,
        entries: Vec::new(),
    };
    let mut best: Vec<Option<CarId>> = vec![None; size.count()];
    let mut queue: VecDeque<CarId> = VecDeque::new();
    if let Some(car) = Car::at_start(track) {
        let id = log.add(car, FIRST_CAR);
        best[size.index(car.cell)] = Some(id);
        queue.push_back(id);
        watch.see(Step::Start(car), || log.shown(&queue))?;
    }

    while let Some(id) = queue.pop_front() {
        if log.entries.len() > MOST_CARS {
            return Ok(Outcome::GaveUp);
        }
        let car = log.car(id);
        watch.see(Step::Take(car), || log.shown(&queue))?;

        for heading in MOVES {
            let Some(next) = car.drive(track, heading) else {
                continue;
            };
            // The mistake: one cost for the cell, whichever way the car faces.
            let known = best[size.index(next.cell)].map(|best| log.car(best).cost);
            let is_kept = known.is_none_or(|known| next.cost < known);
            if is_kept {
                let next_id = log.add(next, id);
                best[size.index(next.cell)] = Some(next_id);
                queue.push_back(next_id);
            }
            let offer = Offer {
                from: car,
                to: next,
                known,
                is_kept,
            };
            watch.see(Step::Drive(offer), || log.shown(&queue))?;
        }
    }

    let Some(id) = best[size.index(track.cells.goal)] else {
        watch.see(Step::RunDry, || log.shown(&queue))?;
        return Ok(Outcome::NoRoute);
    };
    watch.see(Step::Arrive(log.car(id)), || log.shown(&queue))?;
    Ok(Outcome::Found(log.route_to(id, track)))
}

/// A car's place in the log.
type CarId = u32;

const FIRST_CAR: CarId = 0;

/// Every car that was queued. A cell's best car can be replaced after others have driven on from
/// it, so a road is read back from car to car, and not from cell to cell.
struct Log {
    size: Size,
    entries: Vec<Entry>,
}

/// A car in less room, since there can be millions.
struct Entry {
    cost: u64,
    cell_index: u32,
    facing: Option<Heading>,
    parent: CarId,
}

impl Log {
    fn add(&mut self, car: Car, parent: CarId) -> CarId {
        let id = self.entries.len() as CarId;
        self.entries.push(Entry {
            cost: car.cost,
            cell_index: self.size.index(car.cell) as u32,
            facing: car.facing(),
            parent,
        });
        id
    }

    fn car(&self, id: CarId) -> Car {
        let entry = &self.entries[id as usize];
        Car {
            cell: self.size.cell(entry.cell_index as usize),
            lane: Lane::facing(entry.facing),
            cost: entry.cost,
        }
    }

    fn route_to(&self, mut id: CarId, track: &RaceTrack) -> Route {
        let mut cells = vec![self.car(id).cell];
        while id != FIRST_CAR {
            id = self.entries[id as usize].parent;
            cells.push(self.car(id).cell);
        }
        cells.reverse();
        Route::priced(track, cells)
    }

    fn shown(&self, queue: &VecDeque<CarId>) -> Vec<Queue> {
        let cars = queue.iter().map(|&id| self.car(id));
        vec![Queue::new("plain", queue.len(), cars)]
    }
}
