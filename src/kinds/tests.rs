//! What must hold for every kind and every algorithm.

use proptest::prelude::*;

use super::*;
use crate::grid::Cell;
use crate::grid::Size;
use crate::puzzle::Kind;
use crate::puzzle::{Anchor, Overlays, Progress, Seek, Turn, View};
use crate::scene::area_rect;
use crate::scene::{Scene, Theme};
use crate::testing::{boards, seeded, solved};
use crate::text::grouped;
use crate::{RaceTrack, SnakesAndLadders};

/// Everything that a view shows, as text.
fn shown(board: &Board, view: &dyn View) -> Vec<String> {
    let size = board.kind().size();
    let mut scene = Scene::new(Theme::Light, area_rect(&size.area()), 80.0);
    view.draw(&mut scene, &Overlays::default());
    let cells = size
        .cells()
        .map(|cell| view.describe(cell).unwrap_or_default());
    cells
        .chain(
            view.panel(&Overlays::default())
                .iter()
                .filter_map(|block| block.plain()),
        )
        .chain([scene.into_items().len().to_string()])
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_playback_ends_on_the_solvers_own_result(board in boards(6)) {
        let progress = Progress::default();
        for algorithm in board.id().algorithms() {
            let steps = board.timeline(algorithm, &progress).unwrap().unwrap().steps;
            let frame = |step| board.frame(algorithm, Seek::Step(step), &progress).unwrap();
            let (last, solution) = (frame(steps - 1).unwrap(), solved(&board, algorithm.id).solution);
            prop_assert!(frame(steps).is_none());
            prop_assert_eq!(solution.work(), steps, "{}", algorithm.id);
            let states = |words: &[&str]| words.iter().any(|word| last.sentence.contains(word));
            let is_stated = match solution.answer() {
                Some(0) if board.id() == KindId::CityMap => states(&[" 0.", "blocked", "above or left"]),
                Some(answer) => states(&[&format!(" {}.", grouped(answer)), &format!(" {},", grouped(answer))]),
                None => states(&["never reached", "wall", "for ever"]),
            };
            prop_assert!(is_stated, "{}: {:?}: {}", algorithm.id, solution.answer(), last.sentence);
        }
    }

    #[test]
    fn every_cell_can_say_why(board in boards(4)) {
        for cell in board.kind().size().cells() {
            let view = board.why(cell, 0, &Progress::default()).unwrap().view;
            prop_assert!(shown(&board, &*view).len() > board.kind().size().count() + 1);
        }
    }

    #[test]
    fn turning_keeps_a_tracks_answer_and_a_maps_direction(board in boards(6)) {
        for turn in [Turn::FlipLeftRight, Turn::FlipUpDown, Turn::Clockwise, Turn::Anticlockwise] {
            let mut turned = board.clone();
            turned.kind_mut().turn(turn);
            if let Some(cells) = turned.kind().cells().filter(|_| board.id() == KindId::CityMap) {
                prop_assert!(cells.start.row <= cells.goal.row && cells.start.col <= cells.goal.col);
                continue;
            }
            prop_assert!(board.id() == KindId::SnakesAndLadders || turned.answer() == board.answer());
            turned.kind_mut().turn(turn.inverse());
            prop_assert_eq!(&turned, &board);
        }
    }
}

#[test]
fn a_resize_says_what_it_cuts_and_keeps_the_goal_in_its_corner() {
    let mut board = Board::RaceTrack(RaceTrack::from_rows(&["..#", ".#.", "..."]).unwrap());
    let (size, bottom_right) = (Size::new(2, 2), Anchor(Cell::new(2, 2)));
    assert_eq!(
        board.kind().resize_losses(size, bottom_right),
        ["This cuts off 1 cell that is not open."]
    );
    board.kind_mut().resize(size, bottom_right);
    assert_eq!(
        board,
        Board::RaceTrack(RaceTrack::from_rows(&["#.", ".."]).unwrap())
    );

    let mut snakes = SnakesAndLadders::new(4, 4)
        .unwrap()
        .with_jump(2, 7)
        .unwrap()
        .with_jump(15, 3)
        .unwrap();
    assert_eq!(
        snakes.resize_losses(Size::new(3, 3), bottom_right),
        ["This removes 1 jump: 15→3."]
    );
    snakes.resize(Size::new(3, 3), bottom_right);
    assert_eq!(
        snakes,
        SnakesAndLadders::new(3, 3)
            .unwrap()
            .with_jump(2, 7)
            .unwrap()
    );
}

mod generating;
mod playing;
