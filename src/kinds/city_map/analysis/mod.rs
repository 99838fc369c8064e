//! The list of the city map's analyses, which say what every cell is worth.

pub mod traffic;
pub mod what_if;

use super::rules::CityMap;
use crate::puzzle::{Analyse, Analysis, AnalysisInfo};
use crate::text::t;

impl Analyse for CityMap {
    const ANALYSES: &[Analysis<Self>] = &[
        Analysis {
            info: AnalysisInfo {
                id: "what-if",
                name: || t!("analysis-what-if"),
                live_cells: 512 * 512,
                most_cells: 2048 * 2048,
                keys: &["what_if"],
                is_random: false,
            },
            run: what_if::analyse,
            preview: None,
        },
        Analysis {
            info: AnalysisInfo {
                id: "traffic",
                name: || t!("analysis-traffic"),
                live_cells: 512 * 512,
                most_cells: 2048 * 2048,
                keys: &[],
                is_random: true,
            },
            run: traffic::analyse,
            preview: None,
        },
    ];
}
