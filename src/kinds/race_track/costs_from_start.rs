//! The lowest cost of reaching each cell of a track in each heading, for hints and the analyses.

use super::algorithms::{BestCosts, all_costs};
use super::rules::RaceTrack;
use crate::grid::{Cell, Heading};
use crate::progress::{Progress, Stopped};

/// Every cost from the start of a track. On the reversed track, these are the costs to the goal.
pub struct CostsFromStart {
    pub track: RaceTrack,
    best: BestCosts,
}

/// A way to stand in a cell, with its lowest cost. States are ordered by cost first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeadingState {
    pub cost: u64,
    pub cell: Cell,
    pub facing: Option<Heading>,
}

impl CostsFromStart {
    pub fn new(track: RaceTrack, progress: &Progress) -> Result<Self, Stopped> {
        let best = all_costs::search(&track, progress)?;
        Ok(Self { track, best })
    }

    pub fn cost(&self, cell: Cell, heading: Heading) -> Option<u64> {
        self.best.cost(cell, heading)
    }

    /// The states of this cell that a car can reach.
    pub fn states_in(&self, cell: Cell) -> impl Iterator<Item = HeadingState> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.driven_into(cell, heading))
            .chain(self.starting_in(cell))
    }

    fn driven_into(&self, cell: Cell, heading: Heading) -> Option<HeadingState> {
        Some(HeadingState {
            cost: self.cost(cell, heading)?,
            cell,
            facing: Some(heading),
        })
    }

    fn starting_in(&self, cell: Cell) -> Option<HeadingState> {
        if cell != self.track.cells.start || self.track.cells.is_wall(cell) {
            return None;
        }
        Some(HeadingState {
            cost: 0,
            cell,
            facing: self.track.heading,
        })
    }
}
