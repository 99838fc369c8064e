//! A tab's answer: solving on request or live, and what else is worked out from the board in the background.

use std::sync::Arc;

use super::history::History;
use super::jobs::{Job, Workers};
use crate::grid::{Cell, Revision};
use crate::puzzle::{AlgorithmInfo, Detail, Solved};
use crate::text::{Language, grouped, t};

/// What a solution was computed from.
#[derive(Clone, Copy, PartialEq)]
struct Asked {
    board: Revision,
    step: Option<Revision>,
    algorithm: &'static AlgorithmInfo,
}

pub struct Solving {
    pub algorithm: &'static AlgorithmInfo,
    /// Each edit solves again.
    pub is_live: bool,
    solution: Job<Asked, Solved>,
    /// Live does not start again what the user has cancelled.
    cancelled: Option<Revision>,
    /// The answer before the last step of editing.
    previous: Option<Option<i64>>,
    completion: Job<Asked, ()>,
    warnings: Job<(Revision, Language), Vec<String>>,
    detail: Job<(Asked, Cell), Option<String>>,
}

impl Solving {
    pub fn new(algorithm: &'static AlgorithmInfo) -> Self {
        let (solution, completion, warnings, detail) = Default::default();
        Self {
            algorithm,
            is_live: false,
            solution,
            cancelled: None,
            previous: None,
            completion,
            warnings,
            detail,
        }
    }

    pub fn solve(&mut self, history: &History) {
        self.cancelled = None;
        if self.fresh(history).is_some() {
            return self.solution.cancel();
        }
        let (board, algorithm) = (history.puzzle().board.clone(), self.algorithm);
        let asked = Asked {
            board: history.board_revision(),
            step: history.step(),
            algorithm,
        };
        self.completion.cancel();
        self.solution.want(asked, move |progress| {
            board.solve(algorithm, Detail::Picture, progress)
        });
    }

    pub fn cancel(&mut self, history: &History) {
        self.cancelled = Some(history.board_revision());
        self.solution.cancel();
        self.completion.cancel();
    }

    /// Takes the answer off the board.
    pub fn clear(&mut self) {
        self.solution.clear();
        self.completion.clear();
        (self.is_live, self.previous) = (false, None);
    }

    pub fn progress(&self) -> Option<f32> {
        self.solution.progress().or(self.completion.progress())
    }

    /// The last solution, which may be for an older board.
    pub fn latest(&self) -> Option<&Solved> {
        self.solution.latest().map(|(_, solved)| solved)
    }

    pub fn fresh(&self, history: &History) -> Option<&Solved> {
        let is_fresh = |asked: &Asked| {
            asked.board == history.board_revision() && asked.algorithm == self.algorithm
        };
        self.solution
            .latest()
            .filter(|(asked, _)| is_fresh(asked))
            .map(|(_, solved)| solved)
    }

    /// What the last edit did to the answer.
    pub fn change(&self) -> Option<String> {
        let (before, now) = (self.previous?, self.latest()?.solution.answer());
        let spelt = |answer: Option<i64>| answer.map_or_else(|| t!("no-route"), grouped);
        (before != now).then(|| t!("answer-changed", before = spelt(before), now = spelt(now)))
    }

    pub fn warnings(&self) -> &[String] {
        self.warnings.latest().map_or(&[], |(_, warnings)| warnings)
    }

    /// The full story of the cell under the pointer, where the picture has had to shorten it.
    pub fn detail(&self) -> Option<&str> {
        self.detail.current()?.as_deref()
    }

    pub fn update(&mut self, history: &History, hovered: Option<Cell>, workers: &mut Workers) {
        if self.is_live && self.cancelled != Some(history.board_revision()) {
            self.solve(history);
        }
        let before = self
            .solution
            .latest()
            .map(|(&asked, solved)| (asked, solved.solution.answer()));
        if self.solution.poll(workers)
            && let Some((&asked, solved)) = self.solution.latest()
        {
            match before {
                Some((old, _)) if old.algorithm != asked.algorithm => self.previous = None,
                Some((old, answer)) if old.step != asked.step => self.previous = Some(answer),
                _ => {}
            }
            let solution = Arc::clone(&solved.solution);
            self.completion
                .want(asked, move |progress| solution.complete(progress));
        }
        self.completion.poll(workers);

        let board = history.puzzle().board.clone();
        self.warnings
            .want((history.board_revision(), Language::current()), move |_| {
                Ok(board.kind().warnings())
            });
        self.warnings.poll(workers);

        match (
            self.solution
                .latest()
                .filter(|_| self.fresh(history).is_some()),
            hovered,
        ) {
            (Some((&asked, solved)), Some(cell)) if solved.solution.shortens(cell) => {
                let solution = Arc::clone(&solved.solution);
                self.detail.want((asked, cell), move |progress| {
                    solution.describe_fully(cell, progress)
                });
            }
            _ => self.detail.clear(),
        }
        self.detail.poll(workers);
    }
}
