//! A whole run of an algorithm, and one step of it.

use std::sync::Arc;

use crate::grid::Cell;
use crate::text::t;
use crate::views::{PanelBlock, View};

/// Past this many steps, running up to one of them is too slow to scrub.
pub const MAX_PLAYBACK_STEPS: u64 = 10_000_000;

/// Where playback is to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekTarget {
    Step(u64),
    /// The first step that works out this cell.
    Cell(Cell),
}

impl SeekTarget {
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
pub struct PlaybackFrame {
    pub index: u64,
    pub sentence: String,
    pub code: PanelBlock,
    pub view: Arc<dyn View>,
}

impl PlaybackFrame {
    /// The pseudocode, then the view's panel.
    pub fn blocks(&self) -> Vec<PanelBlock> {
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
