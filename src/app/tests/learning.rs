//! Learn mode and presenting.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::document::LESSONS;
use crate::editor::presenting;

#[test]
fn learn_mode_steps_explains_and_never_edits() {
    let mut window = Window::new();
    window.click("Learn");
    window.keys(Modifiers::NONE, &[Key::ArrowRight, Key::ArrowRight, Key::X]);
    assert!(window.shows("Drive right into (2, 1): 0 + 100 = 100."));
    window.drag(&[(0, 1)]);
    assert!(window.shows("The cheapest way into (0, 1) facing right"));
    assert!(!window.document().is_modified());
    window.click("Compare");
    window.click("Show a board that defeats it");
    assert!(window.shows("The answers differ"));
    assert!(window.shows("₩3,300"));
    assert!(window.shows("₩3,000"));
    assert!(window.shows("The cheapest road enters (3, 3) facing down for 2,300."));
    window.click("Go to that step");
    assert!(
        window.shows("Turn down into (3, 3): 1,700 + 100 + 500 = 2,300, no cheaper than 2,100")
    );
    window.keys(Modifiers::NONE, &[Key::Home]);
    assert_eq!(
        window
            .harness
            .query_all_by_label_contains("The car starts at (0, 0)")
            .count(),
        2
    );
}

#[test]
fn every_lesson_can_be_presented_and_f5_reveals_nothing() {
    let mut window = Window::new();
    window.keys(Modifiers::NONE, &[Key::F11, Key::F5]);
    assert!(!window.shows("₩2,100"));
    window.keys(Modifiers::NONE, &[Key::PageDown]);
    assert!(window.shows("₩2,100"));
    for lesson in LESSONS.iter() {
        window.workspace().open_lesson(lesson);
        presenting::start(window.workspace());
        window.settle();
        for page in lesson.workbook().unwrap().pages() {
            assert!(window.shows(&page.caption));
            window.keys(Modifiers::NONE, &[Key::PageDown]);
        }
    }
}
