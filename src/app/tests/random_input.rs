//! Clicks, keys and commands at random.

use egui::{Event, Key, PointerButton, Pos2, pos2};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Window;
use crate::app::command::Command;
use crate::built_in;
use crate::model::Workbook;

const KEYS: [Key; 15] = [
    Key::P,
    Key::S,
    Key::K,
    Key::A,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Escape,
    Key::Tab,
    Key::Backspace,
    Key::End,
];
const BUTTONS: [PointerButton; 3] = [
    PointerButton::Primary,
    PointerButton::Secondary,
    PointerButton::Middle,
];

fn some_point(random: &mut ChaCha8Rng) -> Pos2 {
    pos2(
        random.random_range(0.0..1280.0),
        random.random_range(0.0..720.0),
    )
}

fn do_something(window: &mut Window, random: &mut ChaCha8Rng) {
    let points = [some_point(random), some_point(random)];
    match random.random_range(0..12) {
        0..=3 => window.drag_between(PointerButton::Primary, &points[..1]),
        4 => window.drag_between(*BUTTONS.choose(random).unwrap(), &points),
        5..=7 => window.harness.key_press(*KEYS.choose(random).unwrap()),
        8 => {
            let events = [
                Event::Text("7".into()),
                Event::Zoom(1.7),
                Event::Paste("..+\n#..".into()),
            ];
            window.harness.event(events.choose(random).unwrap().clone());
        }
        _ => {
            let command = *Command::all().choose(random).unwrap();
            if command != Command::Quit {
                window.state().queued.push(command);
            }
        }
    }
}

#[test]
fn a_long_run_of_random_input_never_panics_and_always_saves_equal() {
    let mut random = ChaCha8Rng::seed_from_u64(11);
    let mut window = Window::new();
    for example in built_in::examples().step_by(3) {
        window.workspace().open_example(example.id);
    }
    for _ in 0..2500 {
        // A path that is typed at random could name any file.
        window.editor().answer_picker(Vec::new());
        do_something(&mut window, &mut random);
        window.harness.step();

        let workspace = window.workspace();
        for notice in workspace.notices.list() {
            assert!(!notice.text.contains("bug in Pathboard"), "{notice:?}");
        }
        if let Some(tab) = workspace.tabs.active()
            && tab.document().size().count() < 10_000
        {
            let workbook = tab.document().workbook();
            assert_eq!(&Workbook::from_ron(&workbook.to_ron()).unwrap(), workbook);
        }
    }
}
