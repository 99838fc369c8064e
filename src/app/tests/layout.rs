//! The room that the board gets, and what lies round it.

use egui::{Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::app::command::Command;
use crate::editor::{LearnSection, Mode};
use crate::grid::Size;
use crate::kinds::KindId;
use crate::model::{DesignView, Origin, Puzzle};
use crate::scene::area_rect;

fn right_click(window: &mut Window, label: &str) {
    window.harness.get_by_label(label).click_secondary();
    window.settle();
}

fn with_blank(kind: KindId, side: usize) -> Window {
    let mut window = Window::new();
    let puzzle = Puzzle::new(kind.blank(Size::new(side, side)));
    window.workspace().tabs.add(puzzle, Origin::New);
    window.settle();
    window
}

/// In points.
fn board_rect(window: &mut Window) -> egui::Rect {
    let board = area_rect(&window.document().size().area());
    let placement = window.state().canvases[0].placement.unwrap();
    placement.screen_rect(board)
}

#[test]
fn the_judges_largest_track_has_570_pixels_in_design_and_540_in_learn() {
    for kind in [KindId::RaceTrack, KindId::CityMap, KindId::SnakesAndLadders] {
        let mut window = with_blank(kind, 25);
        window.click("Solve");
        assert!(board_rect(&mut window).height() >= 570.0, "{kind:?}");
        if kind == KindId::RaceTrack {
            window.click("Rules");
            let last_rule = window.node("Heading").rect();
            assert!(last_rule.bottom() < 690.0, "{last_rule:?}");
        }
        window.click("Learn");
        let board = board_rect(&mut window);
        assert!(board.height() >= 540.0, "{kind:?} {board:?}");
        assert!(!window.state().canvases[0].lens.unwrap().intersects(board));
    }
}

#[test]
fn the_board_keeps_half_the_windows_height_in_every_mode() {
    let mut window = with_blank(KindId::RaceTrack, 25);
    // The first two are 1280 x 720 at 150% and at 200%.
    for size in [
        vec2(853.0, 480.0),
        vec2(640.0, 360.0),
        vec2(700.0, 1000.0),
        vec2(1280.0, 1000.0),
    ] {
        window.harness.set_size(size);
        for (mode, section) in [
            (Mode::Design, LearnSection::Watch),
            (Mode::Learn, LearnSection::Watch),
            (Mode::Learn, LearnSection::Compare),
            (Mode::Play, LearnSection::Watch),
            (Mode::Check, LearnSection::Watch),
        ] {
            let tab = window.editor().shown();
            tab.set_mode(mode);
            tab.learn.choose(section);
            window.settle();
            // Two boards side by side can have no more than half the width each.
            let most = if section == LearnSection::Compare {
                size.x / 2.0 - 60.0
            } else {
                size.x
            };
            let board = board_rect(&mut window);
            assert!(
                board.height() >= most.min(size.y / 2.0),
                "{size:?} {mode:?} {section:?} {board:?}"
            );
        }
    }
}

#[test]
fn a_panel_that_has_folded_by_itself_can_be_opened() {
    let mut window = Window::new();
    window.harness.set_size(vec2(640.0, 640.0));
    window.settle();
    assert!(!window.shows("Build the cheapest road"));
    window.click("Show or hide the panel");
    assert!(window.shows("Build the cheapest road"));
    window.keys(Modifiers::SHIFT, &[Key::F9]);
    assert!(!window.shows("Build the cheapest road"));
    assert!(!window.workspace().settings.hides_panel);
}

#[test]
fn a_zoomed_view_follows_the_search() {
    let mut window = with_blank(KindId::RaceTrack, 60);
    window.click("Learn");
    window.keys(Modifiers::COMMAND, &[Key::Equals; 7]);
    window.press(&[Key::End]);
    let goal = window.spot(59, 59);
    assert!(
        (0.0..930.0).contains(&goal.x) && (40.0..620.0).contains(&goal.y),
        "{goal:?}"
    );
    assert_eq!(window.state().canvases[0].lens, None);
}

#[test]
fn notices_keep_off_the_panel() {
    let mut window = Window::new();
    window.workspace().notices.tell("In passing".into());
    window.workspace().notices.warn("Here to stay".into());
    window.settle();
    let panel = window.harness.get_by_label("Rules").rect().left();
    for text in ["In passing", "Here to stay"] {
        assert!(window.harness.get_by_label(text).rect().right() < panel);
    }
}

#[test]
fn a_tab_can_be_dragged_and_has_a_menu() {
    let mut window = with_blank(KindId::CityMap, 3);
    let tab_at = |window: &Window, name: &str| window.harness.get_by_label(name).rect().center();
    let from = tab_at(&window, "Tab: City map");
    let to = tab_at(&window, "Tab: Round the back") - vec2(30.0, 0.0);
    window.drag_between(PointerButton::Primary, &[from, from.lerp(to, 0.5), to, to]);
    window.settle();
    let first = &window.workspace().tabs.all()[0];
    assert_eq!(first.document().name(), "City map");

    right_click(&mut window, "Tab: City map");
    window.click("Close the tabs to the right");
    assert_eq!(window.editor().tab_count(), 1);

    window.click("New");
    right_click(&mut window, "Three corners");
    window.click("Open in Play");
    assert!(window.workspace().is_in(Mode::Play));
}

#[test]
fn the_right_button_beside_a_row_offers_to_delete_it() {
    let mut window = Window::new();
    let rows = window.document().size().rows;
    let beside = board_rect(&mut window).left_center() - vec2(10.0, 0.0);
    window.drag_between(PointerButton::Secondary, &[beside]);
    window.settle();
    window.click("Delete the row");
    assert_eq!(window.document().size().rows, rows - 1);
}

#[test]
fn the_first_screen_has_at_most_30_controls_and_a_board_to_draw_on() {
    let mut window = Window::new();
    let controls = window.controls();
    assert!((25..=30).contains(&controls.len()), "{controls:?}");
    assert!(window.editor().shown().can_edit());
}

#[test]
fn no_control_moves_when_an_answer_or_an_analysis_arrives() {
    for example in crate::built_in::examples() {
        let mut window = Window::new();
        window.workspace().open_example(example.id);
        window.settle();
        let before = window.controls();
        let board = board_rect(&mut window);
        let kind = window.document().board().id();
        for view in 0..DesignView::all(kind).len() {
            window.state().queued.push(Command::View(kind, view));
            window.settle();
            assert!(!window.shows("Make a guess"));
            let after = window.controls();
            for (name, place) in &before {
                assert!(
                    after.iter().any(|(_, now)| now == place),
                    "{}: {name} in view {view}",
                    example.id
                );
            }
            assert_eq!(board_rect(&mut window), board);
        }
    }
}
