//! Ctrl+K, the start page and the manual.

use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::built_in::MANUAL;
use crate::text::Language;

#[test]
fn typing_finds_commands_examples_lessons_and_boards_in_either_language() {
    let mut window = Window::new();
    window.keys(Modifiers::COMMAND, &[Key::K]);
    window.type_text("resi");
    assert!(window.shows("Resize…") && !window.shows("Generate…"));
    window.press(&[Key::Escape]);

    window.find("풀기");
    assert!(window.shows("₩2,100"));
    for (words, name) in [
        ("old town", "The old town"),
        ("ZIGZAG", "Zigzag numbering"),
        ("open board round", "Round the back"),
    ] {
        window.find(words);
        assert_eq!(window.document().name(), name);
    }
    assert_eq!(window.editor().tab_count(), 3);

    window.find("no such thing");
    assert!(window.shows("Nothing has those words"));
}

#[test]
fn a_new_tab_shows_the_start_page_and_closing_it_goes_back() {
    let mut window = Window::new();
    assert!(!window.shows("Examples"));
    window.keys(Modifiers::COMMAND, &[Key::N]);
    assert!(window.shows("Examples") && window.shows("My puzzles") && window.shows("Recent"));
    window.keys(Modifiers::COMMAND, &[Key::W]);
    assert_eq!(window.document().name(), "Round the back");
}

#[test]
fn help_opens_every_page_of_the_manual_in_both_languages() {
    let mut window = Window::new();
    for language in Language::all() {
        window.workspace().speak(language);
        window.press(&[Key::F1]);
        for page in MANUAL.iter().skip(1) {
            window
                .harness
                .get_by_role_and_label(Role::Button, &page.title())
                .click_accesskit();
            window.settle();
            assert!(
                window
                    .harness
                    .query_all_by_value(&page.title())
                    .next()
                    .is_some(),
                "{}",
                page.file
            );
        }
        window.press(&[Key::Escape]);
    }
}

#[test]
fn save_proposes_a_name_that_is_free() {
    let mut window = Window::new();
    for name in ["Race track.ron", "Race track (2).ron"] {
        window.find("new board race");
        window.keys(Modifiers::COMMAND, &[Key::S]);
        window.click("OK");
        assert!(window.document().path().unwrap().ends_with(name));
    }
}
