//! How an algorithm is watched.
//!
//! Each algorithm is one plain loop that calls `watch.see(step, state)?`. What happens then is up to the
//! watcher: nothing, counting, keeping what a picture needs, or stopping the loop at a step of playback.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crate::grid::Cell;

/// The watcher wants the loop to end now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop;

/// One thing that an algorithm did.
pub trait Step: Copy + Send + Sync {
    /// The algorithm's queue, heap or stack, as playback shows it.
    type State: Send + Sync;
    /// What the steps so far add up to: the values on the board.
    type Trace: Send + Sync;

    fn record(&self, trace: &mut Self::Trace);

    /// Picks the lines of pseudocode to light.
    fn tag(&self) -> &'static str;

    /// The cell that this step works out.
    fn subject(&self) -> Option<Cell>;

    /// The layer, row or cost being worked on. A new one is a key moment.
    fn stage(&self) -> Option<u64>;

    /// Whether this is a key moment in itself.
    fn is_notable(&self) -> bool;
}

pub trait Watch<S: Step> {
    /// `state` is called only if the watcher stops here, so it may be slow.
    fn see(&mut self, step: S, state: impl FnOnce() -> S::State) -> Result<(), Stop>;
}

/// Shared between a worker and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    thousandths: AtomicU32,
}

impl Progress {
    /// Runs work that nobody can cancel.
    pub fn unattended<T>(work: impl FnOnce(&Self) -> Result<T, Stop>) -> T {
        work(&Self::default()).expect("nobody else holds this progress")
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.cancelled.load(Ordering::Relaxed) {
            Err(Stop)
        } else {
            Ok(())
        }
    }

    /// Notes how far the work has got, and says whether to go on.
    pub fn report(&self, done: u64, expected: u64) -> Result<(), Stop> {
        self.thousandths.store(
            (done * 1000 / expected.max(1)).min(1000) as u32,
            Ordering::Relaxed,
        );
        self.check()
    }

    pub fn fraction(&self) -> f32 {
        self.thousandths.load(Ordering::Relaxed) as f32 / 1000.0
    }
}

/// For when only the answer matters. It compiles to nothing.
pub struct Unwatched;

impl Unwatched {
    pub fn run<T>(work: impl FnOnce(&mut Self) -> Result<T, Stop>) -> T {
        work(&mut Self).expect("this watcher never stops a loop")
    }
}

impl<S: Step> Watch<S> for Unwatched {
    #[inline(always)]
    fn see(&mut self, _: S, _: impl FnOnce() -> S::State) -> Result<(), Stop> {
        Ok(())
    }
}

/// Counts steps, reports progress, and stops when the job is cancelled.
pub struct Meter<'a> {
    pub steps: u64,
    expected: u64,
    progress: &'a Progress,
}

impl<'a> Meter<'a> {
    pub fn new(progress: &'a Progress, expected_steps: usize) -> Self {
        Self {
            steps: 0,
            expected: expected_steps as u64,
            progress,
        }
    }

    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps.is_multiple_of(1 << 13) {
            self.progress.report(self.steps, self.expected)
        } else {
            Ok(())
        }
    }
}

impl<S: Step> Watch<S> for Meter<'_> {
    #[inline(always)]
    fn see(&mut self, _: S, _: impl FnOnce() -> S::State) -> Result<(), Stop> {
        self.tick()
    }
}

/// Keeps the trace for a picture, and passes each step on.
pub struct Recorder<'a, S: Step, W> {
    pub trace: &'a mut S::Trace,
    pub next: &'a mut W,
}

impl<S: Step, W: Watch<S>> Watch<S> for Recorder<'_, S, W> {
    #[inline(always)]
    fn see(&mut self, step: S, state: impl FnOnce() -> S::State) -> Result<(), Stop> {
        step.record(self.trace);
        self.next.see(step, state)
    }
}
