//! The board as the flat array that an algorithm works on, for a kind that has one.

use egui::{Align2, FontId, Rect, Sense, StrokeKind, Ui, vec2};

use crate::app::style::{self, colour};
use crate::grid::Cell;
use crate::text::t;
use crate::views::{StripCell, View};

const MIN_WIDTH: f32 = 24.0;
const MAX_WIDTH: f32 = 40.0;

/// Returns the cell under the pointer. `hovered` is the one under it on the board.
pub fn show(ui: &mut Ui, view: &dyn View, hovered: Option<Cell>) -> Option<Cell> {
    let room = ui.available_width();
    let cells = fitting_cells(ui, view, room)?;
    let (rect, response) = ui.allocate_exact_size(vec2(room, 56.0), Sense::hover());
    let width = (room / cells.len() as f32).min(MAX_WIDTH);
    let slot = |index: usize| {
        let corner = rect.min + vec2(width * index as f32, 31.0);
        Rect::from_min_size(corner, vec2(width, 24.0))
    };

    let mut pointed = None;
    if let Some(at) = response.hover_pos() {
        let index = ((at.x - rect.left()) / width) as usize;
        pointed = cells.get(index).map(|cell| cell.cell);
    }
    for (index, cell) in cells.iter().enumerate() {
        draw_cell(ui, slot(index), cell);
    }

    let palette = style::palette(ui);
    let painter = ui.painter();
    let outline = |index: usize, ink| {
        painter.rect_stroke(slot(index), 2.0, (2.5, colour(ink)), StrokeKind::Middle);
    };
    if let Some(index) = cells.iter().position(|cell| cell.is_current) {
        outline(index, palette.route);
    }
    let mut caption = t!("strip-hint");
    let marked = pointed.or(hovered);
    if let Some(index) = cells.iter().position(|cell| Some(cell.cell) == marked) {
        outline(index, palette.ink);
        caption.clone_from(&cells[index].caption);
    }
    let (font, ink) = (FontId::proportional(13.0), ui.visuals().weak_text_color());
    painter.text(rect.min, Align2::LEFT_TOP, caption, font, ink);
    pointed
}

/// As many as fit, given how long their numbers are. `None` if the view has no strip.
fn fitting_cells(ui: &Ui, view: &dyn View, room: f32) -> Option<Vec<StripCell>> {
    let all = view.strip((room / MIN_WIDTH) as usize, style::theme(ui));
    let highest = all
        .iter()
        .map(|cell| cell.value.max(cell.index.into()))
        .max()?;
    let digits = highest.to_string().len() as f32;
    let width = (7.0 * digits + 4.0).max(MIN_WIDTH);
    Some(view.strip((room / width) as usize, style::theme(ui)))
}

fn draw_cell(ui: &Ui, slot: Rect, cell: &StripCell) {
    let palette = style::palette(ui);
    let painter = ui.painter();
    let fill = if cell.tint.is_clear() {
        palette.ground
    } else {
        cell.tint
    };
    let edge = (1.0, colour(palette.grid));
    painter.rect(slot, 0.0, colour(fill), edge, StrokeKind::Middle);
    let (font, ink) = (FontId::proportional(11.0), ui.visuals().weak_text_color());
    let top = slot.center_top();
    painter.text(top, Align2::CENTER_BOTTOM, cell.index, font, ink);
    let font = if cell.value < 0 {
        FontId::proportional(11.0)
    } else {
        style::bold(12.0)
    };
    let ink = colour(fill.ink());
    painter.text(slot.center(), Align2::CENTER_CENTER, cell.value, font, ink);
}
