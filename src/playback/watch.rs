//! How an algorithm is watched.
//!
//! Each algorithm is one plain loop that calls `watch.see(step, state)?`. The watch counts the
//! step, may add it to a picture, and may stop the loop there, which is how playback works.

use crate::grid::Cell;
use crate::progress::{Progress, StepMeter, Stopped};

/// One thing that an algorithm did.
pub trait Step: Copy + Send + Sync + 'static {
    /// The algorithm's queue, heap or stack, as playback shows it.
    type State;
    /// What the steps so far add up to: the values on the board.
    type Trace;

    fn record(&self, trace: &mut Self::Trace);

    /// Picks the lines of pseudocode to light.
    fn tag(&self) -> &'static str;

    /// The cell that this step works out.
    fn subject(&self) -> Option<Cell>;

    /// The layer, row or cost being worked on. A new one is a key moment.
    fn stage(&self) -> Option<u64> {
        None
    }

    /// Whether this is a key moment in itself.
    fn is_notable(&self) -> bool {
        false
    }
}

/// Called with each step and its index. It returns whether to stop there.
pub type Breakpoint<'a, S> = &'a mut dyn FnMut(u64, S) -> bool;

pub struct Watch<'a, S: Step> {
    meter: StepMeter<'a>,
    trace: Option<&'a mut S::Trace>,
    breakpoint: Option<Breakpoint<'a, S>>,
    /// Where the breakpoint stopped the loop, if it did.
    pub stopped_at: Option<(S, S::State)>,
}

impl<'a, S: Step> Watch<'a, S> {
    /// It only counts, and stops the loop if the work is cancelled.
    pub fn new(progress: &'a Progress, expected_steps: usize) -> Self {
        Self {
            meter: StepMeter::new(progress, expected_steps),
            trace: None,
            breakpoint: None,
            stopped_at: None,
        }
    }

    /// Runs an algorithm to its end, for when only the outcome matters.
    pub fn nothing<T>(algorithm: impl FnOnce(&mut Watch<S>) -> Result<T, Stopped>) -> T {
        Progress::unattended(|progress| algorithm(&mut Watch::new(progress, 0)))
    }

    pub fn record_in(&mut self, trace: &'a mut S::Trace) {
        self.trace = Some(trace);
    }

    pub fn stop_at(&mut self, breakpoint: Breakpoint<'a, S>) {
        self.breakpoint = Some(breakpoint);
    }

    /// How many steps the loop has got past.
    pub fn steps(&self) -> u64 {
        self.meter.steps
    }

    /// `state` is called only if the loop stops here, so it may be slow.
    #[inline(always)]
    pub fn see(&mut self, step: S, state: impl FnOnce() -> S::State) -> Result<(), Stopped> {
        if let Some(trace) = &mut self.trace {
            step.record(trace);
        }
        if let Some(breakpoint) = &mut self.breakpoint
            && breakpoint(self.meter.steps, step)
        {
            self.stopped_at = Some((step, state()));
            return Err(Stopped);
        }
        self.meter.tick()
    }
}
