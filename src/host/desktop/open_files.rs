//! The files of the open documents. Knowing what each held when it was last read or written, this
//! can tell a change by another program.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use crate::error::{Error, Result};
use crate::file::disk;
use crate::host::messages::{FileChange, HostEvent, KnownFile, SaveConflict};
use crate::import::{self, PuzzleReading};
use crate::model::{DocumentId, Workbook};
use crate::text::t;

#[derive(Default)]
pub struct OpenFiles {
    files: BTreeMap<DocumentId, OpenFile>,
}

struct OpenFile {
    link: KnownFile,
    /// From when it was last looked at, if it was there.
    stamp: Option<Stamp>,
}

/// Cheap to get, and changes when the file does.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

/// A file that has been read, and is not yet any document's.
pub struct ReadFile {
    readings: Vec<PuzzleReading>,
    /// An import does not belong to its file.
    own: Option<OpenFile>,
}

impl ReadFile {
    pub fn at(path: &Path) -> Result<Self> {
        // A pipe or a device might never end.
        if fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir()) {
            return Err(Error::new(t!("error-not-text")).in_file(path));
        }
        let stamp = stamp(path);
        let bytes = disk::read(path)?;
        let readings = import::readings(&bytes).map_err(|error| error.in_file(path))?;
        let mut own = None;
        if readings[0].is_puzzle_file {
            let link = KnownFile::new(path, &bytes);
            own = Some(OpenFile { link, stamp });
        }
        Ok(Self { readings, own })
    }
}

impl OpenFiles {
    pub fn open(&mut self, id: DocumentId, file: ReadFile) -> Vec<PuzzleReading> {
        if let Some(own) = file.own {
            self.files.insert(id, own);
        }
        file.readings
    }

    /// Takes on the file of a recovered document. The next look will compare its contents.
    pub fn adopt(&mut self, id: DocumentId, link: KnownFile) {
        self.files.insert(id, OpenFile { link, stamp: None });
    }

    pub fn close(&mut self, id: DocumentId) {
        self.files.remove(&id);
    }

    /// Keeps watching the files that a change has moved.
    pub fn follow(&mut self, change: &FileChange) {
        for file in self.files.values_mut() {
            if let Some(path) = change.moved(&file.link.path) {
                file.link.path = path;
            }
        }
    }

    pub fn link(&self, id: DocumentId) -> Option<&KnownFile> {
        Some(&self.files.get(&id)?.link)
    }

    pub fn obstacle(&self, id: DocumentId, path: &Path) -> Option<SaveConflict> {
        if !path.is_file() {
            return None;
        }
        match self.link(id) {
            Some(link) if disk::is_same_file(&link.path, path) => {
                if is_unchanged(link) {
                    None
                } else {
                    Some(SaveConflict::OutsideChange)
                }
            }
            _ => Some(SaveConflict::AnotherFile),
        }
    }

    pub fn save(&mut self, id: DocumentId, path: &Path, workbook: &Workbook) -> Result<()> {
        let text = workbook.to_file()?;
        disk::write(path, text.as_bytes())?;
        let link = KnownFile::new(path, text.as_bytes());
        self.files.insert(
            id,
            OpenFile {
                link,
                stamp: stamp(path),
            },
        );
        Ok(())
    }

    /// Each change is reported once.
    pub fn changes(&mut self) -> Vec<HostEvent> {
        let mut changes = Vec::new();
        for (&id, file) in &mut self.files {
            let now = stamp(&file.link.path);
            if now != file.stamp && !is_unchanged(&file.link) {
                changes.push(HostEvent::Changed {
                    id,
                    is_gone: now.is_none(),
                });
            }
            file.stamp = now;
        }
        changes
    }
}

fn is_unchanged(link: &KnownFile) -> bool {
    disk::read(&link.path).is_ok_and(|bytes| link.is_of(&bytes))
}

fn stamp(path: &Path) -> Option<Stamp> {
    let about = fs::metadata(path).ok()?;
    Some(Stamp {
        modified: about.modified().ok()?,
        length: about.len(),
    })
}
