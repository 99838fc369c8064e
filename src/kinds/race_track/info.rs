//! What is true of every race track.

use crate::grid::Size;
use crate::kind::{Example, KindInfo, ResizeRule};
use crate::text::t;
use crate::tiles::{Tile, TileBoard};

pub static INFO: KindInfo = KindInfo {
    id: "race-track",
    name: || t!("kind-race-track"),
    pitch: || t!("pitch-race-track"),
    max_side: TileBoard::MAX_SIDE,
    default_size: Size::new(8, 8),
    tiles: &[Tile::Open, Tile::Wall],
    tool_hint: None,
    resizing: ResizeRule::AboutAnAnchor,
    has_rulers: true,
    smallest_printed: 8.0,
    smallest_read: 54.0,
    is_written_in: false,
    examples: EXAMPLES,
    lessons: include_str!("lessons.ron"),
};

const EXAMPLES: &[Example] = &[
    Example {
        id: "race-round-the-back",
        title: || t!("example-title-race-round-the-back"),
        notes: || t!("example-notes-race-round-the-back"),
        file: include_str!("../../../saves/examples/race-round-the-back.ron"),
    },
    Example {
        id: "race-judge-1",
        title: || t!("example-title-race-judge-1"),
        notes: || t!("example-notes-race-judge-1"),
        file: include_str!("../../../saves/examples/race-judge-1.ron"),
    },
    Example {
        id: "race-judge-2",
        title: || t!("example-title-race-judge-2"),
        notes: || t!("example-notes-race-judge-2"),
        file: include_str!("../../../saves/examples/race-judge-2.ron"),
    },
    Example {
        id: "race-judge-3",
        title: || t!("example-title-race-judge-3"),
        notes: || t!("example-notes-race-judge-3"),
        file: include_str!("../../../saves/examples/race-judge-3.ron"),
    },
    Example {
        id: "race-judge-4",
        title: || t!("example-title-race-judge-4"),
        notes: || t!("example-notes-race-judge-4"),
        file: include_str!("../../../saves/examples/race-judge-4.ron"),
    },
    Example {
        id: "race-reindeer",
        title: || t!("example-title-race-reindeer"),
        notes: || t!("example-notes-race-reindeer"),
        file: include_str!("../../../saves/examples/race-reindeer.ron"),
    },
];
