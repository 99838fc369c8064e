//! Renames, copies and throws away the user's files, and never replaces one.

use std::fs;
use std::path::Path;

use crate::error::{Error, Result, io_error};
use crate::file::disk;
use crate::host::messages::FileChange;
use crate::text::t;

pub fn make(change: &FileChange) -> Result<()> {
    match change {
        FileChange::Rename { from, to } => {
            // Where names ignore case, a change of case alone finds the file itself in the way.
            let is_change_of_case =
                from.as_os_str().eq_ignore_ascii_case(to) && disk::is_same_file(from, to);
            if !is_change_of_case {
                check_free(to)?;
            }
            fs::rename(from, to).map_err(|error| io_error(&error, from))
        }
        FileChange::Copy { from, to } => {
            check_free(to)?;
            disk::write(to, &disk::read(from)?)
        }
        FileChange::Trash(path) | FileChange::Erase(path) => {
            trash::delete(path).map_err(|_| Error::new(t!("error-no-trash")).in_file(path))
        }
        FileChange::NewFolder(path) => {
            check_free(path)?;
            fs::create_dir_all(path).map_err(|error| io_error(&error, path))
        }
    }
}

fn check_free(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(Error::new(t!("error-name-taken")).in_file(path));
    }
    Ok(())
}
