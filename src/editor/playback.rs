//! Learn mode: stepping through an algorithm, asking a cell why, and comparing two algorithms.

use std::sync::Arc;
use std::time::Duration;

use super::history::History;
use super::jobs::{Job, Workers};
use crate::grid::{Cell, Revision};
use crate::kinds::KindId;
use crate::puzzle::{AlgorithmInfo, Detail, Frame, Seek, Solved, Timeline, View};
use crate::text::{Language, t};

/// Steps a second.
pub const SPEEDS: [u32; 7] = [1, 2, 5, 20, 100, 2000, 100_000];
/// Explaining a cell takes a full table for each heading, which a larger board has no room for.
pub const MOST_CELLS_ASKED: usize = 1 << 21;

type Run = (Revision, &'static AlgorithmInfo);

pub struct Playback {
    pub algorithm: &'static AlgorithmInfo,
    pub is_playing: bool,
    /// One of `SPEEDS`.
    pub speed: u32,
    /// With the fraction of a step that playing has gathered.
    position: f64,
    seeking: Option<Cell>,
    run: Option<Run>,
    timeline: Job<Run, Option<Timeline>>,
    /// Only for a mistake, which is never shown without the right answer.
    outcome: Job<Run, Solved>,
    frame: Job<(Run, Seek, Language), Option<Frame>>,
}

impl Playback {
    pub fn new(kind: KindId) -> Self {
        let (timeline, outcome, frame) = Default::default();
        Self {
            algorithm: kind.textbook(),
            is_playing: false,
            speed: 2,
            position: 0.0,
            seeking: None,
            run: None,
            timeline,
            outcome,
            frame,
        }
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.current()?.as_ref()
    }

    pub fn verdict(&self) -> Option<String> {
        self.outcome
            .current()
            .filter(|solved| solved.algorithm == self.algorithm)?
            .verdict()
    }

    pub fn is_too_long(&self) -> bool {
        matches!(self.timeline.current(), Some(None))
    }

    /// The step on show. While scrubbing it may lag behind `position`.
    pub fn frame(&self) -> Option<&Frame> {
        self.frame
            .latest()
            .filter(|((run, ..), _)| Some(*run) == self.run)?
            .1
            .as_ref()
    }

    pub fn position(&self) -> u64 {
        self.position as u64
    }

    pub fn last(&self) -> u64 {
        self.timeline()
            .map_or(0, |timeline| timeline.steps.saturating_sub(1))
    }

    pub fn go_to(&mut self, position: u64) {
        (self.position, self.is_playing, self.seeking) =
            (position.min(self.last()) as f64, false, None);
    }

    pub fn step(&mut self, forwards: bool) {
        self.go_to(if forwards {
            self.position() + 1
        } else {
            self.position().saturating_sub(1)
        });
    }

    pub fn go_to_key_moment(&mut self, forwards: bool) {
        let moments = self
            .timeline()
            .map_or(&[][..], |timeline| &timeline.key_moments);
        let passed =
            moments.partition_point(|&moment| moment < self.position() + u64::from(forwards));
        let moment = if forwards {
            moments.get(passed)
        } else {
            moments[..passed].last()
        };
        self.go_to(
            moment
                .copied()
                .unwrap_or(if forwards { u64::MAX } else { 0 }),
        );
    }

    pub fn run_to(&mut self, cell: Cell) {
        (self.seeking, self.is_playing) = (Some(cell), false);
    }

    pub fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.position() == self.last() {
            self.position = 0.0;
        }
    }

    /// Returns a sentence if a cell that was run to is never reached.
    pub fn update(
        &mut self,
        history: &History,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Option<String> {
        let run @ (_, algorithm) = (history.board_revision(), self.algorithm);
        if self.run.replace(run) != Some(run) {
            self.go_to(0);
            self.frame.cancel();
        }
        let board = history.puzzle().board.clone();
        self.timeline
            .want(run, move |progress| board.timeline(algorithm, progress));
        self.timeline.poll(workers);
        if algorithm.is_mistake() {
            let board = history.puzzle().board.clone();
            self.outcome.want(run, move |progress| {
                board.solve(algorithm, Detail::Answer, progress)
            });
        }
        self.outcome.poll(workers);
        self.timeline()?;

        if self.is_playing {
            self.position += elapsed.as_secs_f64().min(0.25) * f64::from(self.speed);
            if self.position() >= self.last() {
                self.go_to(u64::MAX);
            }
        }
        let (board, seek) = (
            history.puzzle().board.clone(),
            self.seeking.map_or(Seek::Step(self.position()), Seek::Cell),
        );
        self.frame
            .want_next((run, seek, Language::current()), move |progress| {
                board.frame(algorithm, seek, progress)
            });
        self.frame.poll(workers);

        let (cell, found) = (
            self.seeking?,
            self.frame.current()?.as_ref().map(|frame| frame.index),
        );
        self.go_to(found.unwrap_or(self.position()));
        (workers.wake)();
        found
            .is_none()
            .then(|| t!("never-reaches", cell = cell.to_string()))
    }
}

/// A view, and how many routes there are to choose from.
type Explanation = (Arc<dyn View>, u64);

/// A cell that was clicked, and the answer to why it has its value.
#[derive(Default)]
pub struct Question {
    pub cell: Option<Cell>,
    /// Which of the routes that explain it is on show.
    pub choice: u64,
    answer: Job<(Revision, Cell, u64, Language), Explanation>,
}

impl Question {
    pub fn ask(&mut self, cell: Option<Cell>) {
        (self.cell, self.choice) = (cell, 0);
        self.answer.clear();
    }

    pub fn answer(&self) -> Option<&Explanation> {
        self.answer.latest().map(|(_, answer)| answer)
    }

    pub fn update(&mut self, history: &History, workers: &mut Workers) {
        if self
            .answer
            .latest()
            .is_some_and(|(key, _)| key.0 != history.board_revision())
        {
            self.ask(None);
        }
        let (board, choice) = (history.puzzle().board.clone(), self.choice);
        if let Some(cell) = self.cell.filter(|&cell| board.kind().size().contains(cell)) {
            let key = (history.board_revision(), cell, choice, Language::current());
            self.answer.want(key, move |progress| {
                board
                    .why(cell, choice, progress)
                    .map(|why| (why.view, why.routes))
            });
        }
        self.answer.poll(workers);
    }
}

pub type Contest = crate::puzzle::Comparison;

pub struct Comparison {
    pub algorithms: [&'static AlgorithmInfo; 2],
    contest: Job<(Revision, [&'static AlgorithmInfo; 2]), Contest>,
}

impl Comparison {
    pub fn new(kind: KindId) -> Self {
        let mistake = kind
            .algorithms()
            .into_iter()
            .find(|algorithm| algorithm.is_mistake())
            .unwrap_or(kind.textbook());
        Self {
            algorithms: [kind.textbook(), mistake],
            contest: Job::default(),
        }
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.contest.current()
    }

    pub fn update(&mut self, history: &History, workers: &mut Workers) {
        let (board, [a, b]) = (history.puzzle().board.clone(), self.algorithms);
        self.contest
            .want((history.board_revision(), [a, b]), move |progress| {
                let solve = |algorithm| board.solve(algorithm, Detail::Picture, progress);
                Ok(Contest::new(solve(a)?, solve(b)?))
            });
        self.contest.poll(workers);
    }
}
