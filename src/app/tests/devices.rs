//! Fingers, other keyboards, and a tablet held upright.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::{Window, button_event};
use crate::editor::Mode;

impl Window {
    /// The first finger is the pointer too, as it is on a real screen.
    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let events = &mut self.harness.input_mut().events;
        if finger == 0 {
            events.push(Event::PointerMoved(pos));
            if phase != TouchPhase::Move {
                let pressed = phase == TouchPhase::Start;
                events.push(button_event(pos, PointerButton::Primary, pressed));
            }
        }
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        });
        self.harness.run_steps(2);
    }
}

#[test]
fn one_finger_draws_and_two_zoom_without_drawing() {
    let mut window = Window::new();
    let (left, right) = (window.spot(1, 1), window.spot(1, 2));
    window.touch(0, TouchPhase::Start, left);
    window.touch(1, TouchPhase::Start, right);
    window.touch(1, TouchPhase::Move, right + (right - left));
    window.touch(1, TouchPhase::End, right + (right - left));
    window.touch(0, TouchPhase::End, left);
    window.settle();
    assert!(!window.document().is_modified());
    let zoom = window.spot(1, 2).distance(window.spot(1, 1)) / right.distance(left);
    assert!((zoom - 2.0).abs() < 0.01, "{zoom}");

    let cell = window.spot(1, 1);
    window.touch(0, TouchPhase::Start, cell);
    window.touch(0, TouchPhase::End, cell);
    window.settle();
    assert!(window.document().is_modified());
}

#[test]
fn the_digits_of_an_azerty_keyboard_choose_the_modes() {
    let mut window = Window::new();
    window.harness.event(Event::Key {
        key: Key::Quote,
        physical_key: Some(Key::Num3),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    });
    window.settle();
    assert_eq!(window.editor().shown().mode(), Mode::Play);
}

#[test]
fn held_upright_the_panel_lies_below_the_board() {
    let mut window = Window::new();
    window.harness.set_size(vec2(768.0, 1024.0));
    window.settle();
    let last_row = window.document().size().rows - 1;
    let title = window.node("Title").rect();
    assert!(title.top() > window.spot(last_row, 0).y);
}
