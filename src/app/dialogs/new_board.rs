//! The dialog for a new board: a card for each kind, and the size.

use egui::{Context, vec2};

use super::parts::{ConfirmAnswer, confirm_buttons, modal, size_fields};
use crate::app::kind_picture;
use crate::app::widgets::{Thumbnail, form, thumbnail};
use crate::editor::dialogs::NewBoardDialog;
use crate::kinds::KindId;
use crate::text::t;

pub fn show(context: &Context, dialog: &mut NewBoardDialog) -> Option<ConfirmAnswer> {
    modal(context, "new", &t!("new-title"), 556.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            for &kind in KindId::ALL {
                let picture = Thumbnail::Picture(kind_picture::of(kind));
                let is_chosen = kind == dialog.kind();
                let name = kind.info().name();
                if thumbnail(ui, vec2(178.0, 140.0), picture, &name, is_chosen).clicked() {
                    dialog.choose(kind);
                }
            }
        });
        let kind = dialog.kind().info();
        ui.label(kind.pitch());
        form(ui, "new-size", |ui| size_fields(ui, &mut dialog.size, kind));
        confirm_buttons(ui, t!("create"))
    })
}
