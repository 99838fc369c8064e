//! Drawing, saving and opening, with the pointer and the keys.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::app::command::Command;
use crate::model::Puzzle;

#[test]
fn each_kind_is_made_edited_solved_saved_and_reopened() {
    let mut window = Window::new();
    for (kind, stroke, answer) in [
        ("Race track", [(0, 1), (6, 1)], "₩1,900"),
        ("City map", [(0, 1), (3, 1)], "6 routes"),
        ("Snakes and ladders", [(9, 1), (0, 1)], "2 rolls"),
    ] {
        window.click("New");
        window.click(kind);
        window.drag(&stroke);
        assert!(window.shows("Make a guess"));
        window.press(&[Key::F5]);
        assert!(window.shows(answer), "{answer}");

        let path = window.home.path().join(format!("{kind}.ron"));
        let drawn = window.document().puzzle().clone();
        window.keys(Modifiers::COMMAND, &[Key::W]);
        window.click("Save");
        window.type_text(path.with_extension("").to_str().unwrap());
        window.click("OK");
        assert_eq!(window.editor().tab_count(), 1);
        window.keys(Modifiers::COMMAND, &[Key::O]);
        window.type_text(path.to_str().unwrap());
        window.press(&[Key::Enter]);
        assert_eq!(window.document().puzzle(), &drawn);
        window.keys(Modifiers::COMMAND, &[Key::W]);
    }
}

#[test]
fn a_first_save_lands_among_my_puzzles() {
    let mut window = Window::new();
    window.keys(Modifiers::COMMAND, &[Key::S]);
    window.click("OK");
    let files = window.editor().gallery.listing().unwrap();
    assert_eq!(files.as_ref().unwrap().files.len(), 1);
}

#[test]
fn the_keyboard_alone_can_draw() {
    let mut window = Window::new();
    window.paste("(board: CityMap(cells: [\"....\", \"....\", \"....\"]))");
    use Key::*;
    window.press(&[
        ArrowRight, Num2, Enter, ArrowDown, Num1, L, Enter, ArrowRight, ArrowRight, Enter,
        ArrowDown, ArrowLeft, G,
    ]);
    let expected = "(board: CityMap(cells: [\".+..\", \".###\", \"....\"], goal: (2, 2)))";
    let expected = Puzzle::from_ron(expected).unwrap();
    assert_eq!(window.document().puzzle(), &expected);
}

#[test]
fn shortcuts_are_quiet_in_a_text_field_and_one_stay_in_it_is_one_step() {
    let mut window = Window::new();
    let before = window.document().puzzle().clone();
    window.click("Title and notes");
    window.harness.get_by_label("Title").focus();
    window.settle();
    window.type_text("길");
    window.press(&[Key::X, Key::Z, Key::ArrowRight]);
    window
        .harness
        .event(Event::Ime(egui::ImeEvent::Commit(" 찾기".into())));
    window.press(&[Key::Enter]);
    assert_eq!(window.document().name(), "길 찾기");
    assert_eq!(window.document().board(), &before.board);
    window.keys(Modifiers::COMMAND, &[Key::Z]);
    assert!(!window.document().is_modified());
}

#[test]
fn a_resize_says_what_it_cuts_and_waits_for_confirmation() {
    let mut window = Window::new();
    window.keys(Modifiers::COMMAND, &[Key::R]);
    window.focus(egui::accesskit::Role::SpinButton, "Rows");
    window.type_text("3");
    assert!(window.shows("This cuts off 5 cells"));
    assert_eq!(window.document().size().rows, 5);
    window.click("Resize");
    assert_eq!(window.document().size().to_string(), "3 × 6");
}

#[test]
fn a_pasted_board_asks_for_its_kind_and_copied_cells_land_on_the_board() {
    let mut window = Window::new();
    window.paste("Input: board = [[0,1,0],[0,0,0]]");
    window.click("City map");
    assert_eq!(window.editor().tab_count(), 2);
    assert_eq!(window.document().board().kind().info().id, "city-map");
    window.keys(Modifiers::COMMAND, &[Key::A]);
    window.harness.event(Event::Copy);
    window.keys(Modifiers::CTRL, &[Key::Tab]);
    window.paste(".#.\r\n...\r\n");
    assert_eq!(window.editor().tab_count(), 2);
    let cells = window.document().board().kind().cells().unwrap();
    assert_eq!(cells.row_symbols(1), "...##.");
}

#[test]
fn no_two_commands_share_a_shortcut() {
    let mut taken = Vec::new();
    for command in Command::all() {
        for keys in command.shortcuts() {
            assert!(!taken.contains(&keys), "{command:?}");
            taken.push(keys);
        }
    }
}

#[test]
fn an_idle_window_does_not_repaint() {
    let mut window = Window::new();
    window.press(&[Key::F5]);
    assert_eq!(window.editor().wait(600), None);
    window.harness.run();
}

#[test]
fn a_text_with_two_fair_readings_shows_the_doubt_and_the_text_beside_each() {
    let mut window = Window::new();
    window.paste("0,,2,\n1,0,0,");
    assert!(window.shows("could be open cells, or only space"));
    let previews = window.harness.query_all_by_label("1  0,,2,\n2  1,0,0,");
    assert_eq!(previews.count(), 2);
    window.click("2. City map, 2 × 4");
    assert_eq!(window.document().size().to_string(), "2 × 4");
}
