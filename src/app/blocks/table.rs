//! A striped table, whose rows may each stand for a cell of the board.

use egui::accesskit::Role;
use egui::{Align2, FontId, Response, Ui, WidgetInfo, vec2};

use crate::app::widgets::full_width;
use crate::grid::Cell;
use crate::scene::width_in_ems;

const TEXT_SIZE: f32 = 13.0;
const ROW_HEIGHT: f32 = 20.0;
const INDENT: f32 = 6.0;

struct PanelTableRow<'a> {
    cell: Option<Cell>,
    texts: &'a [String],
    is_header: bool,
    is_striped: bool,
}

struct ColumnLayout {
    widths: Vec<f32>,
    text_size: f32,
}

/// Returns the cell of the row under the pointer.
pub fn table(ui: &mut Ui, header: &[String], body: &[(Option<Cell>, Vec<String>)]) -> Option<Cell> {
    let mut rows = Vec::new();
    if !header.is_empty() {
        rows.push(PanelTableRow {
            cell: None,
            texts: header,
            is_header: true,
            is_striped: false,
        });
    }
    for (index, (cell, texts)) in body.iter().enumerate() {
        rows.push(PanelTableRow {
            cell: *cell,
            texts,
            is_header: false,
            is_striped: index % 2 == 0,
        });
    }
    if rows.is_empty() {
        return None;
    }

    let columns = fit_columns(&rows, ui.available_width() - INDENT);
    let mut pointed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for row in &rows {
            let response = show_row(ui, row, &columns);
            if response.hovered() && pointed.is_none() {
                pointed = row.cell;
            }
        }
    });
    pointed
}

/// Columns are as wide as their text, and share what is left over. With too little room, they
/// shrink and so does the text.
fn fit_columns(rows: &[PanelTableRow], room: f32) -> ColumnLayout {
    let count = rows.iter().map(|row| row.texts.len()).max().unwrap_or(0);
    let mut widths = Vec::new();
    for column in 0..count {
        widths.push((widest_in_ems(rows, column) + 0.7) * TEXT_SIZE);
    }
    let needed: f32 = widths.iter().sum();
    let scale = (room / needed).min(1.0);
    let spare = (room - needed).max(0.0) / count as f32;
    ColumnLayout {
        widths: widths.iter().map(|width| width * scale + spare).collect(),
        text_size: (TEXT_SIZE * scale).floor(),
    }
}

fn widest_in_ems(rows: &[PanelTableRow], column: usize) -> f32 {
    let mut widest: f32 = 1.0;
    for row in rows {
        if let Some(text) = row.texts.get(column) {
            widest = widest.max(width_in_ems(text) as f32);
        }
    }
    widest
}

fn show_row(ui: &mut Ui, row: &PanelTableRow, columns: &ColumnLayout) -> Response {
    let (rect, response) = full_width(ui, ROW_HEIGHT);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, row.texts.join(", ")));

    let painter = ui.painter();
    let visuals = ui.visuals();
    if row.cell.is_some() && response.hovered() {
        painter.rect_filled(rect, 4.0, visuals.selection.bg_fill);
    } else if row.is_striped {
        painter.rect_filled(rect, 4.0, visuals.faint_bg_color);
    }
    let ink = if row.is_header {
        visuals.weak_text_color()
    } else {
        visuals.text_color()
    };
    let mut at = rect.left_center() + vec2(INDENT, 0.0);
    for (text, width) in row.texts.iter().zip(&columns.widths) {
        let font = FontId::proportional(columns.text_size);
        painter.text(at, Align2::LEFT_CENTER, text, font, ink);
        at.x += width;
    }
    response
}
