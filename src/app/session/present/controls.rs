//! The keys of a presentation, and the row of buttons under a slide.

use egui::{Key, Modifiers, Slider, Ui};
use lucide_icons::Icon;

use crate::app::session::widget::KeyPress;
use crate::app::session::{annotator, clock};
use crate::app::widgets::{icon_button, icon_toggle, note, tip_with_keys};
use crate::editor::actions::present;
use crate::editor::{Direction, PlaybackStride, Presentation, TabShared, TracePlayback, Workspace};
use crate::text::t;

/// Every other key does nothing. Remotes send F5, and it must not give the answer away.
pub fn key(press: KeyPress, workspace: &mut Workspace) {
    let (Some(present), Some(tab)) = (&mut workspace.present, workspace.tabs.active_mut()) else {
        return;
    };
    if let Some((direction, stride)) = movement(press.key) {
        present.set_autoplay(false);
        if press.has_shift && !present.shows_trace() {
            present.step(direction, stride);
        } else {
            present::advance(workspace, direction, stride);
        }
        return;
    }
    match press.key {
        Key::Tab => {
            let direction = if press.has_shift {
                Direction::Backwards
            } else {
                Direction::Forwards
            };
            present::next_board(workspace, direction);
        }
        Key::Home => present.go_to(&mut tab.shared, 0),
        Key::End => present.go_to(&mut tab.shared, present.count() - 1),
        Key::A => present.set_autoplay(!present.is_autoplaying),
        Key::Z => {
            present.erase_last_annotation(&mut tab.shared);
        }
        Key::E => present.erase_annotations(&mut tab.shared),
        Key::N => present.shows_notes = !present.shows_notes,
        Key::K => present::keep_annotations(workspace),
        Key::Num0 => tab.shared.viewport.show_part(None),
        Key::Escape if present.annotator.tool.is_some() => present.annotator.tool = None,
        Key::Escape | Key::F11 => present::stop(workspace),
        other => {
            annotator::key(&mut present.annotator, other);
        }
    }
}

fn movement(key: Key) -> Option<(Direction, PlaybackStride)> {
    match key {
        Key::ArrowRight | Key::Space | Key::Enter => {
            Some((Direction::Forwards, PlaybackStride::Step))
        }
        Key::ArrowLeft | Key::Backspace => Some((Direction::Backwards, PlaybackStride::Step)),
        Key::ArrowDown | Key::PageDown => Some((Direction::Forwards, PlaybackStride::KeyMoment)),
        Key::ArrowUp | Key::PageUp => Some((Direction::Backwards, PlaybackStride::KeyMoment)),
        _ => None,
    }
}

pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let (Some(present), Some(tab)) = (&mut workspace.present, workspace.tabs.active_mut()) else {
        return;
    };
    let mut pressed = None;
    let mut is_leaving = false;
    let mut trace = workspace
        .check
        .watching
        .as_mut()
        .filter(|_| present.shows_trace());
    // An upright screen has no room for the steps beside the buttons.
    let has_two_rows = ui.available_width() < 640.0;
    if has_two_rows {
        steps(ui, present, trace.take());
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        is_leaving = icon_button(ui, Icon::X, &t!("present-leave")).clicked();
        ui.separator();
        annotator::buttons(ui, &mut present.annotator);
        // Each of these does what its key does.
        let has_annotations = !present.drawn_annotations(&tab.shared).is_empty();
        let keep = if present.is_lesson() {
            t!("marks-keep")
        } else {
            t!("add-page-title")
        };
        let can_keep = has_annotations || !present.is_lesson();
        let mut button = |icon, name: String, key: Key, is_enabled, is_on| {
            let tip = tip_with_keys(&name, key.name());
            let button =
                ui.add_enabled_ui(is_enabled, |ui| icon_toggle(ui, icon, is_on, &name, &tip));
            if button.inner.clicked() {
                pressed = Some(KeyPress::new(key, Modifiers::NONE));
            }
        };
        let (erase, autoplay) = (t!("marks-erase"), t!("present-autoplay"));
        let is_autoplaying = present.is_autoplaying;
        button(Icon::Eraser, erase, Key::E, has_annotations, false);
        button(Icon::BookmarkPlus, keep, Key::K, can_keep, false);
        button(Icon::TimerReset, autoplay, Key::A, true, is_autoplaying);
        if !present.slide().notes.is_empty() || present.shows_notes {
            button(
                Icon::NotebookText,
                t!("field-speaker-notes"),
                Key::N,
                true,
                present.shows_notes,
            );
        }
        ui.separator();
        scrubber(ui, present, &mut tab.shared);
        if !has_two_rows {
            steps(ui, present, trace);
        }
    });
    if let Some(press) = pressed {
        key(press, workspace);
    }
    if is_leaving {
        present::stop(workspace);
    }
}

/// Through the slides.
fn scrubber(ui: &mut Ui, present: &mut Presentation, shared: &mut TabShared) {
    let mut index = present.index();
    ui.spacing_mut().item_spacing.x = 8.0;
    ui.spacing_mut().slider_width = 90.0;
    let slider = Slider::new(&mut index, 0..=present.count() - 1)
        .show_value(false)
        .smart_aim(false);
    let slider = ui.add(slider).accessible_name(t!("present-slides"));
    if slider.changed() {
        present.go_to(shared, index);
    }
    note(ui, t!("step-of", step = index + 1, steps = present.count()));
}

/// Through the steps of a slide that has them.
fn steps(ui: &mut Ui, present: &mut Presentation, trace: Option<&mut TracePlayback>) {
    let Some(clock) = trace
        .map(|trace| &mut trace.clock)
        .or(present.player.clock_mut())
    else {
        return;
    };
    let was_playing = clock.is_playing;
    ui.vertical(|ui| clock::show(ui, clock));
    if was_playing && !clock.is_playing {
        present.set_autoplay(false);
    }
}
