//! Dijkstra's algorithm with no goal: it prices every state, for Why, hints and the analyses.

use super::best::Best;
use super::heap::Heap;
use crate::kinds::race_track::car::{Car, MOVES};
use crate::kinds::race_track::rules::RaceTrack;
use crate::puzzle::{Meter, Progress, Stop};

pub fn search(track: &RaceTrack, progress: &Progress) -> Result<Best, Stop> {
    let mut meter = Meter::new(progress, 4 * track.cells.size().count());
    let mut best = Best::new(track);
    let mut heap = Heap::default();
    if let Some(car) = Car::at_start(track) {
        heap.push(car, car.cost);
    }
    while let Some(car) = heap.pop() {
        if best.has_cheaper(car) {
            continue;
        }
        meter.tick()?;
        for heading in MOVES {
            if let Some(next) = car.drive(track, heading)
                && best
                    .cost(next.cell, heading)
                    .is_none_or(|known| next.cost < known)
            {
                best.set(next.cell, heading, next.cost, car.facing());
                heap.push(next, next.cost);
            }
        }
    }
    Ok(best)
}
