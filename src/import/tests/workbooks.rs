//! Workbooks as files.

use crate::grid::Size;
use crate::kinds::KindId;
use crate::model::{ComputedView, Puzzle, Workbook};
use crate::progress::Progress;
use crate::scene::{Point, Rect};
use crate::views::Annotation;

const KEPT: &str = include_str!("../../../tests/format-2/lesson.ron");

#[test]
fn the_kept_file_opens_whole_and_is_written_the_same() {
    let workbook = Workbook::from_ron(KEPT).unwrap();
    assert_eq!(workbook.to_ron(), KEPT);
    assert_eq!(workbook.title, "Week 3 · 셋째 주");
    let answers: Vec<_> = workbook.puzzles().map(|one| one.board.answer()).collect();
    assert_eq!(answers, [Some(1600), Some(3), Some(1)]);

    let pages = workbook.pages();
    let caption = "What is the \"cheapest\" road?\n가장 싼 길은?";
    assert_eq!(pages[0].caption, caption);
    assert_eq!(pages[1].zoom, Some(Rect::new(0.0, 0.5, 2.25, 3.0)));
    let label = Annotation::Label(Point::new(2.5, 1.5), "<here>".into());
    assert_eq!(pages[1].annotations[2], label);
    let mut sorts = Vec::new();
    for page in pages {
        let board = &workbook.puzzle(page.puzzle).board;
        let shown = Progress::unattended(|progress| page.spec.show(board, progress));
        sorts.push(match shown {
            ComputedView::Nothing => "question".to_owned(),
            ComputedView::Gone(why) => why,
            ComputedView::Answer { .. } => "answer".to_owned(),
            ComputedView::Step(frame) if page.puzzle == 0 => {
                format!("step {}", frame.index + 1)
            }
            ComputedView::Step(_) => "step".to_owned(),
            ComputedView::Why(_) => "why".to_owned(),
            ComputedView::Comparison(_) => "comparison".to_owned(),
            ComputedView::Analysis(_) => "analysis".to_owned(),
        });
    }
    let expected = "question, answer, step 7, step, why, comparison, comparison, analysis";
    assert_eq!(sorts.join(", "), expected);
}

#[test]
fn every_built_in_lesson_makes_the_round_trip() {
    for lesson in crate::built_in::LESSONS.iter() {
        let workbook = lesson.workbook().unwrap();
        assert_eq!(Workbook::from_ron(&workbook.to_ron()), Ok(workbook));
    }
}

#[test]
fn one_plain_puzzle_is_still_version_one() {
    let mut workbook = Workbook::from_ron(KEPT).unwrap();
    let puzzle = workbook.puzzle(0).clone();
    let refusal = Puzzle::from_ron(KEPT).unwrap_err().to_string();
    assert!(refusal.contains("workbook of 3"));
    workbook.remove(2);
    workbook.remove(1);
    assert_eq!(Puzzle::from_ron(&workbook.to_ron()).as_ref(), Ok(&puzzle));
    assert_eq!(Workbook::from(puzzle.clone()).to_ron(), puzzle.to_ron());
    assert!(puzzle.to_ron().contains("version: 1,"));
}

#[test]
fn a_fault_names_its_puzzle_or_page_and_its_line() {
    for (right, wrong, place) in [
        ("\".+.\"", "\".?.\"", "uzzle 2"),
        (
            "title: \"A short game\"",
            "titel: \"A short game\"",
            "uzzle 3",
        ),
        ("step: 7", "step: 0", "age 3"),
        ("\"greedy\"", "\"dijkstra\"", "age 7"),
        ("(0.5, 2.75)", "(NaN, 2.75)", "age 2"),
    ] {
        let line = KEPT.lines().position(|line| line.contains(right)).unwrap() + 1;
        let message = Workbook::from_ron(&KEPT.replace(right, wrong))
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(place) && message.contains(&format!("ine {line}")),
            "{message}, not line {line}"
        );
    }
}

#[test]
fn pages_stay_with_their_boards_when_those_move() {
    let before = Workbook::from_ron(KEPT).unwrap();
    for (from, to) in [(0, 2), (2, 0), (1, 2), (1, 1)] {
        let mut after = before.clone();
        after.move_puzzle(from, to);
        after.insert(1, vec![before.puzzle(2).clone()]).unwrap();
        for (old, new) in before.pages().iter().zip(after.pages()) {
            assert_eq!(before.id_of(old.puzzle), after.id_of(new.puzzle));
        }
    }
}

#[test]
fn a_thousand_boards_fit_and_one_more_does_not() {
    let puzzle = Puzzle::new(KindId::RaceTrack.blank(Size::new(25, 25)));
    let mut workbook = Workbook::of(vec![puzzle.clone(); 1000]).unwrap();
    let read_back = Workbook::from_ron(&workbook.to_file().unwrap());
    assert_eq!(read_back.as_ref(), Ok(&workbook));
    assert!(workbook.insert(0, vec![puzzle]).is_err());
    assert_eq!(workbook.count(), 1000);
}
