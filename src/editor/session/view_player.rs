//! Shows any shot of the board on show, and lets a step or a comparison be played on from there.
//! A lesson's page and a slide each have one.

use std::time::Duration;

use super::clock::PlaybackClock;
use super::compare::ComparePlayback;
use super::playback::Playback;
use super::view_job::ViewJob;
use crate::editor::jobs::Workers;
use crate::error::Result;
use crate::grid::Revision;
use crate::kind::SolveResult;
use crate::kinds::KindId;
use crate::model::{ComputedView, DisplayedView, Document, ViewSpec};
use crate::playback::{PlaybackFrame, SeekTarget};
use crate::views::OverlaySelection;

pub struct ViewPlayer {
    spec: ViewSpec,
    /// The kind whose algorithms the shot names.
    kind: KindId,
    shown: ViewJob,
    motion: Motion,
    /// The board for which the clock has been put at the shot's step.
    wound_for: Option<Revision>,
}

/// What moves, if anything does.
enum Motion {
    Still,
    Playback(Box<Playback>),
    Compare(Box<ComparePlayback>),
}

impl ViewPlayer {
    pub fn new(spec: ViewSpec, kind: KindId) -> Self {
        let motion = match spec {
            ViewSpec::Step { algorithm, .. } => {
                let mut playback = Playback::new(kind);
                playback.algorithm = algorithm;
                Motion::Playback(Box::new(playback))
            }
            ViewSpec::Comparison { algorithms, .. } => {
                let mut compare = ComparePlayback::new(kind);
                compare.algorithms = algorithms;
                Motion::Compare(Box::new(compare))
            }
            _ => Motion::Still,
        };
        Self {
            spec,
            kind,
            shown: ViewJob::default(),
            motion,
            wound_for: None,
        }
    }

    /// The shot that it was given.
    pub fn spec(&self) -> &ViewSpec {
        &self.spec
    }

    /// The same, at the step to which it has been played.
    pub fn spec_now(&self) -> ViewSpec {
        match (&self.motion, &self.spec) {
            (Motion::Playback(playback), _) if self.is_wound() => playback.spec(),
            (Motion::Compare(compare), ViewSpec::Comparison { overlays, .. })
                if self.is_wound() =>
            {
                compare.spec(overlays)
            }
            _ => self.spec.clone(),
        }
    }

    /// `None` while it is being worked out, and for a comparison.
    pub fn shown(&self) -> Option<&ComputedView> {
        self.shown.current()
    }

    /// The two algorithms, with the overlays of their answers.
    pub fn compare(&self) -> Option<(&ComparePlayback, &OverlaySelection)> {
        match (&self.motion, &self.spec) {
            (Motion::Compare(compare), ViewSpec::Comparison { overlays, .. }) => {
                Some((compare, overlays))
            }
            _ => None,
        }
    }

    /// The step on show.
    pub fn frame(&self) -> Option<&PlaybackFrame> {
        let (Motion::Playback(playback), Some(ComputedView::Step(first))) =
            (&self.motion, self.shown())
        else {
            return None;
        };
        match playback.frame() {
            Some(frame) if self.is_wound() && playback.clock.position() != first.index => {
                Some(frame)
            }
            _ => Some(first),
        }
    }

    /// `None` if it has no steps, or they have yet to be counted.
    pub fn clock(&self) -> Option<&PlaybackClock> {
        match &self.motion {
            Motion::Playback(playback) if self.is_wound() => Some(&playback.clock),
            Motion::Compare(compare) if self.is_wound() => Some(&compare.clock),
            _ => None,
        }
    }

    pub fn clock_mut(&mut self) -> Option<&mut PlaybackClock> {
        let is_wound = self.is_wound();
        match &mut self.motion {
            Motion::Playback(playback) if is_wound => Some(&mut playback.clock),
            Motion::Compare(compare) if is_wound => Some(&mut compare.clock),
            _ => None,
        }
    }

    /// Whether it is a step whose run is still being counted.
    pub fn is_counting(&self) -> bool {
        matches!(self.motion, Motion::Playback(_)) && !self.is_wound() && self.gone().is_none()
    }

    pub fn displayed(&self) -> DisplayedView {
        match (self.frame(), self.shown()) {
            (Some(frame), _) => DisplayedView::of(frame.view.clone()),
            (None, Some(shown)) => shown.displayed(),
            (None, None) => DisplayedView::default(),
        }
    }

    /// What the board no longer has, and that a mistake is one.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.gone());
        match &self.motion {
            Motion::Still => warnings.extend(self.shown().and_then(ComputedView::verdict)),
            Motion::Playback(playback) => warnings.extend(playback.verdict()),
            Motion::Compare(compare) => {
                if let Some(comparison) = compare.comparison() {
                    warnings.extend(comparison.sides.iter().filter_map(SolveResult::verdict));
                }
            }
        }
        warnings
    }

    pub fn update(
        &mut self,
        document: &Document,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Result<()> {
        if document.board().id() != self.kind {
            *self = Self::new(ViewSpec::Question, document.board().id());
        }
        if self.wound_for != Some(document.board_revision()) {
            self.wound_for = None;
        }
        if self.compare().is_none() {
            self.shown.want_spec(document, self.spec.clone());
            self.shown.poll(workers);
        }
        self.move_on(document, elapsed, workers)?;
        if !self.is_wound() && self.wind() {
            self.wound_for = Some(document.board_revision());
            self.move_on(document, Duration::ZERO, workers)?;
        }
        Ok(())
    }

    fn move_on(
        &mut self,
        document: &Document,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Result<()> {
        match &mut self.motion {
            Motion::Still => {}
            Motion::Playback(playback) => playback.update(document, elapsed, workers)?,
            Motion::Compare(compare) => compare.update(document, elapsed, workers),
        }
        Ok(())
    }

    fn is_wound(&self) -> bool {
        self.wound_for.is_some()
    }

    /// Puts the clock at the shot's step. Says whether the steps were known.
    fn wind(&mut self) -> bool {
        let (clock, step) = match (&mut self.motion, &self.spec, self.shown.current()) {
            (Motion::Playback(playback), _, Some(ComputedView::Step(frame))) => {
                (&mut playback.clock, frame.index)
            }
            (Motion::Compare(compare), ViewSpec::Comparison { step, .. }, _) => {
                (&mut compare.clock, step.unwrap_or(u64::MAX))
            }
            _ => return false,
        };
        clock.go_to(step);
        clock.timeline().is_some()
    }

    fn gone(&self) -> Option<String> {
        match (&self.spec, self.shown(), self.clock()) {
            (_, Some(ComputedView::Gone(why)), _) => Some(why.clone()),
            (
                &ViewSpec::Comparison {
                    step: Some(step), ..
                },
                _,
                Some(clock),
            ) if step > clock.last() => {
                Some(SeekTarget::Step(step).why_not_found(clock.last() + 1))
            }
            _ => None,
        }
    }
}
