//! Recovery copies of unsaved work.
//!
//! Each running editor has a folder of its own under `recovery`, and holds a lock on a file in it. The system
//! frees the lock however the editor ends, so a folder whose lock can be taken is one that was left behind.
//! A copy is an ordinary puzzle file, `N.ron`. If it has a file of its own, `N.link` says which.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Link;
use crate::disk;
use crate::editor::tab::TabId;
use crate::error::{Result, io_error};
use crate::format::Puzzle;

/// Unsaved work from an editor that is no longer running.
#[derive(Clone, Debug)]
pub struct Orphan {
    pub copy: PathBuf,
    pub puzzle: Puzzle,
    pub link: Option<Link>,
}

/// A folder whose lock is held. It is removed at the end, unless copies are left in it.
struct Claim {
    folder: PathBuf,
    lock: Option<File>,
}

impl Claim {
    fn take(folder: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join("lock"))?;
        lock.try_lock()?;
        Ok(Self {
            folder,
            lock: Some(lock),
        })
    }

    fn copies(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut copies: Vec<PathBuf> = paths
            .filter(|path| path.extension().is_some_and(|end| end == "ron"))
            .collect();
        copies.sort();
        copies
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.lock = None;
        if self.copies().is_empty() {
            fs::remove_dir_all(&self.folder).ok();
        }
    }
}

pub struct Recovery {
    root: PathBuf,
    own: Option<Claim>,
    left_behind: Vec<Claim>,
}

impl Recovery {
    pub fn new(state: &Path) -> Self {
        Self {
            root: state.join("recovery"),
            own: None,
            left_behind: Vec::new(),
        }
    }

    /// Claims every folder that was left behind. Returns their work, and where damaged copies were put.
    pub fn find_orphans(&mut self) -> (Vec<Orphan>, Vec<PathBuf>) {
        let folders = fs::read_dir(&self.root)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        // A folder with no lock file is one that another editor is only now setting up.
        self.left_behind = folders
            .filter(|folder| folder.join("lock").exists())
            .flat_map(Claim::take)
            .collect();
        let (mut orphans, mut damaged) = (Vec::new(), Vec::new());
        for copy in self.left_behind.iter().flat_map(Claim::copies) {
            let link = disk::read(&copy.with_extension("link"))
                .ok()
                .and_then(|bytes| serde_json::from_slice(&bytes).ok());
            let text = disk::read(&copy)
                .ok()
                .and_then(|bytes| String::from_utf8(bytes).ok());
            match text.and_then(|text| Puzzle::from_ron(&text).ok()) {
                Some(puzzle) => orphans.push(Orphan { copy, puzzle, link }),
                None => damaged.push(self.set_aside(&copy).unwrap_or(copy)),
            }
        }
        (orphans, damaged)
    }

    fn set_aside(&self, copy: &Path) -> io::Result<PathBuf> {
        let folder = self.root.with_file_name("damaged");
        fs::create_dir_all(&folder)?;
        let (_, aside) = tempfile::Builder::new()
            .prefix("copy-")
            .suffix(".ron")
            .tempfile_in(folder)?
            .keep()?;
        fs::rename(copy, &aside).map(|()| aside)
    }

    fn own_folder(&mut self) -> io::Result<&Path> {
        // Someone may have tidied the folder away under a running editor.
        self.own.take_if(|claim| !claim.folder.is_dir());
        if self.own.is_none() {
            fs::create_dir_all(&self.root)?;
            self.own = Some(Claim::take(
                tempfile::Builder::new()
                    .prefix("run-")
                    .tempdir_in(&self.root)?
                    .keep(),
            )?);
        }
        Ok(self.own.as_ref().map_or(&self.root, |claim| &claim.folder))
    }

    pub fn keep(&mut self, tab: TabId, puzzle: &Puzzle, link: Option<&Link>) -> Result<()> {
        let root = self.root.clone();
        let copy = self
            .own_folder()
            .map_err(|error| io_error(&error, &root))?
            .join(format!("{}.ron", tab.0));
        puzzle.save(&copy)?;
        link.and_then(|link| serde_json::to_vec(link).ok())
            .map_or(Ok(()), |json| {
                disk::write(&copy.with_extension("link"), &json)
            })
    }

    pub fn release(&self, tab: TabId) {
        if let Some(claim) = &self.own {
            remove(&claim.folder.join(format!("{}.ron", tab.0)));
        }
    }
}

/// A copy that will not go is only offered once more, so a failure needs no message.
pub fn remove(copy: &Path) {
    fs::remove_file(copy).ok();
    fs::remove_file(copy.with_extension("link")).ok();
}
