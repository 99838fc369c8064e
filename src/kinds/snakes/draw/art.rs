//! A ladder, a snake, a die and a hop, each drawn between given points.

use std::f64::consts::{PI, TAU};

use kurbo::{ParamCurve, QuadBez};

use crate::scene::{Colour, Label, Layer, Point, Rect, Scene, Shape, Stroke, Vec2};

/// A ladder if it leads to a higher square, a snake if to a lower one, and a ring if nowhere.
pub fn draw_jump(scene: &mut Scene, from: Point, to: Point, is_ladder: bool) {
    if from == to {
        let ring = Stroke::new(0.06, jump_colour(scene, is_ladder));
        scene.circle(from, 0.2, Colour::CLEAR, ring);
    } else if scene.zoom < 7.0 || from.distance(to) > 200.0 {
        draw_plain_jump(scene, from, to, is_ladder);
    } else if is_ladder {
        draw_ladder(scene, from, to);
    } else {
        draw_snake(scene, from, to);
    }
}

/// From afar, or in a crowd. A snake keeps its head, so that colour is not all that tells it from
/// a ladder.
pub fn draw_plain_jump(scene: &mut Scene, from: Point, to: Point, is_ladder: bool) {
    let width = scene.pixels(1.2).max(0.1);
    let colour = jump_colour(scene, is_ladder);
    scene.line([from, to], width, colour);
    if !is_ladder {
        scene.disc(from, 2.0 * width, colour);
    }
}

fn jump_colour(scene: &Scene, is_ladder: bool) -> Colour {
    if is_ladder {
        scene.palette.ladder
    } else {
        scene.palette.snake
    }
}

fn draw_ladder(scene: &mut Scene, foot: Point, top: Point) {
    let wood = scene.palette.ladder;
    let to_rail = (top - foot).normalize().turn_90() * 0.125;
    let rungs = (foot.distance(top) / 0.24).round().max(2.0);
    for rung in 0..rungs as u32 {
        let at = foot.lerp(top, (f64::from(rung) + 0.5) / rungs);
        if scene.shows(at) {
            scene.line([at - to_rail, at + to_rail], 0.04, wood);
        }
    }
    scene.line([foot + to_rail, top + to_rail], 0.055, wood);
    scene.line([foot - to_rail, top - to_rail], 0.055, wood);
}

fn draw_snake(scene: &mut Scene, head: Point, tail: Point) {
    let body = SnakeBody::new(head, tail);
    let skin = scene.palette.snake;
    let edge = Stroke::new(0.02, skin.mixed(Colour::BLACK, 0.45));
    let pieces = (body.length * 12.0).ceil().max(20.0) as u32;

    let mut ribs = Vec::with_capacity(pieces as usize + 1);
    for piece in 0..=pieces {
        ribs.push(body.rib(f64::from(piece) / f64::from(pieces)));
    }
    scene.add(Shape::Ribbon {
        ribs,
        fill: skin,
        stroke: edge,
    });

    for piece in (4..pieces - 2).step_by(3) {
        let along = f64::from(piece) / f64::from(pieces);
        let spot = body.spine(along);
        if scene.shows(spot) {
            let radius = SnakeBody::half_width(along) * 0.38;
            scene.disc(spot, radius, skin.mixed(Colour::WHITE, 0.55));
        }
    }

    let neck = body.spine(0.15 / body.length);
    draw_snake_head(scene, head, (head - neck).normalize(), edge);
}

fn draw_snake_head(scene: &mut Scene, head: Point, facing: Vec2, edge: Stroke) {
    let sideways = facing.turn_90();
    for aside in [-0.045, 0.045] {
        let fork = head + facing * 0.22;
        let tip = head + facing * 0.28 + sideways * aside;
        scene.line([head, fork, tip], 0.022, scene.palette.danger);
    }
    scene.circle(head, 0.155, scene.palette.snake, edge);
    for aside in [-0.068, 0.068] {
        let eye = head + facing * 0.045 + sideways * aside;
        scene.disc(eye, 0.046, Colour::WHITE);
        scene.disc(eye + facing * 0.012, 0.024, Colour::BLACK);
    }
}

/// A wave that tapers. In its methods, `along` runs from 0 at the head to 1 at the tail.
struct SnakeBody {
    head: Point,
    tail: Point,
    length: f64,
    sideways: Vec2,
    waves: f64,
}

impl SnakeBody {
    fn new(head: Point, tail: Point) -> Self {
        let length = head.distance(tail);
        let bends = (length / 1.1).round().max(2.0);
        Self {
            head,
            tail,
            length,
            sideways: (tail - head).normalize().turn_90(),
            waves: bends / 2.0,
        }
    }

    fn spine(&self, along: f64) -> Point {
        let wave = (along * self.waves * TAU).sin();
        // The wave dies away at both ends, so that they point at their squares.
        let strength = (along * PI).sin().max(0.0).sqrt();
        let amplitude = (0.1 + 0.04 * self.length).min(0.26);
        self.head.lerp(self.tail, along) + self.sideways * (wave * strength) * amplitude
    }

    fn half_width(along: f64) -> f64 {
        0.012 + 0.088 * (1.0 - along.powi(3))
    }

    /// The two edges of the body, straight across the spine.
    fn rib(&self, along: f64) -> [Point; 2] {
        let before = self.spine((along - 1e-3).max(0.0));
        let after = self.spine((along + 1e-3).min(1.0));
        let to_edge = (after - before).normalize().turn_90() * Self::half_width(along);
        let middle = self.spine(along);
        [middle + to_edge, middle - to_edge]
    }
}

/// Pips come in opposite pairs. This is one of each pair, in the order in which faces gain them.
const PIP_PAIRS: [Vec2; 3] = [
    Vec2::new(1.0, -1.0),
    Vec2::new(1.0, 1.0),
    Vec2::new(1.0, 0.0),
];

/// A die with pips up to six, and a number above that.
pub fn draw_die(scene: &mut Scene, face: u32, rect: Rect) {
    let side = rect.width();
    let middle = rect.center();
    scene.add(Shape::Rect {
        rect,
        radius: side * 0.18,
        fill: Colour::WHITE,
        stroke: Stroke::new(side * 0.05, Colour::BLACK),
    });
    if face > 6 {
        let number = Label::new(face.to_string(), middle, side * 0.5, Colour::BLACK);
        scene.text(number.bold().within(side * 0.85));
        return;
    }
    let radius = side * 0.09;
    for &pip in &PIP_PAIRS[..face as usize / 2] {
        let offset = pip * side * 0.24;
        scene.disc(middle + offset, radius, Colour::BLACK);
        scene.disc(middle - offset, radius, Colour::BLACK);
    }
    if face % 2 == 1 {
        scene.disc(middle, radius, Colour::BLACK);
    }
}

/// A curved arrow with a badge half way.
pub fn draw_hop(scene: &mut Scene, from: Point, to: Point, badge: &str, colour: Colour) {
    let width = scene.pixels(2.0).max(0.06);
    if !scene.shows_shapes() || from == to {
        scene.line([from, to], width, colour);
        return;
    }
    let curve = hop_curve(from, to);
    // The line stops short, to leave room for the arrowhead.
    let share_drawn = 1.0 - 0.16 / from.distance(to);
    let points: Vec<Point> = (0..=16)
        .map(|piece| curve.eval(f64::from(piece) / 16.0 * share_drawn))
        .collect();
    let tip = points[16];

    // A wider arrow in the colour of the ground sets it off from whatever it crosses.
    let ground = scene.palette.ground;
    scene.on(Layer::Route);
    scene.line(points.clone(), width + 0.05, ground);
    scene.arrowhead(tip, to - tip, 0.175, ground);
    scene.line(points, width, colour);
    scene.arrowhead(tip, to - tip, 0.135, colour);
    scene.disc(from, 0.06, colour);

    if !badge.is_empty() && scene.is_legible(0.23) {
        let at = curve.eval(0.46);
        scene.on(Layer::Pointer);
        scene.circle(at, 0.165, colour, Stroke::new(0.025, ground));
        let label = Label::new(badge, at, 0.23, colour.ink());
        scene.text(label.bold().within(0.29));
    }
}

/// It sags, to keep clear of the squares' numbers.
fn hop_curve(from: Point, to: Point) -> QuadBez {
    let mut downwards = (to - from).normalize().turn_90();
    if downwards.y < 0.0 {
        downwards = -downwards;
    }
    let sag = (0.42 + 0.05 * from.distance(to)).min(0.8);
    QuadBez::new(from, from.midpoint(to) + downwards * sag, to)
}
