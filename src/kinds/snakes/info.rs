//! What is true of every board of snakes and ladders.

use crate::grid::Size;
use crate::kind::{Example, KindInfo, ResizeRule, example};
use crate::text::t;

pub static INFO: KindInfo = KindInfo {
    id: "snakes",
    name: || t!("kind-snakes"),
    pitch: || t!("pitch-snakes"),
    max_side: 1000,
    default_size: Size::new(10, 10),
    tiles: &[],
    tool_hint: Some(|| t!("jump-hint")),
    resizing: ResizeRule::Own(|| t!("resize-keeps-numbers")),
    has_rulers: false,
    smallest_printed: 13.0,
    smallest_read: 32.0,
    is_written_in: false,
    examples: EXAMPLES,
    lessons: include_str!("lessons.ron"),
};

const EXAMPLES: &[Example] = &[
    example!("snakes-judge-1"),
    example!("snakes-judge-2"),
    example!("snakes-helpful"),
    example!("snakes-classic"),
];
