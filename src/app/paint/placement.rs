//! From board units to the screen's points, and back.

use egui::{Pos2, Ui, vec2};

use crate::app::style;
use crate::scene::{Point, Rect, Scene, Vec2};

/// Where the board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct ScreenPlacement {
    /// Any point of the board.
    pub board_anchor: Point,
    /// Where that point is on the screen.
    pub screen_anchor: Pos2,
    pub zoom: f64,
}

impl ScreenPlacement {
    /// The board's corner lies on a whole point, which keeps the grid's lines sharp.
    pub fn on_whole_pixels(board_anchor: Point, screen_anchor: Pos2, zoom: f64) -> Self {
        let snapped = (board_anchor.to_vec2() * zoom).round() / zoom;
        Self {
            board_anchor: snapped.to_point(),
            screen_anchor: screen_anchor.round(),
            zoom,
        }
    }

    /// An empty scene of what shows in this part of the screen.
    pub fn scene(self, ui: &Ui, rect: egui::Rect) -> Scene {
        // A larger text size must not take numbers off a board that is drawn no smaller.
        let text_scale = f64::from(ui.ctx().zoom_factor());
        let zoom = self.zoom * text_scale;
        let mut scene = Scene::new(style::theme(ui), self.board_rect(rect), zoom);
        scene.text_scale = text_scale;
        scene
    }

    pub fn screen_from_board(self, point: Point) -> Pos2 {
        let offset = (point - self.board_anchor) * self.zoom;
        self.screen_anchor + vec2(offset.x as f32, offset.y as f32)
    }

    pub fn board_from_screen(self, position: Pos2) -> Point {
        let offset = position - self.screen_anchor;
        let right = f64::from(offset.x) / self.zoom;
        let down = f64::from(offset.y) / self.zoom;
        self.board_anchor + Vec2::new(right, down)
    }

    pub fn screen_rect(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(
            self.screen_from_board(rect.origin()),
            self.screen_from_board(Point::new(rect.x1, rect.y1)),
        )
    }

    pub fn board_rect(self, rect: egui::Rect) -> Rect {
        Rect::from_points(
            self.board_from_screen(rect.min),
            self.board_from_screen(rect.max),
        )
    }
}
