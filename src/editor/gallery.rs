//! The user's own folder of puzzles, read for the gallery.

use std::path::{Path, PathBuf};

use super::jobs::{Job, Workers};
use crate::error::{Error, Result};
use crate::format::{self, Hints, Puzzle, has_extension};
use crate::grid::Revision;
use crate::host::Host;
use crate::puzzle::{Halt, Progress};

/// The gallery lists no more files than this.
pub const MOST_FILES: usize = 200;
/// A larger file is listed, but not read for a thumbnail.
const LARGEST_PREVIEWED: u64 = 2 << 20;

#[derive(Clone)]
pub struct GalleryFile {
    pub path: PathBuf,
    pub preview: Preview,
}

#[derive(Clone)]
pub enum Preview {
    Puzzle(Puzzle),
    Broken(Error),
    TooLarge,
}

pub struct Gallery {
    /// A new one makes it read the folder again.
    reading: Revision,
    files: Job<(PathBuf, Revision), Vec<GalleryFile>>,
}

impl Default for Gallery {
    fn default() -> Self {
        Self {
            reading: Revision::fresh(),
            files: Job::default(),
        }
    }
}

impl Gallery {
    /// By name, as they were last read.
    pub fn files(&self) -> Option<&Result<Vec<GalleryFile>>> {
        let (_, files) = self.files.last_outcome()?;
        Some(files)
    }

    pub fn refresh(&mut self) {
        self.reading = Revision::fresh();
    }

    pub fn update(&mut self, folder: PathBuf, workers: &mut Workers) {
        let host = workers.host.clone();
        self.files
            .want((folder.clone(), self.reading), move |progress| {
                read_folder(&*host, &folder, progress)
            });
        self.files.poll(workers);
    }
}

fn read_folder(
    host: &dyn Host,
    folder: &Path,
    progress: &Progress,
) -> Result<Vec<GalleryFile>, Halt> {
    let mut entries = host.list(folder)?;
    entries.retain(|entry| has_extension(&entry.path, "ron"));
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    entries.truncate(MOST_FILES);

    let mut files = Vec::new();
    for entry in entries {
        progress.check()?;
        let preview = if entry.bytes > LARGEST_PREVIEWED {
            Preview::TooLarge
        } else {
            match read_puzzle(host, &entry.path) {
                Ok(puzzle) => Preview::Puzzle(puzzle),
                Err(error) => Preview::Broken(error.in_file(&entry.path)),
            }
        };
        files.push(GalleryFile {
            path: entry.path,
            preview,
        });
    }
    Ok(files)
}

fn read_puzzle(host: &dyn Host, path: &Path) -> Result<Puzzle> {
    Ok(format::read(&host.read(path)?, &Hints::default())?.puzzle)
}
