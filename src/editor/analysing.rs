//! A tab's analysis: one lens at a time, worked out again after each edit where the board is small enough.

use std::sync::Arc;

use super::history::History;
use super::jobs::{Job, Workers};
use crate::grid::{Cell, Revision, Size};
use crate::puzzle::{AnalysisInfo, Overlaid, View};
use crate::text::Language;

/// What an analysis was computed from.
#[derive(Clone, Copy, PartialEq)]
struct Asked {
    board: Revision,
    size: Size,
    lens: &'static AnalysisInfo,
    seed: u64,
    language: Language,
}

#[derive(Default)]
pub struct Analysing {
    lens: Option<&'static AnalysisInfo>,
    seed: u64,
    /// It has been asked for, so it runs once even on a large board.
    is_due: bool,
    /// Nothing starts again by itself on a board for which the user has cancelled it.
    cancelled: Option<Revision>,
    view: Job<Asked, Arc<dyn View>>,
    preview: Job<(Revision, Cell), Option<Arc<dyn View>>>,
}

impl Analysing {
    pub fn lens(&self) -> Option<&'static AnalysisInfo> {
        self.lens
    }

    pub fn choose(&mut self, lens: Option<&'static AnalysisInfo>) {
        self.lens = lens;
        self.view.clear();
        self.preview.clear();
        self.run_again();
    }

    /// A lens that draws something at random draws another.
    pub fn run_again(&mut self) {
        (self.is_due, self.cancelled) = (true, None);
        self.seed += 1;
    }

    pub fn cancel(&mut self, history: &History) {
        self.cancelled = Some(history.board_revision());
        self.view.cancel();
    }

    pub fn progress(&self) -> Option<f32> {
        self.view.progress()
    }

    /// Dimmed if the board has changed since. One for a board of another size fits nowhere.
    pub fn overlaid(&self, history: &History) -> Overlaid {
        let size = history.puzzle().board.kind().size();
        let latest = self.view.latest().filter(|(asked, _)| asked.size == size);
        let is_stale = latest.is_none_or(|(asked, _)| asked.board != history.board_revision());
        Overlaid {
            is_stale,
            view: latest.map(|(_, view)| view.clone()),
            ..Overlaid::default()
        }
    }

    /// The solution that the board would have with the cell under the pointer switched.
    pub fn preview(&self) -> Option<&Arc<dyn View>> {
        self.preview.current()?.as_ref()
    }

    pub fn update(&mut self, history: &History, hovered: Option<Cell>, workers: &mut Workers) {
        let (board, revision) = (&history.puzzle().board, history.board_revision());
        let size = board.kind().size();
        if let Some(lens) = self.lens {
            let is_live = size.count() <= lens.live_cells && self.cancelled != Some(revision);
            if std::mem::take(&mut self.is_due) || is_live {
                let (board, seed) = (board.clone(), self.seed);
                let asked = Asked {
                    board: revision,
                    size,
                    lens,
                    seed,
                    language: Language::current(),
                };
                self.view.want(asked, move |progress| {
                    Ok(board.analyse(lens, seed, progress)?.view)
                });
            }
        }
        match hovered.zip(self.lens) {
            Some((cell, lens)) => {
                let board = board.clone();
                self.preview.want((revision, cell), move |progress| {
                    board.preview(lens, cell, progress)
                });
            }
            None => self.preview.clear(),
        }
        self.view.poll(workers);
        self.preview.poll(workers);
    }
}
