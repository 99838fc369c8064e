//! The list of the race track's analyses, which say what every cell is worth.

pub mod cheapest;
mod detours;
mod tree;
mod what_if;

use super::rules::RaceTrack;
use crate::puzzle::{Analyse, Analysis, AnalysisInfo};
use crate::text::t;

impl Analyse for RaceTrack {
    const ANALYSES: &[Analysis<Self>] = &[
        Analysis {
            info: AnalysisInfo {
                id: "what-if",
                name: || t!("analysis-what-if"),
                live_cells: 128 * 128,
                most_cells: 1024 * 1024,
                keys: &["what_if"],
                is_random: false,
            },
            run: what_if::analyse,
            preview: Some(what_if::preview),
        },
        Analysis {
            info: AnalysisInfo {
                id: "cheapest",
                name: || t!("analysis-cheapest"),
                live_cells: 256 * 256,
                most_cells: 1024 * 1024,
                keys: &["cheapest_cells", "cheapest_routes"],
                is_random: false,
            },
            run: cheapest::analyse,
            preview: None,
        },
    ];
}
