//! A*: Dijkstra's algorithm, drawn towards the goal by an estimate of what is still to pay.
//!
//! **State:** a cell and a heading, as for Dijkstra's algorithm.
//!
//! **Why it is right:** the estimate is the price of the steps still needed on an empty board. It
//! falls by at most one step's price a step, so cost plus estimate never falls along a road, and
//! the first car to leave the heap in a state is still the cheapest there.

use super::best::Best;
use super::heap::Heap;
use crate::kinds::race_track::car::{Car, MOVES};
use crate::kinds::race_track::route::Outcome;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::{Offer, Step};
use crate::puzzle::{AlgorithmInfo, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "a-star",
    name: || t!("algorithm-a-star"),
    about: || t!("about-a-star"),
    pseudocode: &[
        ("start", "heap = [(0, 0, start, facing)]"),
        ("", "while heap:"),
        ("take skip arrive", "  _, cost, cell, d = heappop(heap)"),
        ("skip", "  if cost > best[cell, d]: continue"),
        ("arrive", "  if cell == goal: return cost"),
        ("", "  for to, e in moves(cell, d):"),
        ("keep drop", "    new = cost + price(d, e)"),
        ("keep drop", "    if new < best[to, e]:"),
        ("keep", "      best[to, e] = new"),
        ("keep", "      f = new + estimate(to)"),
        ("keep", "      heappush(heap, (f, new, to, e))"),
        ("dry", "return -1"),
    ],
    defeated_by: None,
};

pub fn search(track: &RaceTrack, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let mut best = Best::new(track);
    let mut heap = Heap::default();
    if let Some(car) = Car::at_start(track) {
        heap.push(car, car.cost + estimate(track, car));
        watch.see(Step::Start(car), || heap.shown())?;
    }

    while let Some(car) = heap.pop() {
        // A cheaper car reached this state while this one was waiting.
        if best.has_cheaper(car) {
            watch.see(Step::Skip(car), || heap.shown())?;
            continue;
        }
        if car.cell == track.cells.goal {
            watch.see(Step::Arrive(car), || heap.shown())?;
            return Ok(Outcome::Found(best.route_to(car.cell, car.facing())));
        }
        watch.see(Step::Take(car), || heap.shown())?;

        for heading in MOVES {
            let Some(next) = car.drive(track, heading) else {
                continue;
            };
            let known = best.cost(next.cell, heading);
            let is_kept = known.is_none_or(|known| next.cost < known);
            if is_kept {
                best.set(next.cell, heading, next.cost, car.facing());
                heap.push(next, next.cost + estimate(track, next));
            }
            let offer = Offer {
                from: car,
                to: next,
                known,
                is_kept,
            };
            watch.see(Step::Drive(offer), || heap.shown())?;
        }
    }

    watch.see(Step::RunDry, || heap.shown())?;
    Ok(Outcome::NoRoute)
}

fn estimate(track: &RaceTrack, car: Car) -> u64 {
    let steps_left = car.cell.distance(track.cells.goal);
    track.price(steps_left as u64, 0)
}
