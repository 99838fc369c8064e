//! The parts of a panel that hold other controls.

use egui::accesskit::Role;
use egui::{
    Align2, FontId, Frame, Id, Margin, Rect, Response, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::buttons::focus_ring;
use super::pictures::{paint_icon, truncated_galley};
use crate::app::style::{self, BODY_TEXT};
use crate::text::typeset;

/// Two columns: labels, and their controls.
pub fn form(ui: &mut Ui, id: &str, rows: impl FnOnce(&mut Ui)) {
    egui::Grid::new(id)
        .num_columns(2)
        .min_col_width(96.0)
        .spacing(vec2(10.0, 4.0))
        .show(ui, rows);
}

/// A line that sums up a part of a panel, and unfolds it when clicked.
pub fn section(
    ui: &mut Ui,
    id: &str,
    title: &str,
    summary: &str,
    starts_open: bool,
    body: impl FnOnce(&mut Ui),
) {
    let id = Id::unique(("section", id));
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(starts_open);
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        40.0 - ui.spacing().item_spacing.y,
    ));
    let rect = rect.with_max_y(rect.top() + 40.0);
    let response = ui.interact(rect, id, Sense::click());
    is_open ^= response.clicked();
    ui.data_mut(|data| data.insert_temp(id, is_open));
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_open, title));

    let (ink, weak) = (ui.visuals().text_color(), ui.visuals().weak_text_color());
    let font = FontId::proportional(BODY_TEXT);
    ui.painter()
        .hline(rect.x_range(), rect.top(), style::hairline(ui));
    let written = ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        title,
        font.clone(),
        ink,
    );
    let room = rect.right() - written.right() - 36.0;
    let summary = truncated_galley(ui, typeset(summary), font, weak, room);
    let corner = rect.right_center() - vec2(20.0 + summary.size().x, summary.size().y / 2.0);
    ui.painter().galley(corner, summary, weak);
    let arrow = if is_open {
        Icon::ChevronDown
    } else {
        Icon::ChevronRight
    };
    let tint = if response.hovered() {
        style::accent(ui)
    } else {
        weak
    };
    paint_icon(ui, rect.right_center() - vec2(7.0, 0.0), arrow, 14.0, tint);
    focus_ring(ui, &response);
    if is_open {
        body(ui);
        ui.add_space(4.0);
    }
}

/// Contents in room of a fixed height, so that nothing below moves when they change.
pub fn fixed_height<R>(ui: &mut Ui, height: f32, body: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    body(&mut child_in(ui, rect))
}

/// A small bar that floats over the board.
pub fn floating_bar(ui: &mut Ui, body: impl FnOnce(&mut Ui)) {
    Frame::popup(ui.style()).inner_margin(2).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.horizontal(body);
    });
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
