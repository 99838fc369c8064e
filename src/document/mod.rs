//! What is saved, apart from anyone looking at it: a puzzle under its history. Also the shots that
//! say what to show of a puzzle, and the lessons, whose pages are shots.

mod history;
mod lesson;
mod origin;
mod shot;

use std::path::Path;

pub use self::history::History;
pub use self::lesson::{LESSONS, Lesson, Page};
pub use self::origin::Origin;
pub use self::shot::{Shot, Shown};
use crate::format::Puzzle;
use crate::grid::{Revision, Size};
use crate::kinds::Board;

/// Names an open document. A later one has a higher number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DocumentId(pub u64);

pub struct Document {
    pub history: History,
    pub origin: Origin,
    /// The state that needs no saving, if there is one.
    saved: Option<Revision>,
}

impl Document {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        let history = History::new(puzzle);
        Self {
            saved: Some(history.revision()),
            history,
            origin,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.puzzle()
    }

    pub fn board(&self) -> &Board {
        &self.puzzle().board
    }

    /// Stays the same when only the title or the notes change.
    pub fn board_revision(&self) -> Revision {
        self.history.board_revision()
    }

    pub fn size(&self) -> Size {
        self.board().kind().size()
    }

    pub fn name(&self) -> String {
        self.origin.name_of(self.puzzle())
    }

    /// The file that Save writes to, if it has one.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File { path, .. } => Some(path),
            Origin::New | Origin::Example(_) | Origin::Imported(_) => None,
        }
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.history.revision())
    }

    pub fn mark_saved(&mut self, revision: Revision, file: Origin) {
        self.saved = Some(revision);
        self.origin = file;
    }

    /// For when none of its states is on the disk.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }
}
