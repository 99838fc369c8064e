//! A jump and a die, each drawn at given points.

use super::snake::SnakeShape;
use crate::grid::Cell;
use crate::scene::{Colour, Label, Palette, Point, Rect, Scene, Stroke, Vec2, cell_rect};

#[derive(Clone, Copy)]
pub struct JumpDrawing {
    pub from: Point,
    pub to: Point,
    pub is_ladder: bool,
    /// Picks a snake's colour.
    pub number: usize,
}

impl JumpDrawing {
    pub fn colour(self, palette: &Palette) -> Colour {
        if self.is_ladder {
            palette.ladder
        } else {
            palette.snake_skins[self.number % palette.snake_skins.len()]
        }
    }
}

/// No two squares that touch have the same tint.
pub fn square_tint(palette: &Palette, cell: Cell) -> Colour {
    palette.squares[(2 * cell.row + cell.col) % palette.squares.len()]
}

/// The squares from `first` to `last` of one row as a tile, with a gutter round it.
pub fn draw_tile(scene: &mut Scene, first: Cell, last: Cell, fill: Colour) {
    let gutter = scene.pixels(1.0).max(0.03);
    scene.rect(
        cell_rect(first).union(cell_rect(last)).inset(-gutter),
        0.13,
        fill,
    );
}

/// A ladder if it leads to a higher square, a snake if to a lower one, and a ring if nowhere.
/// `girth` is 1 for the usual width.
pub fn draw_jump(scene: &mut Scene, jump: JumpDrawing, girth: f64) {
    let colour = jump.colour(scene.palette);
    if jump.from == jump.to {
        scene.circle(jump.from, 0.2, Colour::CLEAR, Stroke::new(0.06, colour));
    } else if scene.zoom * girth < 7.0 || jump.from.distance(jump.to) > 200.0 {
        draw_plain_jump(scene, jump, colour);
    } else if jump.is_ladder {
        draw_ladder(scene, jump.from, jump.to, girth, colour);
    } else {
        SnakeShape::new(jump.from, jump.to, girth).draw(scene, colour);
    }
}

/// From afar, in a crowd, or in the background. A snake keeps its head, so that colour is not all
/// that tells it from a ladder.
pub fn draw_plain_jump(scene: &mut Scene, jump: JumpDrawing, colour: Colour) {
    let width = scene.pixels(1.2).max(0.1);
    scene.line([jump.from, jump.to], width, colour);
    if !jump.is_ladder {
        scene.disc(jump.from, 2.0 * width, colour);
    }
}

pub fn draw_ladder(scene: &mut Scene, foot: Point, top: Point, girth: f64, wood: Colour) {
    let to_rail = (top - foot).normalize().turn_90() * 0.125 * girth;
    let rungs = (foot.distance(top) / (0.24 * girth)).round().max(2.0);
    for rung in 0..rungs as u32 {
        let at = foot.lerp(top, (f64::from(rung) + 0.5) / rungs);
        if scene.shows(at) {
            scene.line([at - to_rail, at + to_rail], 0.04 * girth, wood);
        }
    }
    scene.line([foot + to_rail, top + to_rail], 0.055 * girth, wood);
    scene.line([foot - to_rail, top - to_rail], 0.055 * girth, wood);
}

/// Pips come in opposite pairs. This is one of each pair, in the order in which faces gain them.
const PIP_PAIRS: [Vec2; 3] = [
    Vec2::new(1.0, -1.0),
    Vec2::new(1.0, 1.0),
    Vec2::new(1.0, 0.0),
];

/// A die with pips up to six, and a number above that.
pub fn draw_die(scene: &mut Scene, face: u32, rect: Rect, ink: Colour) {
    let side = rect.width();
    let middle = rect.center();
    let edge = Stroke::new(side * 0.06, ink);
    scene.bordered_rect(rect, side * 0.18, scene.palette.ground, edge);
    if face > 6 {
        let number = Label::new(face.to_string(), middle, side * 0.5, ink);
        scene.text(number.bold().within(side * 0.85));
        return;
    }
    let radius = side * 0.09;
    for &pip in &PIP_PAIRS[..face as usize / 2] {
        let offset = pip * side * 0.24;
        scene.disc(middle + offset, radius, ink);
        scene.disc(middle - offset, radius, ink);
    }
    if face % 2 == 1 {
        scene.disc(middle, radius, ink);
    }
}
