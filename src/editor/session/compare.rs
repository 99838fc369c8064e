//! Two algorithms on one board, stepped together. It opens at the end, with both answers.

use std::sync::Arc;
use std::time::Duration;

use super::clock::PlaybackClock;
use super::playback::Playback;
use super::view_job::ViewJob;
use crate::editor::jobs::Workers;
use crate::kind::{Algorithm, Comparison};
use crate::kinds::{Board, KindId};
use crate::model::{ComputedView, DisplayedView, Document, ViewSpec};
use crate::playback::{SeekTarget, Timeline};
use crate::progress::Progress;
use crate::views::OverlaySelection;

/// Every mistake is run on a board of up to so many cells within a frame.
const MAX_CELLS_TRIED: usize = 32 * 32;

pub struct ComparePlayback {
    /// On the left and on the right.
    pub algorithms: [&'static Algorithm; 2],
    pub clock: PlaybackClock,
    /// Whether the two were picked for a board, or by the user.
    pub is_picked: bool,
    /// Their own clocks only hold their timelines.
    playbacks: [Playback; 2],
    comparison: ViewJob,
}

/// What one side shows.
pub struct ComparedSide {
    pub displayed: DisplayedView,
    /// Its answer once it has ended, and until then what its step does.
    pub words: String,
    pub has_ended: bool,
}

impl ComparePlayback {
    /// The textbook's method against the first mistake.
    pub fn new(kind: KindId) -> Self {
        let mistake = kind.mistakes().first().copied().unwrap_or(kind.textbook());
        Self {
            algorithms: [kind.textbook(), mistake],
            clock: PlaybackClock::default(),
            is_picked: false,
            playbacks: [kind.textbook(), mistake].map(Playback::new),
            comparison: ViewJob::default(),
        }
    }

    /// The first time, it takes a mistake that is wrong on this board, since two that agree teach little.
    pub fn pick_for(&mut self, board: &Board) {
        let is_untouched = !self.is_picked && self.algorithms == Self::new(board.id()).algorithms;
        self.is_picked = true;
        if is_untouched
            && board.kind().size().count() <= MAX_CELLS_TRIED
            && let Some(defeated) = Progress::unattended(|progress| board.defeats(progress))
            && let Some(&mistake) = defeated.first()
        {
            self.algorithms[1] = mistake;
        }
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        match self.comparison.current() {
            Some(ComputedView::Comparison(comparison)) => Some(comparison),
            _ => None,
        }
    }

    pub fn spec(&self, overlays: &OverlaySelection) -> ViewSpec {
        let step = (!self.clock.is_at_end()).then(|| self.clock.position());
        ViewSpec::Comparison {
            algorithms: self.algorithms,
            overlays: overlays.clone(),
            step,
        }
    }

    /// The first step at which either side is known to go wrong.
    pub fn fault_step(&self) -> Option<u64> {
        let faults = self.comparison()?.faults.iter().flatten();
        faults.filter_map(|fault| fault.step).min()
    }

    /// `None` while it is being worked out.
    pub fn side(&self, index: usize, overlays: &OverlaySelection) -> Option<ComparedSide> {
        let comparison = self.comparison()?;
        let playback = &self.playbacks[index];
        let steps = playback.clock.steps();
        let is_under_way = self.clock.timeline().is_some() && self.clock.position() + 1 < steps;
        let mut side = match playback.frame() {
            Some(frame) if is_under_way => ComparedSide {
                displayed: DisplayedView::of(frame.view.clone()),
                words: frame.sentence.clone(),
                has_ended: false,
            },
            _ => {
                let solution = &comparison.sides[index].solution;
                ComparedSide {
                    displayed: DisplayedView::of(solution.clone()).with_overlays(overlays),
                    words: solution.headline(),
                    has_ended: true,
                }
            }
        };
        let step = (!side.has_ended).then(|| self.clock.position());
        let ring = comparison.ring_for(index, step);
        side.displayed.annotations.extend(ring);
        Some(side)
    }

    pub fn update(&mut self, document: &Document, elapsed: Duration, workers: &mut Workers) {
        let answers = ViewSpec::Comparison {
            algorithms: self.algorithms,
            overlays: OverlaySelection::default(),
            step: None,
        };
        self.comparison.want_spec(document, answers);
        self.comparison.poll(workers);
        for (playback, algorithm) in self.playbacks.iter_mut().zip(self.algorithms) {
            playback.algorithm = algorithm;
            if playback.count_steps(document, workers) {
                self.clock.set_timeline(None);
            }
        }
        if self.clock.timeline().is_none() {
            self.clock.first_step.get_or_insert(u64::MAX);
            self.clock.set_timeline(self.joint_timeline().map(Arc::new));
        }
        self.clock.tick(elapsed);
        if !self.clock.is_at_end() {
            for playback in &mut self.playbacks {
                playback.show(document, SeekTarget::Step(self.clock.position()), workers);
            }
        }
    }

    /// As long as the longer side. Its key moments are the faults, and the end of each side.
    fn joint_timeline(&self) -> Option<Timeline> {
        let mut joint = Timeline::default();
        for (playback, fault) in self.playbacks.iter().zip(&self.comparison()?.faults) {
            let steps = playback.clock.timeline()?.steps;
            joint.steps = joint.steps.max(steps);
            joint.key_moments.push(steps - 1);
            if let Some(fault) = fault {
                joint.key_moments.extend(fault.step);
            }
        }
        joint.key_moments.sort_unstable();
        Some(joint)
    }
}
