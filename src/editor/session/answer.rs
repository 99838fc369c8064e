//! A tab's answer, solved on request or live. Design, Check and Present all show this one.

use crate::editor::jobs::{Job, Workers};
use crate::grid::{Cell, Revision};
use crate::kind::{Algorithm, SolutionDetail, SolveResult};
use crate::kinds::KindId;
use crate::model::{DisplayedView, Document, ViewSpec};
use crate::text::{grouped, t};
use crate::views::OverlaySelection;

/// On a larger board, the old answer gives up its tints to make room for the new.
const MAX_CELLS_HELD_TWICE: usize = 2048 * 2048;

/// What a solution was computed from.
#[derive(Clone, Copy, PartialEq)]
struct SolveRequest {
    board: Revision,
    /// The step of the history that led to that board.
    step: Option<Revision>,
    algorithm: &'static Algorithm,
}

/// An answer as it was. `None` is no route.
#[derive(Clone, Copy)]
struct EarlierAnswer {
    asked: SolveRequest,
    answer: Option<i64>,
}

pub struct TabAnswer {
    pub algorithm: &'static Algorithm,
    pub overlays: OverlaySelection,
    /// Each edit solves again.
    pub is_live: bool,
    /// Live does not start again on a board for which the user has cancelled it.
    cancelled: Option<Revision>,
    before_last_edit: Option<EarlierAnswer>,
    solution: Job<SolveRequest, SolveResult>,
    /// The slow rest of the solution, which the answer does not wait for.
    completion: Job<SolveRequest, ()>,
    hovered_number: Job<(SolveRequest, Cell), Option<String>>,
}

impl TabAnswer {
    pub fn new(kind: KindId) -> Self {
        Self {
            algorithm: kind.default_algorithm(),
            overlays: OverlaySelection::default(),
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
        let asked = SolveRequest {
            board: document.board_revision(),
            step: document.history.step(),
            algorithm,
        };
        self.completion.cancel();
        let in_the_way = self
            .latest()
            .filter(|old| old.size.count() > MAX_CELLS_HELD_TWICE)
            .cloned();
        self.solution.want(asked, move |progress| {
            if let Some(old) = in_the_way {
                old.solution.forget_table();
            }
            Ok(board.solve(algorithm, SolutionDetail::Picture, progress)?)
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
    pub fn latest(&self) -> Option<&SolveResult> {
        let (_, solved) = self.solution.latest()?;
        Some(solved)
    }

    /// The answer that is on the board, or else the question.
    pub fn spec(&self) -> ViewSpec {
        match self.latest() {
            Some(solved) => ViewSpec::Answer {
                algorithm: solved.algorithm,
                overlays: self.overlays.clone(),
            },
            None => ViewSpec::Question,
        }
    }

    /// The answer as it is to be shown, whether or not there is one yet.
    pub fn wanted_spec(&self) -> ViewSpec {
        ViewSpec::Answer {
            algorithm: self.algorithm,
            overlays: self.overlays.clone(),
        }
    }

    /// The solution of the board as it is, by the algorithm that is chosen.
    pub fn fresh(&self, document: &Document) -> Option<&SolveResult> {
        let (asked, solved) = self.solution.latest()?;
        let is_fresh =
            asked.board == document.board_revision() && asked.algorithm == self.algorithm;
        if is_fresh { Some(solved) } else { None }
    }

    /// Dimmed if the board has changed since. One for a board of another size fits nowhere.
    pub fn displayed(&self, document: &Document) -> DisplayedView {
        let mut displayed = match self.latest() {
            Some(solved) if solved.size == document.size() => {
                DisplayedView::of(solved.solution.clone())
            }
            _ => DisplayedView::default(),
        };
        displayed.is_stale = self.fresh(document).is_none();
        displayed.with_overlays(&self.overlays)
    }

    /// What the last edit did to the answer.
    pub fn change(&self) -> Option<String> {
        let before = self.before_last_edit?.answer;
        let now = self.latest()?.solution.answer();
        let [old, new] = [before, now].map(answer_text);
        (before != now).then(|| t!("answer-changed", before = old, now = new))
    }

    /// The whole number of the cell under the pointer, where the picture has had to shorten it.
    pub fn hovered_number(&self) -> Option<&str> {
        self.hovered_number.current()?.as_deref()
    }

    pub fn update(&mut self, document: &Document, hovered: Option<Cell>, workers: &mut Workers) {
        if self.is_live && self.cancelled != Some(document.board_revision()) {
            self.solve(document);
        }
        let latest = self.solution.latest();
        let earlier = latest.map(|(&asked, solved)| EarlierAnswer {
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

    fn take_new_solution(&mut self, earlier: Option<EarlierAnswer>) {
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

fn answer_text(answer: Option<i64>) -> String {
    answer.map_or_else(|| t!("no-route"), grouped)
}
