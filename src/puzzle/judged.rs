//! What a kind supplies for checking someone's own solution.

use super::{Algorithm, Random};
use crate::grid::Size;

/// One way in which people write a mistake. `number` tells the kind which.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    pub mistake: &'static Algorithm,
    pub number: usize,
}

impl Variant {
    /// The variants of each mistake, given how many it has.
    pub fn of_all(
        algorithms: &'static [Algorithm],
        count: impl Fn(&Algorithm) -> usize,
    ) -> Vec<Self> {
        let mistakes = algorithms.iter().filter(|algorithm| algorithm.is_mistake);
        mistakes
            .flat_map(|mistake| (0..count(mistake)).map(move |number| Self { mistake, number }))
            .collect()
    }
}

pub trait Judged {
    /// Whether the size and the obstacles are inside the judge's own limits.
    fn is_within_limits(&self) -> bool;

    /// The sizes to try, smallest first, each with how many random boards of it.
    fn trial_sizes(&self) -> Vec<(Size, usize)>;

    /// A random board of this one's size.
    fn trial(&self, random: &mut Random) -> Self
    where
        Self: Sized;

    fn variants(&self) -> Vec<Variant>;

    /// `None` is no route, or a loop.
    fn answer_of(&self, variant: Variant) -> Option<i64>;

    /// A mistake that, as people write it, never ends on this board.
    fn trapped_mistake(&self) -> Option<&'static Algorithm> {
        None
    }

    /// Whether the judge tells solvers to reset their globals, so that state left between calls is wrong.
    fn judge_reuses_process(&self) -> bool {
        false
    }
}
