//! The limits on a board and on a file, and the lower ones of a browser, where work shares one thread with the page.

use std::cell::Cell;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::t;

#[derive(Clone, Copy, Debug)]
pub struct BrowserLimits {
    pub max_side: u32,
    pub max_bytes: usize,
    pub time_for_a_job: Duration,
}

thread_local! {
    static CURRENT: Cell<Option<BrowserLimits>> = const { Cell::new(None) };
}

impl BrowserLimits {
    /// The judges' largest board is a city map of 500 a side.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub const OF_A_BROWSER: Self = Self {
        max_side: 500,
        max_bytes: 8 << 20,
        time_for_a_job: Duration::from_secs(2),
    };

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn impose(self) {
        CURRENT.set(Some(self));
    }

    /// A desktop has none.
    pub fn current() -> Option<Self> {
        CURRENT.get()
    }

    pub fn check_size(size: Size) -> Result<()> {
        match Self::current() {
            Some(limits) if size.rows.max(size.cols) > limits.max_side as usize => {
                Err(Error::new(t!("browser-too-large", most = limits.max_side)))
            }
            _ => Ok(()),
        }
    }

    pub fn check_bytes(bytes: usize) -> Result<()> {
        match Self::current() {
            Some(limits) if bytes > limits.max_bytes => Err(Error::new(t!(
                "browser-too-many-bytes",
                mebibytes = limits.max_bytes >> 20
            ))),
            _ => Ok(()),
        }
    }

    pub fn too_slow(self) -> Error {
        Error::new(t!(
            "browser-too-slow",
            seconds = self.time_for_a_job.as_secs()
        ))
    }
}

pub const MAX_FILE_BYTES: usize = 128 << 20;

pub fn too_many_bytes() -> Error {
    Error::new(t!("error-too-many-bytes", mebibytes = MAX_FILE_BYTES >> 20))
}

/// The most that can be opened here.
pub fn max_file_bytes() -> usize {
    BrowserLimits::current().map_or(MAX_FILE_BYTES, |limits| limits.max_bytes)
}

/// Refuses a board with no cells, or with a longer side than this or than the host allows.
pub fn check_size(size: Size, max_side: u32) -> Result<()> {
    if size.rows == 0 || size.cols == 0 {
        return Err(Error::new(t!("error-no-cells")));
    }
    if size.rows.max(size.cols) > max_side as usize {
        return Err(Error::new(t!("error-too-large", most = max_side)));
    }
    BrowserLimits::check_size(size)
}
