//! One hand-in with its marks.

use std::borrow::Cow;
use std::path::PathBuf;

use super::mark::{AttemptVerdict, Mark};
use super::note::MarkingNote;
use crate::text::t;

pub struct MarkedStudent {
    pub file: PathBuf,
    pub name: String,
    pub number: Option<usize>,
    /// One for each puzzle.
    pub marks: Vec<Mark>,
    pub notes: Vec<MarkingNote>,
    /// Another hand-in of the same student has the marks that count.
    pub is_superseded: bool,
    /// The puzzles whose marks come from an earlier hand-in, each with what this one alone would give.
    pub replaced: Vec<(usize, AttemptVerdict)>,
}

impl MarkedStudent {
    /// With the number, if there is one.
    pub fn label(&self) -> String {
        let name = if self.name.is_empty() {
            t!("student-unnamed")
        } else {
            self.name.clone()
        };
        match self.number {
            Some(number) => t!("numbered", number = number, name = name),
            None => name,
        }
    }

    pub fn note_sentences(&self) -> Vec<String> {
        self.notes.iter().map(MarkingNote::sentence).collect()
    }

    /// Whether some of its attempts were made on boards that the workbook does not have.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_strays(&self) -> bool {
        self.notes
            .iter()
            .any(|note| matches!(note, MarkingNote::OtherBoards(_)))
    }

    /// The places of the puzzles that this very hand-in has an attempt at.
    pub fn own_attempts(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.marks.len()).collect();
        places.retain(|&index| self.own_mark(index).attempt.is_some());
        places
    }

    pub(super) fn own_mark(&self, index: usize) -> Cow<'_, Mark> {
        match self.replaced.iter().find(|&&(place, _)| place == index) {
            Some(&(_, verdict)) => Cow::Owned(Mark::without_attempt(verdict)),
            None => Cow::Borrowed(&self.marks[index]),
        }
    }

    pub fn best_count(&self) -> usize {
        let is_best = |mark: &&Mark| mark.verdict == AttemptVerdict::Best;
        self.marks.iter().filter(is_best).count()
    }

    pub fn set_count(&self) -> usize {
        self.marks.iter().filter(|one| one.verdict.counts()).count()
    }
}
