//! What came in from a class, before it is marked.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::format::{self, HandIn};
use crate::text::t;

/// A hand-in as it was read, or why it could not be.
#[derive(Clone)]
pub struct Received {
    pub file: PathBuf,
    pub hand_in: Result<HandIn>,
    /// Its file was not sound Unicode.
    pub is_guessed: bool,
}

impl Received {
    /// All that a file or a paste holds.
    pub fn from_bytes(file: &Path, bytes: Result<Vec<u8>>) -> Vec<Self> {
        let found = match bytes.and_then(|bytes| format::hand_ins(&bytes)) {
            Ok(found) => found,
            Err(error) => return vec![Self::fault(file, error)],
        };
        let mut all = Vec::new();
        for hand_in in found.each {
            all.push(Self {
                file: file.to_owned(),
                hand_in,
                is_guessed: found.is_guessed,
            });
        }
        all
    }

    /// A folder that the search for files gave back, since it found none there or went no deeper.
    pub fn folder(path: &Path) -> Self {
        Self::fault(path, Error::new(t!("error-folder-of-nothing")))
    }

    fn fault(file: &Path, error: Error) -> Self {
        Self {
            file: file.to_owned(),
            hand_in: Err(error),
            is_guessed: false,
        }
    }
}
