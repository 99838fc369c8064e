//! Shows any view of the board on show, and lets a step or a comparison be played on from there.
//! A lesson's page and a slide each have one.

use std::time::Duration;

use super::clock::PlaybackClock;
use super::compare::ComparePlayback;
use super::playback::Playback;
use super::view_job::ViewJob;
use crate::editor::jobs::Workers;
use crate::grid::Revision;
use crate::kind::{Algorithm, SolveResult};
use crate::kinds::KindId;
use crate::model::{ComputedView, DisplayedView, Document, ViewSpec};
use crate::playback::{MAX_PLAYBACK_STEPS, PlaybackFrame, SeekTarget};
use crate::text::t;
use crate::views::OverlaySelection;

pub struct ViewPlayer {
    spec: ViewSpec,
    /// The kind whose algorithms the spec names.
    kind: KindId,
    /// The state of the board that it is playing on.
    board: Option<Revision>,
    content: PlayerContent,
    /// The algorithm has ended without working out the cell that the spec names.
    has_missed_cell: bool,
}

enum PlayerContent {
    Still(Box<ViewJob>),
    Step(Box<Playback>),
    Comparison(Box<ComparePlayback>),
}

impl ViewPlayer {
    pub fn new(spec: ViewSpec, kind: KindId) -> Self {
        let content = match spec {
            ViewSpec::Step { algorithm, seek } => {
                let mut playback = Playback::new(algorithm);
                match seek {
                    SeekTarget::Step(step) => playback.clock.first_step = Some(step),
                    SeekTarget::Cell(cell) => playback.run_to(cell),
                }
                PlayerContent::Step(Box::new(playback))
            }
            ViewSpec::Comparison {
                algorithms, step, ..
            } => {
                let mut compare = ComparePlayback::new(kind);
                compare.algorithms = algorithms;
                compare.clock.first_step = step;
                PlayerContent::Comparison(Box::new(compare))
            }
            _ => PlayerContent::Still(Box::default()),
        };
        Self {
            spec,
            kind,
            board: None,
            content,
            has_missed_cell: false,
        }
    }

    /// The spec that it was given.
    pub fn spec(&self) -> &ViewSpec {
        &self.spec
    }

    /// The same, at the step to which it has been played.
    pub fn spec_now(&self) -> ViewSpec {
        match (&self.content, &self.spec) {
            _ if self.clock().is_none() => self.spec.clone(),
            (PlayerContent::Step(playback), _) => playback.spec(),
            (PlayerContent::Comparison(compare), ViewSpec::Comparison { overlays, .. }) => {
                compare.spec(overlays)
            }
            _ => self.spec.clone(),
        }
    }

    /// `None` while it is being worked out, and for a step or a comparison.
    pub fn still(&self) -> Option<&ComputedView> {
        match &self.content {
            PlayerContent::Still(job) => job.current(),
            _ => None,
        }
    }

    /// The two algorithms, with the overlays of their answers.
    pub fn compare(&self) -> Option<(&ComparePlayback, &OverlaySelection)> {
        match (&self.content, &self.spec) {
            (PlayerContent::Comparison(compare), ViewSpec::Comparison { overlays, .. }) => {
                Some((compare, overlays))
            }
            _ => None,
        }
    }

    /// The step on show.
    pub fn frame(&self) -> Option<&PlaybackFrame> {
        match &self.content {
            PlayerContent::Step(playback) if self.clock().is_some() => playback.frame(),
            _ => None,
        }
    }

    /// `None` if it has no steps, or they have yet to be counted.
    pub fn clock(&self) -> Option<&PlaybackClock> {
        let clock = match &self.content {
            PlayerContent::Step(playback) if !playback.is_seeking() && !self.has_missed_cell => {
                &playback.clock
            }
            PlayerContent::Comparison(compare) => &compare.clock,
            _ => return None,
        };
        clock.timeline().and(Some(clock))
    }

    pub fn clock_mut(&mut self) -> Option<&mut PlaybackClock> {
        self.clock()?;
        match &mut self.content {
            PlayerContent::Still(_) => None,
            PlayerContent::Step(playback) => Some(&mut playback.clock),
            PlayerContent::Comparison(compare) => Some(&mut compare.clock),
        }
    }

    /// Whether it is a step whose run is still being counted.
    pub fn is_counting(&self) -> bool {
        matches!(self.content, PlayerContent::Step(_))
            && self.clock().is_none()
            && self.missing().is_none()
    }

    pub fn displayed(&self) -> DisplayedView {
        match (self.frame(), self.still()) {
            (Some(frame), _) => DisplayedView::of(frame.view.clone()),
            (None, Some(still)) => still.displayed(),
            (None, None) => DisplayedView::default(),
        }
    }

    /// Says so if the board no longer has the step or the cell that the spec names.
    pub fn missing(&self) -> Option<String> {
        let (clock, seek) = match (&self.content, &self.spec) {
            (PlayerContent::Step(playback), _) if playback.is_too_long() => {
                return Some(t!("too-long-to-play", most = MAX_PLAYBACK_STEPS));
            }
            (PlayerContent::Step(playback), &ViewSpec::Step { seek, .. }) => {
                (&playback.clock, seek)
            }
            (PlayerContent::Comparison(compare), ViewSpec::Comparison { step, .. }) => {
                (&compare.clock, SeekTarget::Step((*step)?))
            }
            _ => match self.still()? {
                ComputedView::Gone(why) => return Some(why.clone()),
                _ => return None,
            },
        };
        let steps = clock.timeline()?.steps;
        let is_missing = match seek {
            SeekTarget::Step(step) => step >= steps,
            SeekTarget::Cell(_) => self.has_missed_cell,
        };
        is_missing.then(|| seek.why_not_found(steps))
    }

    /// What the board no longer has, and that a mistake is one.
    pub fn warnings(&self, with_right_answer: bool) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.missing());
        if !with_right_answer {
            let mistake = self
                .spec
                .algorithm()
                .filter(|algorithm| algorithm.is_mistake());
            warnings.extend(mistake.map(Algorithm::label));
            return warnings;
        }
        match &self.content {
            PlayerContent::Still(job) => {
                warnings.extend(job.current().and_then(ComputedView::verdict))
            }
            PlayerContent::Step(playback) => warnings.extend(playback.verdict()),
            PlayerContent::Comparison(compare) => {
                if let Some(comparison) = compare.comparison() {
                    warnings.extend(comparison.sides.iter().filter_map(SolveResult::verdict));
                }
            }
        }
        warnings
    }

    pub fn update(&mut self, document: &Document, elapsed: Duration, workers: &mut Workers) {
        let revision = document.board_revision();
        if document.board().id() != self.kind {
            *self = Self::new(ViewSpec::Question, document.board().id());
        } else if self.board.is_some_and(|board| board != revision) {
            *self = Self::new(self.spec.clone(), self.kind);
        }
        self.board = Some(revision);
        match &mut self.content {
            PlayerContent::Still(job) => {
                job.want_spec(document, self.spec.clone());
                job.poll(workers);
            }
            PlayerContent::Step(playback) => {
                self.has_missed_cell |= playback.update(document, elapsed, workers).is_err()
            }
            PlayerContent::Comparison(compare) => compare.update(document, elapsed, workers),
        }
    }
}
