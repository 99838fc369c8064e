//! Learn mode and presenting.

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::{Window, button_event};
use crate::built_in::LESSONS;
use crate::editor::actions::present;

#[test]
fn learn_mode_steps_explains_and_never_edits() {
    let mut window = Window::new();
    window.click("Learn");
    window.press(&[Key::ArrowRight, Key::ArrowRight, Key::X]);
    assert!(window.shows("Drive right into (2, 1): 0 + 100 = 100."));
    window.drag(&[(0, 1)]);
    assert!(window.shows("The cheapest way into (0, 1) facing right"));
    assert!(!window.document().is_modified());
    window.click("Compare");
    let compare = &mut window.editor().shown().learn.compare;
    compare.algorithms[1] = crate::kinds::KindId::RaceTrack
        .algorithm("one-cost-per-cell")
        .unwrap();
    window.settle();
    assert!(window.shows("The answers agree"));
    window.click("Show a board that defeats it");
    assert!(window.shows("The answers differ"));
    assert!(window.shows("₩3,300"));
    assert!(window.shows("₩3,000"));
    assert!(window.shows("The cheapest road enters (3, 3) facing down for 2,300."));
    window.click("Go to that step");
    assert!(
        window.shows("Turn down into (3, 3): 1,700 + 100 + 500 = 2,300, no cheaper than 2,100")
    );
    window.press(&[Key::Home]);
    assert_eq!(window.count("The car starts at (0, 0)"), 2);
}

#[test]
fn every_lesson_can_be_presented_and_f5_reveals_nothing() {
    let mut window = Window::new();
    window.press(&[Key::F11, Key::F5]);
    assert!(!window.shows("₩2,100"));
    window.press(&[Key::PageDown]);
    assert!(window.shows("₩2,100"));
    for lesson in LESSONS.iter() {
        window.workspace().open_lesson(lesson);
        present::start(window.workspace());
        window.settle();
        for page in lesson.workbook().unwrap().pages() {
            assert!(window.shows(&page.caption));
            window.press(&[Key::PageDown]);
        }
    }
}

#[test]
fn compare_opens_with_a_mistake_that_is_wrong_on_the_board() {
    let mut window = Window::new();
    window.click("Learn");
    window.click("Compare");
    assert!(window.shows("The answers differ"));
}

#[test]
fn a_tap_within_one_frame_moves_the_timeline() {
    use eframe::App as _;

    let mut window = Window::new();
    window.click("Learn");
    let timeline = crate::text::t!("timeline");
    let pos = window.harness.get_by_label(&timeline).rect().center();
    let mut input = egui::RawInput::default();
    input.events.push(egui::Event::PointerMoved(pos));
    for pressed in [true, false] {
        let event = button_event(pos, egui::PointerButton::Primary, pressed);
        input.events.push(event);
    }
    let context = window.harness.ctx.clone();
    for _ in 0..4 {
        let app = window.harness.state_mut();
        app.raw_input_hook(&context, &mut input);
        window.harness.input_mut().events.append(&mut input.events);
        window.harness.step();
    }
    assert!(window.editor().shown().learn.playback.clock.position() > 5);
}
