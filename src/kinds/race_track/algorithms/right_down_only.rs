//! A mistake: Dijkstra's algorithm with only two of the four moves.
//!
//! **Where it fails:** it cannot follow a road that has to go up or left.

use super::best::Best;
use super::heap::Heap;
use crate::grid::Heading;
use crate::kinds::race_track::car::Car;
use crate::kinds::race_track::route::Outcome;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::{Offer, Step};
use crate::puzzle::{AlgorithmInfo, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "right-down-only",
    name: || t!("algorithm-right-down-only"),
    about: || t!("about-right-down-only"),
    pseudocode: &[
        ("start", "heap = [(0, start, facing)]"),
        ("", "while heap:"),
        ("take skip arrive", "  cost, cell, d = heappop(heap)"),
        ("skip", "  if cost > best[cell, d]: continue"),
        ("arrive", "  if cell == goal: return cost"),
        ("", "  for to, e in moves(cell, d):"),
        ("", "    if e in (UP, LEFT): continue  # !"),
        ("keep drop", "    new = cost + price(d, e)"),
        ("keep drop", "    if new < best[to, e]:"),
        ("keep", "      best[to, e] = new"),
        ("keep", "      heappush(heap, (new, to, e))"),
        ("dry", "return -1"),
    ],
    defeated_by: Some(include_str!("../boards/right-down-only.ron")),
};

pub fn search(track: &RaceTrack, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let mut best = Best::new(track);
    let mut heap = Heap::default();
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

        // The mistake: up and left are never tried.
        for heading in [Heading::Right, Heading::Down] {
            let Some(next) = car.drive(track, heading) else {
                continue;
            };
            let known = best.cost(next.cell, heading);
            let is_kept = known.is_none_or(|known| next.cost < known);
            if is_kept {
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
