//! Each kind, played to a best and to a worse finish.

use egui::Key::{self, ArrowDown as Down, ArrowRight as Right, ArrowUp as Up};
use egui_kittest::kittest::Queryable;

use super::Window;

fn playing(board: &str) -> Window {
    let mut window = Window::new();
    window.paste(&format!("(board: {board})"));
    window.press(&[Key::F5]);
    window.click("Play");
    window
}

#[test]
fn a_road_is_laid_by_keys_or_pointer_and_any_cheapest_one_counts() {
    let mut window = playing(r#"RaceTrack(cells: ["...", "...", "..."])"#);
    assert!(!window.shows("900"));
    window.press(&[Right, Down, Down, Right]);
    assert!(window.shows("1,400; the best is 900."));
    window.click("Where did I lose it?");
    assert!(window.shows("Up to (0, 1) you could still reach the best."));
    window.press(&[Key::Backspace, Up, Up, Key::H]);
    assert!(window.shows("A best next move is to (0, 2)."));
    window.press(&[Right, Down, Down]);
    assert!(window.shows("You found a cheapest road!"));
    window.click("Start again");
    window.drag(&[(0, 0), (2, 0), (2, 2)]);
    assert!(window.shows("You found a cheapest road!"));
    assert!(!window.document().history.can_undo());
}

#[test]
fn routes_are_traced_and_counts_are_checked() {
    let mut window = playing(r#"CityMap(cells: [".+.", "..."])"#);
    window.press(&[Right, Down]);
    assert!(window.shows("(0, 1) is straight only, so a route cannot turn there."));
    window.press(&[Right, Down, Key::Enter, Down, Right, Right]);
    assert!(window.shows("You have found every route!"));
    let total = ("Trace routes", "Total routes");
    let count = ("Fill in counts", "Routes to (0, 0)");
    for ((task, field), typed, verdict) in [
        (total, "3", "That is not the total"),
        (count, "2", "Not right for (0, 0)"),
        (count, "1", "Right for (0, 0)"),
        (total, "2", "That is the right total"),
    ] {
        window.click(task);
        window.harness.get_by_label(field).focus();
        window.settle();
        window.type_text(typed);
        window.press(&[Key::Enter]);
        assert!(window.shows(verdict), "{verdict}");
    }
}

#[test]
fn rolls_are_chosen_or_left_to_luck() {
    let mut window = playing("SnakesAndLadders(width: 4, height: 4, jumps: {2: 14})");
    for face in ["6", "6", "3"] {
        window.click(face);
    }
    assert!(window.shows("3 rolls; the fewest is 2."));
    window.click("Start again");
    window.click("1");
    window.click("2");
    assert!(window.shows("You found a quickest game!"));
    window.click("Take back");
    window.click("Roll the die");
    assert!(window.shows("2 rolls"));
    assert!(!window.document().history.can_undo());
}

#[test]
fn the_view_follows_the_player_on_a_large_board() {
    let rows = vec![".".repeat(100); 100];
    let mut window = playing(&format!("RaceTrack(cells: {rows:?})"));
    window.press(&[Down; 20]);
    let camera = window.editor().shown().shared.viewport.camera;
    assert!(camera.zoom > 40.0, "{camera:?}");
    assert!((14.0..21.0).contains(&camera.centre.y), "{camera:?}");
}
