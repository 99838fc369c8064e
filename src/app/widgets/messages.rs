//! What a panel tells the user: an aside, a warning, or how far some work has got.

use egui::{Response, RichText, Ui};
use lucide_icons::Icon;

use super::buttons::icon;
use crate::app::style;
use crate::text::t;

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).size(13.0).weak()).wrap())
}

pub fn warning(ui: &mut Ui, text: &str) {
    let tint = ui.visuals().warn_fg_color;
    ui.horizontal_top(|ui| {
        ui.label(icon(Icon::TriangleAlert).color(tint));
        ui.add(egui::Label::new(RichText::new(text).color(tint)).wrap());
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
