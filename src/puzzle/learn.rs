//! Playback: runs an algorithm's own loop again and stops it at the step wanted.
//!
//! Nothing is recorded or reversed, so the queue on show is the real one.

use std::sync::Arc;

use super::block::CodeLine;
use super::{Algorithm, Block, Meter, Progress, Recorder, Step, Stop, View, Watch};
use crate::grid::Cell;

/// Past this many steps, running up to one of them is too slow to scrub.
pub const MOST_STEPS: u64 = 10_000_000;

/// What a kind supplies for playback.
pub trait Steppable {
    type Step: Step;
    type Outcome;

    fn run(
        &self,
        algorithm: &Algorithm,
        watch: &mut impl Watch<Self::Step>,
    ) -> Result<Self::Outcome, Stop>;

    fn blank_trace(&self, algorithm: &Algorithm) -> <Self::Step as Step>::Trace;

    /// What happened in this step, with the numbers.
    fn sentence(&self, algorithm: &Algorithm, step: Self::Step) -> String;

    fn step_view(
        &self,
        algorithm: &'static Algorithm,
        step: Self::Step,
        state: <Self::Step as Step>::State,
        trace: <Self::Step as Step>::Trace,
    ) -> Arc<dyn View>;

    /// Why a cell has its value. `choice` picks among the routes that show it, and the count of them is returned.
    fn why(
        &self,
        cell: Cell,
        choice: u64,
        progress: &Progress,
    ) -> Result<(Arc<dyn View>, u64), Stop>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Step(u64),
    /// The first step that works out this cell.
    Cell(Cell),
}

/// One step of playback.
#[derive(Clone)]
pub struct Frame {
    pub index: u64,
    pub sentence: String,
    pub code: Block,
    pub view: Arc<dyn View>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub steps: u64,
    /// In order.
    pub key_moments: Vec<u64>,
}

/// `Steppable` without its types, for the editor.
pub trait Learn {
    /// `None` past `MOST_STEPS`.
    fn timeline(
        &self,
        algorithm: &Algorithm,
        progress: &Progress,
    ) -> Result<Option<Timeline>, Stop>;

    /// `None` if the algorithm ends before it gets there.
    fn frame(
        &self,
        algorithm: &'static Algorithm,
        seek: Seek,
        progress: &Progress,
    ) -> Result<Option<Frame>, Stop>;

    fn ask_why(
        &self,
        cell: Cell,
        choice: u64,
        progress: &Progress,
    ) -> Result<(Arc<dyn View>, u64), Stop>;
}

/// Stops the loop at the first step for which `is_wanted(index, step, is_key_moment)` holds.
struct Seeker<'a, S: Step, F> {
    meter: Meter<'a>,
    stage: Option<u64>,
    is_wanted: F,
    found: Option<(S, S::State)>,
}

impl<'a, S: Step, F: FnMut(u64, &S, bool) -> bool> Seeker<'a, S, F> {
    fn new(progress: &'a Progress, is_wanted: F) -> Self {
        Self {
            meter: Meter::new(progress, MOST_STEPS as usize),
            stage: None,
            is_wanted,
            found: None,
        }
    }
}

impl<S: Step, F: FnMut(u64, &S, bool) -> bool> Watch<S> for Seeker<'_, S, F> {
    #[inline(always)]
    fn see(&mut self, step: S, state: impl FnOnce() -> S::State) -> Result<(), Stop> {
        let stage = step.stage().or(self.stage);
        let is_key_moment = step.is_notable() || stage != self.stage;
        self.stage = stage;
        if (self.is_wanted)(self.meter.steps, &step, is_key_moment) {
            self.found = Some((step, state()));
            return Err(Stop);
        }
        self.meter.tick()
    }
}

impl<K: Steppable> Learn for K {
    fn timeline(
        &self,
        algorithm: &Algorithm,
        progress: &Progress,
    ) -> Result<Option<Timeline>, Stop> {
        let mut key_moments = Vec::new();
        let mut seeker = Seeker::new(progress, |index, _: &K::Step, is_key_moment| {
            if is_key_moment {
                key_moments.push(index);
            }
            index == MOST_STEPS
        });
        let has_ended = self.run(algorithm, &mut seeker).is_ok();
        let steps = seeker.meter.steps;
        drop(seeker);
        progress.check()?;
        Ok(has_ended.then_some(Timeline { steps, key_moments }))
    }

    fn frame(
        &self,
        algorithm: &'static Algorithm,
        seek: Seek,
        progress: &Progress,
    ) -> Result<Option<Frame>, Stop> {
        let mut seeker = Seeker::new(progress, |index, step: &K::Step, _| match seek {
            Seek::Step(wanted) => index == wanted,
            Seek::Cell(cell) => step.subject() == Some(cell),
        });
        let mut trace = self.blank_trace(algorithm);
        let ended = self.run(
            algorithm,
            &mut Recorder {
                trace: &mut trace,
                next: &mut seeker,
            },
        );
        let Some((step, state)) = seeker.found else {
            return ended.map(|_| None);
        };
        let line = |&(tags, text): &(&str, &'static str)| CodeLine {
            text,
            is_lit: tags.split(' ').any(|tag| tag == step.tag()),
        };
        Ok(Some(Frame {
            index: seeker.meter.steps,
            sentence: self.sentence(algorithm, step),
            code: Block::Code(algorithm.code.iter().map(line).collect()),
            view: self.step_view(algorithm, step, state, trace),
        }))
    }

    fn ask_why(
        &self,
        cell: Cell,
        choice: u64,
        progress: &Progress,
    ) -> Result<(Arc<dyn View>, u64), Stop> {
        self.why(cell, choice, progress)
    }
}
