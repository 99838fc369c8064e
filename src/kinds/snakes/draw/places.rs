//! Where a board's squares and jumps lie in a picture.

use super::art::JumpDrawing;
use crate::grid::Heading;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::scene::{Point, centre};

impl SnakesAndLadders {
    /// The middle of a square. Square 0 is the edge of the board beside square 1.
    pub(in crate::kinds::snakes) fn point_of(&self, square: u32) -> Point {
        let mut point = centre(self.cell_of(square));
        if square == 0 {
            point.x -= 0.5;
        }
        point
    }

    /// The way in which the numbering leaves square 1.
    pub(super) fn first_heading(&self) -> Heading {
        if self.size.cols > 1 {
            Heading::Right
        } else {
            Heading::Up
        }
    }

    /// Its colour goes by where its head is, so it keeps it while other jumps come and go, and
    /// differs from that of a snake just beside it or above it.
    pub(in crate::kinds::snakes) fn jump_art(&self, from: u32, to: u32) -> JumpDrawing {
        let head = self.cell_of(from);
        JumpDrawing {
            from: self.point_of(from),
            to: self.point_of(to),
            is_ladder: to >= from,
            number: 2 * head.row + head.col,
        }
    }
}
