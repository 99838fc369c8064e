//! Fingers, other keyboards, and a tablet held upright.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;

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
    let title = window.node("Solve").rect();
    assert!(title.top() > window.spot(last_row, 0).y);
}

#[test]
fn on_a_phone_play_needs_no_scrolling() {
    let boards = [
        (
            r#"RaceTrack(cells: ["...", "...", "..."])"#,
            &[(0, 1), (2, 1), (2, 2)][..],
            "1,400; the best is 900.",
            "Tap a cell",
        ),
        (
            r#"CityMap(cells: ["..."])"#,
            &[(0, 2)],
            "every route",
            "Tap or drag",
        ),
        (
            "SnakesAndLadders(width: 2, height: 2)",
            &[(0, 0)],
            "quickest game",
            "Choose each roll",
        ),
    ];
    let screen = egui::Rect::from_min_size(Pos2::ZERO, vec2(390.0, 664.0));
    for (board, taps, verdict, instructions) in boards {
        let mut window = Window::new();
        window.harness.set_size(screen.size());
        window.paste(&format!("(board: {board})"));
        window.click("Play");
        assert!(window.shows(instructions));
        for &cell in taps {
            window.drag(&[cell]);
        }
        window.harness.run_steps(60);

        let question = window.document().board().kind().statement();
        let mut parts = window.controls();
        for text in [&question, verdict] {
            parts.push((
                text.to_owned(),
                window.harness.get_by_label_contains(text).rect(),
            ));
        }
        for (index, (name, rect)) in parts.iter().enumerate() {
            assert!(
                screen.contains_rect(*rect) || name.contains("Round the back"),
                "{name} {rect:?}"
            );
            for (other, place) in &parts[..index] {
                let is_a_cross = name.starts_with("Close");
                assert!(
                    is_a_cross || !place.shrink(0.5).intersects(*rect),
                    "{name} and {other}"
                );
            }
        }
        assert!(window.state().canvases[0].rect.unwrap().height() >= 270.0);
    }
}

#[test]
fn a_slide_fits_an_upright_tablet() {
    let mut window = Window::new();
    window.harness.set_size(vec2(768.0, 1024.0));
    window.press(&[Key::F11, Key::End]);
    let screen = window.harness.ctx.content_rect();
    assert!(window.state().canvases[0].rect.unwrap().width() > 0.9 * screen.width());
    let pixels = screen * window.harness.ctx.zoom_factor();
    for (name, rect) in window.controls() {
        assert!(pixels.expand(1.0).contains_rect(rect), "{name} {rect:?}");
    }
}
