//! The analyses of a snakes board, a file each.

mod chart;
mod dice;
mod without_jump;

use crate::kind::Analysis;

pub const ANALYSES: &[Analysis] = &[without_jump::ANALYSIS, dice::ANALYSIS];
