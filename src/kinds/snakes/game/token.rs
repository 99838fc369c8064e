//! The player's token, which glides from square to square.

use std::collections::VecDeque;

use crate::scene::{Colour, Point, Scene, Vec2};

const SQUARES_A_SECOND: f64 = 7.0;

#[derive(Clone)]
pub struct PlayerToken {
    pub at: Point,
    /// The points that it has yet to pass.
    ahead: VecDeque<Point>,
}

impl PlayerToken {
    pub fn new(at: Point) -> Self {
        Self {
            at,
            ahead: VecDeque::new(),
        }
    }

    pub fn go_on_to(&mut self, point: Point) {
        self.ahead.push_back(point);
    }

    pub fn is_moving(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn glide(&mut self, seconds: f64) {
        let Some(&next) = self.ahead.front() else {
            return;
        };
        let gap = self.at.distance(next);
        // A long ladder is climbed faster.
        let haste = (gap / 3.0).max(1.0);
        let reach = seconds * SQUARES_A_SECOND * haste;
        if reach >= gap {
            self.at = next;
            self.ahead.pop_front();
        } else {
            self.at = self.at.lerp(next, reach / gap);
        }
    }

    /// A pawn, on a larger one that shows as its rim.
    pub fn draw(&self, scene: &mut Scene) {
        let palette = scene.palette;
        self.draw_pawn(scene, 1.25, palette.ground);
        self.draw_pawn(scene, 1.0, palette.accent);
    }

    fn draw_pawn(&self, scene: &mut Scene, growth: f64, colour: Colour) {
        let size = scene.pixels(14.0).max(1.0);
        let corners = [(0.0, -0.16), (0.2, 0.26), (-0.2, 0.26)];
        let body = corners.map(|corner| self.at + Vec2::from(corner) * size * growth);
        scene.polygon(body, colour);
        let head = self.at + Vec2::new(0.0, -0.12) * size;
        scene.disc(head, 0.14 * size * growth, colour);
    }
}
