//! Which part of the board is in view. "View" positions are pixels from the middle of the canvas.

use crate::grid::Size;
use crate::scene::{Point, Rect, Vec2, area_rect};

/// Pixels to a cell that are comfortable to point at.
const NATURAL_ZOOM: f64 = 48.0;
const MAX_FITTED_ZOOM: f64 = 190.0;
const MAX_ZOOM: f64 = 400.0;
const MIN_POINTING_ZOOM: f64 = 12.0;
const MIN_ROOM: f64 = 16.0;
/// A point that is revealed lies at least this many cells from the edge of the view.
const REVEAL_MARGIN: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The point of the board in the middle of the canvas.
    pub centre: Point,
    /// Pixels to a cell.
    pub zoom: f64,
    /// Whether it follows the size of the board and of the canvas.
    pub is_fitted: bool,
    /// A part of the board that fills the view, until the view is moved.
    part: Option<Rect>,
    board: Rect,
    room: Vec2,
    room_centre: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: Point::ZERO,
            zoom: NATURAL_ZOOM,
            is_fitted: true,
            part: None,
            room_centre: Vec2::ZERO,
            board: Rect::ZERO,
            room: Vec2::ZERO,
        }
    }
}

impl Camera {
    /// Tells it the board, and the part of the view that a fitted board fills.
    pub fn frame(&mut self, size: Size, room: Rect) {
        let board = area_rect(&size.area());
        self.board = board;
        self.room = Vec2::new(room.width().max(MIN_ROOM), room.height().max(MIN_ROOM));
        self.room_centre = room.center().to_vec2();
        if self.is_fitted {
            self.part = None;
            self.zoom = self.fitting_zoom();
            self.centre = board.center() - self.room_centre / self.zoom;
        } else if let Some(part) = self.part {
            self.zoom = (self.room.x / part.width())
                .min(self.room.y / part.height())
                .clamp(self.fitting_zoom() / 2.0, MAX_ZOOM);
            self.centre = part.center() - self.room_centre / self.zoom;
        } else {
            // The board may have shrunk.
            self.zoom = self.zoom.max(self.fitting_zoom() / 2.0);
            self.look_at(self.centre);
        }
    }

    /// With none, the whole board.
    pub fn show_part(&mut self, part: Option<Rect>) {
        self.part = part;
        self.is_fitted = part.is_none();
    }

    /// Another board is fitted, unless a page has asked for a part of it.
    pub fn leave_board(&mut self) {
        self.is_fitted = self.part.is_none();
    }

    /// To a hundredth of a cell. `None` if the whole board is in view.
    pub fn part_in_view(&self) -> Option<Rect> {
        if self.is_fitted {
            return None;
        }
        if self.part.is_some() {
            return self.part;
        }
        let part = self.seen().intersect(self.board);
        if part == self.board || part.size().min_side() < 0.1 {
            return None;
        }
        let [x0, y0, x1, y1] =
            [part.x0, part.y0, part.x1, part.y1].map(|edge| (100.0 * edge).round() / 100.0);
        Some(Rect::new(x0, y0, x1, y1))
    }

    /// What is in view, in cells. It may reach beyond the board.
    pub fn seen(&self) -> Rect {
        Rect::from_center_size(
            self.board_from_view(self.room_centre),
            (self.room / self.zoom).to_size(),
        )
    }

    /// Moves the view by so many cells, but no further than to an edge of the board.
    pub fn scroll(&mut self, cells: Vec2) {
        let seen = self.seen();
        let right = cells
            .x
            .clamp((-seen.x0).min(0.0), (self.board.x1 - seen.x1).max(0.0));
        let down = cells
            .y
            .clamp((-seen.y0).min(0.0), (self.board.y1 - seen.y1).max(0.0));
        if !self.is_fitted && (right != 0.0 || down != 0.0) {
            self.look_at(self.centre + Vec2::new(right, down));
        }
    }

    /// Puts a point in the middle, and zooms in if the cells are too small to point at.
    pub fn go_to(&mut self, point: Point) {
        self.close_in(point);
        if !self.is_fitted {
            self.look_at(point);
        }
    }

    fn fitting_zoom(&self) -> f64 {
        let zoom = (self.room.x / self.board.width())
            .min(self.room.y / self.board.height())
            .min(MAX_FITTED_ZOOM);
        // Whole pixels keep the cells even.
        if zoom > 8.0 { zoom.floor() } else { zoom }
    }

    pub fn board_from_view(&self, view: Vec2) -> Point {
        self.centre + view / self.zoom
    }

    /// Keeps the point under `view` where it is.
    pub fn zoom_about(&mut self, view: Vec2, factor: f64) {
        let fixed = self.board_from_view(view);
        self.zoom = (self.zoom * factor).clamp(self.fitting_zoom() / 2.0, MAX_ZOOM);
        self.look_at(fixed - view / self.zoom);
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.look_at(self.centre - pixels / self.zoom);
    }

    /// Zooms in on a point, if the cells are too small to point at.
    pub fn close_in(&mut self, point: Point) {
        if self.zoom < MIN_POINTING_ZOOM {
            self.zoom = NATURAL_ZOOM;
            self.is_fitted = false;
            self.reveal(point);
        }
    }

    /// Scrolls just far enough to bring a point into view.
    pub fn reveal(&mut self, point: Point) {
        if self.is_fitted || self.part.is_some_and(|part| part.contains(point)) {
            return;
        }
        let half_view = self.room / self.zoom / 2.0;
        let slack_x = (half_view.x - REVEAL_MARGIN).max(0.0);
        let slack_y = (half_view.y - REVEAL_MARGIN).max(0.0);
        let x = self.centre.x.clamp(point.x - slack_x, point.x + slack_x);
        let y = self.centre.y.clamp(point.y - slack_y, point.y + slack_y);
        self.look_at(Point::new(x, y));
    }

    /// Some of the board always stays in view.
    fn look_at(&mut self, point: Point) {
        self.centre = Point::new(
            point.x.clamp(0.0, self.board.x1),
            point.y.clamp(0.0, self.board.y1),
        );
        self.is_fitted = false;
        self.part = None;
    }
}
