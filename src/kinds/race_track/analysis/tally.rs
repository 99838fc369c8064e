//! A count of routes that may be too large for any number of the machine's.

/// The count, kept in two ways.
#[derive(Clone, Copy)]
pub struct Tally {
    /// Good for its size, and exact while it is small.
    pub rough: f64,
    /// Modulo 2^64. Good for telling two large counts apart.
    pub wrapped: u64,
}

impl Tally {
    pub const ZERO: Self = Self {
        rough: 0.0,
        wrapped: 0,
    };
    pub const ONE: Self = Self {
        rough: 1.0,
        wrapped: 1,
    };

    pub fn plus(self, other: Self) -> Self {
        Self {
            rough: (self.rough + other.rough).min(f64::MAX),
            wrapped: self.wrapped.wrapping_add(other.wrapped),
        }
    }

    pub fn times(self, other: Self) -> Self {
        Self {
            rough: (self.rough * other.rough).min(f64::MAX),
            wrapped: self.wrapped.wrapping_mul(other.wrapped),
        }
    }
}
