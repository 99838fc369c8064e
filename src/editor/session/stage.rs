//! Shows any shot of the board on show, and lets a step or a comparison be played on from there.
//! A lesson's page and a slide each have one.

use std::time::Duration;

use super::clock::Clock;
use super::compare::Compare;
use super::playback::Playback;
use super::shot_job::ShotJob;
use crate::document::Document;
use crate::editor::jobs::Workers;
use crate::error::Result;
use crate::grid::Revision;
use crate::kinds::{KindId, Shot, Shown};
use crate::puzzle::{Frame, Overlaid, Overlays, Seek, Solved};

pub struct Stage {
    shot: Shot,
    /// The kind whose algorithms the shot names.
    kind: KindId,
    shown: ShotJob,
    motion: Motion,
    /// The board for which the clock has been put at the shot's step.
    wound_for: Option<Revision>,
}

/// What moves, if anything does.
enum Motion {
    Still,
    Playback(Box<Playback>),
    Compare(Box<Compare>),
}

impl Stage {
    pub fn new(shot: Shot, kind: KindId) -> Self {
        let motion = match shot {
            Shot::Step { algorithm, .. } => {
                let mut playback = Playback::new(kind);
                playback.algorithm = algorithm;
                Motion::Playback(Box::new(playback))
            }
            Shot::Comparison { algorithms, .. } => {
                let mut compare = Compare::new(kind);
                compare.algorithms = algorithms;
                Motion::Compare(Box::new(compare))
            }
            _ => Motion::Still,
        };
        Self {
            shot,
            kind,
            shown: ShotJob::default(),
            motion,
            wound_for: None,
        }
    }

    /// The shot that it was given.
    pub fn shot(&self) -> &Shot {
        &self.shot
    }

    /// The same, at the step to which it has been played.
    pub fn shot_now(&self) -> Shot {
        match (&self.motion, &self.shot) {
            (Motion::Playback(playback), _) if self.is_wound() => playback.shot(),
            (Motion::Compare(compare), Shot::Comparison { overlays, .. }) if self.is_wound() => {
                compare.shot(overlays)
            }
            _ => self.shot.clone(),
        }
    }

    /// `None` while it is being worked out, and for a comparison.
    pub fn shown(&self) -> Option<&Shown> {
        self.shown.current()
    }

    /// The two algorithms, with the overlays of their answers.
    pub fn compare(&self) -> Option<(&Compare, &Overlays)> {
        match (&self.motion, &self.shot) {
            (Motion::Compare(compare), Shot::Comparison { overlays, .. }) => {
                Some((compare, overlays))
            }
            _ => None,
        }
    }

    /// The step on show.
    pub fn frame(&self) -> Option<&Frame> {
        let (Motion::Playback(playback), Some(Shown::Step(first))) = (&self.motion, self.shown())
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
    pub fn clock(&self) -> Option<&Clock> {
        match &self.motion {
            Motion::Playback(playback) if self.is_wound() => Some(&playback.clock),
            Motion::Compare(compare) if self.is_wound() => Some(&compare.clock),
            _ => None,
        }
    }

    pub fn clock_mut(&mut self) -> Option<&mut Clock> {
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

    pub fn overlaid(&self) -> Overlaid {
        match (self.frame(), self.shown()) {
            (Some(frame), _) => Overlaid::of(frame.view.clone()),
            (None, Some(shown)) => shown.overlaid(),
            (None, None) => Overlaid::default(),
        }
    }

    /// What the board no longer has, and that a mistake is one.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.gone());
        match &self.motion {
            Motion::Still => warnings.extend(self.shown().and_then(Shown::verdict)),
            Motion::Playback(playback) => warnings.extend(playback.verdict()),
            Motion::Compare(compare) => {
                if let Some(comparison) = compare.comparison() {
                    warnings.extend(comparison.sides.iter().filter_map(Solved::verdict));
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
            *self = Self::new(Shot::Question, document.board().id());
        }
        if self.wound_for != Some(document.board_revision()) {
            self.wound_for = None;
        }
        if self.compare().is_none() {
            self.shown.want_shot(document, self.shot.clone());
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
        let (clock, step) = match (&mut self.motion, &self.shot, self.shown.current()) {
            (Motion::Playback(playback), _, Some(Shown::Step(frame))) => {
                (&mut playback.clock, frame.index)
            }
            (Motion::Compare(compare), Shot::Comparison { step, .. }, _) => {
                (&mut compare.clock, step.unwrap_or(u64::MAX))
            }
            _ => return false,
        };
        clock.go_to(step);
        clock.timeline().is_some()
    }

    fn gone(&self) -> Option<String> {
        match (&self.shot, self.shown(), self.clock()) {
            (_, Some(Shown::Gone(why)), _) => Some(why.clone()),
            (
                &Shot::Comparison {
                    step: Some(step), ..
                },
                _,
                Some(clock),
            ) if step > clock.last() => Some(Seek::Step(step).why_not_found(clock.last() + 1)),
            _ => None,
        }
    }
}
