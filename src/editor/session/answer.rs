//! A tab's answer, solved on request or live. Design, Check and Present all show this one.

use crate::document::Document;
use crate::editor::jobs::{Job, Workers};
use crate::grid::{Cell, Revision};
use crate::kinds::{KindId, Shot};
use crate::puzzle::{AlgorithmInfo, Detail, Overlaid, Overlays, Solved};
use crate::text::{grouped, t};

/// On a larger board, the old answer gives up its tints to make room for the new.
const MOST_CELLS_HELD_TWICE: usize = 2048 * 2048;

/// What a solution was computed from.
#[derive(Clone, Copy, PartialEq)]
struct Asked {
    board: Revision,
    /// The step of the history that led to that board.
    step: Option<Revision>,
    algorithm: &'static AlgorithmInfo,
}

/// An answer as it was. `None` is no route.
#[derive(Clone, Copy)]
struct Earlier {
    asked: Asked,
    answer: Option<i64>,
}

pub struct Answer {
    pub algorithm: &'static AlgorithmInfo,
    pub overlays: Overlays,
    /// Each edit solves again.
    pub is_live: bool,
    /// Live does not start again on a board for which the user has cancelled it.
    cancelled: Option<Revision>,
    before_last_edit: Option<Earlier>,
    solution: Job<Asked, Solved>,
    /// The slow rest of the solution, which the answer does not wait for.
    completion: Job<Asked, ()>,
    hovered_number: Job<(Asked, Cell), Option<String>>,
}

impl Answer {
    pub fn new(kind: KindId) -> Self {
        Self {
            algorithm: kind.default_algorithm(),
            overlays: Overlays::default(),
            is_live: false,
            cancelled: None,
            before_last_edit: None,
            solution: Job::default(),
            completion: Job::default(),
            hovered_number: Job::default(),
        }
    }

    pub fn solve(&mut self, document: &Document) {
        self.cancelled = None;
        if self.fresh(document).is_some() {
            self.solution.cancel();
            return;
        }
        let board = document.board().clone();
        let algorithm = self.algorithm;
        let asked = Asked {
            board: document.board_revision(),
            step: document.history.step(),
            algorithm,
        };
        self.completion.cancel();
        let in_the_way = self
            .latest()
            .filter(|old| old.size.count() > MOST_CELLS_HELD_TWICE)
            .cloned();
        self.solution.want(asked, move |progress| {
            if let Some(old) = in_the_way {
                old.solution.forget_table();
            }
            Ok(board.solve(algorithm, Detail::Picture, progress)?)
        });
    }

    pub fn cancel(&mut self, document: &Document) {
        self.cancelled = Some(document.board_revision());
        self.solution.cancel();
        self.completion.cancel();
    }

    /// Takes the answer off the board.
    pub fn clear(&mut self) {
        self.solution.clear();
        self.completion.clear();
        self.is_live = false;
        self.before_last_edit = None;
    }

    pub fn progress(&self) -> Option<f32> {
        self.solution.progress().or(self.completion.progress())
    }

    /// The last solution, which may be for an older board.
    pub fn latest(&self) -> Option<&Solved> {
        let (_, solved) = self.solution.latest()?;
        Some(solved)
    }

    /// The answer that is on the board, or else the question.
    pub fn shot(&self) -> Shot {
        match self.latest() {
            Some(solved) => Shot::Answer {
                algorithm: solved.algorithm,
                overlays: self.overlays.clone(),
            },
            None => Shot::Question,
        }
    }

    /// The solution of the board as it is, by the algorithm that is chosen.
    pub fn fresh(&self, document: &Document) -> Option<&Solved> {
        let (asked, solved) = self.solution.latest()?;
        let is_fresh =
            asked.board == document.board_revision() && asked.algorithm == self.algorithm;
        if is_fresh { Some(solved) } else { None }
    }

    /// Dimmed if the board has changed since. One for a board of another size fits nowhere.
    pub fn overlaid(&self, document: &Document) -> Overlaid {
        let mut overlaid = match self.latest() {
            Some(solved) if solved.size == document.size() => Overlaid::of(solved.solution.clone()),
            _ => Overlaid::default(),
        };
        overlaid.is_stale = self.fresh(document).is_none();
        overlaid.with_overlays(&self.overlays)
    }

    /// What the last edit did to the answer.
    pub fn change(&self) -> Option<String> {
        let before = self.before_last_edit?.answer;
        let now = self.latest()?.solution.answer();
        if before == now {
            return None;
        }
        Some(t!(
            "answer-changed",
            before = spelt(before),
            now = spelt(now)
        ))
    }

    /// The whole number of the cell under the pointer, where the picture has had to shorten it.
    pub fn hovered_number(&self) -> Option<&str> {
        self.hovered_number.current()?.as_deref()
    }

    pub fn update(&mut self, document: &Document, hovered: Option<Cell>, workers: &mut Workers) {
        if self.is_live && self.cancelled != Some(document.board_revision()) {
            self.solve(document);
        }
        let earlier = self.solution.latest().map(|(&asked, solved)| Earlier {
            asked,
            answer: solved.solution.answer(),
        });
        if self.solution.poll(workers) {
            self.take_new_solution(earlier);
        }
        self.completion.poll(workers);
        self.want_hovered_number(document, hovered);
        self.hovered_number.poll(workers);
    }

    fn take_new_solution(&mut self, earlier: Option<Earlier>) {
        let Some((&asked, solved)) = self.solution.latest() else {
            return;
        };
        if let Some(earlier) = earlier {
            if earlier.asked.algorithm != asked.algorithm {
                self.before_last_edit = None;
            } else if earlier.asked.step != asked.step {
                self.before_last_edit = Some(earlier);
            }
        }
        let solution = solved.solution.clone();
        self.completion
            .want(asked, move |progress| Ok(solution.complete(progress)?));
    }

    fn want_hovered_number(&mut self, document: &Document, hovered: Option<Cell>) {
        if self.fresh(document).is_some()
            && let Some((&asked, solved)) = self.solution.latest()
            && let Some(cell) = hovered
            && solved.solution.shortens(cell)
        {
            let solution = solved.solution.clone();
            self.hovered_number.want((asked, cell), move |progress| {
                Ok(solution.describe_fully(cell, progress)?)
            });
        } else {
            self.hovered_number.clear();
        }
    }
}

fn spelt(answer: Option<i64>) -> String {
    match answer {
        Some(number) => grouped(number),
        None => t!("no-route"),
    }
}
