//! One algorithm on one board: counts its steps, and shows any one of them.

use std::sync::Arc;

use crate::editor::jobs::{Job, Workers};
use crate::grid::Revision;
use crate::kind::Algorithm;
use crate::model::Document;
use crate::playback::{PlaybackFrame, SeekTarget, Timeline};
use crate::text::Language;

#[derive(Clone, Copy, PartialEq)]
pub struct Run {
    board: Revision,
    algorithm: &'static Algorithm,
}

#[derive(Default)]
pub struct Replay {
    run: Option<Run>,
    /// `None` if there are too many steps.
    timeline: Job<Run, Option<Arc<Timeline>>>,
    /// `None` if the algorithm ends before it gets there.
    frame: Job<(Run, SeekTarget, Language), Option<PlaybackFrame>>,
}

impl Replay {
    /// Keeps up with the board and the algorithm. Says whether either has changed.
    pub fn follow(
        &mut self,
        document: &Document,
        algorithm: &'static Algorithm,
        workers: &mut Workers,
    ) -> bool {
        let run = Run {
            board: document.board_revision(),
            algorithm,
        };
        let has_changed = self.run != Some(run);
        if has_changed {
            self.run = Some(run);
            self.frame.clear();
        }
        let board = document.board().clone();
        self.timeline.want(run, move |progress| {
            Ok(board.timeline(algorithm, progress)?.map(Arc::new))
        });
        self.timeline.poll(workers);
        has_changed
    }

    pub fn run(&self) -> Option<Run> {
        self.run
    }

    pub fn timeline(&self) -> Option<&Arc<Timeline>> {
        self.timeline.current()?.as_ref()
    }

    pub fn is_too_long(&self) -> bool {
        matches!(self.timeline.current(), Some(None))
    }

    /// The step that is being worked on may finish first, so that scrubbing still shows steps.
    pub fn seek(&mut self, document: &Document, seek: SeekTarget, workers: &mut Workers) {
        let (Some(run), Some(timeline)) = (self.run, self.timeline()) else {
            return;
        };
        let top = timeline.top;
        let board = document.board().clone();
        self.frame
            .want_next((run, seek, Language::current()), move |progress| {
                Ok(board.frame(run.algorithm, seek, top, progress)?)
            });
        self.frame.poll(workers);
    }

    /// The last step that was found, which may lag behind the one that is sought.
    pub fn frame(&self) -> Option<&PlaybackFrame> {
        let (_, frame) = self.frame.latest()?;
        frame.as_ref()
    }

    pub fn has_caught_up(&self) -> bool {
        self.frame.current().is_some()
    }
}
