//! Hands over to the `JudgeProblem` of a kind, which explains each of these. A kind that has none gives
//! no boards to try.

use super::{Board, KindId};
use crate::grid::Size;
use crate::kind::{Algorithm, CodingSlip, JudgeProblem, KindParts, Signature};
use crate::random::SeededRng;

impl KindId {
    pub fn signature(self) -> Option<&'static Signature> {
        with_type!(self, K => Some(&K::PROBLEM?.signature))
    }

    pub fn judge_reuses_process(self) -> bool {
        with_type!(self, K => K::PROBLEM.is_some_and(|problem| problem.reuses_process))
    }

    pub fn trial_sizes(self) -> Vec<(Size, usize)> {
        with_type!(self, K => K::PROBLEM.map_or(Vec::new(), |problem| (problem.trial_sizes)()))
    }

    pub fn hard_trials(self) -> &'static [&'static str] {
        with_type!(self, K => K::PROBLEM.map_or(&[], |problem| problem.hard_trials))
    }

    pub fn slips(self) -> &'static [CodingSlip] {
        with_type!(self, K => K::PROBLEM.map_or(&[], |problem| problem.slips))
    }
}

impl Board {
    pub(crate) fn is_within_limits(&self) -> bool {
        with_board!(self, board => problem_of(board).is_some_and(|problem| (problem.is_within_limits)(board)))
    }

    pub(crate) fn trial(&self, random: &mut SeededRng) -> Self {
        with_board!(self, board => match problem_of(board) {
            Some(problem) => (problem.trial)(board, random).into(),
            None => self.clone(),
        })
    }

    pub(crate) fn simplifications(&self) -> Vec<Self> {
        with_board!(self, board => match problem_of(board) {
            Some(problem) => (problem.simplifications)(board).into_iter().map(Self::from).collect(),
            None => Vec::new(),
        })
    }

    pub(crate) fn trapped_mistake(&self) -> Option<&'static Algorithm> {
        with_board!(self, board => (problem_of(board)?.trapped_mistake)(board))
    }
}

fn problem_of<K: KindParts>(_: &K) -> Option<&'static JudgeProblem<K>> {
    K::PROBLEM
}
