//! The controls of playback: its buttons, keys, timeline and speed.

use egui::{Align, Key, Layout, RichText, Slider, Ui};
use lucide_icons::Icon;

use crate::app::widgets::{self, icon_toggle, tip_with_keys};
use crate::editor::{Direction, PlaybackClock, SPEEDS};
use crate::scene::width_in_ems;
use crate::text::t;

/// In a bar narrower than this the timeline gets a row of its own.
const NARROW_BAR: f32 = 480.0;
const ROOM_FOR_SPEED: f32 = 120.0;

/// Says whether the key was used.
pub fn key(clock: &mut PlaybackClock, key: Key) -> bool {
    match key {
        Key::ArrowRight => clock.step(Direction::Forwards),
        Key::ArrowLeft => clock.step(Direction::Backwards),
        Key::ArrowDown | Key::PageDown => clock.go_to_key_moment(Direction::Forwards),
        Key::ArrowUp | Key::PageUp => clock.go_to_key_moment(Direction::Backwards),
        Key::Home => clock.go_to(0),
        Key::End => clock.go_to(clock.last()),
        Key::Space => clock.play_or_pause(),
        _ => return false,
    }
    true
}

pub fn show(ui: &mut Ui, clock: &mut PlaybackClock) {
    ui.add_enabled_ui(clock.timeline().is_some(), |ui| controls(ui, clock));
}

fn controls(ui: &mut Ui, clock: &mut PlaybackClock) {
    let is_narrow = ui.available_width() < NARROW_BAR;
    if is_narrow {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| timeline(ui, clock, 0.0));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        buttons(ui, clock);
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.add_space(8.0);
        if !is_narrow {
            timeline(ui, clock, ROOM_FOR_SPEED);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let speeds = SPEEDS.map(|speed| (speed, t!("speed", steps = speed)));
            widgets::choice(ui, &t!("speed-name"), 112.0, &mut clock.speed, &speeds);
        });
    });
}

/// Each button does what its key does.
fn buttons(ui: &mut Ui, clock: &mut PlaybackClock) {
    let (play_icon, play_name) = if clock.is_playing {
        (Icon::Pause, t!("pause"))
    } else {
        (Icon::Play, t!("run"))
    };
    let (previous, next) = (t!("previous-key-moment"), t!("next-key-moment"));
    let buttons = [
        (Icon::ChevronsLeft, previous, "↑", Key::ArrowUp),
        (Icon::ChevronLeft, t!("step-back"), "←", Key::ArrowLeft),
        (play_icon, play_name, "Space", Key::Space),
        (Icon::ChevronRight, t!("step-forward"), "→", Key::ArrowRight),
        (Icon::ChevronsRight, next, "↓", Key::ArrowDown),
    ];
    for (icon, name, key_name, its_key) in buttons {
        let tip = tip_with_keys(&name, key_name);
        if icon_toggle(ui, icon, false, &name, &tip).clicked() {
            key(clock, its_key);
        }
    }
}

/// Leaves `reserved` of the row free.
fn timeline(ui: &mut Ui, clock: &mut PlaybackClock, reserved: f32) {
    let mut position = clock.position();
    let last = clock.last();
    let widest_count = t!("step-of", step = last + 1, steps = last + 1);
    let count_width = 13.0 * width_in_ems(&widest_count) as f32;
    ui.spacing_mut().slider_width =
        (ui.available_width() - reserved - 16.0 - count_width).max(30.0);

    let slider = Slider::new(&mut position, 0..=last)
        .show_value(false)
        .smart_aim(false);
    let slider = ui.add(slider).accessible_name(t!("timeline"));
    if slider.changed() {
        clock.go_to(position);
    }
    if let Some(timeline) = clock.timeline() {
        mark_key_moments(ui, slider.rect, &timeline.key_moments, last);
    }
    let count = t!("step-of", step = position + 1, steps = last + 1);
    ui.label(RichText::new(count).size(13.0).weak());
}

/// Unless there are too many to tell apart.
fn mark_key_moments(ui: &Ui, slider: egui::Rect, moments: &[u64], last: u64) {
    // The handle's middle stops short of each end.
    let rail = slider.x_range().shrink(slider.height() / 2.5);
    if moments.len() as f32 > rail.span() / 4.0 {
        return;
    }
    let stroke = (1.0, ui.visuals().weak_text_color());
    for &moment in moments {
        let x = rail.min + rail.span() * moment as f32 / last.max(1) as f32;
        ui.painter()
            .vline(x, slider.bottom() - 4.0..=slider.bottom(), stroke);
    }
}
