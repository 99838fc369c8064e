//! Waiting for the system's file dialog, or typing a path in its place.

use std::path::PathBuf;

use egui::{Context, TextEdit, Ui};

use super::parts::{ConfirmAnswer, buttons, confirm_buttons, confirm_field, modal};
use crate::app::widgets::{focus_and_select, is_entered, note, warning};
use crate::editor::dialogs::PathPicker;
use crate::host::Host;
use crate::text::t;

/// Returns the paths once there is an answer. No paths means Cancel.
pub fn show(context: &Context, picker: &mut PathPicker, host: &dyn Host) -> Option<Vec<PathBuf>> {
    let title = picker.purpose.title();
    if picker.waiting_for.is_some() {
        let answer = modal(context, "picker", &title, 380.0, |ui| {
            note(ui, t!("pick-waiting"));
            if !host.is_desktop() {
                return buttons(ui, &[(ConfirmAnswer::Cancel, t!("cancel"))]).copied();
            }
            confirm_buttons(ui, t!("pick-type-instead"))
        })?;
        picker.waiting_for = None;
        return (answer == ConfirmAnswer::Cancel).then(Vec::new);
    }
    match modal(context, "picker", &title, 520.0, |ui| {
        typing(ui, picker, host.is_desktop())
    })? {
        ConfirmAnswer::Yes => Some(Vec::from_iter(picker.typed_path(host))),
        ConfirmAnswer::Cancel => Some(Vec::new()),
    }
}

fn typing(ui: &mut Ui, picker: &mut PathPicker, is_a_path: bool) -> Option<ConfirmAnswer> {
    let prompt = if is_a_path {
        t!("pick-type")
    } else {
        t!("browser-pick-name")
    };
    note(ui, prompt);
    let edit = TextEdit::singleline(&mut picker.text)
        .desired_width(f32::INFINITY)
        .margin(6);
    let field = ui.add(edit).accessible_name(t!("pick-path"));
    if picker.needs_focus || ui.is_sizing_pass() {
        picker.needs_focus = false;
        if is_a_path {
            field.request_focus();
        } else {
            focus_and_select(&field, &picker.text);
        }
    }
    let is_entered = is_entered(ui, &field);
    let objection = picker.objection();
    if let Some(objection) = &objection {
        warning(ui, objection);
        picker.needs_focus |= is_entered;
    }
    confirm_field(ui, t!("ok"), objection.is_none(), is_entered)
}
