//! Learn mode and presenting, and the boards and lessons that they show.

use std::fs;
use std::path::Path;

use super::new_editor;
use crate::built_in::{self, LESSONS};
use crate::editor::Editor;
use crate::editor::session::{Direction, Playback};
use crate::editor::workspace::Mode;
use crate::grid::{Cell, Size};
use crate::kind::Algorithm;
use crate::kinds::{Board, KindId};
use crate::model::{ComputedView, ViewSpec};
use crate::progress::Progress;
use crate::testing::{example, solved};

fn is_right_on(mistake: &Algorithm, board: &Board) -> bool {
    let right = board.answer().map(|answer| answer as i64);
    solved(board, mistake.id).solution.answer() == right
}

#[test]
fn each_mistake_fails_on_its_own_board_and_is_right_on_another() {
    for kind in KindId::ALL {
        for mistake in kind.mistakes() {
            let board = built_in::defeating(mistake).unwrap().board;
            assert!(board.answer().is_some(), "{}", mistake.id);
            assert!(!is_right_on(mistake, &board), "{}", mistake.id);
            let blank = kind.blank(Size::new(4, 4));
            assert!(is_right_on(mistake, &blank), "{}", mistake.id);
        }
    }
}

#[test]
fn the_examples_are_the_files_in_saves_with_the_judges_answers() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/examples");
    let files = fs::read_dir(&folder).unwrap();
    assert_eq!(files.count(), built_in::examples().count());
    for id in built_in::examples().map(|example| example.id) {
        let file = fs::read_to_string(folder.join(format!("{id}.ron"))).unwrap();
        assert_eq!(file, example(id).to_ron());
    }
    let published = [
        ("race-judge-1", 900),
        ("race-judge-2", 3800),
        ("race-judge-3", 2100),
        ("race-judge-4", 3200),
        ("city-judge-1", 6),
        ("city-judge-2", 2),
        ("snakes-judge-1", 4),
        ("snakes-judge-2", 1),
    ];
    for (id, answer) in published {
        assert_eq!(example(id).board.answer(), Some(answer), "{id}");
    }
}

fn page_text(id: &str, index: usize) -> String {
    let lesson = built_in::find_lesson(id).unwrap();
    lesson.workbook().unwrap().pages()[index].caption.clone()
}

#[test]
fn every_number_in_a_lesson_comes_from_the_solver() {
    let english = include_str!("../../../assets/text/en/pathboard.ftl");
    for lesson in LESSONS.iter() {
        let workbook = lesson.workbook().unwrap();
        assert_eq!(workbook.puzzle(0).board.id(), lesson.kind);
        let first = &workbook.pages()[0];
        assert_eq!(first.spec, ViewSpec::Question, "{}", lesson.id());
        assert!(first.caption.contains('?'), "{} asks first", lesson.id());

        for (index, page) in workbook.pages().iter().enumerate() {
            let shown = Progress::unattended(|progress| {
                page.spec.show(&workbook.puzzle(0).board, progress)
            });
            assert!(!matches!(shown, ComputedView::Gone(_)));
            let key = format!("lesson-{}-{} = ", lesson.id(), index + 1);
            let mut lines = english.lines();
            let source = lines.find_map(|line| line.strip_prefix(&key)).unwrap();
            let has_digit = source.contains(|letter: char| letter.is_ascii_digit());
            assert!(!has_digit, "{source}");
            assert!(!page.caption.contains('{'), "{source}");
        }
    }
    assert!(page_text("pascal", 2).contains("3 + 3 = 6"));
    assert!(page_text("one-jump", 2).contains("rests on 12."));
    assert!(page_text("modulus", 1).contains("2,333,606,220"));
}

fn playback(editor: &mut Editor) -> &mut Playback {
    editor.settle();
    &mut editor.shown().learn.playback
}

#[test]
fn playback_runs_to_a_cell_and_through_key_moments() {
    let mut editor = new_editor();
    editor.shown().set_mode(Mode::Learn);
    playback(&mut editor).run_to(Cell::new(0, 1));
    let sentence = &playback(&mut editor).frame().unwrap().sentence;
    assert!(sentence.starts_with("Take (0, 1) facing right at 800."));

    let position = playback(&mut editor).clock.position();
    playback(&mut editor)
        .clock
        .go_to_key_moment(Direction::Forwards);
    assert!(playback(&mut editor).clock.position() > position);

    playback(&mut editor).run_to(Cell::new(1, 1));
    editor.settle();
    assert!(editor.first_notice().contains("never works out (1, 1)"));
}

/// The number of the step on show, and its sentence, its panel and the values on the board.
fn step_on_show(editor: &mut Editor) -> (u64, Vec<String>) {
    let size = editor.document().size();
    let frame = playback(editor).frame().unwrap();
    let mut texts = vec![frame.sentence.clone()];
    for block in frame.view.panel() {
        texts.extend(block.plain());
    }
    for cell in size.cells() {
        texts.push(frame.view.describe(cell).unwrap_or_default());
    }
    (frame.index, texts)
}

#[test]
fn stepping_back_shows_each_earlier_step_as_it_was() {
    let mut editor = new_editor();
    for example in ["race-judge-1", "city-judge-1", "snakes-judge-2"] {
        editor.workspace.open_example(example);
        editor.shown().set_mode(Mode::Learn);
        for algorithm in editor.shown().board().id().algorithms() {
            playback(&mut editor).algorithm = algorithm;
            let mut seen = vec![step_on_show(&mut editor)];
            for _ in 0..playback(&mut editor).clock.last() {
                playback(&mut editor).clock.step(Direction::Forwards);
                seen.push(step_on_show(&mut editor));
            }
            assert!(seen.len() > 3, "{}", algorithm.id);
            assert_ne!(seen[0].1, seen[seen.len() - 1].1, "{}", algorithm.id);

            for (index, step) in seen.iter().enumerate().rev() {
                assert_eq!(step.0, index as u64);
                assert_eq!(&step_on_show(&mut editor), step, "{}", algorithm.id);
                playback(&mut editor).clock.step(Direction::Backwards);
            }
        }
    }
}
