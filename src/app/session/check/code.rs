//! The user's code: to edit, or to watch with the current line lit.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{
    FontId, Frame, Galley, Rect, ScrollArea, Sense, TextEdit, TextStyle, Ui, WidgetInfo, vec2,
};

use super::indent;
use crate::app::widgets::limited;
use crate::app::{blocks, style};
use crate::check::CodeLanguage;
use crate::editor::MAX_SOURCE_BYTES;
use crate::text::t;

const MARGIN: i8 = 8;

pub fn edit(ui: &mut Ui, source: &mut String, height: f32) {
    // The frame lies outside what scrolls, so that all four of its sides stay in sight.
    let frame = Frame::new()
        .fill(ui.visuals().text_edit_bg_color())
        .stroke(style::hairline(ui))
        .corner_radius(style::RADIUS)
        .inner_margin(3);
    frame.show(ui, |ui| {
        field(ui, source, height - frame.total_margin().sum().y)
    });
}

fn field(ui: &mut Ui, source: &mut String, height: f32) {
    let font = TextStyle::Monospace.resolve(ui.style());
    let is_python = is_python(source);
    blocks::set_scroll_style(ui);
    // Lines are not wrapped, so that indentation can be read.
    let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
        ui.painter()
            .layout_job(blocks::highlighted(ui, text.as_str(), is_python, &font))
    };
    let bar = ui.spacing().scroll.allocated_width();
    let (room, height) = (ui.available_width() - bar, height - bar);
    let id = egui::Id::unique("code field");
    indent::rewrite_keys(ui, id, source);
    ScrollArea::both()
        .id_salt("code")
        .auto_shrink([false, true])
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let gutter_width = line_numbers(ui, source.split('\n').count(), font.clone());
                let size = vec2(room - gutter_width - ui.spacing().item_spacing.x, height);
                let edit = limited(ui, id, source, MAX_SOURCE_BYTES, TextEdit::multiline)
                    .code_editor()
                    .hint_text(t!("check-code"))
                    .layouter(&mut unwrapped)
                    .desired_width(size.x)
                    .min_size(size)
                    .frame(Frame::new().inner_margin(MARGIN));
                ui.add(edit).accessible_name(t!("check-code"));
            });
        });
}

/// Returns the width that they take.
fn line_numbers(ui: &mut Ui, lines: usize, font: FontId) -> f32 {
    let gutter = number_column(ui, lines, font);
    let (rect, _) = ui.allocate_exact_size(gutter.size(), Sense::hover());
    ui.painter().galley(
        rect.min + vec2(0.0, MARGIN.into()),
        gutter,
        ui.visuals().weak_text_color(),
    );
    rect.width()
}

/// `lit` counts from 1, and is scrolled into view whenever it changes.
pub fn watch(ui: &mut Ui, source: &str, lit: Option<u32>, height: f32) {
    let font = TextStyle::Monospace.resolve(ui.style());

    let ink = ui.visuals().text_color();
    let text = ui
        .painter()
        .layout_job(blocks::highlighted(ui, source, is_python(source), &font));
    blocks::set_scroll_style(ui);
    let height = height - ui.spacing().scroll.allocated_width();
    ScrollArea::both()
        .id_salt("watched code")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            let numbers = number_column(ui, text.rows.len(), font);
            let indent = vec2(numbers.size().x + 12.0, 0.0);
            let size = (text.size() + indent).max(vec2(ui.available_width(), 0.0));
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            let index = lit.map(|line| (line as usize).saturating_sub(1));
            let line = index.and_then(|index| source.lines().nth(index));
            let spoken = lit
                .zip(line)
                .map(|(number, line)| format!("{number:>3}  {line}"))
                .unwrap_or_default();
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
            if let Some(row) = index.and_then(|index| text.rows.get(index)) {
                let rows = row.rect().translate(rect.min.to_vec2()).y_range();
                let band = Rect::from_x_y_ranges(rect.x_range(), rows);
                let painter = ui.painter();
                painter.rect_filled(band, 0.0, ui.visuals().selection.bg_fill);
                painter.rect_filled(band.with_max_x(band.left() + 3.0), 0.0, style::accent(ui));
                let id = egui::Id::unique("lit line");
                if ui.data(|data| data.get_temp(id)) != Some(lit) {
                    ui.data_mut(|data| data.insert_temp(id, lit));
                    let target = Rect::from_x_y_ranges(ui.clip_rect().x_range(), rows.expand(30.0));
                    ui.scroll_to_rect(target, None);
                }
            }
            ui.painter().galley(rect.min, numbers, ink);
            ui.painter().galley(rect.min + indent, text, ink);
        });
}

fn number_column(ui: &Ui, lines: usize, font: FontId) -> Arc<Galley> {
    let numbers: Vec<String> = (1..=lines).map(|line| format!("{line:>3}")).collect();
    ui.painter()
        .layout_no_wrap(numbers.join("\n"), font, ui.visuals().weak_text_color())
}

fn is_python(source: &str) -> bool {
    matches!(
        CodeLanguage::of_source(source),
        Some(CodeLanguage::Python) | None
    )
}
