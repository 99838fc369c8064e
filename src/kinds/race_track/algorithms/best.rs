//! `best[cell][dir]` of the pseudocode: the lowest cost known for each cell and heading.

use std::num::NonZeroU64;

use crate::grid::{Cell, Heading};
use crate::kinds::race_track::route::Route;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::steps::Car;

pub struct BestCosts {
    track: RaceTrack,
    /// No step is free, so no cost is zero, and an `Option` of one takes no extra room.
    costs: Vec<Option<NonZeroU64>>,
    /// Which way the car faced one step earlier, by which a road is read back.
    faced_before: Vec<Option<Heading>>,
}

impl BestCosts {
    pub fn new(track: &RaceTrack) -> Self {
        let states = Heading::ALL.len() * track.cells.size().count();
        Self {
            track: track.clone(),
            costs: vec![None; states],
            faced_before: vec![None; states],
        }
    }

    /// The cost of entering `cell` in this heading.
    pub fn cost(&self, cell: Cell, heading: Heading) -> Option<u64> {
        self.costs[self.slot(cell, heading)].map(NonZeroU64::get)
    }

    pub fn set(&mut self, cell: Cell, heading: Heading, cost: u64, faced_before: Option<Heading>) {
        let slot = self.slot(cell, heading);
        self.costs[slot] = NonZeroU64::new(cost);
        self.faced_before[slot] = faced_before;
    }

    /// Whether a lower cost than the car's is known for its state.
    pub fn has_cheaper(&self, car: Car) -> bool {
        let Some(heading) = car.facing() else {
            return false;
        };
        self.cost(car.cell, heading)
            .is_some_and(|known| known < car.cost)
    }

    /// The road to the start, or to a state that has a cost.
    pub fn route_to(&self, mut cell: Cell, mut facing: Option<Heading>) -> Route {
        let mut cells = vec![cell];
        while cell != self.track.cells.start {
            let heading = facing.expect("past the start, a car faces some way");
            facing = self.faced_before[self.slot(cell, heading)];
            cell = self.track.behind(cell, heading);
            cells.push(cell);
        }
        cells.reverse();
        Route::priced(&self.track, cells)
    }

    fn slot(&self, cell: Cell, heading: Heading) -> usize {
        Heading::ALL.len() * self.track.cells.size().index(cell) + heading as usize
    }
}
