//! Input that comes while the editor cannot take it.

use std::time::Duration;

use eframe::App as _;
use egui::{Event, Key, Modifiers, RawInput};

use super::Window;
use crate::app::background_paste::BackgroundPaste;
use crate::app::command::Command;
use crate::grid::Size;
use crate::kinds::KindId;
use crate::model::{Origin, Puzzle};

fn control(key: Key) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    }
}

impl Window {
    /// Gives all the events at once, through the hook as eframe does, and runs frames until `is_over`.
    fn rush(&mut self, mut events: Vec<Event>, is_over: impl Fn(&mut Self) -> bool) {
        for _ in 0..3000 {
            let mut input = RawInput {
                events: std::mem::take(&mut events),
                ..RawInput::default()
            };
            let context = self.harness.ctx.clone();
            self.harness
                .state_mut()
                .raw_input_hook(&context, &mut input);
            self.harness.input_mut().events = input.events;
            self.harness.step();
            if is_over(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("it never came to pass");
    }
}

#[test]
fn undo_and_save_wait_for_a_slow_edit() {
    let mut window = Window::new();
    let blank = Puzzle::new(KindId::ALL[0].blank(Size::new(1500, 1500)));
    let path = window.home.path().join("large.ron");
    let origin = Origin::File(path.clone());
    window.workspace().tabs.add(blank.clone(), origin);
    window.settle();

    // Three inversions and two undos leave one.
    let keys = [Key::I, Key::I, Key::I, Key::Z, Key::Z, Key::S];
    window.rush(keys.map(control).to_vec(), |_| path.exists());
    window.settle();
    assert!(Puzzle::load(&path).unwrap() != blank);
    assert!(!window.document().is_modified());
    window.keys(Modifiers::COMMAND, &[Key::Z]);
    assert!(*window.document().puzzle() == blank);
}

#[test]
fn a_silent_clipboard_is_named_and_the_keys_after_it_still_work() {
    let mut window = Window::new();
    window.harness.state_mut().paste = Some(BackgroundPaste::new(|| {
        loop {
            std::thread::park();
        }
    }));
    window.rush(vec![control(Key::V), control(Key::I)], |window| {
        window.shows("not answering")
    });
    window.rush(Vec::new(), |window| window.document().is_modified());
}

#[test]
fn a_clipboard_that_answers_is_pasted_from_the_keys_and_from_the_menu() {
    let mut window = Window::new();
    window.harness.state_mut().paste = Some(BackgroundPaste::new(|| {
        Some("(board: RaceTrack(cells: [\"..\"]))".to_owned())
    }));
    window.rush(vec![control(Key::V)], |window| {
        window.editor().tab_count() == 2
    });
    window.state().queued.push(Command::Paste);
    window.rush(Vec::new(), |window| window.editor().tab_count() == 3);
}
