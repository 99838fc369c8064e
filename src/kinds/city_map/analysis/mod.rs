//! The list of the city map's analyses, which say what every cell is worth.

pub mod traffic;
pub mod what_if;

use crate::kind::{Analysis, downcast};
use crate::text::t;

pub const ANALYSES: &[Analysis] = &[
    Analysis {
        id: "what-if",
        name: || t!("analysis-what-if"),
        short_name: || t!("view-what-if"),
        live_cells: 512 * 512,
        max_cells: 2048 * 2048,
        keys: &["what_if"],
        is_random: false,
        run: |board, _, progress| what_if::analyse(downcast(board), progress),
        preview: None,
    },
    Analysis {
        id: "traffic",
        name: || t!("analysis-traffic"),
        short_name: || t!("view-traffic"),
        live_cells: 512 * 512,
        max_cells: 2048 * 2048,
        keys: &[],
        is_random: true,
        run: |board, seed, progress| traffic::analyse(downcast(board), seed, progress),
        preview: None,
    },
];
