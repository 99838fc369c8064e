//! What came in from a class, before it is marked.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{Error, Result};
use crate::file;
use crate::model::HandIn;
use crate::text::t;

/// A hand-in as it was read, or why it could not be.
#[derive(Clone)]
pub struct ReceivedHandIn {
    pub file: PathBuf,
    pub hand_in: Result<HandIn>,
    /// What to keep of it, damaged or not. It is empty for a file that holds no hand-in.
    pub text: String,
    /// When its file was last written, since 1970.
    pub modified: Option<Duration>,
    /// Its file was not sound Unicode.
    pub is_guessed: bool,
}

impl ReceivedHandIn {
    /// All that a file or a paste holds.
    pub fn from_bytes(
        file: &Path,
        bytes: Result<Vec<u8>>,
        modified: Option<Duration>,
    ) -> Vec<Self> {
        let found = match bytes.and_then(|bytes| file::hand_ins(&bytes)) {
            Ok(found) => found,
            Err(error) => return vec![Self::fault(file, error)],
        };
        let mut all = Vec::new();
        for (hand_in, text) in found.each {
            all.push(Self {
                file: file.to_owned(),
                hand_in,
                text,
                modified,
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
            text: String::new(),
            modified: None,
            is_guessed: false,
        }
    }
}

/// The places of the hand-ins, the oldest first: by the time that each states, or else by when it
/// arrived. A file arrived when it was written, and a paste after all that is listed before it.
pub fn in_order_of_time(received: &[ReceivedHandIn]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..received.len()).collect();
    sort_by_known(&mut order, |index| received[index].modified);
    sort_by_known(&mut order, |index| {
        received[index].hand_in.as_ref().ok()?.at
    });
    order
}

/// One whose time is not known stays after all that stood before it.
fn sort_by_known<Time: Ord + Copy>(order: &mut [usize], time_of: impl Fn(usize) -> Option<Time>) {
    let mut times = vec![None; order.len()];
    let mut latest = None;
    for &index in order.iter() {
        latest = latest.max(time_of(index));
        times[index] = time_of(index).or(latest);
    }
    order.sort_by_key(|&index| times[index]);
}
