//! The dialog that asks for a few words.

use egui::{Context, Key, KeyboardShortcut, Modifiers, TextEdit};

use super::parts::{ConfirmAnswer, confirm_field, modal};
use crate::app::widgets::{focus_and_select, limited, text_field, warning};
use crate::editor::dialogs::{TextDialog, TextTarget};

pub fn show(context: &Context, dialog: &mut TextDialog) -> Option<ConfirmAnswer> {
    let [title, name, action] = dialog.words();
    modal(context, "naming", &title, 460.0, |ui| {
        let max_length = dialog.longest();
        let id = egui::Id::unique(("naming-field", &title));
        let text = &mut dialog.text;
        let edit = match dialog.named {
            // Enter adds the page, and with Shift begins a line.
            TextTarget::NewPage(..) => limited(ui, id, text, max_length, TextEdit::multiline)
                .desired_rows(3)
                .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter)),
            _ => limited(ui, id, text, max_length, TextEdit::singleline),
        };
        let field = text_field(ui, edit, &name);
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
        confirm_field(ui, action, dialog.is_ready(), is_entered)
    })
}
