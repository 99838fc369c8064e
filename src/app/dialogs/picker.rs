//! Waiting for the system's file dialog, or typing a path in its place.

use std::path::PathBuf;

use egui::{Context, Key, TextEdit, Ui};

use super::parts::{Confirm, confirm_buttons, modal};
use crate::app::widgets::note;
use crate::editor::dialogs::Picker;
use crate::host::Host;
use crate::text::t;

/// Returns the paths once there is an answer. No paths means Cancel.
pub fn show(context: &Context, picker: &mut Picker, host: &dyn Host) -> Option<Vec<PathBuf>> {
    let title = picker.purpose.title();
    if picker.waiting_for.is_some() {
        let answer = modal(context, "picker", &title, 380.0, |ui| {
            note(ui, t!("pick-waiting"));
            confirm_buttons(ui, t!("pick-type-instead"))
        })?;
        picker.waiting_for = None;
        return if answer == Confirm::Cancel {
            Some(Vec::new())
        } else {
            None
        };
    }
    match modal(context, "picker", &title, 520.0, |ui| typing(ui, picker))? {
        Confirm::Yes => Some(Vec::from_iter(picker.typed_path(host))),
        Confirm::Cancel => Some(Vec::new()),
    }
}

fn typing(ui: &mut Ui, picker: &mut Picker) -> Option<Confirm> {
    note(ui, t!("pick-type"));
    let edit = TextEdit::singleline(&mut picker.text)
        .desired_width(f32::INFINITY)
        .margin(6);
    let field = ui.add(edit).accessible_name(t!("pick-path"));
    if picker.needs_focus || ui.is_sizing_pass() {
        picker.needs_focus = false;
        field.request_focus();
    }
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    match confirm_buttons(ui, t!("ok")) {
        None if is_entered => Some(Confirm::Yes),
        answer => answer,
    }
}
