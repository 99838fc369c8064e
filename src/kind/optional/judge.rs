//! What a kind supplies for checking someone's own solution: the problem as an online judge sets it.

use std::any::Any;

use crate::grid::Size;
use crate::kind::algorithm::Algorithm;
use crate::random::SeededRng;

pub struct JudgeProblem<K> {
    pub signature: Signature,
    /// Whether the judge runs its tests in one process, so that state left between calls is wrong.
    pub reuses_process: bool,
    /// Whether the size and the obstacles are inside the judge's own limits.
    pub is_within_limits: fn(&K) -> bool,
    /// The sizes to try, smallest first, each with how many random boards of it.
    pub trial_sizes: fn() -> Vec<(Size, usize)>,
    /// A random board of the given one's size.
    pub trial: fn(&K, &mut SeededRng) -> K,
    /// Puzzle files that catch slips in someone's code which random boards seldom do.
    pub hard_trials: &'static [&'static str],
    /// Boards that are one step smaller or simpler, the boldest cuts first.
    pub simplifications: fn(&K) -> Vec<K>,
    pub slips: &'static [CodingSlip],
    /// A mistake that, as people write it, never ends on this board.
    pub trapped_mistake: fn(&K) -> Option<&'static Algorithm>,
}

/// How the kind's judge calls someone's solution.
#[derive(Debug)]
pub struct Signature {
    pub function: &'static str,
    /// Whether the function gets the numbers of rows and columns before the matrix.
    pub takes_size: bool,
    /// The matrix's name in Python and C++.
    pub matrix_with_underscores: &'static str,
    /// Its name in Java.
    pub matrix_in_camel_case: &'static str,
    pub site: JudgeSite,
}

/// The customs of one judge's site, which hold for all its problems.
#[derive(Clone, Copy, Debug)]
pub struct JudgeSite {
    /// In Python and C++ it calls a method of a class named `Solution`, and not a plain function.
    pub calls_method: bool,
    /// It imports the usual libraries unasked, and has a few packages installed.
    pub supplies_libraries: bool,
    /// It takes a Python float that has no fraction for a whole number.
    pub takes_floats: bool,
}

impl JudgeSite {
    pub const PROGRAMMERS: Self = Self {
        calls_method: false,
        supplies_libraries: false,
        takes_floats: true,
    };
    pub const LEETCODE: Self = Self {
        calls_method: true,
        supplies_libraries: true,
        takes_floats: false,
    };
}

/// A fault that is not in the method, such as a wrong constant.
#[derive(Debug)]
pub struct CodingSlip {
    pub id: &'static str,
    pub name: fn() -> String,
    pub about: fn() -> String,
    /// What a right method that has this slip answers.
    pub answer: fn(&dyn Any) -> Option<i64>,
}
