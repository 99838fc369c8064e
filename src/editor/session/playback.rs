//! Stepping through one algorithm, or letting it play.

use std::time::Duration;

use super::clock::PlaybackClock;
use super::replay::{Replay, Run};
use crate::editor::jobs::{Job, Workers};
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::kind::{Algorithm, SolutionDetail, SolveResult};
use crate::kinds::KindId;
use crate::model::{DisplayedView, Document, ViewSpec};
use crate::playback::{PlaybackFrame, SeekTarget};
use crate::text::t;

pub struct Playback {
    pub algorithm: &'static Algorithm,
    pub clock: PlaybackClock,
    seeking: Option<Seeking>,
    replay: Replay,
    /// Only for a mistake, which is never shown without the right answer.
    outcome: Job<Option<Run>, SolveResult>,
}

/// A cell whose step is being looked for. Moving the clock calls that off.
#[derive(Clone, Copy)]
struct Seeking {
    cell: Cell,
    from: u64,
}

impl Playback {
    pub fn new(kind: KindId) -> Self {
        Self {
            algorithm: kind.textbook(),
            clock: PlaybackClock::default(),
            seeking: None,
            replay: Replay::default(),
            outcome: Job::default(),
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.replay.is_too_long()
    }

    pub fn verdict(&self) -> Option<String> {
        match self.outcome.current() {
            Some(solved) if solved.algorithm == self.algorithm => solved.verdict(),
            _ => None,
        }
    }

    /// The step on show. While scrubbing it may lag behind the clock.
    pub fn frame(&self) -> Option<&PlaybackFrame> {
        self.replay.frame()
    }

    pub fn displayed(&self) -> DisplayedView {
        match self.frame() {
            Some(frame) => DisplayedView::of(frame.view.clone()),
            None => DisplayedView::default(),
        }
    }

    pub fn spec(&self) -> ViewSpec {
        ViewSpec::Step {
            algorithm: self.algorithm,
            seek: SeekTarget::Step(self.clock.position()),
        }
    }

    pub fn run_to(&mut self, cell: Cell) {
        self.clock.is_playing = false;
        self.seeking = Some(Seeking {
            cell,
            from: self.clock.position(),
        });
    }

    /// An error says that a cell that was run to is never reached.
    pub fn update(
        &mut self,
        document: &Document,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Result<()> {
        let algorithm = self.algorithm;
        if self.replay.follow(document, algorithm, workers) {
            self.seeking = None;
            self.clock.set_timeline(None);
        }
        if self.clock.timeline().is_none() {
            self.clock.set_timeline(self.replay.timeline().cloned());
        }
        if algorithm.is_mistake() {
            let board = document.board().clone();
            self.outcome.want(self.replay.run(), move |progress| {
                Ok(board.solve(algorithm, SolutionDetail::Answer, progress)?)
            });
        }
        self.outcome.poll(workers);

        self.clock.tick(elapsed);
        let position = self.clock.position();
        match self.seeking {
            Some(Seeking { cell, from }) if from == position => {
                self.seek_cell(document, cell, workers)
            }
            _ => {
                self.seeking = None;
                self.replay
                    .seek(document, SeekTarget::Step(position), workers);
                Ok(())
            }
        }
    }

    fn seek_cell(&mut self, document: &Document, cell: Cell, workers: &mut Workers) -> Result<()> {
        self.replay.seek(document, SeekTarget::Cell(cell), workers);
        if !self.replay.has_caught_up() {
            return Ok(());
        }
        self.seeking = None;
        // The new position needs a frame of its own.
        workers.host.wake();
        match self.replay.frame() {
            Some(frame) => {
                self.clock.go_to(frame.index);
                Ok(())
            }
            None => Err(Error::new(t!("never-reaches", cell = cell.to_string()))),
        }
    }
}
