//! The dialog that asks for a few words.

use egui::{Context, Key, KeyboardShortcut, Modifiers, TextEdit};

use super::parts::{ConfirmAnswer, confirm_field, modal};
use crate::app::session;
use crate::app::widgets::{focus_and_select, limited, note, text_field, warning};
use crate::editor::dialogs::{TextDialog, TextTarget};
use crate::text::t;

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
        if let TextTarget::NewPage(page, _) = &mut dialog.named {
            note(ui, t!("add-page-about"));
            let mut is_text = !page.parts.board;
            ui.checkbox(&mut is_text, t!("page-text-alone"));
            page.parts.board = !is_text;
            session::page_parts(ui, page);
        }
        // A cell that is half typed is no mistake yet.
        if let TextTarget::Cell(_) = dialog.named
            && let Some(how) = dialog.objection()
        {
            note(ui, how);
        } else if let Some(objection) = dialog.objection() {
            warning(ui, &objection);
        }
        let has_keyboard = field.has_focus() || field.lost_focus();
        let is_entered = has_keyboard
            && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
        confirm_field(ui, action, dialog.is_ready(), is_entered)
    })
}
