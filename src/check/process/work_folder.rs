//! The temporary folder of a check. One that a killed Pathboard has left goes at the next check.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = "pathboard-";
/// It is locked for as long as the folder is in use. The system unlocks it when the owner dies.
const LOCK_FILE: &str = "pathboard-check.lock";

pub struct WorkFolder {
    // Dropped in this order, since Windows removes no file that is open.
    _lock: File,
    folder: TempDir,
}

impl WorkFolder {
    pub fn new() -> io::Result<Self> {
        remove_abandoned();
        let folder = TempDir::with_prefix(PREFIX)?;
        // It gets its name only once it is locked, or another check could take it for abandoned.
        let unnamed = folder.path().join("lock");
        let lock = File::create(&unnamed)?;
        if lock.lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK_FILE))?;
        }
        Ok(Self {
            _lock: lock,
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn remove_abandoned() {
    let Ok(entries) = fs::read_dir(std::env::temp_dir()) else {
        return;
    };
    for entry in entries.flatten() {
        let lock = entry.path().join(LOCK_FILE);
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|sort| sort.is_dir())
            && lock.is_file();
        if is_ours && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok()) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
