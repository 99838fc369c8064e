use super::*;
use crate::grid::Cell;
use crate::kinds::KindId;
use crate::testing::{example, solved};

#[test]
fn each_mistake_fails_on_its_own_board_and_is_right_on_another() {
    let mistakes: Vec<_> = KindId::ALL
        .iter()
        .flat_map(|kind| kind.mistakes())
        .collect();
    assert_eq!(mistakes.len(), 14);
    for mistake in mistakes {
        let is_right = |board: &crate::kinds::Board| {
            solved(board, mistake.id).solution.answer()
                == board.answer().map(|answer| answer as i64)
        };
        let board = built_in::defeating(mistake).unwrap().board;
        assert!(
            board.answer().is_some() && !is_right(&board),
            "{}",
            mistake.id
        );
        assert!(
            is_right(&board.id().blank(crate::grid::Size::new(4, 4))),
            "{}",
            mistake.id
        );
    }
}

#[test]
fn the_examples_are_the_files_in_saves_with_the_judges_answers() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/examples");
    assert_eq!(
        std::fs::read_dir(&folder).unwrap().count(),
        built_in::examples().count()
    );
    for id in built_in::examples().map(|example| example.id) {
        assert_eq!(
            std::fs::read_to_string(folder.join(format!("{id}.ron"))).unwrap(),
            example(id).to_ron()
        );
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

#[test]
fn every_number_in_a_lesson_comes_from_the_solver() {
    let text = include_str!("../../../assets/text/en/pathboard.ftl");
    for lesson in LESSONS.iter() {
        assert_eq!(lesson.puzzle().unwrap().board.id(), lesson.kind.unwrap());
        assert!(
            lesson.page(0).unwrap().view.is_none() && lesson.page(0).unwrap().text.contains('?'),
            "{} asks first",
            lesson.id
        );
        for index in 0..lesson.pages.len() {
            let source = text
                .lines()
                .find_map(|line| {
                    line.strip_prefix(&format!("lesson-{}-{} = ", lesson.id, index + 1))
                })
                .unwrap();
            assert!(
                !source.contains(|letter: char| letter.is_ascii_digit()),
                "{source}"
            );
            assert!(!lesson.page(index).unwrap().text.contains('{'), "{source}");
        }
    }
    let page = |id: &str, index| {
        LESSONS
            .iter()
            .find(|lesson| lesson.id == id)
            .unwrap()
            .page(index)
            .unwrap()
            .text
    };
    assert!(page("pascal", 2).contains("3 + 3 = 6"));
    assert!(page("one-jump", 2).contains("rests on 12."));
    assert!(page("modulus", 1).contains("2,333,606,220"));
}

#[test]
fn playback_runs_to_a_cell_and_through_key_moments() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = start(&home, &[]);
    editor.shown().set_mode(Mode::Learn);
    editor.settle();
    editor.shown().playback.run_to(Cell::new(0, 1));
    editor.settle();
    assert!(
        editor
            .shown()
            .playback
            .frame()
            .unwrap()
            .sentence
            .starts_with("Take (0, 1) facing right at 800.")
    );
    let position = editor.shown().playback.position();
    editor.shown().playback.go_to_key_moment(true);
    assert!(editor.shown().playback.position() > position);
    editor.shown().playback.run_to(Cell::new(1, 1));
    editor.settle();
    assert!(editor.notices[0].text.contains("never works out (1, 1)"));
}

#[test]
fn presenting_hides_the_answer_then_plays_back_then_moves_to_the_next_tab() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = start(&home, &[]);
    let first = editor.shown().id;
    editor.solve();
    editor.open_lesson(&LESSONS[0]);
    editor.activate(first);
    editor.present();
    let mut slides = Vec::new();
    for _ in 0..60 {
        editor.settle();
        let slide = editor.slide.unwrap();
        slides.push((slide, slide.overlaid(editor.shown()).view.is_some()));
        editor.advance(true, Stride::KeyMoment);
    }
    slides.dedup();
    use Slide::*;
    assert_eq!(
        slides,
        [
            (Question, false),
            (Answer, true),
            (Playback, true),
            (Lesson, false),
            (Lesson, true)
        ]
    );
}

/// The number, the sentence, the panel and the values on the board of the step on show.
fn step_on_show(editor: &mut Editor) -> (u64, Vec<String>) {
    editor.settle();
    let tab = editor.shown();
    let frame = tab.playback.frame().unwrap();
    let mut texts = vec![frame.sentence.clone()];
    texts.extend(
        frame
            .view
            .panel(&Default::default())
            .iter()
            .filter_map(|block| block.plain()),
    );
    texts.extend(
        tab.size()
            .cells()
            .map(|cell| frame.view.describe(cell).unwrap_or_default()),
    );
    (frame.index, texts)
}

#[test]
fn stepping_back_shows_each_earlier_step_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = start(&home, &[]);
    for example in ["race-judge-1", "city-judge-1", "snakes-judge-2"] {
        editor.open_example(example);
        editor.shown().set_mode(Mode::Learn);
        for algorithm in editor.shown().puzzle().board.id().algorithms() {
            editor.shown().playback.algorithm = algorithm;
            let mut seen = vec![step_on_show(&mut editor)];
            for _ in 0..editor.shown().playback.last() {
                editor.shown().playback.step(true);
                seen.push(step_on_show(&mut editor));
            }
            assert!(
                seen.len() > 3 && seen[0].1 != seen[seen.len() - 1].1,
                "{}",
                algorithm.id
            );
            for (index, step) in seen.iter().enumerate().rev() {
                assert_eq!(step.0, index as u64);
                assert_eq!(&step_on_show(&mut editor), step, "{}", algorithm.id);
                editor.shown().playback.step(false);
            }
        }
    }
}
