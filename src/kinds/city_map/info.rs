//! What is true of every city map.

use crate::grid::Size;
use crate::kind::{Example, KindInfo, ResizeRule, example};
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
    example!("city-old-town"),
    example!("city-pascal"),
    example!("city-judge-1"),
    example!("city-judge-2"),
    example!("city-small-modulus"),
];
