//! Design mode, the only one that edits: drawing, analysing, and what is odd about the board.

mod analysis;
mod drawing;

use std::time::Duration;

use self::drawing::Drawing;
use super::shared::{Session, Shared};
use crate::editor::jobs::{Job, Workers};
use crate::error::Result;
use crate::grid::Revision;
use crate::kinds::Shot;
use crate::puzzle::{Overlaid, Overlays, Pointer, Toolbar};
use crate::scene::Scene;
use crate::text::Language;

pub use self::analysis::Analysis;
pub use self::drawing::LineEdit;

#[derive(Default)]
pub struct Design {
    pub drawing: Drawing,
    pub analysis: Analysis,
    warnings: Job<(Revision, Language), Vec<String>>,
}

impl Design {
    /// Things about the board that are legal but probably not meant.
    pub fn warnings(&self) -> &[String] {
        match self.warnings.latest() {
            Some((_, warnings)) => warnings,
            None => &[],
        }
    }
}

impl Session for Design {
    fn follow(&mut self, shared: &mut Shared, workers: &mut Workers) {
        self.drawing.follow(shared);
        self.analysis.update(&shared.document, workers);

        let board = shared.document.board().clone();
        let key = (shared.document.board_revision(), Language::current());
        self.warnings
            .want(key, move |_| Ok(board.kind().warnings()));
        self.warnings.poll(workers);
    }

    fn update(&mut self, shared: &mut Shared, _: Duration, workers: &mut Workers) -> Result<()> {
        self.analysis
            .update_preview(&shared.document, shared.viewport.hovered, workers);
        Ok(())
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.drawing.let_go(shared);
    }

    fn overlaid(&self, shared: &Shared) -> Overlaid {
        match self.analysis.chosen() {
            Some(_) => self.analysis.overlaid(&shared.document),
            None => shared.answer_overlaid(),
        }
    }

    fn shot(&self, shared: &Shared) -> Shot {
        self.analysis.shot().unwrap_or_else(|| shared.answer.shot())
    }

    fn draw_marks(&self, shared: &Shared, toolbar: Toolbar, scene: &mut Scene) {
        if let Some(preview) = self.analysis.preview() {
            // It is only a maybe, and the analysis must stay legible under it.
            scene.faded(0.5, |scene| preview.draw(scene, &Overlays::default()));
        }
        self.drawing.draw(shared, toolbar, scene);
        shared.viewport.draw_cursor(scene);
    }

    fn point(&mut self, shared: &mut Shared, pointer: Pointer, toolbar: Toolbar) -> Result<()> {
        self.drawing.point(shared, pointer, toolbar)
    }
}
