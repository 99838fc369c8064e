//! An open workbook: its history, where it came from, and whether it is saved.

use std::path::Path;

use super::history::History;
use super::origin::Origin;
use super::puzzle::{MAX_TITLE_LENGTH, Puzzle};
use super::workbook::Workbook;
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
    pub fn new(workbook: impl Into<Workbook>, origin: Origin) -> Self {
        let history = History::new(workbook);
        Self {
            saved: Some(history.revision()),
            history,
            origin,
        }
    }

    pub fn workbook(&self) -> &Workbook {
        self.history.workbook()
    }

    /// The one on show.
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
        self.origin.name_of(self.workbook())
    }

    /// Its workbook, in which one puzzle with no title has taken the name of its file.
    pub fn titled_workbook(&self) -> Workbook {
        let mut workbook = self.workbook().clone();
        let has_file = matches!(self.origin, Origin::File(_) | Origin::Imported(_));
        if has_file && workbook.count() == 1 && self.puzzle().title.is_empty() {
            let title = self.name().chars().take(MAX_TITLE_LENGTH).collect();
            workbook.edit(0, |puzzle| puzzle.title = title);
        }
        workbook
    }

    /// The file that Save writes to, if it has one.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            _ => None,
        }
    }

    /// Whether it has pages that are there to be edited. A built-in lesson or a link is only played.
    pub fn has_own_pages(&self) -> bool {
        let is_given =
            matches!(self.origin, Origin::Lesson(_) | Origin::Link) && !self.is_modified();
        !is_given && !self.workbook().pages().is_empty()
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
