//! What is true of every city map.

use crate::grid::Size;
use crate::kind::{Example, KindInfo, ResizeRule};
use crate::text::t;
use crate::tiles::{Tile, TileBoard};

pub static INFO: KindInfo = KindInfo {
    id: "city-map",
    name: || t!("kind-city-map"),
    pitch: || t!("pitch-city-map"),
    max_side: TileBoard::MAX_SIDE,
    default_size: Size::new(6, 6),
    tiles: &[Tile::Open, Tile::Wall, Tile::StraightOnly],
    tool_hint: None,
    resizing: ResizeRule::AboutAnAnchor,
    has_rulers: true,
    smallest_printed: 14.0,
    smallest_read: 54.0,
    is_written_in: true,
    examples: EXAMPLES,
    lessons: include_str!("lessons.ron"),
};

const EXAMPLES: &[Example] = &[
    Example {
        id: "city-old-town",
        title: || t!("example-title-city-old-town"),
        notes: || t!("example-notes-city-old-town"),
        file: include_str!("../../../saves/examples/city-old-town.ron"),
    },
    Example {
        id: "city-pascal",
        title: || t!("example-title-city-pascal"),
        notes: || t!("example-notes-city-pascal"),
        file: include_str!("../../../saves/examples/city-pascal.ron"),
    },
    Example {
        id: "city-judge-1",
        title: || t!("example-title-city-judge-1"),
        notes: || t!("example-notes-city-judge-1"),
        file: include_str!("../../../saves/examples/city-judge-1.ron"),
    },
    Example {
        id: "city-judge-2",
        title: || t!("example-title-city-judge-2"),
        notes: || t!("example-notes-city-judge-2"),
        file: include_str!("../../../saves/examples/city-judge-2.ron"),
    },
    Example {
        id: "city-small-modulus",
        title: || t!("example-title-city-small-modulus"),
        notes: || t!("example-notes-city-small-modulus"),
        file: include_str!("../../../saves/examples/city-small-modulus.ron"),
    },
];
