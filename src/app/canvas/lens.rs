//! The lens: the few cells round the current one, drawn large enough to read.

use std::ops::Range;

use egui::{Align2, Pos2, Rect, StrokeKind, Ui, pos2, vec2};

use crate::app::paint::{ScreenPlacement, paint};
use crate::app::style::{self, colour};
use crate::grid::{Area, Cell, Size};
use crate::kind::KindInfo;
use crate::scene::{Legend, Scene, area_rect, centre};

const MAX_SIDE: f32 = 350.0;
/// With less than this to spare beside the board, the lens lies over a corner of it.
const MIN_SIDE_BESIDE: f32 = 130.0;
const GAP: f32 = 18.0;

pub struct Lens {
    pub rect: Rect,
    /// The cells that it shows.
    area: Area,
    zoom: f32,
}

/// Takes a square for the lens from the right of `room`, if the board's cells are too small to read
/// and the board need not shrink to make way.
pub fn take_room(ui: &Ui, room: &mut Rect, size: Size, kind: &KindInfo) -> Option<Rect> {
    let zoom = (room.width() / size.cols as f32).min(room.height() / size.rows as f32);
    let board_width = zoom * size.cols as f32;
    let side = (room.width() - board_width - GAP - 4.0)
        .min(room.height())
        .min(MAX_SIDE);
    if f64::from(zoom.floor() * ui.ctx().zoom_factor()) >= kind.smallest_read
        || side < MIN_SIDE_BESIDE
    {
        return None;
    }
    // The two together lie in the middle.
    let spare = room.width() - board_width - GAP - side;
    room.min.x += spare / 2.0;
    room.max.x = room.min.x + board_width + 1.0;
    let middle = pos2(room.max.x + GAP + side / 2.0 - 1.0, room.center().y);
    Some(Rect::from_center_size(middle, vec2(side, side)))
}

impl Lens {
    pub fn new(
        ui: &Ui,
        canvas: Rect,
        room: Option<Rect>,
        board: ScreenPlacement,
        size: Size,
        kind: &KindInfo,
        focus: Cell,
    ) -> Self {
        let room =
            room.unwrap_or_else(|| far_corner(canvas, board.screen_from_board(centre(focus))));
        // Five cells across if each is then twice as large as can be read, and else three.
        let pixels = f64::from(room.width() * ui.ctx().zoom_factor());
        let across = if pixels >= 10.0 * kind.smallest_read {
            5
        } else {
            3
        };
        let area = Area {
            rows: span_round(focus.row, across, size.rows),
            cols: span_round(focus.col, across, size.cols),
        };
        let zoom = (room.width() / across as f32).floor();
        let sides = vec2(area.cols.len() as f32, area.rows.len() as f32) * zoom;
        let rect = Rect::from_min_size((room.center() - sides / 2.0).round(), sides);
        Self { rect, area, zoom }
    }

    /// Returns the legend of what it drew.
    pub fn show(
        &self,
        ui: &Ui,
        canvas: Rect,
        board: ScreenPlacement,
        draw: impl Fn(&mut Scene),
    ) -> Legend {
        let palette = style::palette(ui);
        let painter = ui.painter_at(canvas);
        let edge = egui::Stroke::new(2.0, colour(palette.ink));
        let shown = board.screen_rect(area_rect(&self.area));
        let on_board = Rect::from_center_size(shown.center(), shown.size().max(vec2(30.0, 30.0)));
        painter.rect_stroke(on_board, 2.0, edge, StrokeKind::Outside);

        let placement = ScreenPlacement {
            board_anchor: area_rect(&self.area).origin(),
            screen_anchor: self.rect.min,
            zoom: self.zoom.into(),
        };
        let mut scene = placement.scene(ui, self.rect);
        draw(&mut scene);
        let legend = scene.legend.clone();
        painter.rect_filled(self.rect.expand(5.0), 7.0, ui.visuals().panel_fill);
        paint(&ui.painter_at(self.rect), placement, scene, None);
        painter.rect_stroke(self.rect, 2.0, edge, StrokeKind::Outside);
        legend
    }
}

/// So many rows or columns round `middle`, moved in where they would hang over an edge.
fn span_round(middle: usize, length: usize, count: usize) -> Range<usize> {
    let first = middle
        .saturating_sub(length / 2)
        .min(count.saturating_sub(length));
    first..count.min(first + length)
}

/// At the top right, or at the bottom left while the current cell is near there.
fn far_corner(canvas: Rect, focus: Pos2) -> Rect {
    let side = (0.42 * canvas.size().min_elem()).clamp(24.0, 200.0);
    let inside = canvas.shrink(8.0);
    let top_right = Align2::RIGHT_TOP.align_size_within_rect(vec2(side, side), inside);
    if top_right.expand(0.2 * side).contains(focus) {
        Align2::LEFT_BOTTOM.align_size_within_rect(vec2(side, side), inside)
    } else {
        top_right
    }
}
