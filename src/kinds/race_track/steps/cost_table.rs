//! The table of costs that a search's steps add up to.

use super::car::{Car, Orientation};
use super::compact_vec::CompactVec;
use crate::grid::{Cell, Size};
use crate::tiles::TileBoard;

/// What an algorithm keeps in its table, as far as that changes how it is drawn and explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostTableKind {
    CostPerHeading,
    CostPerAxis,
    CostPerCell,
    StepsPerCell,
}

impl CostTableKind {
    fn orientations(self) -> &'static [Orientation] {
        match self {
            Self::CostPerHeading => Orientation::HEADINGS,
            Self::CostPerAxis => Orientation::AXES,
            Self::CostPerCell | Self::StepsPerCell => Orientation::ONE,
        }
    }
}

/// The best cost so far for one cell and orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownCost {
    pub orientation: Orientation,
    pub cost: u64,
    /// Whether the car has left the queue.
    pub is_settled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CostTable {
    pub size: Size,
    pub keeps: CostTableKind,
    orientations: &'static [Orientation],
    pub highest: u64,
    start: Cell,
    /// One for each cell and orientation: `NOT_REACHED`, `waiting(cost)` or `settled(cost)`.
    slots: CompactVec,
}

impl CostTable {
    pub fn new(cells: &TileBoard, keeps: CostTableKind) -> Self {
        let size = cells.size();
        let orientations = keeps.orientations();
        Self {
            size,
            keeps,
            orientations,
            highest: 0,
            start: cells.start,
            slots: CompactVec::zeros(size.count() * orientations.len()),
        }
    }

    /// Notes a car that joins the queue, if it is the cheapest yet in its state.
    pub fn lower(&mut self, car: Car) {
        let index = self.slot_of(car);
        let slot = self.slots.get(index);
        if slot == NOT_REACHED || car.cost < cost_in(slot) {
            self.slots.set(index, waiting(car.cost));
        }
    }

    /// Notes a car that leaves the queue. One that a cheaper car has replaced settles nothing.
    pub fn settle(&mut self, car: Car) {
        let index = self.slot_of(car);
        if self.slots.get(index) == waiting(car.cost) {
            self.slots.set(index, settled(car.cost));
        }
        self.highest = self.highest.max(car.cost);
    }

    /// For a car that is known to be the cheapest in its state, and so never waits.
    pub fn settle_at_once(&mut self, car: Car) {
        self.lower(car);
        self.settle(car);
    }

    /// The orientations of a cell that have been reached.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = KnownCost> + '_ {
        (0..self.orientations.len()).filter_map(move |index| self.known(cell, index))
    }

    pub fn lowest_settled(&self, cell: Cell) -> Option<u64> {
        self.at(cell)
            .filter(|known| known.is_settled)
            .map(|known| known.cost)
            .min()
    }

    pub fn known(&self, cell: Cell, index: usize) -> Option<KnownCost> {
        let slot = self.slots.get(self.first_slot(cell) + index);
        if slot == NOT_REACHED {
            return None;
        }
        let orientation = if cell == self.start {
            Orientation::Any
        } else {
            self.orientations[index]
        };
        Some(KnownCost {
            orientation,
            cost: cost_in(slot),
            is_settled: is_settled(slot),
        })
    }

    fn slot_of(&self, car: Car) -> usize {
        let mut index = self.first_slot(car.cell);
        // A car may know its heading though the table does not keep it.
        if self.orientations.len() > 1 {
            index += car.orientation.index();
        }
        index
    }

    fn first_slot(&self, cell: Cell) -> usize {
        self.size.index(cell) * self.orientations.len()
    }
}

/// It is zero because the system hands out zeroed memory only when it is first touched. So a search
/// that sees little of a large board takes little room.
const NOT_REACHED: u64 = 0;

fn waiting(cost: u64) -> u64 {
    2 * (cost + 1)
}

fn settled(cost: u64) -> u64 {
    waiting(cost) + 1
}

fn cost_in(slot: u64) -> u64 {
    slot / 2 - 1
}

fn is_settled(slot: u64) -> bool {
    slot % 2 == 1
}
