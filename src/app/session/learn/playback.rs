//! Watching an algorithm: its pseudocode and queue in the panel, and the controls under the board.

use egui::{Align, Key, Layout, RichText, Slider, Ui};
use lucide_icons::Icon;

use super::strip;
use crate::app::blocks;
use crate::app::session::{mistake, sentence};
use crate::app::state::State;
use crate::app::widgets::{self, algorithm_choice, icon_button, note, warning};
use crate::editor::{Direction, Playback, SPEEDS, Tab};
use crate::grid::Cell;
use crate::puzzle::{MOST_STEPS, Overlays};
use crate::scene::width_in_ems;
use crate::text::t;

/// In a window lower than this the board comes first, and the bar shrinks.
const LOW_WINDOW: f32 = 480.0;
/// In a bar narrower than this the timeline gets a row of its own.
const NARROW_BAR: f32 = 520.0;
const ROOM_FOR_SPEED: f32 = 120.0;

pub fn panel(ui: &mut Ui, state: &mut State) {
    let Some(tab) = state.tab_mut() else {
        return;
    };
    let kind = tab.board().id();
    let playback = &mut tab.learn.playback;
    algorithm_choice(
        ui,
        &t!("algorithm"),
        ui.available_width(),
        kind,
        &mut playback.algorithm,
    );

    let algorithm = playback.algorithm;
    let mut wants_defeating = false;
    if algorithm.is_mistake() {
        if let Some(verdict) = playback.verdict() {
            warning(ui, &verdict);
        }
        wants_defeating = mistake::about(ui, algorithm);
    } else {
        note(ui, algorithm.about());
    }
    if playback.is_too_long() {
        warning(ui, &t!("too-long-to-play", most = MOST_STEPS));
    }

    if let Some(frame) = playback.frame() {
        let panel = frame.view.panel(&Overlays::default());
        let pointed = blocks::show(ui, &frame.blocks());
        blocks::legends(ui, Vec::new(), &panel);
        note(ui, t!("ask-hint"));
        state.point_at(pointed);
    }
    if wants_defeating {
        state.workspace().open_defeating(algorithm);
    }
}

/// Returns the cell that the pointer is on in the strip.
pub fn bar(ui: &mut Ui, tab: &mut Tab) -> Option<Cell> {
    let is_low = ui.ctx().content_rect().height() < LOW_WINDOW;
    let mut pointed = None;
    if !is_low && let Some(view) = tab.overlaid().view {
        pointed = strip::show(ui, &*view, tab.shared.viewport.hovered);
    }

    let learn = &mut tab.learn;
    let text = match (learn.why.cell(), learn.playback.frame()) {
        (Some(_), _) => t!("why-in-panel"),
        (None, Some(frame)) => frame.sentence.clone(),
        (None, None) => String::new(),
    };
    sentence::show(ui, &text, if is_low { 13.0 } else { 18.0 }, 2);

    let playback = &mut learn.playback;
    let before = (playback.position(), playback.is_playing);
    ui.add_enabled_ui(playback.timeline().is_some(), |ui| controls(ui, playback));
    if before != (playback.position(), playback.is_playing) {
        learn.why.close();
    }
    pointed
}

/// Says whether the key was used.
pub fn key(playback: &mut Playback, key: Key) -> bool {
    match key {
        Key::ArrowRight => playback.step(Direction::Forwards),
        Key::ArrowLeft => playback.step(Direction::Backwards),
        Key::ArrowDown | Key::PageDown => playback.go_to_key_moment(Direction::Forwards),
        Key::ArrowUp | Key::PageUp => playback.go_to_key_moment(Direction::Backwards),
        Key::Home => playback.go_to(0),
        Key::End => playback.go_to(playback.last()),
        Key::Space => playback.play_or_pause(),
        _ => return false,
    }
    true
}

fn controls(ui: &mut Ui, playback: &mut Playback) {
    let is_narrow = ui.available_width() < NARROW_BAR;
    if is_narrow {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| timeline(ui, playback, 0.0));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        buttons(ui, playback);
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.add_space(8.0);
        if !is_narrow {
            timeline(ui, playback, ROOM_FOR_SPEED);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let speeds = SPEEDS.map(|speed| (speed, t!("speed", steps = speed)));
            if let Some(speed) =
                widgets::choice(ui, &t!("speed-name"), 112.0, playback.speed, &speeds)
            {
                playback.speed = speed;
            }
        });
    });
}

/// Each button does what its key does.
fn buttons(ui: &mut Ui, playback: &mut Playback) {
    let (play_icon, play_name) = if playback.is_playing {
        (Icon::Pause, t!("pause"))
    } else {
        (Icon::Play, t!("run"))
    };
    let buttons = [
        (
            Icon::ChevronsLeft,
            t!("previous-key-moment"),
            "↑",
            Key::ArrowUp,
        ),
        (Icon::ChevronLeft, t!("step-back"), "←", Key::ArrowLeft),
        (play_icon, play_name, "Space", Key::Space),
        (Icon::ChevronRight, t!("step-forward"), "→", Key::ArrowRight),
        (
            Icon::ChevronsRight,
            t!("next-key-moment"),
            "↓",
            Key::ArrowDown,
        ),
    ];
    for (icon, name, key_name, its_key) in buttons {
        let tip = t!("tip-with-keys", label = name.as_str(), keys = key_name);
        if icon_button(ui, icon, false, &name, &tip).clicked() {
            key(playback, its_key);
        }
    }
}

/// Leaves `reserved` of the row free.
fn timeline(ui: &mut Ui, playback: &mut Playback, reserved: f32) {
    let mut position = playback.position();
    let last = playback.last();
    let widest_count = t!("step-of", step = last + 1, steps = last + 1);
    let count_width = 13.0 * width_in_ems(&widest_count) as f32;
    ui.spacing_mut().slider_width =
        (ui.available_width() - reserved - 16.0 - count_width).max(30.0);

    let slider = Slider::new(&mut position, 0..=last)
        .show_value(false)
        .smart_aim(false);
    let slider = ui.add(slider).accessible_name(t!("timeline"));
    if slider.changed() {
        playback.go_to(position);
    }
    if let Some(timeline) = playback.timeline() {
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
