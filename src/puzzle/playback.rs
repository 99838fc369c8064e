//! Playback: runs an algorithm's own loop again and stops it at the step wanted.
//!
//! Nothing is recorded or reversed, so the queue on show is the real one.

use std::sync::Arc;

use super::algorithm::{Algorithm, Moment, Solve};
use super::algorithm_info::AlgorithmInfo;
use super::block::{Block, CodeLine};
use super::progress::{Progress, Stop};
use super::view::View;
use super::watch::{Step, Watch};
use crate::grid::Cell;
use crate::text::t;

/// Past this many steps, running up to one of them is too slow to scrub.
pub const MOST_STEPS: u64 = 10_000_000;

/// Where playback is to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Step(u64),
    /// The first step that works out this cell.
    Cell(Cell),
}

impl Seek {
    /// For a run of so many steps that never gets there.
    pub fn why_not_found(self, steps: u64) -> String {
        match self {
            Self::Step(step) => t!("gone-step", step = step.saturating_add(1), steps = steps),
            Self::Cell(cell) => t!("never-reaches", cell = cell.to_string()),
        }
    }
}

/// One step of playback.
#[derive(Clone)]
pub struct Frame {
    pub index: u64,
    pub sentence: String,
    pub code: Block,
    pub view: Arc<dyn View>,
}

impl Frame {
    /// The pseudocode, then the view's panel.
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = vec![self.code.clone()];
        blocks.extend(self.view.panel());
        blocks
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    pub steps: u64,
    /// In order.
    pub key_moments: Vec<u64>,
    /// See `Solve::top_of_scale`.
    pub top: u64,
}

impl<K: Solve> Algorithm<K> {
    /// `None` past `MOST_STEPS`.
    pub fn timeline(&self, board: &K, progress: &Progress) -> Result<Option<Timeline>, Stop> {
        let mut key_moments = Vec::new();
        let mut stage = None;
        let mut note_key_moments = |index: u64, step: K::Step| {
            let is_new_stage = step.stage().is_some() && step.stage() != stage;
            if is_new_stage {
                stage = step.stage();
            }
            if is_new_stage || step.is_notable() {
                key_moments.push(index);
            }
            index == MOST_STEPS
        };

        let mut trace = board.blank_trace(self);
        let mut watch = Watch::new(progress, MOST_STEPS as usize);
        watch.record_in(&mut trace);
        watch.stop_at(&mut note_key_moments);
        let has_ended = (self.run)(board, &mut watch).is_ok();
        let steps = watch.steps();
        drop(watch);

        progress.check()?;
        if !has_ended {
            return Ok(None);
        }
        let top = board.top_of_scale(self, &trace);
        Ok(Some(Timeline {
            steps,
            key_moments,
            top,
        }))
    }

    /// `None` if the algorithm ends before it gets there. `top` is the timeline's.
    pub fn frame(
        &self,
        board: &K,
        seek: Seek,
        top: u64,
        progress: &Progress,
    ) -> Result<Option<Frame>, Stop> {
        let mut is_wanted = |index: u64, step: K::Step| match seek {
            Seek::Step(wanted) => index == wanted,
            Seek::Cell(cell) => step.subject() == Some(cell),
        };
        let mut trace = board.blank_trace(self);

        let mut watch = Watch::new(progress, MOST_STEPS as usize);
        watch.record_in(&mut trace);
        watch.stop_at(&mut is_wanted);
        let outcome = (self.run)(board, &mut watch);
        let index = watch.steps();
        let stopped_at = watch.stopped_at.take();
        drop(watch);

        let Some((step, state)) = stopped_at else {
            outcome?;
            return Ok(None);
        };
        Ok(Some(Frame {
            index,
            sentence: board.sentence(self, step),
            code: lit_pseudocode(&self.info, step.tag()),
            view: board.step_view(
                self,
                Moment {
                    step,
                    state,
                    trace,
                    top,
                },
            ),
        }))
    }
}

fn lit_pseudocode(algorithm: &AlgorithmInfo, lit_tag: &str) -> Block {
    let mut lines = Vec::new();
    for &(tags, text) in algorithm.pseudocode {
        let is_lit = tags.split(' ').any(|tag| tag == lit_tag);
        lines.push(CodeLine { text, is_lit });
    }
    Block::Code(lines)
}
