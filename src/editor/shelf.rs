//! The user's own folder of puzzles, read for the gallery.

use std::fs;
use std::path::{Path, PathBuf};

use crate::disk;
use crate::error::{Result, io_error};
use crate::format::Puzzle;
use crate::puzzle::{Progress, Stop};

/// The gallery lists no more files than this.
pub const MOST_FILES: usize = 200;
/// A larger file is listed, but not read for a thumbnail.
const LARGEST_PREVIEWED: u64 = 2 << 20;

/// A file in the user's folder.
pub struct Shelved {
    pub path: PathBuf,
    /// `None` if it is too large to preview.
    pub puzzle: Option<Result<Puzzle>>,
}

/// The puzzle files in a folder, by name. A folder that does not exist yet is empty.
pub fn scan(folder: &Path, progress: &Progress) -> Result<Result<Vec<Shelved>>, Stop> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Ok(Vec::new())),
        Err(error) => return Ok(Err(io_error(&error, folder))),
    };
    let is_puzzle = |path: &PathBuf| disk::has_extension(path, "ron") && path.is_file();
    let mut paths: Vec<PathBuf> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(is_puzzle)
        .collect();
    paths.sort();
    let shelve = |path: PathBuf| {
        let is_small = fs::metadata(&path).is_ok_and(|about| about.len() <= LARGEST_PREVIEWED);
        progress.check().map(|()| Shelved {
            puzzle: is_small.then(|| Puzzle::load(&path)),
            path,
        })
    };
    paths
        .into_iter()
        .take(MOST_FILES)
        .map(shelve)
        .collect::<Result<_, Stop>>()
        .map(Ok)
}
