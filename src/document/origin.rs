//! Where a document came from, which decides its name and where it is saved.

use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;

use crate::format::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    Example(&'static str),
    /// Read from a file that is not a puzzle file, and is never written to.
    Imported(PathBuf),
    File {
        path: PathBuf,
        has_comments: bool,
    },
}

impl Origin {
    /// The title, or else the file's name, or else the kind.
    pub fn name_of(&self, puzzle: &Puzzle) -> String {
        // File names on macOS hold Hangul as separate letters, which no bundled font has.
        self.name_as_stored(puzzle).nfc().collect()
    }

    fn name_as_stored(&self, puzzle: &Puzzle) -> String {
        let words: Vec<&str> = puzzle.title.split_whitespace().collect();
        if !words.is_empty() {
            return words.join(" ");
        }
        match self {
            Self::File { path, .. } | Self::Imported(path) => path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            Self::New | Self::Example(_) => puzzle.board.kind().info().name(),
        }
    }
}
