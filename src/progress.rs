//! How slow work says how far it has got, and learns that it is no longer wanted.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crate::error::Error;

/// The work must end now: it was cancelled, or playback has reached the step that it wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Why work that can also fail ended with no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkError {
    Cancelled,
    Failed(Error),
}

impl From<Stopped> for WorkError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}

impl From<Error> for WorkError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Shared between a worker and whoever waits for it.
#[derive(Default)]
pub struct Progress {
    is_overdue: OnceLock<Box<dyn Fn() -> bool + Send + Sync>>,
    cancelled: AtomicBool,
    thousandths: AtomicU32,
}

impl Progress {
    /// Runs work that nobody can cancel.
    pub fn unattended<T>(work: impl FnOnce(&Self) -> Result<T, Stopped>) -> T {
        work(&Self::default()).expect("nobody else holds this progress")
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// For work that nobody could cancel in time, because it holds the only thread.
    pub fn stop_when(&self, is_overdue: impl Fn() -> bool + Send + Sync + 'static) {
        self.is_overdue.get_or_init(|| Box::new(is_overdue));
    }

    pub fn is_overdue(&self) -> bool {
        self.is_overdue.get().is_some_and(|is_overdue| is_overdue())
    }

    pub fn check(&self) -> Result<(), Stopped> {
        if self.is_cancelled() || self.is_overdue() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Notes how far the work has got, and says whether to go on.
    pub fn report(&self, done: u64, expected: u64) -> Result<(), Stopped> {
        let thousandths = (done * 1000 / expected.max(1)).min(1000);
        self.thousandths
            .store(thousandths as u32, Ordering::Relaxed);
        self.check()
    }

    pub fn fraction(&self) -> f32 {
        self.thousandths.load(Ordering::Relaxed) as f32 / 1000.0
    }
}

/// Counts the steps of a loop, and reports them seldom enough not to slow it down.
pub struct StepMeter<'a> {
    pub steps: u64,
    expected: u64,
    progress: &'a Progress,
}

impl<'a> StepMeter<'a> {
    const STEPS_BETWEEN_REPORTS: u64 = 8192;

    pub fn new(progress: &'a Progress, expected_steps: usize) -> Self {
        Self {
            steps: 0,
            expected: expected_steps as u64,
            progress,
        }
    }

    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.steps += 1;
        if self.steps.is_multiple_of(Self::STEPS_BETWEEN_REPORTS) {
            self.progress.report(self.steps, self.expected)?;
        }
        Ok(())
    }
}
