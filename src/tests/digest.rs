//! A hash of everything that the kinds show, on many boards. It guards the rebuild of the kinds.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use rand::{Rng, SeedableRng};

use crate::export::{Layout, Pages, Paper};
use crate::format::{Form, Puzzle};
use crate::grid::{Heading, Size};
use crate::kinds::Board;
use crate::puzzle::*;
use crate::scene::{Picture, Scene, Shape, Theme, area_rect};
use crate::testing::{city_maps, race_tracks, seeded, snakes_boards, solved};

fn scene_text(scene: Scene) -> String {
    let mut out = String::new();
    for item in scene.into_items() {
        write!(out, "{:?} {} ", item.layer, item.opacity).unwrap();
        match item.shape {
            Shape::Rect {
                rect,
                radius,
                fill,
                stroke,
            } => {
                write!(out, "{rect:.5?}{radius:.5}{fill:?}{stroke:.5?}")
            }
            Shape::Circle {
                centre,
                radius,
                fill,
                stroke,
            } => {
                write!(out, "{centre:.5?}{radius:.5}{fill:?}{stroke:.5?}")
            }
            Shape::Polygon { points, fill } => write!(out, "{points:.5?}{fill:?}"),
            Shape::Line { points, stroke } => write!(out, "{points:.5?}{stroke:.5?}"),
            Shape::Ribbon { ribs, fill, stroke } => write!(out, "{ribs:.5?}{fill:?}{stroke:.5?}"),
            Shape::Text(label) => write!(out, "{label:.5?}"),
            Shape::Raster(raster) => {
                write!(
                    out,
                    "{:?}",
                    raster.size.cells().map(&raster.colour).collect::<Vec<_>>()
                )
            }
        }
        .unwrap();
    }
    out
}

fn picture_text(picture: &Picture) -> String {
    scene_text(picture.scene(Theme::Light, 40.0))
}

fn blocks_text(blocks: &[Block]) -> String {
    let text = |block: &Block| match block {
        Block::Legend(keys) => keys
            .iter()
            .map(|key| key.meaning.clone() + &picture_text(&key.swatch))
            .collect(),
        Block::Ramp { meaning, low, high } => format!("{meaning}{low}{high}"),
        Block::Code(lines) => lines
            .iter()
            .map(|line| format!("{}{}", line.text, line.is_lit))
            .collect(),
        Block::Picture {
            picture,
            height,
            meaning,
        } => format!("{}{height}{meaning}", picture_text(picture)),
        Block::Table { header, rows } => format!("{header:?}{rows:?}"),
        other => format!(
            "{:?}{}",
            std::mem::discriminant(other),
            other.plain().unwrap()
        ),
    };
    blocks.iter().map(text).collect::<Vec<String>>().join("|")
}

fn view_text(
    board: &Board,
    view: std::sync::Arc<dyn View>,
    overlays: &Overlays,
    zooms: &[f64],
) -> String {
    let size = board.kind().size();
    let mut out = blocks_text(&view.panel(overlays));
    for cell in size.cells() {
        write!(out, "{:?}{}", view.describe(cell), view.shortens(cell)).unwrap();
    }
    for cell in view.strip(9, Theme::Light) {
        write!(
            out,
            "{:?}",
            (
                cell.cell,
                cell.index,
                cell.value,
                cell.tint,
                cell.is_current
            )
        )
        .unwrap();
    }
    let overlaid = Overlaid {
        view: Some(view),
        overlays: overlays.clone(),
        is_stale: false,
    };
    for &zoom in zooms {
        let mut scene = Scene::new(Theme::Dark, area_rect(&size.area()), zoom);
        overlaid.draw(board.kind(), &mut scene);
        out += &scene_text(scene);
    }
    out
}

const ZOOMS: &[f64] = &[3.0, 10.0, 21.0, 30.0, 90.0];

fn digest(board: &Board, note: &mut dyn FnMut(&str, String)) {
    let (kind, progress, plain) = (board.kind(), &Progress::default(), &Overlays::default());
    let (size, mut random) = (kind.size(), Random::seed_from_u64(5));
    note(
        "board",
        format!(
            "{}{:?}{:?}{:?}",
            kind.statement(),
            kind.warnings(),
            kind.table_rules(),
            board.answer()
        ),
    );
    note(
        "board",
        size.cells().map(|cell| kind.describe(cell)).collect(),
    );
    note("board", blocks_text(&[Block::Legend(kind.legend())]));
    let puzzle = Puzzle::new(board.clone());
    for form in Form::ALL {
        note(
            "forms",
            format!("{}{:?}", form.write(&puzzle), form.loss(&puzzle)),
        );
    }
    for per_page in [1, 2, 4, 6] {
        let layout = Layout {
            paper: Paper::A4,
            per_page,
            has_sheets: true,
            has_key: true,
            is_game: per_page == 2,
        };
        let pages = layout.worksheets(&[puzzle.clone(), puzzle.clone()], progress);
        note(
            "export",
            pages
                .map(|document| document.svgs.concat())
                .unwrap_or_default(),
        );
    }
    let (overlaid, caption) = crate::export::solved(&puzzle, progress).unwrap();
    note(
        "export",
        Pages::picture(&puzzle, &overlaid, Some(caption), Theme::Dark)
            .svgs
            .concat(),
    );
    for turn in [
        Turn::FlipLeftRight,
        Turn::FlipUpDown,
        Turn::Clockwise,
        Turn::Anticlockwise,
    ] {
        let mut changed = board.clone();
        changed.kind_mut().turn(turn);
        let new = Size::new(random.random_range(1..9), random.random_range(1..9));
        let anchor = Anchor(pick_cell(&mut random, Size::new(3, 3)));
        note(
            "reshape",
            Puzzle::new(changed.clone()).to_ron()
                + &changed.kind().resize_losses(new, anchor).concat(),
        );
        changed.kind_mut().resize(new, anchor);
        note("reshape", Puzzle::new(changed).to_ron());
    }
    for simpler in board
        .simplifications()
        .into_iter()
        .chain([board.trial(&mut random)])
    {
        note("judged", Puzzle::new(simpler).to_ron());
    }
    note(
        "judged",
        format!(
            "{}{:?}{:?}",
            kind.is_within_limits(),
            kind.trial_sizes(),
            kind.trapped_mistake().map(|a| a.id)
        ),
    );
    for variant in board.id().variants() {
        note(
            "judged",
            format!(
                "{}{}{:?}",
                variant.mistake.id,
                variant.form,
                board.answer_of(variant)
            ),
        );
    }
    for algorithm in board.id().algorithms() {
        let result = solved(board, algorithm.id);
        let solution = &result.solution;
        let name = format!("{} solution", algorithm.id);
        note(
            &name,
            format!(
                "{}{}{}{}",
                result.json(),
                solution.work(),
                algorithm.label(),
                algorithm.about()
            ),
        );
        note(
            &name,
            solution
                .waypoints()
                .map(|waypoint| solution.explain(waypoint))
                .collect(),
        );
        note(
            &name,
            format!("{:?}", solution.describe_fully(size.last(), progress)),
        );
        let bare = board.solve(algorithm, Detail::Answer, progress).unwrap();
        note(
            &name,
            format!(
                "{}{}{}",
                bare.json(),
                bare.solution.work(),
                blocks_text(&bare.panel(plain))
            ),
        );
        let mut overlays = Overlays::default();
        note(&name, view_text(board, solution.clone(), &overlays, ZOOMS));
        for overlay in board.id().overlays() {
            overlays.set(overlay, !overlay.at_first);
            note(&name, view_text(board, solution.clone(), &overlays, ZOOMS));
        }
        let name = format!("{} playback", algorithm.id);
        let timeline = board.timeline(algorithm, progress).unwrap().unwrap();
        note(&name, format!("{timeline:?}"));
        let steps = (0..timeline.steps)
            .step_by(1 + timeline.steps as usize / 12)
            .chain([timeline.steps - 1]);
        for seek in steps
            .map(Seek::Step)
            .chain([Seek::Cell(pick_cell(&mut random, size))])
        {
            if let Some(frame) = board.frame(algorithm, seek, progress).unwrap() {
                note(
                    &name,
                    format!(
                        "{}{}{}",
                        frame.index,
                        frame.sentence,
                        blocks_text(&[frame.code])
                    ),
                );
                note(&name, view_text(board, frame.view, plain, &[90.0]));
            }
        }
    }
    for choice in [0, 0, 0, 1, 2] {
        let Why { view, routes } = board
            .why(pick_cell(&mut random, size), choice, progress)
            .unwrap();
        note(
            "why",
            routes.to_string() + &view_text(board, view, plain, &[10.0, 90.0]),
        );
    }
    for lens in board.id().analyses() {
        let insight = board.analyse(lens, 3, progress).unwrap();
        note(
            lens.id,
            insight.json().to_string()
                + &lens.name()
                + &view_text(board, insight.view, plain, ZOOMS),
        );
    }
    for _ in 0..4 {
        if let Some(view) = board
            .preview(
                board.id().analyses()[0],
                pick_cell(&mut random, size),
                progress,
            )
            .unwrap()
        {
            note("preview", view_text(board, view, plain, &[90.0]));
        }
    }
    let mut game = kind.new_game(progress).unwrap();
    for _ in 0..60 {
        let (cell, number) = (pick_cell(&mut random, size), random.random_range(0..7u32));
        let buttons: Vec<(u32, String, bool)> = game
            .controls()
            .into_iter()
            .flat_map(|control| match control {
                Control::Buttons(buttons) => buttons
                    .into_iter()
                    .map(|b| (b.number, b.label, b.is_selected))
                    .collect(),
                Control::Field(..) => Vec::new(),
            })
            .collect();
        let field = game
            .controls()
            .into_iter()
            .filter_map(|control| match control {
                Control::Field(number, label) => Some((number, label)),
                Control::Buttons(_) => None,
            })
            .nth(number as usize % 2);
        let play = match pick(&mut random, 22) {
            0 | 1 => Move::Click(cell),
            2 => Move::Drag(cell),
            3..=5 => Move::Arrow(Heading::ALL[pick(&mut random, 4)]),
            6..=11 => Move::Arrow([Heading::Right, Heading::Down][pick(&mut random, 2)]),
            12 => Move::Confirm(number.into()),
            13 => Move::Back,
            14 | 15 => Move::Hint,
            16 if number == 0 => Move::Restart,
            17 | 18 if !buttons.is_empty() => {
                Move::Press(buttons[pick(&mut random, buttons.len())].0, number.into())
            }
            19 | 20 if field.is_some() => Move::Enter(
                field.clone().unwrap().0,
                ["0", "1", "1", "2", "x", " 3", "1,0"][number as usize].into(),
            ),
            _ => Move::Tick(std::time::Duration::from_millis(70)),
        };
        game = game.after(play);
        note(
            "game",
            format!(
                "{buttons:?}{field:?}{:.5?}{}{}",
                game.focus(),
                game.is_moving(),
                game.instructions()
            ),
        );
        note("game", view_text(board, game.clone(), plain, &[60.0]));
    }
}

fn digests(strategy: impl Strategy<Value = Board>, prefix: &str) -> String {
    let mut runner = TestRunner::new(seeded(1));
    let mut hashes = std::collections::BTreeMap::<String, DefaultHasher>::new();
    let mut boards: Vec<Board> = (0..70)
        .map(|_| strategy.new_tree(&mut runner).unwrap().current())
        .collect();
    let examples = crate::built_in::examples()
        .map(|example| example.id)
        .filter(|id| id.starts_with(prefix));
    boards.extend(examples.map(|id| crate::testing::example(id).board));
    let mistakes = boards[0]
        .id()
        .algorithms()
        .into_iter()
        .filter(|algorithm| algorithm.id != "late-modulus");
    boards.extend(
        mistakes
            .filter_map(crate::built_in::defeating)
            .map(|puzzle| puzzle.board),
    );
    for board in boards {
        digest(&board, &mut |name, text| {
            hashes
                .entry(name.to_owned())
                .or_default()
                .write(text.as_bytes())
        });
    }
    hashes
        .iter()
        .map(|(name, hash)| format!("{name}: {:x}\n", hash.finish()))
        .collect()
}

#[test]
fn race() {
    insta::assert_snapshot!(digests(race_tracks(6).prop_map(Board::from), "race"));
}

#[test]
fn city() {
    insta::assert_snapshot!(digests(city_maps(6).prop_map(Board::from), "city"));
}

#[test]
fn snakes() {
    insta::assert_snapshot!(digests(snakes_boards(6).prop_map(Board::from), "snakes"));
}
