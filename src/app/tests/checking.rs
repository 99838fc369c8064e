//! Check mode, from the controls. It is skipped where there is no Python.

use egui::{Key, Modifiers};

use super::Window;

const WRONG: &str = include_str!("../../../docs/examples/one_cost.py");

fn lacks_python(window: &Window) -> bool {
    let is_missing = window.shows("was not found");
    assert!(!is_missing || std::env::var_os("PATHBOARD_SKIP_NOTHING").is_none());
    is_missing
}

#[test]
fn pasted_wrong_code_leads_to_the_line_at_fault() {
    let mut window = Window::new();
    window.keys(Modifiers::COMMAND, &[Key::Num4]);
    window.paste(WRONG);
    window.click("Check my code");
    if lacks_python(&window) {
        return;
    }
    window.click("Watch my code");
    assert!(!window.shows("best[r, c] = new"));
    window.click("Go to that step");
    assert!(window.shows("best[r, c] = new"));
    assert!(window.shows("ends as 1,300"));
}

#[test]
fn a_dropped_folder_runs_only_when_asked_and_a_row_opens_its_counterexample() {
    let mut window = Window::new();
    let class = window.home.path().join("class");
    std::fs::create_dir(&class).unwrap();
    std::fs::write(class.join("1.py"), WRONG).unwrap();
    window.keys(Modifiers::COMMAND, &[Key::Num4]);
    window.editor().take_dropped(vec![class]);
    window.settle();
    assert!(window.shows("1.py") && !window.shows("Wrong answer"));
    window.click("Check them all");
    if lacks_python(&window) {
        return;
    }
    window.click("1.py: Wrong answer One cost per cell");
    assert_eq!(window.document().name(), "Counterexample");
}
