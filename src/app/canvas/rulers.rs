//! Row and column numbers at the board's edge, or at the canvas's where the board runs past it.

use egui::{Align2, FontId, Pos2, Rect, Ui, pos2, vec2};

use crate::app::paint::ScreenPlacement;
use crate::app::style::{self, colour};
use crate::grid::{Cell, Size};
use crate::scene::{area_in, area_rect, centre};

const NUMBER_HEIGHT: f32 = 18.0;

pub fn draw_rulers(
    ui: &Ui,
    canvas: Rect,
    placement: ScreenPlacement,
    size: Size,
    hovered: Option<Cell>,
) {
    let painter = ui.painter_at(canvas);
    let palette = style::palette(ui);
    let board = placement.screen_rect(area_rect(&size.area()));
    let seen = area_in(placement.board_rect(canvas), size);

    let draw_number = |at: Pos2, align: Align2, number: usize, is_hovered: bool| {
        let (font, ink) = if is_hovered {
            (style::bold(12.0), palette.accent)
        } else {
            (FontId::proportional(12.0), palette.faint_ink)
        };
        painter.text(at, align, number, font, colour(ink));
    };

    // The numbers go above this point and to its left, and hide any of the board that is there.
    let corner = board.min.max(canvas.min + room(size));
    if board.top() < corner.y {
        painter.rect_filled(canvas.with_max_y(corner.y), 0.0, ui.visuals().panel_fill);
    }
    if board.left() < corner.x {
        painter.rect_filled(canvas.with_max_x(corner.x), 0.0, ui.visuals().panel_fill);
    }

    let step = step_between_numbers(number_width(size.cols) + 4.0, placement.zoom);
    let first_col = seen.cols.start.next_multiple_of(step);
    for col in (first_col..seen.cols.end).step_by(step) {
        let x = placement.screen_from_board(centre(Cell::new(0, col))).x;
        if x >= corner.x {
            let at = pos2(x, corner.y - 3.0);
            let is_hovered = hovered.is_some_and(|cell| cell.col == col);
            draw_number(at, Align2::CENTER_BOTTOM, col, is_hovered);
        }
    }

    let step = step_between_numbers(NUMBER_HEIGHT, placement.zoom);
    let first_row = seen.rows.start.next_multiple_of(step);
    for row in (first_row..seen.rows.end).step_by(step) {
        let y = placement.screen_from_board(centre(Cell::new(row, 0))).y;
        if y >= corner.y {
            let at = pos2(corner.x - 6.0, y);
            let is_hovered = hovered.is_some_and(|cell| cell.row == row);
            draw_number(at, Align2::RIGHT_CENTER, row, is_hovered);
        }
    }
}

/// What the rulers take to the left of the board, and above it.
pub fn room(size: Size) -> egui::Vec2 {
    vec2(number_width(size.rows) + 2.0, NUMBER_HEIGHT)
}

/// The room that the last of `count` numbers takes.
fn number_width(count: usize) -> f32 {
    let digits = (count - 1).to_string().len();
    7.5 * digits as f32 + 8.0
}

/// The smallest round number of cells that gives each number this much room.
fn step_between_numbers(room: f32, zoom: f64) -> usize {
    for step in [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000] {
        if step as f64 * zoom >= f64::from(room) {
            return step;
        }
    }
    2000
}
