//! Shows a shot of a document in the background.

use crate::document::Document;
use crate::editor::jobs::Job;
use crate::grid::{Revision, Size};
use crate::kinds::{Shot, Shown};
use crate::puzzle::{Halt, Progress};
use crate::text::Language;

/// All that decides what a shot gives.
#[derive(Clone, PartialEq)]
pub struct ShotKey {
    pub shot: Shot,
    pub board: Revision,
    pub size: Size,
    language: Language,
}

pub type ShotJob = Job<ShotKey, Shown>;

impl ShotJob {
    pub fn want_shot(&mut self, document: &Document, shot: Shot) {
        self.want(key(document, shot.clone()), work(document, shot));
    }
}

fn key(document: &Document, shot: Shot) -> ShotKey {
    ShotKey {
        shot,
        board: document.board_revision(),
        size: document.size(),
        language: Language::current(),
    }
}

fn work(document: &Document, shot: Shot) -> impl FnOnce(&Progress) -> Result<Shown, Halt> + use<> {
    let board = document.board().clone();
    move |progress| Ok(shot.show(&board, progress)?)
}
