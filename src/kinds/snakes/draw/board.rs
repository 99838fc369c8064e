//! The board itself: numbered squares, jumps, the start and the flag.

use super::art::{draw_jump, draw_plain_jump};
use crate::grid::{Cell, Heading};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::puzzle::{Key, draw_flag, draw_ground, draw_start, end_keys};
use crate::scene::{Align, Label, Layer, Picture, Point, Rect, Scene, Vec2, cell_rect};
use crate::text::t;

/// With more jumps in sight than this, they are plain lines.
const MOST_JUMPS_IN_DETAIL: usize = 150;
/// With more in sight than this, only a sample is drawn.
const MOST_JUMPS_DRAWN: usize = 3000;
/// With more on the board than this, only a sample is looked at.
const MOST_JUMPS_LOOKED_AT: usize = 20 * MOST_JUMPS_DRAWN;

pub fn draw_board(board: &SnakesAndLadders, scene: &mut Scene) {
    draw_ground(scene, board.size);
    if scene.zoom >= 7.0 {
        for cell in scene.area(board.size).cells() {
            draw_square(scene, cell, board.square_at(cell));
        }
    }
    draw_jumps(board, scene);
    draw_ends(board, scene);
}

fn draw_square(scene: &mut Scene, cell: Cell, number: u32) {
    let palette = scene.palette;
    let ground = if number.is_multiple_of(2) {
        palette.chequer
    } else {
        palette.ground
    };
    scene.on(Layer::Ground).rect(cell_rect(cell), 0.0, ground);

    let size = if scene.is_legible(0.2) { 0.22 } else { 0.36 };
    let at = cell_rect(cell).origin() + Vec2::new(0.09, 0.06 + size * 0.56);
    let label = Label::new(number.to_string(), at, size, palette.ink)
        .aligned(Align::Left)
        .within(0.84)
        .on_plate(ground.faded(0.82));
    scene.on(Layer::Labels).text(label);
}

struct Jump {
    from: Point,
    to: Point,
    is_ladder: bool,
}

fn draw_jumps(board: &SnakesAndLadders, scene: &mut Scene) {
    let jumps = jumps_in_sight(board, scene);
    let stride = 1 + jumps.len() / MOST_JUMPS_DRAWN;
    let mut sample: Vec<&Jump> = jumps.iter().step_by(stride).collect();
    // Ladders come first, so that snakes lie over them.
    sample.sort_by_key(|jump| !jump.is_ladder);
    scene.on(Layer::Terrain);
    for jump in sample {
        if jumps.len() > MOST_JUMPS_IN_DETAIL {
            draw_plain_jump(scene, jump.from, jump.to, jump.is_ladder);
        } else {
            draw_jump(scene, jump.from, jump.to, jump.is_ladder);
        }
    }
}

fn jumps_in_sight(board: &SnakesAndLadders, scene: &Scene) -> Vec<Jump> {
    let sight = scene.visible.inflate(1.0, 1.0);
    let stride = 1 + board.jumps.len() / MOST_JUMPS_LOOKED_AT;
    let mut jumps = Vec::new();
    for (from, to) in board.jumps().step_by(stride) {
        let jump = Jump {
            from: board.point_of(from),
            to: board.point_of(to),
            is_ladder: to >= from,
        };
        if Rect::from_points(jump.from, jump.to).overlaps(sight) {
            jumps.push(jump);
        }
    }
    jumps
}

/// Each sits in the bottom left of its square, clear of the number.
fn draw_ends(board: &SnakesAndLadders, scene: &mut Scene) {
    let longest_side = board.size.rows.max(board.size.cols) as f64;
    let radius = scene.pixels(5.0).min(longest_side / 14.0).max(0.16);
    scene.on(Layer::Markers);

    // Square 0 is on the left edge already.
    let right = if board.first() == 0 { 0.0 } else { -0.29 };
    let start = board.point_of(board.first()) + Vec2::new(right, 0.29);
    let heading = if board.size.cols > 1 {
        Heading::Right
    } else {
        Heading::Up
    };
    draw_start(scene, start, radius, Some(heading));

    // On a board of one square, the flag makes room for the start.
    let down = if board.last() == 1 { -0.02 } else { 0.29 };
    let flag = board.point_of(board.last()) + Vec2::new(-0.29, down);
    draw_flag(scene, flag, radius);
}

pub fn board_legend() -> Vec<Key> {
    let mut keys = Vec::from(end_keys(Some(Heading::Right)));
    keys.push(Key::new(jump_swatch(true), t!("snakes-legend-ladder")));
    keys.push(Key::new(jump_swatch(false), t!("snakes-legend-snake")));
    keys
}

fn jump_swatch(is_ladder: bool) -> Picture {
    let from = Point::new(0.22, 0.4);
    let to = Point::new(1.45, 0.4);
    let bounds = Rect::new(0.0, 0.0, 1.5, 0.8);
    Picture::new(bounds, move |scene| draw_jump(scene, from, to, is_ladder))
}
