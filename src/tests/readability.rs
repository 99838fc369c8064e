//! What makes a picture readable, checked on the display list at the sizes that the window has.

use std::collections::BTreeSet;

use crate::built_in;
use crate::generate::generate;
use crate::grid::Size;
use crate::kind::{Constraints, GeneratorOptions};
use crate::kinds::city_map::CityMap;
use crate::kinds::race_track::RaceTrack;
use crate::kinds::snakes::SnakesAndLadders;
use crate::kinds::{Board, KindId};
use crate::model::ViewSpec;
use crate::playback::SeekTarget;
use crate::progress::Progress;
use crate::scene::{Label, Layer, Scene, Shape, Theme, area_rect, nearest_cell};
use crate::testing::{example, solved};
use crate::views::{OverlaySelection, PanelBlock};

/// The side of a board in a window of 1280 x 720, in pixels.
const BOARD_PIXELS: f64 = 600.0;

fn generated(kind: KindId, side: usize) -> Board {
    let style = &kind.styles()[0];
    let options = GeneratorOptions {
        style,
        density: style.default_density,
        seed: 3,
        constraints: Constraints::default(),
    };
    let blank = kind.blank(Size::new(side, side));
    generate(&blank, &options, &Progress::default()).unwrap()
}

fn with_every_overlay(board: &Board) -> ViewSpec {
    let mut overlays = OverlaySelection::default();
    for overlay in board.id().overlays() {
        overlays.set(overlay, true);
    }
    ViewSpec::Answer {
        algorithm: board.id().default_algorithm(),
        overlays,
    }
}

fn step_of(board: &Board, step: u64) -> ViewSpec {
    ViewSpec::Step {
        algorithm: board.id().textbook(),
        seek: SeekTarget::Step(step),
    }
}

fn scene_of(board: &Board, spec: &ViewSpec) -> Scene {
    let bounds = area_rect(&board.kind().size().area());
    let zoom = (BOARD_PIXELS / bounds.width()).floor();
    let mut scene = Scene::new(Theme::Light, bounds, zoom);
    let shown = spec.show(board, &Progress::default()).unwrap();
    shown.displayed().draw(board.kind(), &mut scene);
    scene
}

fn labels_of(board: &Board, spec: &ViewSpec) -> Vec<Label> {
    let mut labels = Vec::new();
    for item in scene_of(board, spec).into_items() {
        if let Shape::Text(label) = item.shape {
            labels.push(label);
        }
    }
    labels
}

fn assert_apart(labels: &[Label], case: &str) {
    // Digits are not as tall as a line.
    let ink = |label: &Label| label.bounds().inflate(0.0, -0.15 * label.size);
    for (index, label) in labels.iter().enumerate() {
        for other in &labels[..index] {
            let overlaps = ink(label).overlaps(ink(other));
            assert!(!overlaps, "{case}: {label:?} and {other:?}");
        }
    }
}

#[test]
fn chutes_and_ladders_solved_has_at_most_150_labels() {
    let board = example("snakes-classic").board;
    let labels = labels_of(&board, &ViewSpec::default_answer(&board));
    assert!((115..=150).contains(&labels.len()), "{}", labels.len());
    assert_apart(&labels, "snakes-classic");
}

#[test]
fn no_two_labels_overlap_in_any_view_at_any_size() {
    for kind in [KindId::RaceTrack, KindId::CityMap, KindId::SnakesAndLadders] {
        for side in [6, 8, 12, 20, 25, 100] {
            let board = generated(kind, side);
            let mut specs = vec![
                with_every_overlay(&board),
                step_of(&board, (side * side / 2) as u64),
            ];
            for analysis in kind.analyses() {
                if side * side <= analysis.live_cells {
                    specs.push(ViewSpec::Analysis { analysis, seed: 1 });
                }
            }
            for (index, spec) in specs.into_iter().enumerate() {
                let case = format!("{kind:?} {side} {index}");
                assert_apart(&labels_of(&board, &spec), &case);
            }
        }
    }
}

#[test]
fn a_large_board_has_a_few_numbers_and_its_answer_in_full() {
    let modulus_lesson = built_in::board(KindId::CityMap, "late-modulus").unwrap();
    let cases = [
        (generated(KindId::RaceTrack, 25), "7,800"),
        (generated(KindId::RaceTrack, 100), "33,300"),
        (modulus_lesson, "2,333,606,220"),
    ];
    for (board, answer) in cases {
        let labels = labels_of(&board, &with_every_overlay(&board));
        let count = labels.len();
        assert!((12..=30).contains(&count), "{answer}: {count}");
        assert!(labels.iter().any(|label| label.text == answer), "{answer}");
    }
}

#[test]
fn a_colour_keeps_its_meaning_for_a_whole_playback() {
    for kind in [KindId::RaceTrack, KindId::CityMap, KindId::SnakesAndLadders] {
        let board = generated(kind, 40);
        let (textbook, progress) = (kind.textbook(), Progress::default());
        let timeline = board.timeline(textbook, &progress).unwrap().unwrap();
        let frame = board.frame(textbook, SeekTarget::Step(40), timeline.top, &progress);
        let cell = frame.unwrap().unwrap().view.focus_cell().unwrap();
        let mut tints = Vec::new();
        for step in [41, timeline.steps / 2, timeline.steps - 1] {
            for item in scene_of(&board, &step_of(&board, step)).into_items() {
                if item.layer == Layer::Tint
                    && let Shape::Raster(raster) = item.shape
                {
                    tints.push((raster.colour)(cell));
                }
            }
        }
        assert_eq!(tints, [tints[0]; 3], "{kind:?}");
        let legend = |step| scene_of(&board, &step_of(&board, step)).legend;
        let (first, last) = (legend(0), legend(timeline.steps - 1));
        assert_eq!(first.scales[0].high, last.scales[0].high, "{kind:?}");
    }
}

#[test]
fn any_three_layers_in_a_row_differ_in_greyscale() {
    for theme in [Theme::Light, Theme::Dark] {
        let cycle = theme.palette().cycle;
        for (index, tint) in cycle.iter().enumerate() {
            assert!(tint.contrast(tint.ink()) >= 4.5);
            for ahead in [1, 2] {
                let other = cycle[(index + ahead) % cycle.len()];
                assert!(tint.contrast(other) >= 1.25, "{theme:?} {index} {ahead}");
            }
        }
    }
}

#[test]
fn the_best_game_is_drawn_only_on_squares_that_it_passes() {
    let board = example("snakes-classic").board;
    let passed = [1..=1, 38..=51, 67..=80];
    let scene = scene_of(&board, &ViewSpec::default_answer(&board));
    let colour = scene.palette.route;
    let mut seen = BTreeSet::new();
    for item in scene.into_items() {
        // A ladder's rails are thinner than the way.
        if let Shape::Line { points, stroke } = item.shape
            && stroke.colour == colour
            && stroke.width >= 0.1
        {
            for leg in points.windows(2) {
                for piece in 0..=40 {
                    let point = leg[0].lerp(leg[1], f64::from(piece) / 40.0);
                    let cell = nearest_cell(point, board.kind().size());
                    seen.insert(board.kind().cell_name(cell).parse::<u32>().unwrap());
                }
            }
        }
    }
    assert_eq!(seen, passed.into_iter().flatten().collect());
}

fn legend_of(board: impl Into<Board>) -> String {
    let board = board.into();
    let scene = scene_of(&board, &ViewSpec::default_answer(&board));
    scene.legend.words().join("; ")
}

#[test]
fn a_legend_lists_what_is_on_the_board_and_nothing_else() {
    let straight = legend_of(RaceTrack::from_rows(&["..."]).unwrap());
    assert_eq!(straight, "Road; Start; Goal");
    let bent = legend_of(RaceTrack::from_rows(&[".#", ".."]).unwrap());
    assert_eq!(bent, "Road; Corner, 500 each; Start; Goal; Wall");
    let city = legend_of(CityMap::from_rows(&["......"; 2]).unwrap());
    assert_eq!(city, "On a route to the goal; Start; Goal");
    let empty = SnakesAndLadders::new(4, 4).unwrap();
    let only_a_ladder = legend_of(empty.with_jump(2, 9).unwrap());
    assert!(only_a_ladder.contains("Ladder") && !only_a_ladder.contains("Snake"));
}

#[test]
fn what_if_writes_each_change_with_its_sign() {
    let board = example("race-round-the-back").board;
    let analysis = &board.id().analyses()[0];
    let labels = labels_of(&board, &ViewSpec::Analysis { analysis, seed: 0 });
    let texts = || labels.iter().map(|label| &label.text);
    let count = |sign| texts().filter(|text| text.starts_with(sign)).count();
    assert!(count('+') > 0 && count('−') > 0);
    assert_eq!(count('+') + count('−'), labels.len());
}

#[test]
fn a_long_game_says_how_many_dice_are_not_shown() {
    let board = KindId::SnakesAndLadders.blank(Size::new(19, 19));
    let panel = solved(&board, "bfs").panel();
    let words: Vec<String> = panel.iter().filter_map(PanelBlock::plain).collect();
    assert_eq!(
        words[..2],
        ["60 rolls", "Those are the first 24 rolls; 36 more follow."]
    );
}
