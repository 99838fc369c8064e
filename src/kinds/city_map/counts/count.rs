//! A count of routes of any size, in eight bytes, and the ways to write it.

use std::f64::consts::LOG10_2;

use crate::text::{compact, grouped};

/// Exact below 2^48, and good to ten digits above. An `f64` would overflow on a map of 516 x 516.
///
/// The low 48 bits are the digits, and the rest say how far to shift them left, so a larger count
/// is also a larger `i64`. A negative one is an `int` that overflowed, and is only ever shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RouteCount(pub i64);

const DIGIT_BITS: i64 = 48;

impl RouteCount {
    pub const ZERO: Self = Self(0);

    fn digits(self) -> i64 {
        self.0 & ((1 << DIGIT_BITS) - 1)
    }

    fn shift(self) -> i64 {
        self.0 >> DIGIT_BITS
    }

    /// Adds as floats are added: the smaller is shifted into line, and loses its lowest digits.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let large = self.max(other);
        let small = self.min(other);
        let gap = (large.shift() - small.shift()).min(63);
        let digits = large.digits() + (small.digits() >> gap);
        // One if the sum has a digit too many, and otherwise zero.
        let carry = digits >> DIGIT_BITS;
        let shift = large.shift() + carry;
        Self((shift << DIGIT_BITS) + (digits >> carry))
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn exact(self) -> Option<i64> {
        if self.shift() > 0 {
            return None;
        }
        Some(self.0)
    }

    /// Minus infinity for zero.
    pub fn log10(self) -> f64 {
        let positive = Self(self.0.abs());
        (positive.digits() as f64).log10() + positive.shift() as f64 * LOG10_2
    }

    /// Whole, if it is known exactly.
    pub fn in_full(self) -> String {
        match self.exact() {
            Some(count) => grouped(count),
            None => self.to_two_digits(),
        }
    }

    /// Short enough for a cell.
    pub fn compact(self) -> String {
        match self.exact() {
            Some(count) => format!("{}{}", self.sign(), compact(count.unsigned_abs())),
            None => self.to_two_digits(),
        }
    }

    fn to_two_digits(self) -> String {
        let power = self.log10().floor();
        let lead = 10f64.powf(self.log10() - power);
        let rounded = (lead * 10.0).round() / 10.0;
        if rounded >= 10.0 {
            format!("1.0e{}", power + 1.0)
        } else {
            format!("{rounded:.1}e{power}")
        }
    }

    fn sign(self) -> &'static str {
        if self.0 < 0 { "-" } else { "" }
    }
}
