//! The list of boards, a lesson of one's own and a booklet, from their controls.

use egui::{Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::grid::Size;
use crate::kinds::KindId;
use crate::model::{Origin, Puzzle, Workbook};

const LESSON: &str = include_str!("../../../tests/format-2/lesson.ron");

#[test]
fn boards_are_numbered_from_the_second_and_reordered_by_dragging() {
    let mut window = Window::new();
    assert!(!window.shows("1. "));
    window.keys(Modifiers::COMMAND, &[Key::D]);
    window.press(&[Key::F2]);
    window.type_text("Second");
    window.press(&[Key::Enter]);
    let second = window.harness.get_by_label_contains("2. Second");
    let from = second.rect().center();
    window.drag_between(
        PointerButton::Primary,
        &[from, from - vec2(0.0, 30.0), from - vec2(0.0, 80.0)],
    );
    window.settle();
    assert!(window.shows("1. Second"));
    window.keys(Modifiers::COMMAND, &[Key::Z, Key::Z, Key::Z]);
    assert!(!window.shows("1. ") && !window.document().is_modified());
}

#[test]
fn only_the_thumbnails_in_view_are_laid_out() {
    let mut window = Window::new();
    let puzzle = Puzzle::new(KindId::RaceTrack.blank(Size::new(25, 25)));
    let workbook = Workbook::of(vec![puzzle; 1000]).unwrap();
    let tab = window.workspace().tabs.add(workbook, Origin::New);
    tab.turn_to(999);
    window.harness.run_steps(10);
    assert!(window.shows("1,000. Race track"));
    assert!(window.count(". Race track") < 10);
}

#[test]
fn tab_turns_to_the_next_board_and_leaves_the_focus_alone() {
    let mut window = Window::new();
    window.paste(LESSON);
    window.press(&[Key::F11, Key::Tab]);
    assert_eq!(window.workspace().present.as_ref().unwrap().index(), 3);
    assert_eq!(window.harness.ctx.memory(|memory| memory.focused()), None);
}

#[test]
fn a_board_too_large_for_paper_is_named_and_can_be_left_out() {
    let mut window = Window::new();
    let mut workbook = Workbook::from_ron(LESSON).unwrap();
    let huge = Puzzle::new(KindId::RaceTrack.blank(Size::new(300, 300)))
        .with_title("Huge")
        .unwrap();
    workbook.insert(1, vec![huge]).unwrap();
    window.workspace().tabs.add(workbook, Origin::New);
    window.keys(Modifiers::COMMAND, &[Key::E]);
    let can_save = |window: &Window| {
        let save = window.harness.get_by_label("Save…");
        !save.accesskit_node().is_disabled()
    };
    assert!(window.shows("“2. Huge”") && !can_save(&window));
    window.click("Leave out what is too large (1)");
    assert!(window.shows("Boards: 3 of 5") && can_save(&window));
}
