//! Computes a view of a document's board in the background.

use crate::editor::jobs::Job;
use crate::grid::{Revision, Size};
use crate::model::{ComputedView, Document, ViewSpec};
use crate::text::Language;

/// All that decides which view is computed.
#[derive(Clone, PartialEq)]
pub struct ViewInputs {
    pub spec: ViewSpec,
    pub board: Revision,
    pub size: Size,
    language: Language,
}

pub type ViewJob = Job<ViewInputs, ComputedView>;

impl ViewJob {
    pub fn want_spec(&mut self, document: &Document, spec: ViewSpec) {
        let inputs = ViewInputs {
            spec: spec.clone(),
            board: document.board_revision(),
            size: document.size(),
            language: Language::current(),
        };
        let board = document.board().clone();
        self.want(inputs, move |progress| Ok(spec.show(&board, progress)?));
    }
}
