//! The chosen analysis, worked out again after each edit where the board is small enough.

use std::sync::Arc;

use crate::editor::jobs::{Job, Workers};
use crate::editor::session::view_job::ViewJob;
use crate::grid::{Cell, Revision};
use crate::kind::Analysis;
use crate::model::{DisplayedView, Document, ViewSpec};
use crate::views::View;

#[derive(Default)]
pub struct AnalysisState {
    chosen: Option<&'static Analysis>,
    seed: u64,
    /// It has been asked for, so it runs once even on a large board.
    is_due: bool,
    /// Nothing starts again by itself on a board for which the user has cancelled it.
    cancelled: Option<Revision>,
    findings: ViewJob,
    preview: Job<(Revision, Cell), Option<Arc<dyn View>>>,
}

impl AnalysisState {
    pub fn chosen(&self) -> Option<&'static Analysis> {
        self.chosen
    }

    pub fn spec(&self) -> Option<ViewSpec> {
        Some(ViewSpec::Analysis {
            analysis: self.chosen?,
            seed: self.seed,
        })
    }

    pub fn choose(&mut self, analysis: Option<&'static Analysis>) {
        self.chosen = analysis;
        self.findings.clear();
        self.preview.clear();
        self.run_again();
    }

    pub fn choose_with_seed(&mut self, analysis: &'static Analysis, seed: u64) {
        self.choose(Some(analysis));
        self.seed = seed;
    }

    /// With the same seed, even on a large board.
    pub fn rerun(&mut self) {
        self.is_due = true;
    }

    /// An analysis that draws something at random draws another.
    pub fn run_again(&mut self) {
        self.is_due = true;
        self.cancelled = None;
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn cancel(&mut self, document: &Document) {
        self.cancelled = Some(document.board_revision());
        self.findings.cancel();
    }

    pub fn progress(&self) -> Option<f32> {
        self.findings.progress()
    }

    /// Dimmed if the board has changed since. One for a board of another size fits nowhere.
    pub fn displayed(&self, document: &Document) -> DisplayedView {
        match self.findings.latest() {
            Some((key, shown)) if key.size == document.size() => DisplayedView {
                is_stale: key.board != document.board_revision(),
                ..shown.displayed()
            },
            _ => DisplayedView {
                is_stale: true,
                ..DisplayedView::default()
            },
        }
    }

    /// What the analysis draws for the cell under the pointer.
    pub fn preview(&self) -> Option<&Arc<dyn View>> {
        self.preview.current()?.as_ref()
    }

    pub fn update(&mut self, document: &Document, workers: &mut Workers) {
        if let Some(analysis) = self.chosen {
            let is_small = document.size().count() <= analysis.live_cells;
            let is_live = is_small && self.cancelled != Some(document.board_revision());
            if self.is_due || is_live {
                self.is_due = false;
                let seed = self.seed;
                let spec = ViewSpec::Analysis { analysis, seed };
                self.findings.want_spec(document, spec);
            }
        }
        self.findings.poll(workers);
    }

    pub fn update_preview(
        &mut self,
        document: &Document,
        hovered: Option<Cell>,
        workers: &mut Workers,
    ) {
        if let Some(analysis) = self.chosen
            && let Some(cell) = hovered
        {
            let board = document.board().clone();
            self.preview
                .want((document.board_revision(), cell), move |progress| {
                    Ok(board.preview(analysis, cell, progress)?)
                });
        } else {
            self.preview.clear();
        }
        self.preview.poll(workers);
    }
}
