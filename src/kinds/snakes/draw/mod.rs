//! How a snakes board looks, and what is drawn over it.

pub mod art;
pub mod board;
pub mod hops;
pub mod layer_map;

use super::rules::SnakesAndLadders;
use crate::scene::{Point, centre};

impl SnakesAndLadders {
    /// The middle of a square. Square 0 is the edge of the board beside square 1.
    pub(super) fn point_of(&self, square: u32) -> Point {
        let mut point = centre(self.cell_of(square));
        if square == 0 {
            point.x -= 0.5;
        }
        point
    }
}
