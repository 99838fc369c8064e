//! What a panel tells the user: an aside, a warning, or how far some work has got.

use egui::accesskit::Role;
use egui::{ProgressBar, Response, RichText, Ui, WidgetInfo};
use lucide_icons::Icon;

use super::buttons::icon;
use crate::app::style::{self, SMALL_TEXT};
use crate::text::{t, typeset};

/// Running text, which wraps.
pub fn paragraph(ui: &mut Ui, text: &str) -> Response {
    wrapped(ui, text, |plain| plain)
}

/// A screen reader gets the text as it was given, and not as it is typeset.
pub fn wrapped(ui: &mut Ui, text: &str, style: impl FnOnce(RichText) -> RichText) -> Response {
    let response = ui.add(egui::Label::new(style(RichText::new(typeset(text)))).wrap());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    wrapped(ui, &text.into(), |plain| plain.size(SMALL_TEXT).weak())
}

pub fn bold_label(ui: &mut Ui, text: impl Into<String>, size: f32) {
    ui.label(RichText::new(text).font(style::bold(size)));
}

/// A label that is cut short where it would wrap.
pub fn truncated(ui: &mut Ui, text: impl Into<egui::WidgetText>) {
    ui.add(egui::Label::new(text).truncate());
}

pub fn warning(ui: &mut Ui, text: &str) {
    let tint = ui.visuals().warn_fg_color;
    ui.horizontal_top(|ui| {
        ui.label(icon(Icon::TriangleAlert).color(tint));
        wrapped(ui, text, |plain| plain.color(tint));
    });
}

pub fn progress_bar(ui: &mut Ui, fraction: f32) {
    add_bar(ui, ProgressBar::new(fraction));
}

/// A progress bar with a Cancel button. Says whether that was clicked.
pub fn progress(ui: &mut Ui, fraction: f32) -> bool {
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - 84.0;
        add_bar(ui, ProgressBar::new(fraction).desired_width(width));
        ui.button(t!("cancel")).clicked()
    });
    row.inner
}

fn add_bar(ui: &mut Ui, bar: ProgressBar) {
    let bar = bar.desired_height(8.0).fill(style::accent(ui));
    ui.add(bar).accessible_name(t!("working"));
}
