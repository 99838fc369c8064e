//! The lower limits of a browser, where work shares one thread with the page and must be short.

use std::cell::Cell;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::t;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub longest_side: u32,
    pub most_bytes: usize,
    pub time_for_a_job: Duration,
}

thread_local! {
    static CURRENT: Cell<Option<Limits>> = const { Cell::new(None) };
}

impl Limits {
    /// The judges' largest board is a city map of 500 a side.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub const OF_A_BROWSER: Self = Self {
        longest_side: 500,
        most_bytes: 8 << 20,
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
            Some(limits) if size.rows.max(size.cols) > limits.longest_side as usize => Err(
                Error::new(t!("browser-too-large", most = limits.longest_side)),
            ),
            _ => Ok(()),
        }
    }

    pub fn check_bytes(bytes: usize) -> Result<()> {
        match Self::current() {
            Some(limits) if bytes > limits.most_bytes => Err(Error::new(t!(
                "browser-too-many-bytes",
                mebibytes = limits.most_bytes >> 20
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
