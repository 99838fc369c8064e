//! The parts of a panel that hold other controls.

use egui::{
    CollapsingHeader, Frame, Margin, Rect, Response, RichText, ScrollArea, Sense, Ui, vec2,
};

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
    starts_open: bool,
    body: impl FnOnce(&mut Ui),
) {
    let header = section_header(ui, id, title).default_open(starts_open);
    header.show_unindented(ui, body);
}

/// Draws the line above a section, and returns its header to be shown.
pub fn section_header(ui: &mut Ui, id: &str, title: String) -> CollapsingHeader<'static> {
    ui.add(egui::Separator::default().spacing(2.0));
    CollapsingHeader::new(RichText::new(title).font(bold(14.0))).id_salt(id)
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

/// Scrolls once it is `height` high, and no sooner.
pub fn fixed_scroll(id: &str, height: f32) -> ScrollArea {
    let area = ScrollArea::vertical().id_salt(id);
    area.max_height(height).min_scrolled_height(height)
}

/// Takes up a band across `ui`, to be painted by hand.
pub fn full_width(ui: &mut Ui, height: f32) -> (Rect, Response) {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover())
}

pub fn child_in(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(egui::UiBuilder::new().max_rect(rect))
}
