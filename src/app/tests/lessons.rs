//! The pages of a lesson of one's own: editing them, and what their slides and links show.

use egui::accesskit::Role;
use egui::{Key, Modifiers};

use super::Window;
use crate::editor::clipboard::links::link_to;
use crate::file::LinkScope;
use crate::progress::Progress;

const LESSON: &str = include_str!("../../../tests/format-3/lesson.ron");

#[test]
fn a_pages_step_is_changed_afterwards_as_one_undo_step() {
    let mut window = Window::new();
    window.click("Learn");
    window.press(&[Key::ArrowRight; 2]);
    window.click("Add page");
    window.click("Add");
    window.click("1. A step: Dijkstra (heap)");
    window.focus(Role::SpinButton, "Step");
    window.type_text("1");
    window.type_text("12");
    window.press(&[Key::Enter]);
    assert!(window.document().workbook().to_ron().contains("step: 12)"));
    window.keys(Modifiers::COMMAND, &[Key::Z]);
    let text = window.document().workbook().to_ron();
    assert!(
        text.contains("step: 3)") && text.contains("version: 2"),
        "{text}"
    );
}

#[test]
fn a_slide_shows_only_what_was_chosen_and_boards_with_no_page_follow() {
    let mut window = Window::new();
    window.open_file(LESSON);
    assert_eq!(window.document().workbook().to_ron(), LESSON);
    window.press(&[Key::F11]);
    assert!(
        window.shows("Today: what a corner costs")
            && !window.shows("Goal")
            && !window.shows("Ask who drives")
    );
    window.press(&[Key::N]);
    assert!(window.shows("Ask who drives"));
    window.press(&[Key::N, Key::PageDown]);
    assert!(window.shows("Road") && !window.shows("2,100") && !window.shows("steps ×"));
    window.press(&[Key::PageDown]);
    assert!(
        window.shows("Mistake: Fewest steps")
            && !window.shows("2,100")
            && !window.shows("queue.append")
    );
    window.press(&[Key::PageDown]);
    assert!(window.shows("No page") && !window.shows("3 routes"));
    window.press(&[Key::PageDown]);
    assert!(window.shows("3 routes"));
}

#[test]
fn notes_and_hidden_answers_reach_no_link_slide_or_homework() {
    let mut window = Window::new();
    window.open_file(LESSON);
    let link = link_to(window.editor().shown(), LinkScope::Workbook);
    let (workbook, progress) = (window.document().workbook(), Progress::default());
    let slides = crate::export::slides(workbook, &progress)
        .unwrap()
        .svgs
        .concat();
    let homework = crate::homework::page(workbook, "", Default::default(), &progress)
        .unwrap()
        .html;
    for text in [link.workbook.to_ron(), slides, homework] {
        assert!(
            text.contains("what a corner costs")
                && !text.contains("who drives")
                && !text.contains("2,100")
        );
    }
}

#[test]
fn a_link_keeps_the_zoom_the_step_and_the_title() {
    let mut window = Window::new();
    let rows = vec![".".repeat(30); 30];
    window.open_file(&format!("(board: RaceTrack(cells: {rows:?}))"));
    window.click("Learn");
    window.press(&[Key::ArrowRight; 4]);
    window.find("go to cell");
    window.type_text("20 20");
    window.press(&[Key::Enter]);
    window.keys(Modifiers::COMMAND, &[Key::Equals; 4]);
    let sent = window.editor().shown().as_page();
    assert!(sent.zoom.is_some_and(|zoom| zoom.x0 > 5.0));
    let link = link_to(window.editor().shown(), LinkScope::Board);

    let mut other = Window::new();
    other.paste(&link.write("https://example.org/").unwrap());
    assert_eq!(other.editor().shown().as_page(), sent);
    assert_eq!(other.document().name(), "a");
}

#[test]
fn a_page_keeps_its_zoom_when_presenting_turns_to_its_board_and_a_step_has_no_scale() {
    let mut window = Window::new();
    let cells = format!("{:?}", ["......"; 6]);
    window.open_file(&format!(r#"(version: 2, puzzles: [(board: RaceTrack(cells: {cells})), (board: SnakesAndLadders(width: 6, height: 6))],
    pages: [(puzzle: 1), (puzzle: 2, show: Step(algorithm: "bfs", step: 2), zoom: ((4.0, 0.0), (6.0, 2.0)))])"#));
    window.press(&[Key::F11, Key::PageDown]);
    let zoom = window
        .editor()
        .shown()
        .shared
        .viewport
        .camera
        .part_in_view();
    assert_eq!(zoom, Some(crate::scene::Rect::new(0.0, 4.0, 2.0, 6.0)));
    assert!(window.state().canvases[0].legend.scales.is_empty());
}
