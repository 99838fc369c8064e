//! The kinds of number in which routes are counted. One loop serves them all.

use num_bigint::BigUint;

use super::count::RouteCount;
use crate::tiles::Tile;

pub trait Arithmetic {
    type Number: Clone;

    /// A sweep starts from nothing but 0 and 1.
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
            Tile::Wall => {
                *right = self.of(0);
                *down = self.of(0);
            }
            Tile::StraightOnly => {}
        }
    }
}

/// Remainders by a modulus, which is below 2^31.
pub struct ModularArithmetic(pub u32);

impl Arithmetic for ModularArithmetic {
    type Number = u32;

    fn of(&self, small: u8) -> u32 {
        small.into()
    }

    /// Both are below the modulus, so one subtraction does the work of a division.
    #[inline(always)]
    fn add(&self, sum: &mut u32, other: &u32) {
        let reduced = (*sum + other).wrapping_sub(self.0);
        let went_below_zero = reduced.cast_signed() < 0;
        let put_back = if went_below_zero { self.0 } else { 0 };
        *sum = reduced.wrapping_add(put_back);
    }

    /// With no branch on the tile, which the processor would often guess wrong.
    #[inline(always)]
    fn cross(&self, tile: Tile, right: &mut u32, down: &mut u32) {
        let open = mask(tile == Tile::Open);
        let passable = mask(tile != Tile::Wall);
        let from_left = *right;
        let from_above = *down;
        *right = from_left & passable;
        self.add(right, &(from_above & open));
        *down = (*right & open) | (from_above & passable & !open);
    }
}

/// All ones if the condition holds, and otherwise zero. So `number & mask` is the number or zero.
#[inline(always)]
fn mask(condition: bool) -> u32 {
    0u32.wrapping_sub(u32::from(condition))
}

/// Whole counts, however many digits they take.
pub struct ExactArithmetic;

impl Arithmetic for ExactArithmetic {
    type Number = BigUint;

    fn of(&self, small: u8) -> BigUint {
        small.into()
    }

    fn add(&self, sum: &mut BigUint, other: &BigUint) {
        *sum += other;
    }
}

/// A number of the machine's own, with its addition. No modulus is taken, so it overflows or loses
/// digits.
pub struct MachineArithmetic<T>(pub fn(T, T) -> T);

impl<T: Copy + From<u8>> Arithmetic for MachineArithmetic<T> {
    type Number = T;

    fn of(&self, small: u8) -> T {
        small.into()
    }

    fn add(&self, sum: &mut T, other: &T) {
        let Self(addition) = self;
        *sum = addition(*sum, *other);
    }
}

/// Counts of any size, for pictures.
pub struct ApproximateArithmetic;

impl Arithmetic for ApproximateArithmetic {
    type Number = RouteCount;

    fn of(&self, small: u8) -> RouteCount {
        RouteCount(small.into())
    }

    #[inline(always)]
    fn add(&self, sum: &mut RouteCount, other: &RouteCount) {
        *sum = sum.plus(*other);
    }
}
