//! `heap` of the pseudocode: cars that leave in order of a priority, the lowest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Cell, Heading};
use crate::kinds::race_track::car::{Car, Lane};
use crate::kinds::race_track::step::Queue;

/// A `BinaryHeap` gives up its greatest entry, and entries are compared field by field. So of two
/// equal priorities, the car that has come further leaves first. The other fields settle any tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: Reverse<u64>,
    cost: u64,
    cell: Reverse<Cell>,
    facing: Option<Heading>,
}

#[derive(Clone, Default)]
pub struct Heap {
    entries: BinaryHeap<Entry>,
}

impl Heap {
    pub fn push(&mut self, car: Car, priority: u64) {
        self.entries.push(Entry {
            priority: Reverse(priority),
            cost: car.cost,
            cell: Reverse(car.cell),
            facing: car.facing(),
        });
    }

    pub fn pop(&mut self) -> Option<Car> {
        let entry = self.entries.pop()?;
        Some(Car {
            cell: entry.cell.0,
            lane: Lane::facing(entry.facing),
            cost: entry.cost,
        })
    }

    pub fn shown(&self) -> Vec<Queue> {
        let mut copy = self.clone();
        let in_order = std::iter::from_fn(|| copy.pop());
        vec![Queue::new("heap", self.entries.len(), in_order)]
    }
}
