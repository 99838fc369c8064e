//! The library's ways to read a file.

use std::path::Path;

use super::read::{read_all, read_only_puzzle};
use super::reading::ImportHints;
use crate::error::Result;
use crate::file::disk;
use crate::model::{Puzzle, Workbook};

impl Puzzle {
    /// Reads a puzzle file, a workbook of one puzzle, or any other text that holds one board of a kind
    /// that can be told from it.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = disk::read(path)?;
        read_only_puzzle(&bytes).map_err(|error| error.in_file(path))
    }
}

impl Workbook {
    /// Reads a workbook, a puzzle file, or any other text that holds boards whose kinds can be told from it.
    /// [`Workbook`] has an example.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let (workbook, _) = read_all(&disk::read(path)?, &ImportHints::default())
            .map_err(|error| error.in_file(path))?;
        Ok(workbook)
    }
}
