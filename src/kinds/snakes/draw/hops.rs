//! How a game looks: hops on the board, and a row of dice in a panel.

use super::art::{draw_die, draw_hop};
use crate::grid::Cell;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::puzzle::{Block, Key};
use crate::scene::{Colour, Layer, Picture, Point, Rect, Scene, centre, square};
use crate::text::t;

const MOST_ROLLS_FROM_AFAR: usize = 4000;
const DICE_IN_A_ROW: usize = 8;
pub const MOST_DICE: usize = 3 * DICE_IN_A_ROW;

/// A game from the start, as numbered hops.
pub fn draw_hops(board: &SnakesAndLadders, scene: &mut Scene, game: &[Roll], colour: Colour) {
    scene.on(Layer::Route);
    if !scene.shows_shapes() {
        draw_from_afar(board, scene, game, colour);
        return;
    }
    let sight = scene.visible.inflate(1.0, 1.0);
    let mut from = board.point_of(board.first());
    for (index, roll) in game.iter().enumerate() {
        let to = board.point_of(roll.landed);
        if Rect::from_points(from, to).overlaps(sight) {
            let number = index + 1;
            draw_hop(scene, from, to, &number.to_string(), colour);
        }
        from = board.point_of(roll.rest);
    }
}

/// One unbroken line, through a sample of the rolls and on to the last.
fn draw_from_afar(board: &SnakesAndLadders, scene: &mut Scene, game: &[Roll], colour: Colour) {
    let stride = 1 + game.len() / MOST_ROLLS_FROM_AFAR;
    let mut points = vec![board.point_of(board.first())];
    for roll in game.iter().step_by(stride).chain(game.last()) {
        points.push(board.point_of(roll.landed));
        points.push(board.point_of(roll.rest));
    }
    for leg in points.windows(2) {
        draw_hop(scene, leg[0], leg[1], "", colour);
    }
}

pub fn hop_key() -> Key {
    let from = Point::new(0.07, 0.12);
    let to = Point::new(1.1, 0.12);
    let swatch = Picture::new(Rect::new(0.0, 0.0, 1.15, 0.62), move |scene| {
        draw_hop(scene, from, to, "1", scene.palette.route);
    });
    Key::new(swatch, t!("snakes-legend-hop"))
}

/// The faces of a game, or of as much of it as fits.
pub fn dice(game: &[Roll]) -> Block {
    let faces: Vec<u32> = game.iter().take(MOST_DICE).map(|roll| roll.die).collect();
    let numbers: Vec<String> = faces.iter().map(u32::to_string).collect();
    let rows = faces.len().div_ceil(DICE_IN_A_ROW);
    let bounds = Rect::new(0.0, 0.0, DICE_IN_A_ROW as f64, rows as f64);
    let picture = Picture::new(bounds, move |scene| {
        for (index, &face) in faces.iter().enumerate() {
            let cell = Cell::new(index / DICE_IN_A_ROW, index % DICE_IN_A_ROW);
            draw_die(scene, face, square(centre(cell), 0.82));
        }
    });
    Block::Picture {
        picture,
        height: 2.0 * rows as f32,
        meaning: t!("snakes-dice", faces = numbers.join(", ")),
    }
}
