//! The race track as Programmers judges it.

use super::rules::RaceTrack;
use crate::grid::Size;
use crate::puzzle::{Generate, Judged, Kind, Random, pick};

impl Judged for RaceTrack {
    fn is_within_limits(&self) -> bool {
        let Size { rows, cols } = self.size();
        rows == cols && (3..=25).contains(&rows) && self.answer().is_some()
    }

    fn trial_sizes(&self) -> Vec<(Size, usize)> {
        (3..=25)
            .map(|side| (Size::new(side, side), if side <= 10 { 110 } else { 14 }))
            .collect()
    }

    /// Most are in the first style.
    fn trial(&self, random: &mut Random) -> Self {
        let style = &Self::STYLES[pick(random, 8).saturating_sub(5)];
        let density = style.info.usual_density - 15 + pick(random, 30) as u32;
        let mut track = self.clone();
        (style.fill)(&mut track, density, random);
        track
    }

    fn simplifications(&self) -> Vec<Self> {
        self.cells
            .simplifications(true)
            .into_iter()
            .map(Self::new)
            .collect()
    }
}
