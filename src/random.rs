//! Seeded chance. A seed must keep its board for good, so what is drawn, and in which order, is
//! fixed.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::grid::{Cell, Size};

pub type SeededRng = ChaCha8Rng;

/// A number below `count`. Drawn as a `u32`, so that it is the same on every platform.
pub fn pick(random: &mut SeededRng, count: usize) -> usize {
    random.random_range(0..count as u32) as usize
}

pub fn pick_cell(random: &mut SeededRng, size: Size) -> Cell {
    size.cell(pick(random, size.count()))
}

pub fn happens(random: &mut SeededRng, percent: u32) -> bool {
    random.random_range(0..100u32) < percent
}

/// A seed that differs from call to call, and is short enough to type.
#[cfg(not(target_arch = "wasm32"))]
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    RandomState::new().hash_one(0) % 1_000_000
}
