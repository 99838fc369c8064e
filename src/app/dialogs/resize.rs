//! The dialog for resizing: the size, what stays put, and what is cut off.

use egui::{Context, Grid, Ui, vec2};
use lucide_icons::Icon;

use super::parts::{Confirm, confirm_buttons, modal, size_fields};
use crate::app::widgets::{form, icon_button, note, warning};
use crate::editor::dialogs::Resize;
use crate::grid::Cell;
use crate::puzzle::{Anchor, KindInfo, Resizing};
use crate::text::t;

const ANCHOR_ICONS: [[Icon; 3]; 3] = [
    [Icon::ArrowUpLeft, Icon::ArrowUp, Icon::ArrowUpRight],
    [Icon::ArrowLeft, Icon::Dot, Icon::ArrowRight],
    [Icon::ArrowDownLeft, Icon::ArrowDown, Icon::ArrowDownRight],
];

pub fn show(context: &Context, dialog: &mut Resize, kind: &KindInfo) -> Option<Confirm> {
    modal(context, "resize", &t!("resize-title"), 340.0, |ui| {
        form(ui, "resize", |ui| {
            size_fields(ui, &mut dialog.size, kind);
            if let Resizing::AboutAnAnchor = kind.resizing {
                ui.label(t!("resize-anchor"));
                Grid::new("anchor")
                    .min_col_width(0.0)
                    .spacing(vec2(2.0, 2.0))
                    .show(ui, |ui| anchor_buttons(ui, &mut dialog.anchor));
                ui.end_row();
            }
        });
        if let Resizing::Own(how) = kind.resizing {
            note(ui, how());
        }
        for loss in dialog.losses() {
            warning(ui, loss);
        }
        if dialog.losses().is_empty() {
            note(ui, t!("resize-cuts-nothing"));
        }
        confirm_buttons(ui, t!("resize"))
    })
}

fn anchor_buttons(ui: &mut Ui, chosen: &mut Anchor) {
    for (row, icons) in ANCHOR_ICONS.into_iter().enumerate() {
        for (col, icon) in icons.into_iter().enumerate() {
            let anchor = Anchor(Cell::new(row, col));
            let name = t!("resize-anchor-at", row = row, col = col);
            if icon_button(ui, icon, anchor == *chosen, &name, &name).clicked() {
                *chosen = anchor;
            }
        }
        ui.end_row();
    }
}
