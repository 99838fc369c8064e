//! The table of costs that a search's steps add up to.

use super::car::{Car, Lane};
use crate::grid::{Cell, Size};

/// What an algorithm keeps in its table, as far as that changes how it is drawn and explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    CostPerHeading,
    CostPerAxis,
    CostPerCell,
    StepsPerCell,
}

impl Keeps {
    fn lanes(self) -> &'static [Lane] {
        match self {
            Self::CostPerHeading => Lane::HEADINGS,
            Self::CostPerAxis => Lane::AXES,
            Self::CostPerCell | Self::StepsPerCell => Lane::ONE,
        }
    }
}

/// The best cost so far for one cell and lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub lane: Lane,
    pub cost: u64,
    /// Whether the car has left the queue.
    pub is_settled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs {
    pub size: Size,
    pub keeps: Keeps,
    lanes: &'static [Lane],
    pub highest: u64,
    start: Cell,
    /// `2 * (cost + 1) + is_settled`. Zero is "not reached", so memory that is never touched is never taken.
    slots: Vec<u64>,
}

impl Costs {
    pub fn new(size: Size, start: Cell, keeps: Keeps) -> Self {
        let lanes = keeps.lanes();
        Self {
            size,
            keeps,
            lanes,
            highest: 0,
            start,
            slots: vec![0; size.count() * lanes.len()],
        }
    }

    fn slot(&mut self, car: Car) -> &mut u64 {
        let lane = if self.lanes.len() == 1 {
            0
        } else {
            car.lane.index()
        };
        &mut self.slots[self.size.index(car.cell) * self.lanes.len() + lane]
    }

    pub fn lower(&mut self, car: Car) {
        let (slot, waiting) = (self.slot(car), 2 * (car.cost + 1));
        if *slot == 0 || waiting + 1 < *slot {
            *slot = waiting;
        }
    }

    pub fn settle(&mut self, car: Car) {
        let slot = self.slot(car);
        *slot |= u64::from(*slot / 2 == car.cost + 1);
        self.highest = self.highest.max(car.cost);
    }

    /// For a car that is known to be the cheapest in its state, and so never waits.
    pub fn settle_at_once(&mut self, car: Car) {
        self.lower(car);
        self.settle(car);
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = Known> + '_ {
        let slots = self.slots[self.size.index(cell) * self.lanes.len()..].iter();
        self.lanes
            .iter()
            .zip(slots)
            .filter(|&(_, &slot)| slot > 0)
            .map(move |(&lane, &slot)| Known {
                lane: if cell == self.start { Lane::Any } else { lane },
                cost: slot / 2 - 1,
                is_settled: slot % 2 == 1,
            })
    }

    pub fn lowest_settled(&self, cell: Cell) -> Option<u64> {
        self.at(cell)
            .filter(|known| known.is_settled)
            .map(|known| known.cost)
            .min()
    }
}
