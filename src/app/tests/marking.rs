//! Giving homework out and marking it, from the controls.

use egui::{Key, Modifiers};

use super::Window;

const SHORTEST: &str = "Route([(2,0),(2,1),(3,1),(3,2),(4,2),(4,3),(4,4),(4,5)])";

fn hand_in(student: usize) -> String {
    format!(
        "(version: 2, student: \"학생 {student}\", attempts: [(puzzle: 1, answer: {SHORTEST})])\n"
    )
}

fn answer_with_path(window: &mut Window, name: &str) {
    let path = window.home.path().join(name);
    window.type_text(path.to_str().unwrap());
    window.click("OK");
}

#[test]
fn a_pasted_column_is_marked_reviewed_saved_and_taken_to_learn() {
    let mut window = Window::new();
    assert!(!window.shows("Marks"));
    window.paste(&(1..=200).map(hand_in).collect::<String>());
    assert!(window.shows("0 of 200 found the best"));
    assert!(window.count("finished 2,700") < 20);
    window.click("학생 2, 1: finished 2,700");
    window.click("Where did I lose it?");
    assert!(window.shows("Up to (2, 0)"));
    window.click("Save CSV…");
    answer_with_path(&mut window, "marks");
    assert_eq!(window.read("marks.csv").lines().count(), 201);
    window.click("200 answered like “Fewest steps”");
    assert!(window.shows("The answers differ"));
}

#[test]
fn pasted_hand_ins_can_be_saved_and_marked_again() {
    let mut window = Window::new();
    window.paste(&hand_in(1));
    window.paste(&format!("Here is mine: {}", hand_in(2)));
    window.click("Save them as one file…");
    answer_with_path(&mut window, "monday");
    window.click("Put the hand-ins away");
    assert!(!window.shows("Hand-ins: 2"));

    let kept = window.home.path().join("monday.txt");
    window.drop_files(vec![kept]);
    assert!(window.shows("Hand-ins: 2") && window.shows("학생 2, 1: finished 2,700"));
}

#[test]
fn a_dropped_folder_is_marked_and_a_dropped_board_still_opens() {
    let mut window = Window::new();
    let folder = window.home.path().join("class");
    std::fs::create_dir_all(folder.join("Kim")).unwrap();
    std::fs::write(folder.join("Kim/work.txt"), hand_in(1)).unwrap();
    std::fs::write(folder.join("photo.jpg"), [0xFF, 0xD8, 0, 0, 1]).unwrap();
    for _ in 0..2 {
        window.drop_files(vec![folder.clone()]);
    }
    assert!(window.shows("Hand-ins: 1") && window.shows("photo.jpg"));
    window.drop_files(vec!["saves/examples/city-pascal.ron".into()]);
    assert_eq!(window.editor().tab_count(), 2);
}

#[test]
fn homework_is_exported_only_from_a_saved_workbook() {
    let mut window = Window::new();
    window.keys(Modifiers::COMMAND, &[Key::D, Key::E]);
    window.click("Format");
    window.click("HTML homework page");
    window.click("Save the workbook");
    answer_with_path(&mut window, "week");
    window.click("Save…");
    window.click("OK");
    assert!(window.read("week.html").contains("id=\"puzzle-2\""));
}
