//! Stepping through an algorithm, or letting it play.

use std::time::Duration;

use crate::document::{Document, Shot, Shown};
use crate::editor::jobs::{Job, Workers};
use crate::editor::session::shared::Direction;
use crate::editor::session::shot_job::ShotJob;
use crate::error::{Error, Result};
use crate::grid::{Cell, Revision};
use crate::kinds::KindId;
use crate::puzzle::{AlgorithmInfo, Detail, Frame, Overlaid, Seek, Solved, Timeline};
use crate::text::t;

/// Steps a second.
pub const SPEEDS: [u32; 7] = [1, 2, 5, 20, 100, 2000, 100_000];
/// After a stall, playing does not leap ahead by more than this many seconds.
const LONGEST_TICK: f64 = 0.25;

/// One algorithm on one board.
#[derive(Clone, Copy, PartialEq)]
struct Run {
    board: Revision,
    algorithm: &'static AlgorithmInfo,
}

pub struct Playback {
    pub algorithm: &'static AlgorithmInfo,
    pub is_playing: bool,
    /// One of `SPEEDS`.
    pub speed: u32,
    /// With the fraction of a step that playing has gathered.
    position: f64,
    /// The cell whose step is being looked for.
    seeking: Option<Cell>,
    run: Option<Run>,
    /// `None` if there are too many steps.
    timeline: Job<Run, Option<Timeline>>,
    /// Only for a mistake, which is never shown without the right answer.
    outcome: Job<Run, Solved>,
    step: ShotJob,
}

impl Playback {
    pub fn new(kind: KindId) -> Self {
        Self {
            algorithm: kind.textbook(),
            is_playing: false,
            speed: 2,
            position: 0.0,
            seeking: None,
            run: None,
            timeline: Job::default(),
            outcome: Job::default(),
            step: ShotJob::default(),
        }
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.current()?.as_ref()
    }

    pub fn is_too_long(&self) -> bool {
        matches!(self.timeline.current(), Some(None))
    }

    pub fn verdict(&self) -> Option<String> {
        match self.outcome.current() {
            Some(solved) if solved.algorithm == self.algorithm => solved.verdict(),
            _ => None,
        }
    }

    /// The step on show. While scrubbing it may lag behind `position`.
    pub fn frame(&self) -> Option<&Frame> {
        match self.step.latest() {
            Some((_, Shown::Step(frame))) => Some(frame),
            _ => None,
        }
    }

    pub fn overlaid(&self) -> Overlaid {
        match self.step.latest() {
            Some((_, shown)) => shown.overlaid(),
            None => Overlaid::default(),
        }
    }

    pub fn position(&self) -> u64 {
        self.position as u64
    }

    pub fn last(&self) -> u64 {
        match self.timeline() {
            Some(timeline) => timeline.steps.saturating_sub(1),
            None => 0,
        }
    }

    /// Pauses there, or at the last step if that comes sooner.
    pub fn go_to(&mut self, position: u64) {
        self.position = position.min(self.last()) as f64;
        self.is_playing = false;
        self.seeking = None;
    }

    pub fn step(&mut self, direction: Direction) {
        match direction {
            Direction::Forwards => self.go_to(self.position() + 1),
            Direction::Backwards => self.go_to(self.position().saturating_sub(1)),
        }
    }

    /// With no key moment that way, it goes to the end or the start.
    pub fn go_to_key_moment(&mut self, direction: Direction) {
        let here = self.position();
        let moments = match self.timeline() {
            Some(timeline) => timeline.key_moments.as_slice(),
            None => &[],
        };
        let target = match direction {
            Direction::Forwards => {
                let passed = moments.partition_point(|&moment| moment <= here);
                moments.get(passed).copied().unwrap_or(self.last())
            }
            Direction::Backwards => {
                let earlier = moments.partition_point(|&moment| moment < here);
                moments[..earlier].last().copied().unwrap_or(0)
            }
        };
        self.go_to(target);
    }

    pub fn run_to(&mut self, cell: Cell) {
        self.seeking = Some(cell);
        self.is_playing = false;
    }

    pub fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.position() == self.last() {
            self.position = 0.0;
        }
    }

    /// An error says that a cell that was run to is never reached.
    pub fn update(
        &mut self,
        document: &Document,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Result<()> {
        self.update_run(document, workers);
        if self.timeline().is_none() {
            return Ok(());
        }
        if self.is_playing {
            self.position += elapsed.as_secs_f64().min(LONGEST_TICK) * f64::from(self.speed);
            if self.position() >= self.last() {
                self.go_to(self.last());
            }
        }

        let seek = match self.seeking {
            Some(cell) => Seek::Cell(cell),
            None => Seek::Step(self.position()),
        };
        self.step.want_shot_next(
            document,
            Shot::Step {
                algorithm: self.algorithm,
                seek,
            },
        );
        self.step.poll(workers);
        self.finish_seeking(workers)
    }

    /// Another board or algorithm starts again from the first step.
    fn update_run(&mut self, document: &Document, workers: &mut Workers) {
        let algorithm = self.algorithm;
        let run = Run {
            board: document.board_revision(),
            algorithm,
        };
        if self.run != Some(run) {
            self.run = Some(run);
            self.go_to(0);
            self.step.clear();
        }

        let board = document.board().clone();
        self.timeline.want(
            run,
            move |progress| Ok(board.timeline(algorithm, progress)?),
        );
        self.timeline.poll(workers);
        if algorithm.is_mistake() {
            let board = document.board().clone();
            self.outcome.want(run, move |progress| {
                Ok(board.solve(algorithm, Detail::Answer, progress)?)
            });
        }
        self.outcome.poll(workers);
    }

    fn finish_seeking(&mut self, workers: &Workers) -> Result<()> {
        let (Some(cell), Some(shown)) = (self.seeking, self.step.current()) else {
            return Ok(());
        };
        // The new position needs a frame of its own.
        workers.host.wake();
        if let Shown::Step(frame) = shown {
            self.go_to(frame.index);
            return Ok(());
        }
        self.go_to(self.position());
        Err(Error::new(t!("never-reaches", cell = cell.to_string())))
    }
}
