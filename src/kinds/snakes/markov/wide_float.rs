//! A number with the digits of an `f64` and a far wider range. It is never negative.

use std::ops::{AddAssign, Div, Mul};

/// 2^256, built from the bits of its exponent, since a constant cannot call `powi`.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);
/// 2^128.
const HALF_STEP: f64 = f64::from_bits((1023 + 128) << 52);
/// So many steps take any digits out of the range of an `f64`.
const MAX_STEPS: i32 = 6;

/// `digits * STEP^scale`. The chances in a nearly endless game are far too small for an `f64`.
#[derive(Clone, Copy, Debug)]
pub struct WideFloat {
    digits: f64,
    scale: i32,
}

impl WideFloat {
    pub const ZERO: Self = Self {
        digits: 0.0,
        scale: 0,
    };

    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    /// Keeps the digits within half a step of 1, so that a product or a quotient of two fits.
    fn scaled(mut digits: f64, mut scale: i32) -> Self {
        if digits > HALF_STEP {
            digits /= STEP;
            scale += 1;
        } else if digits < 1.0 / HALF_STEP {
            digits *= STEP;
            scale -= 1;
        }
        Self { digits, scale }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// Zero or infinity where it does not fit.
    pub fn value(self) -> f64 {
        let step = if self.scale < 0 { 1.0 / STEP } else { STEP };
        let mut value = self.digits;
        for _ in 0..self.scale.abs().min(MAX_STEPS) {
            value *= step;
        }
        value
    }

    /// The sum with a number that is zero, or whose scale is no greater.
    fn plus_smaller(self, smaller: Self) -> Self {
        match self.scale - smaller.scale {
            0 => Self::scaled(self.digits + smaller.digits, self.scale),
            1 => Self::scaled(self.digits + smaller.digits / STEP, self.scale),
            // It is too small to change a digit.
            _ => self,
        }
    }
}

impl AddAssign for WideFloat {
    fn add_assign(&mut self, other: Self) {
        // The scale of a zero means nothing.
        let is_larger = other.is_zero() || (!self.is_zero() && self.scale >= other.scale);
        *self = if is_larger {
            self.plus_smaller(other)
        } else {
            other.plus_smaller(*self)
        };
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Div for WideFloat {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::scaled(self.digits / other.digits, self.scale - other.scale)
    }
}
