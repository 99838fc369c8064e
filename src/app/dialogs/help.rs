//! Two dialogs of the Help menu: the shortcuts, and About.

use egui::{Context, Grid, RichText, Ui, vec2};

use super::parts::{ConfirmAnswer, buttons, modal, scrolled};
use crate::app::command::Command;
use crate::app::style;
use crate::app::widgets::note;
use crate::text::t;

const SHORTCUTS_WIDTH: f32 = 900.0;

/// Keys and what they do. A row that says nothing of its keys is a heading.
type ShortcutRow = (String, String);

pub fn about(context: &Context) -> Option<ConfirmAnswer> {
    let title = format!("Pathboard {}", env!("CARGO_PKG_VERSION"));
    modal(context, "about", &title, 420.0, |ui| {
        ui.label(t!("about-text"));
        note(ui, t!("about-credits"));
        ok_button(ui)
    })
}

/// Three columns, or one in a narrow window.
pub fn shortcuts(context: &Context) -> Option<ConfirmAnswer> {
    let title = t!("action-shortcuts");
    modal(context, "shortcuts", &title, SHORTCUTS_WIDTH, |ui| {
        let commands = command_rows(ui);
        let gestures = gesture_rows();
        scrolled(ui, |ui| {
            if ui.available_width() < SHORTCUTS_WIDTH - 1.0 {
                list(ui, &commands);
                list(ui, &gestures);
                return;
            }
            let (first, second) = commands.split_at(commands.len().div_ceil(2));
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 36.0;
                for rows in [first, second, &gestures] {
                    ui.vertical(|ui| list(ui, rows));
                }
            });
        });
        ok_button(ui)
    })
}

fn ok_button(ui: &mut Ui) -> Option<ConfirmAnswer> {
    buttons(ui, &[(ConfirmAnswer::Yes, t!("ok"))]).copied()
}

fn command_rows(ui: &Ui) -> Vec<ShortcutRow> {
    let mut rows = Vec::new();
    for command in Command::all() {
        if let Some(keys) = command.shortcuts().first() {
            rows.push((ui.ctx().format_shortcut(keys), command.label()));
        }
    }
    rows
}

fn gesture_rows() -> Vec<ShortcutRow> {
    let mut rows = Vec::new();
    for line in t!("shortcuts-on-the-board").lines() {
        let (keys, meaning) = line.split_once(" = ").unwrap_or((line, ""));
        rows.push((keys.to_owned(), meaning.to_owned()));
    }
    rows
}

fn list(ui: &mut Ui, rows: &[ShortcutRow]) {
    Grid::new(&rows[0].0)
        .min_row_height(17.0)
        .spacing(vec2(12.0, 3.0))
        .show(ui, |ui| {
            for (keys, meaning) in rows {
                let keys = RichText::new(keys).size(13.0);
                if meaning.is_empty() {
                    ui.label(keys.font(style::bold(13.0)).color(style::accent(ui)));
                } else {
                    ui.label(keys.weak());
                }
                ui.label(RichText::new(meaning.trim_end_matches('…')).size(13.0));
                ui.end_row();
            }
        });
}
