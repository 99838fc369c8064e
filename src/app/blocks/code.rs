//! An algorithm's pseudocode, with the lines of the current step lit.

use egui::accesskit::Role;
use egui::{Align2, FontId, Rect, Ui, WidgetInfo, vec2};

use crate::app::style::{self, LINE};
use crate::app::widgets::full_width;
use crate::views::CodeLine;

/// Above the first line and below the last.
const PADDING: f32 = 6.0;
/// Of the fixed-width font, in ems.
const LETTER_WIDTH: f32 = 0.602;

pub fn code(ui: &mut Ui, lines: &[CodeLine]) {
    let font = font_that_fits(lines, ui.available_width() - 14.0);
    let height = LINE * lines.len() as f32 + 2.0 * PADDING;
    let (rect, response) = full_width(ui, height);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, lit_text(lines)));

    let painter = ui.painter();
    let visuals = ui.visuals();
    painter.rect_filled(rect, 8.0, visuals.faint_bg_color);
    for (index, line) in lines.iter().enumerate() {
        let corner = rect.min + vec2(0.0, PADDING + LINE * index as f32);
        let row = Rect::from_min_size(corner, vec2(rect.width(), LINE));
        if line.is_lit {
            painter.rect_filled(row, 0.0, visuals.selection.bg_fill);
            painter.rect_filled(row.with_max_x(row.left() + 4.0), 0.0, style::accent(ui));
        }
        let ink = visuals.text_color();
        let at = row.left_center() + vec2(9.0, 0.0);
        painter.text(at, Align2::LEFT_CENTER, line.text, font.clone(), ink);
    }
}

fn font_that_fits(lines: &[CodeLine], room: f32) -> FontId {
    let longest = lines.iter().map(|line| line.text.len()).max().unwrap_or(1);
    let size = room / longest as f32 / LETTER_WIDTH;
    FontId::monospace(((2.0 * size).floor() / 2.0).clamp(8.0, 14.0))
}

/// What a screen reader says.
fn lit_text(lines: &[CodeLine]) -> String {
    let lit = lines.iter().filter(|line| line.is_lit);
    lit.map(|line| line.text).collect::<Vec<_>>().join("\n")
}
