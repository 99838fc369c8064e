//! The chosen analysis, worked out again after each edit where the board is small enough.

use std::sync::Arc;

use crate::document::Document;
use crate::editor::jobs::{Job, Workers};
use crate::editor::session::shot_job::ShotJob;
use crate::grid::{Cell, Revision};
use crate::kinds::Shot;
use crate::puzzle::{AnalysisInfo, Overlaid, View};

#[derive(Default)]
pub struct Analysis {
    chosen: Option<&'static AnalysisInfo>,
    seed: u64,
    /// It has been asked for, so it runs once even on a large board.
    is_due: bool,
    /// Nothing starts again by itself on a board for which the user has cancelled it.
    cancelled: Option<Revision>,
    findings: ShotJob,
    preview: Job<(Revision, Cell), Option<Arc<dyn View>>>,
}

impl Analysis {
    pub fn chosen(&self) -> Option<&'static AnalysisInfo> {
        self.chosen
    }

    pub fn shot(&self) -> Option<Shot> {
        Some(Shot::Analysis {
            analysis: self.chosen?,
            seed: self.seed,
        })
    }

    pub fn choose(&mut self, analysis: Option<&'static AnalysisInfo>) {
        self.chosen = analysis;
        self.findings.clear();
        self.preview.clear();
        self.run_again();
    }

    pub fn choose_with_seed(&mut self, analysis: &'static AnalysisInfo, seed: u64) {
        self.choose(Some(analysis));
        self.seed = seed;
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
    pub fn overlaid(&self, document: &Document) -> Overlaid {
        match self.findings.latest() {
            Some((key, shown)) if key.size == document.size() => Overlaid {
                is_stale: key.board != document.board_revision(),
                ..shown.overlaid()
            },
            _ => Overlaid {
                is_stale: true,
                ..Overlaid::default()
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
                self.findings.want_shot(
                    document,
                    Shot::Analysis {
                        analysis,
                        seed: self.seed,
                    },
                );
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
