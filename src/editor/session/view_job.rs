//! Shows a view spec of a document in the background.

use crate::editor::jobs::Job;
use crate::grid::{Revision, Size};
use crate::model::{ComputedView, Document, ViewSpec};
use crate::progress::{Progress, WorkError};
use crate::text::Language;

/// All that decides what a view spec gives.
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
        self.want(key(document, spec.clone()), work(document, spec));
    }
}

fn key(document: &Document, spec: ViewSpec) -> ViewInputs {
    ViewInputs {
        spec,
        board: document.board_revision(),
        size: document.size(),
        language: Language::current(),
    }
}

fn work(
    document: &Document,
    spec: ViewSpec,
) -> impl FnOnce(&Progress) -> Result<ComputedView, WorkError> + use<> {
    let board = document.board().clone();
    move |progress| Ok(spec.show(&board, progress)?)
}
