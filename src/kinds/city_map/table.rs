//! The table of counts that an algorithm's steps add up to.

use super::numbers::Count;
use crate::grid::{Cell, Size};

/// How the two sides of a cell add up to its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sum {
    True,
    Modulo(u32),
    Wrapping,
    /// The algorithm keeps one number for a cell, which stands as its first side.
    OneSided,
}

impl Sum {
    pub fn of(self, [a, b]: [Count; 2]) -> Count {
        match self {
            Self::True | Self::OneSided => a.plus(b),
            Self::Modulo(modulus) => Count((a.0 + b.0) % i64::from(modulus)),
            Self::Wrapping => Count(((a.0 + b.0) as i32).into()),
        }
    }
}

/// The routes into each cell, indexed by the `Axis` along which they come: from the left, then from above.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub size: Size,
    pub sum: Sum,
    pub highest: Count,
    sides: Vec<[i64; 2]>,
    is_known: Vec<bool>,
}

impl Table {
    pub fn new(size: Size, sum: Sum) -> Self {
        Self {
            size,
            sum,
            highest: Count(0),
            sides: vec![[0; 2]; size.count()],
            is_known: vec![false; size.count()],
        }
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, sides: [Count; 2]) {
        let index = self.size.index(cell);
        (self.sides[index], self.is_known[index]) = (sides.map(|count| count.0), true);
        self.highest = self.highest.max(self.sum.of(sides));
    }

    pub fn sides(&self, cell: Cell) -> Option<[Count; 2]> {
        let index = self.size.index(cell);
        self.is_known[index].then(|| self.sides[index].map(Count))
    }

    pub fn count(&self, cell: Cell) -> Option<Count> {
        self.sides(cell).map(|sides| self.sum.of(sides))
    }
}
