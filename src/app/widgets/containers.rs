//! The parts of a panel that hold other controls.

use egui::{Frame, Margin, RichText, Ui, vec2};

use crate::app::style::bold;

/// Two columns: labels, and their controls.
pub fn form(ui: &mut Ui, id: &str, rows: impl FnOnce(&mut Ui)) {
    egui::Grid::new(id)
        .num_columns(2)
        .min_col_width(96.0)
        .spacing(vec2(10.0, 4.0))
        .show(ui, rows);
}

/// A part of a panel that folds away.
pub fn section(
    ui: &mut Ui,
    id: &str,
    title: String,
    is_open_at_first: bool,
    body: impl FnOnce(&mut Ui),
) {
    ui.add(egui::Separator::default().spacing(2.0));
    let header = egui::CollapsingHeader::new(RichText::new(title).font(bold(14.0)))
        .id_salt(id)
        .default_open(is_open_at_first);
    header.show_unindented(ui, body);
}

pub fn card<R>(ui: &mut Ui, body: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .corner_radius(8)
        .inner_margin(Margin::symmetric(12, 10));
    frame
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            body(ui)
        })
        .inner
}

/// A section that someone else remembers to be open or not. Says whether its heading was clicked.
pub fn remembered_section(
    ui: &mut Ui,
    id: &str,
    title: String,
    is_open: bool,
    body: impl FnOnce(&mut Ui),
) -> bool {
    ui.add(egui::Separator::default().spacing(2.0));
    let header = egui::CollapsingHeader::new(RichText::new(title).font(bold(14.0)))
        .id_salt(id)
        .open(Some(is_open));
    header.show_unindented(ui, body).header_response.clicked()
}
