//! The best that a search for the fewest steps can do, whichever of the shortest roads it finds.

use std::collections::BTreeMap;

use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::steps::{Car, MOVES};

/// Breadth-first, a layer at a time, with the cheapest car for each cell and heading of the layer.
pub fn cheapest_of_the_shortest(track: &RaceTrack) -> Option<u64> {
    let size = track.cells.size();
    let mut is_reached = vec![false; size.count()];
    let mut layer = vec![Car::at_start(track)?];
    while !layer.is_empty() {
        let at_goal = layer.iter().filter(|car| car.cell == track.cells.goal);
        if let Some(cost) = at_goal.map(|car| car.cost).min() {
            return Some(cost);
        }
        for car in &layer {
            is_reached[size.index(car.cell)] = true;
        }
        let mut next_layer = BTreeMap::new();
        for car in layer {
            for heading in MOVES {
                if let Some(next) = car.drive(track, heading)
                    && !is_reached[size.index(next.cell)]
                {
                    let known = next_layer.entry((next.cell, heading)).or_insert(next);
                    known.cost = known.cost.min(next.cost);
                }
            }
        }
        layer = next_layer.into_values().collect();
    }
    None
}
