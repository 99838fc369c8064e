//! What each kind's pictures look like, as SVG. After a change that is meant, look at the new
//! files in `snapshots` and keep them with `INSTA_UPDATE=always cargo test`.

use std::sync::Arc;

use crate::export::{self, SvgPages};
use crate::grid::Cell;
use crate::model::{DisplayedView, ViewSpec};
use crate::playback::SeekTarget;
use crate::progress::Progress;
use crate::scene::Theme;
use crate::views::View;

/// An example, a step of its playback, and the cell that is asked why.
const CASES: [(&str, u64, Cell); 3] = [
    ("race-round-the-back", 21, Cell::new(0, 3)),
    ("city-judge-2", 9, Cell::new(2, 3)),
    ("snakes-judge-1", 20, Cell::new(3, 2)),
];

fn assert_picture(example: &str, name: &str, view: Option<Arc<dyn View>>) {
    let puzzle = crate::testing::example(example);
    let displayed = DisplayedView {
        view,
        ..DisplayedView::default()
    };
    let picture = SvgPages::picture(&puzzle, &displayed, None, Theme::Light);
    insta::assert_snapshot!(format!("{example}-{name}"), picture.svgs[0], "the picture");
}

#[test]
fn questions() {
    for (example, _, _) in CASES {
        assert_picture(example, "question", None);
    }
}

#[test]
fn answers() {
    for (example, _, _) in CASES {
        let puzzle = crate::testing::example(example);
        let (displayed, _) = export::solved(&puzzle, &Progress::default()).unwrap();
        assert_picture(example, "answer", displayed.view);
    }
}

#[test]
fn steps() {
    for (example, step, _) in CASES {
        let board = crate::testing::example(example).board;
        let textbook = board.id().textbook();
        let spec = ViewSpec::Step {
            algorithm: textbook,
            seek: SeekTarget::Step(step),
        };
        let shown = spec.show(&board, &Progress::default()).unwrap();
        assert_picture(example, "step", shown.displayed().view);
    }
}

#[test]
fn whys() {
    for (example, _, cell) in CASES {
        let board = crate::testing::example(example).board;
        let why = board.kind().explain(cell, 0, &Progress::default()).unwrap();
        assert_picture(example, "why", Some(why.view));
    }
}

#[test]
fn analyses() {
    for (example, _, _) in CASES {
        let board = crate::testing::example(example).board;
        for analysis in board.id().analyses() {
            let findings = board.analyse(analysis, 1, &Progress::default()).unwrap();
            assert_picture(example, analysis.id, Some(findings.view));
        }
    }
}
