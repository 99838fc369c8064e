//! What is true of every board of snakes and ladders.

use crate::grid::Size;
use crate::kind::{Example, KindInfo, ResizeRule};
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
    Example {
        id: "snakes-judge-1",
        title: || t!("example-title-snakes-judge-1"),
        notes: || t!("example-notes-snakes-judge-1"),
        file: include_str!("../../../saves/examples/snakes-judge-1.ron"),
    },
    Example {
        id: "snakes-judge-2",
        title: || t!("example-title-snakes-judge-2"),
        notes: || t!("example-notes-snakes-judge-2"),
        file: include_str!("../../../saves/examples/snakes-judge-2.ron"),
    },
    Example {
        id: "snakes-helpful",
        title: || t!("example-title-snakes-helpful"),
        notes: || t!("example-notes-snakes-helpful"),
        file: include_str!("../../../saves/examples/snakes-helpful.ron"),
    },
    Example {
        id: "snakes-classic",
        title: || t!("example-title-snakes-classic"),
        notes: || t!("example-notes-snakes-classic"),
        file: include_str!("../../../saves/examples/snakes-classic.ron"),
    },
];
