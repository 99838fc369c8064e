//! The dialog that asks for a few words.

use egui::{Context, Key, TextEdit};

use super::parts::{ConfirmAnswer, buttons_if, modal};
use crate::app::widgets::{focus_and_select, limited, warning};
use crate::editor::dialogs::{TextDialog, TextTarget};
use crate::text::t;

pub fn show(context: &Context, dialog: &mut TextDialog) -> Option<ConfirmAnswer> {
    let [title, name, action] = dialog.words();
    modal(context, "naming", &title, 460.0, |ui| {
        let longest = dialog.longest();
        let id = egui::Id::unique(("naming-field", &title));
        let edit = match dialog.named {
            // Enter adds the page, and with Shift begins a line.
            TextTarget::NewPage(..) => {
                limited(ui, id, &mut dialog.text, longest, TextEdit::multiline)
                    .desired_rows(3)
                    .return_key(egui::KeyboardShortcut::new(
                        egui::Modifiers::SHIFT,
                        Key::Enter,
                    ))
            }
            _ => limited(ui, id, &mut dialog.text, longest, TextEdit::singleline),
        };
        let field = ui
            .add(edit.hint_text(&name).desired_width(f32::INFINITY).margin(6))
            .accessible_name(name);
        if dialog.needs_focus || ui.is_sizing_pass() {
            dialog.needs_focus = false;
            focus_and_select(&field, &dialog.text);
        }
        if let Some(objection) = dialog.objection() {
            warning(ui, &objection);
        }
        let has_keyboard = field.has_focus() || field.lost_focus();
        let is_entered = has_keyboard
            && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
        let answers = [
            (ConfirmAnswer::Yes, action),
            (ConfirmAnswer::Cancel, t!("cancel")),
        ];
        match buttons_if(ui, &answers, dialog.is_ready()) {
            None if is_entered && dialog.is_ready() => Some(ConfirmAnswer::Yes),
            answer => answer.copied(),
        }
    })
}
