//! The board itself: numbered squares, jumps, the start and the flag.

use super::art::{JumpDrawing, draw_jump, draw_plain_jump, draw_tile, square_tint};
use crate::grid::Cell;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::scene::{Align, Colour, Label, Layer, Point, Rect, Scene, Vec2, area_rect, cell_rect};
use crate::text::t;
use crate::views::{draw_flag, draw_ground, draw_start, explain_ends};

/// With more jumps in sight than this, they are plain lines.
const MAX_JUMPS_IN_DETAIL: usize = 150;
/// How much of a jump shows under a view that is not about it.
const SUBDUED_OPACITY: f64 = 0.42;
/// The side of a square, in pixels.
const ROOM_FOR_TWO_NUMBERS: f64 = 38.0;
/// With more in sight than this, only a sample is drawn.
const MAX_JUMPS_DRAWN: usize = 3000;
/// With more on the board than this, only a sample is looked at.
const MAX_JUMPS_LOOKED_AT: usize = 20 * MAX_JUMPS_DRAWN;

pub fn draw_board(board: &SnakesAndLadders, scene: &mut Scene) {
    if scene.subdued && scene.shows_shapes() {
        // Its squares are tiles, which gutters part and no lines.
        let seen = area_rect(&scene.area(board.size));
        let ground = scene.palette.ground;
        scene.on(Layer::Ground).rect(seen, 0.13, ground);
    } else {
        draw_ground(scene, board.size);
    }
    if scene.zoom >= 7.0 {
        for cell in scene.area(board.size).cells() {
            draw_square(board, scene, cell);
        }
    }
    draw_ends(board, scene);
    draw_jumps(board, scene);
}

fn draw_square(board: &SnakesAndLadders, scene: &mut Scene, cell: Cell) {
    let number = board.square_at(cell);
    let palette = scene.palette;
    let ground = square_tint(palette, cell);
    scene.on(Layer::Ground);
    if !scene.subdued {
        scene.rect(cell_rect(cell), 0.0, ground);
    } else if scene.shows_shapes() {
        draw_tile(scene, cell, cell, palette.chequer);
    }
    let is_first_of_row = (number as usize - 1).is_multiple_of(board.size.cols);
    let label = number_label(scene, cell, number);
    // A small square gives its number up to any other label.
    let is_wanted = scene.zoom >= ROOM_FOR_TWO_NUMBERS
        || ((is_first_of_row || !scene.subdued) && scene.is_free(label.bounds().inset(-0.05)));
    if !is_wanted {
        return;
    }
    // Faint jumps leave it legible, and a plate would cut holes in a layer's tint.
    let plate = if scene.subdued {
        Colour::CLEAR
    } else {
        ground.faded(0.82)
    };
    scene.on(Layer::Labels).text(label.on_plate(plate));
}

/// Under a view, small squares have no room for two numbers. Only the rows are numbered then.
pub fn numbers_every_square(scene: &Scene) -> bool {
    !scene.subdued || scene.zoom >= ROOM_FOR_TWO_NUMBERS
}

/// Small, in the top left corner, and no smaller than can be read.
fn number_label(scene: &Scene, cell: Cell, number: u32) -> Label {
    let usual = if scene.subdued { 0.18 } else { 0.23 };
    let size = scene.pixels(10.0).clamp(usual, 0.38);
    let at = cell_rect(cell).origin() + Vec2::new(0.09, 0.07 + size * 0.56);
    let mut label = Label::new(number.to_string(), at, size, scene.palette.ink);
    if scene.subdued {
        label.colour = scene.palette.ink.mixed(scene.palette.faint_ink, 0.5);
    } else {
        label = label.bold();
    }
    label.aligned(Align::Left).within(0.84)
}

fn draw_jumps(board: &SnakesAndLadders, scene: &mut Scene) {
    let jumps = jumps_in_sight(board, scene);
    let stride = 1 + jumps.len() / MAX_JUMPS_DRAWN;
    let mut sample: Vec<JumpDrawing> = jumps.iter().step_by(stride).copied().collect();
    // Ladders come first, so that snakes lie over them.
    sample.sort_by_key(|jump| !jump.is_ladder);
    let (opacity, girth) = if scene.subdued && !scene.is_edited {
        (SUBDUED_OPACITY, 0.6)
    } else {
        (1.0, 1.0)
    };
    let is_plain = scene.is_plain || jumps.len() > MAX_JUMPS_IN_DETAIL;
    scene.on(Layer::Terrain).faded(opacity, |scene| {
        for &jump in &sample {
            if !scene.drawn_by_view.contains(&[jump.from, jump.to]) {
                draw_plain_or_full(scene, jump, girth, is_plain);
            }
        }
    });
    if sample.iter().any(|jump| jump.is_ladder) {
        explain_jump(scene, t!("snakes-legend-ladder"), true, is_plain);
    }
    if sample.iter().any(|jump| !jump.is_ladder) {
        explain_jump(scene, t!("snakes-legend-snake"), false, is_plain);
    }
}

fn explain_jump(scene: &mut Scene, meaning: String, is_ladder: bool, is_plain: bool) {
    let jump = JumpDrawing {
        from: Point::new(0.3, 0.5),
        to: Point::new(1.85, 0.5),
        is_ladder,
        number: 0,
    };
    scene.explain_wide(meaning, 1.9, |key| {
        draw_plain_or_full(key, jump, 1.4, is_plain)
    });
}

fn draw_plain_or_full(scene: &mut Scene, jump: JumpDrawing, girth: f64, is_plain: bool) {
    if is_plain {
        draw_plain_jump(scene, jump, jump.colour(scene.palette));
    } else {
        draw_jump(scene, jump, girth);
    }
}

fn jumps_in_sight(board: &SnakesAndLadders, scene: &Scene) -> Vec<JumpDrawing> {
    let sight = scene.visible.inflate(1.0, 1.0);
    let stride = 1 + board.jumps.len() / MAX_JUMPS_LOOKED_AT;
    let mut jumps = Vec::new();
    for (from, to) in board.jumps().step_by(stride) {
        let jump = board.jump_art(from, to);
        if Rect::from_points(jump.from, jump.to).overlaps(sight) {
            jumps.push(jump);
        }
    }
    jumps
}

/// Each sits in the bottom left of its square, clear of the number.
fn draw_ends(board: &SnakesAndLadders, scene: &mut Scene) {
    let max_side = board.size.rows.max(board.size.cols) as f64;
    let radius = scene.pixels(8.0).min(max_side / 14.0).max(0.16);
    // A game has the middle of the square.
    let aside = if scene.subdued && scene.shows_shapes() {
        scene.pixels(13.0).max(0.31)
    } else {
        0.29
    };
    scene.on(Layer::Markers);
    // Square 0 is on the left edge already.
    let right = if board.first() == 0 { 0.0 } else { -aside };
    let start = board.point_of(board.first()) + Vec2::new(right, aside);
    let heading = board.first_heading();
    draw_start(scene, start, radius, Some(heading));

    // On a board of one square, the flag makes room for the start.
    let down = if board.last() == 1 {
        -0.02
    } else if numbers_every_square(scene) {
        aside
    } else {
        -aside
    };
    let flag = board.point_of(board.last()) + Vec2::new(-aside, down);
    draw_flag(scene, flag, radius);
    explain_ends(scene, Some(heading));
}
