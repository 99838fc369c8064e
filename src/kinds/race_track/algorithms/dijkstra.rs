//! Dijkstra's algorithm, as the textbooks have it.
//!
//! **State:** a cell, and the heading with which the car came in. The cell alone is not enough,
//! because the price of the next step depends on the heading.
//!
//! **Why it is right:** the heap gives up the cheapest car first, and driving on never lowers a cost,
//! so no later car can reach the same state for less.
//!
//! The `watch.see` lines only report steps to Learn mode, and can be read past. Each sort of step
//! lights the lines of pseudocode that carry its tag.

use super::best::Best;
use super::heap::Heap;
use crate::kinds::race_track::car::{Car, MOVES};
use crate::kinds::race_track::route::Outcome;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::{Offer, Step};
use crate::puzzle::{AlgorithmInfo, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "dijkstra",
    name: || t!("algorithm-dijkstra"),
    about: || t!("about-dijkstra"),
    pseudocode: &[
        ("start", "heap = [(0, start, facing)]"),
        ("", "while heap:"),
        ("take skip arrive", "  cost, cell, d = heappop(heap)"),
        ("skip", "  if cost > best[cell, d]: continue"),
        ("arrive", "  if cell == goal: return cost"),
        ("", "  for to, e in moves(cell, d):"),
        ("keep drop", "    new = cost + price(d, e)"),
        ("keep drop", "    if new < best[to, e]:"),
        ("keep", "      best[to, e] = new"),
        ("keep", "      heappush(heap, (new, to, e))"),
        ("dry", "return -1"),
    ],
    defeated_by: None,
};

pub fn search(track: &RaceTrack, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let mut best = Best::new(track);
    let mut heap = Heap::default();
    // The start needs no entry in `best`, since no road gains by coming back to it.
    if let Some(car) = Car::at_start(track) {
        heap.push(car, car.cost);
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
            // No car drives into a wall or off the board, nor turns back once past the start.
            let Some(next) = car.drive(track, heading) else {
                continue;
            };
            let known = best.cost(next.cell, heading);
            let is_kept = known.is_none_or(|known| next.cost < known);
            if is_kept {
                // The heading before this one is kept so that the road can be read back.
                best.set(next.cell, heading, next.cost, car.facing());
                heap.push(next, next.cost);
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
