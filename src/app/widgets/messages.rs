//! What a panel tells the user: an aside, a warning, or how far some work has got.

use egui::accesskit::Role;
use egui::{Response, RichText, Ui, WidgetInfo};
use lucide_icons::Icon;

use super::buttons::icon;
use crate::app::style;
use crate::text::{t, typeset};

/// Running text, which wraps.
pub fn paragraph(ui: &mut Ui, text: &str) -> Response {
    wrapped(ui, text, |plain| plain)
}

/// A screen reader gets the text as it was given, and not as it is set.
pub fn wrapped(ui: &mut Ui, text: &str, style: impl FnOnce(RichText) -> RichText) -> Response {
    let response = ui.add(egui::Label::new(style(RichText::new(typeset(text)))).wrap());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    wrapped(ui, &text.into(), |plain| plain.size(13.0).weak())
}

pub fn warning(ui: &mut Ui, text: &str) {
    let tint = ui.visuals().warn_fg_color;
    ui.horizontal_top(|ui| {
        ui.label(icon(Icon::TriangleAlert).color(tint));
        wrapped(ui, text, |plain| plain.color(tint));
    });
}

/// Says whether Cancel was clicked.
pub fn progress(ui: &mut Ui, fraction: f32) -> bool {
    ui.horizontal(|ui| {
        let bar = egui::ProgressBar::new(fraction)
            .desired_width(ui.available_width() - 84.0)
            .desired_height(8.0);
        ui.add(bar.fill(style::accent(ui)))
            .accessible_name(t!("working"));
        ui.button(t!("cancel")).clicked()
    })
    .inner
}

/// Names the control that comes next, and lies close above it.
pub fn caption(ui: &mut Ui, text: &str) {
    let gap = ui.spacing().item_spacing.y;
    note(ui, text);
    ui.add_space(2.0 - gap);
}
