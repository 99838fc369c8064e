//! Where a document came from, which decides its name and where it is saved.

use std::path::PathBuf;

use super::workbook::Workbook;
use crate::text::{one_line, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    Example(&'static str),
    /// A built-in lesson, by its ID.
    Lesson(&'static str),
    /// Read from a file that is not a puzzle file, and is never written to.
    Imported(PathBuf),
    /// Someone has sent it, and it is to be looked at before it is edited.
    Link,
    File(PathBuf),
}

impl Origin {
    /// The title, or else the file's name, or else the kind.
    pub fn name_of(&self, workbook: &Workbook) -> String {
        let is_one_puzzle = workbook.count() == 1;
        let mut name = one_line(&workbook.title);
        if name.is_empty() && is_one_puzzle {
            name = one_line(&workbook.puzzle(0).title);
        }
        match self {
            _ if !name.is_empty() => name,
            Self::File(path) | Self::Imported(path) => {
                one_line(&path.file_stem().unwrap_or_default().to_string_lossy())
            }
            _ if is_one_puzzle => workbook.puzzle(0).name(),
            _ => t!("workbook"),
        }
    }
}
