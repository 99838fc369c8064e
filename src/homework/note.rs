//! What a teacher should know of a hand-in that was marked.

use std::path::PathBuf;

use crate::text::t;

/// Puzzles count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// An attempt at a worked example, or at another student's puzzle.
    NotSet(usize),
    /// Attempts on boards that the workbook does not have.
    OtherBoards(Vec<usize>),
    /// The one puzzle of this student is no longer in the place that their number gives.
    Moved(usize),
    AgainBelow,
    AgainIn(PathBuf),
    /// With the other student's name.
    SameNumber(String),
    GuessedName,
}

impl Note {
    fn sentence(&self) -> String {
        match self {
            Self::NotSet(puzzle) => t!("note-not-set", puzzle = *puzzle),
            Self::OtherBoards(puzzles) => {
                let puzzles: Vec<String> = puzzles.iter().map(usize::to_string).collect();
                t!("error-other-boards", puzzles = puzzles.join(", "))
            }
            Self::Moved(puzzle) => t!("note-moved", puzzle = *puzzle),
            Self::AgainBelow => t!("note-handed-in-below"),
            Self::AgainIn(file) => t!("note-handed-in-again", file = file.display().to_string()),
            Self::SameNumber(other) => t!("note-same-number", student = other.as_str()),
            Self::GuessedName => t!("note-guessed-name"),
        }
    }
}

pub fn sentences(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::sentence).collect()
}
