//! The analyses of a snakes board, a file each.

mod chart;
mod dice;
mod without_jump;

use super::rules::SnakesAndLadders;
use crate::puzzle::{Analyse, Analysis};

impl Analyse for SnakesAndLadders {
    const ANALYSES: &[Analysis<Self>] = &[without_jump::ANALYSIS, dice::ANALYSIS];
}
