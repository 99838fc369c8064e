//! An algorithm's pseudocode, with the lines of the current step lit.

use egui::accesskit::Role;
use egui::{FontId, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::highlight::{highlighted, set_scroll_style};
use crate::app::style::{self, LINE, RADIUS};
use crate::views::CodeLine;

/// Above the first line and below the last.
const PADDING: f32 = 6.0;
/// Of the fixed-width font, in ems.
const LETTER_WIDTH: f32 = 0.602;

pub fn code(ui: &mut Ui, lines: &[CodeLine]) {
    let font = font_that_fits(lines, ui.available_width() - 2.0 * PADDING);
    let texts = lines.iter().map(|line| {
        ui.painter()
            .layout_job(highlighted(ui, line.text, true, &font))
    });
    let texts: Vec<_> = texts.collect();
    let widest = texts.iter().map(|text| text.size().x).fold(0.0, f32::max);
    let size = vec2(
        ui.available_width().max(widest + 2.0 * PADDING),
        LINE * lines.len() as f32 + 2.0 * PADDING,
    );

    ui.scope(|ui| {
        set_scroll_style(ui);
        ScrollArea::horizontal()
            .id_salt("pseudocode")
            .show(ui, |ui| {
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, lit_text(lines)));
                let (painter, visuals) = (ui.painter(), ui.visuals());
                painter.rect_filled(rect, RADIUS, visuals.faint_bg_color);
                for (index, (line, text)) in lines.iter().zip(texts).enumerate() {
                    let corner = rect.min + vec2(0.0, PADDING + LINE * index as f32);
                    let row = Rect::from_min_size(corner, vec2(rect.width(), LINE));
                    if line.is_lit {
                        painter.rect_filled(row, 0.0, visuals.selection.bg_fill);
                        painter.rect_filled(
                            row.with_max_x(row.left() + 3.0),
                            0.0,
                            style::accent(ui),
                        );
                    }
                    let corner = row.left_center() + vec2(PADDING + 1.0, -text.size().y / 2.0);
                    painter.galley(corner, text, visuals.text_color());
                }
            });
    });
}

fn font_that_fits(lines: &[CodeLine], room: f32) -> FontId {
    let longest = lines.iter().map(|line| line.text.len()).max().unwrap_or(1);
    let size = room / longest as f32 / LETTER_WIDTH;
    FontId::monospace(((2.0 * size).floor() / 2.0).clamp(11.0, 14.0))
}

/// What a screen reader says.
fn lit_text(lines: &[CodeLine]) -> String {
    let lit = lines.iter().filter(|line| line.is_lit);
    lit.map(|line| line.text).collect::<Vec<_>>().join("\n")
}
