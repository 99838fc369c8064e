//! The kinds of number in which routes are counted. One loop serves them all.

use std::f64::consts::LOG10_2;

use num_bigint::BigUint;

use crate::puzzle::Tile;
use crate::text::{compact, grouped};

pub trait Numbers {
    type Number: Clone;

    fn of(&self, small: u8) -> Self::Number;

    fn add(&self, sum: &mut Self::Number, other: &Self::Number);

    /// Turns the routes that enter a cell into those that leave it, rightwards and downwards.
    #[inline(always)]
    fn cross(&self, tile: Tile, right: &mut Self::Number, down: &mut Self::Number) {
        match tile {
            Tile::Open => {
                self.add(down, right);
                right.clone_from(down);
            }
            Tile::Wall => (*right, *down) = (self.of(0), self.of(0)),
            Tile::StraightOnly => {}
        }
    }
}

pub struct Modulo(pub u32);

impl Numbers for Modulo {
    type Number = u32;

    fn of(&self, small: u8) -> u32 {
        small.into()
    }

    /// Both are below the modulus, so one subtraction does the work of a division.
    #[inline(always)]
    fn add(&self, sum: &mut u32, other: &u32) {
        let reduced = (*sum + other).wrapping_sub(self.0);
        *sum = reduced.wrapping_add(if reduced.cast_signed() < 0 { self.0 } else { 0 });
    }

    /// With no branch on the tile, which the processor would often guess wrong.
    #[inline(always)]
    fn cross(&self, tile: Tile, right: &mut u32, down: &mut u32) {
        let open = 0u32.wrapping_sub(u32::from(tile == Tile::Open));
        let passable = 0u32.wrapping_sub(u32::from(tile != Tile::Wall));
        let (from_left, from_above) = (*right, *down);
        *right = from_left & passable;
        self.add(right, &(from_above & open));
        *down = *right & open | from_above & passable & !open;
    }
}

pub struct Exact;

impl Numbers for Exact {
    type Number = BigUint;

    fn of(&self, small: u8) -> BigUint {
        small.into()
    }

    fn add(&self, sum: &mut BigUint, other: &BigUint) {
        *sum += other;
    }
}

/// A number of the machine's own, with its addition. No modulus is taken, so it overflows or loses digits.
pub struct Unreduced<T>(pub fn(T, T) -> T);

impl<T: Copy + From<u8>> Numbers for Unreduced<T> {
    type Number = T;

    fn of(&self, small: u8) -> T {
        small.into()
    }

    fn add(&self, sum: &mut T, other: &T) {
        *sum = self.0(*sum, *other);
    }
}

/// Counts of any size, for pictures.
pub struct Magnitudes;

impl Numbers for Magnitudes {
    type Number = Count;

    fn of(&self, small: u8) -> Count {
        Count(small.into())
    }

    #[inline(always)]
    fn add(&self, sum: &mut Count, other: &Count) {
        *sum = sum.plus(*other);
    }
}

/// A count in eight bytes: exact below 2^48, and good to ten digits above. An `f64` would overflow on a map
/// of 516 x 516. The low 48 bits are the digits, and the rest say how far to shift them left.
/// A negative one is an `int` that overflowed, and is only ever shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub i64);

impl Count {
    const BITS: i64 = 48;

    fn parts(self) -> (i64, i64) {
        (self.0 & ((1 << Self::BITS) - 1), self.0 >> Self::BITS)
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let ((large, shift), (small, small_shift)) =
            (self.max(other).parts(), self.min(other).parts());
        let digits = large + (small >> (shift - small_shift).min(63));
        let carry = digits >> Self::BITS;
        Self(((shift + carry) << Self::BITS) + (digits >> carry))
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn exact(self) -> Option<i64> {
        (self.0 < 1 << Self::BITS).then_some(self.0)
    }

    /// Minus infinity for zero.
    pub fn log10(self) -> f64 {
        let (digits, shift) = Self(self.0.abs()).parts();
        (digits as f64).log10() + shift as f64 * LOG10_2
    }

    /// Short enough for a cell.
    pub fn compact(self) -> String {
        match self.exact() {
            Some(count) if count < 0 => format!("-{}", compact(count.unsigned_abs())),
            Some(count) => compact(count.unsigned_abs()),
            None => {
                let power = self.log10().floor();
                let lead = (10f64.powf(self.log10() - power) * 10.0).round() / 10.0;
                if lead >= 10.0 {
                    format!("1.0e{}", power + 1.0)
                } else {
                    format!("{lead:.1}e{power}")
                }
            }
        }
    }

    /// To one digit, for a cell that is too small for more.
    pub fn terse(self) -> String {
        let power = (self.log10() - 0.95f64.log10()).floor();
        format!(
            "{}{:.0}e{power}",
            if self.0 < 0 { "-" } else { "" },
            10f64.powf(self.log10() - power)
        )
    }

    /// Whole, if it is known exactly.
    pub fn spelt(self) -> String {
        self.exact().map_or_else(|| self.compact(), grouped)
    }
}
