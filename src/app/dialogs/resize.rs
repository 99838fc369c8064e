//! The dialog for resizing: the size, what stays put, what is cut off, and the result.

use egui::accesskit::Role;
use egui::{Context, Grid, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::parts::{
    ConfirmAnswer, beside_preview, confirm_buttons, modal, preview_area, size_fields,
};
use crate::app::widgets::{form, icon_toggle, note, paint_picture, warning};
use crate::editor::dialogs::ResizeDialog;
use crate::grid::{Cell, ResizeAnchor};
use crate::kind::ResizeRule;
use crate::text::t;

const ANCHOR_ICONS: [[Icon; 3]; 3] = [
    [Icon::ArrowUpLeft, Icon::ArrowUp, Icon::ArrowUpRight],
    [Icon::ArrowLeft, Icon::Dot, Icon::ArrowRight],
    [Icon::ArrowDownLeft, Icon::ArrowDown, Icon::ArrowDownRight],
];

pub fn show(context: &Context, dialog: &mut ResizeDialog) -> Option<ConfirmAnswer> {
    modal(context, "resize", &t!("resize-title"), 680.0, |ui| {
        beside_preview(ui, dialog, controls, preview);
        confirm_buttons(ui, t!("resize"))
    })
}

fn controls(ui: &mut Ui, dialog: &mut ResizeDialog) {
    let kind = dialog.kind();
    form(ui, "resize", |ui| {
        size_fields(ui, &mut dialog.size, kind);
        if let ResizeRule::AboutAnAnchor = kind.resizing {
            ui.label(t!("resize-anchor"));
            Grid::new("anchor")
                .min_col_width(0.0)
                .spacing(vec2(2.0, 2.0))
                .show(ui, |ui| anchor_buttons(ui, &mut dialog.anchor));
            ui.end_row();
        }
    });
    if let ResizeRule::Own(how) = kind.resizing {
        note(ui, how());
    }
    let Some(resized) = dialog.preview() else {
        return;
    };
    for loss in &resized.losses {
        warning(ui, loss);
    }
    if resized.losses.is_empty() {
        note(ui, t!("resize-cuts-nothing"));
    }
}

fn preview(ui: &mut Ui, dialog: &mut ResizeDialog) {
    let (rect, response) = preview_area(ui, 320.0);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("resize-preview")));
    if let Some(resized) = dialog.preview() {
        paint_picture(ui, rect.shrink(6.0), &resized.board.picture());
    }
}

fn anchor_buttons(ui: &mut Ui, chosen: &mut ResizeAnchor) {
    for (row, icons) in ANCHOR_ICONS.into_iter().enumerate() {
        for (col, icon) in icons.into_iter().enumerate() {
            let anchor = ResizeAnchor(Cell::new(row, col));
            let name = t!("resize-anchor-at", row = row, col = col);
            if icon_toggle(ui, icon, anchor == *chosen, &name, &name).clicked() {
                *chosen = anchor;
            }
        }
        ui.end_row();
    }
}
