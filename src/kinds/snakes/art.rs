//! A ladder, a snake, a die and a hop, each drawn between given points.

use std::f64::consts::{PI, TAU};

use kurbo::{ParamCurve, QuadBez};

use crate::scene::{Colour, Label, Layer, Point, Rect, Scene, Shape, Stroke, Vec2};

/// A ladder if it leads to a higher square, a snake if to a lower one, and a ring if nowhere.
pub fn draw_jump(scene: &mut Scene, from: Point, to: Point, is_ladder: bool) {
    let colour = if is_ladder {
        scene.palette.ladder
    } else {
        scene.palette.snake
    };
    if from == to {
        scene.circle(from, 0.2, Colour::CLEAR, Stroke::new(0.06, colour));
    } else if scene.zoom < 7.0 || from.distance(to) > 200.0 {
        draw_plain_jump(scene, from, to, is_ladder);
    } else if is_ladder {
        draw_ladder(scene, from, to);
    } else {
        draw_snake(scene, from, to);
    }
}

/// From afar, or in a crowd. A snake keeps its head, so that colour is not all that tells it from a ladder.
pub fn draw_plain_jump(scene: &mut Scene, from: Point, to: Point, is_ladder: bool) {
    let width = scene.pixels(1.2).max(0.1);
    scene.line(
        [from, to],
        width,
        if is_ladder {
            scene.palette.ladder
        } else {
            scene.palette.snake
        },
    );
    if !is_ladder {
        scene.disc(from, 2.0 * width, scene.palette.snake);
    }
}

fn draw_ladder(scene: &mut Scene, foot: Point, top: Point) {
    let (length, way) = (foot.distance(top), (top - foot).normalize());
    let (side, wood) = (way.turn_90() * 0.125, scene.palette.ladder);
    let rungs = (length / 0.24).round().max(2.0);
    for rung in 0..rungs as u32 {
        let at = foot.lerp(top, (f64::from(rung) + 0.5) / rungs);
        if scene.shows(at) {
            scene.line([at - side, at + side], 0.04, wood);
        }
    }
    for rail in [side, -side] {
        scene.line([foot + rail, top + rail], 0.055, wood);
    }
}

fn draw_snake(scene: &mut Scene, head: Point, tail: Point) {
    let (length, skin) = (head.distance(tail), scene.palette.snake);
    let (side, waves) = (
        (tail - head).normalize().turn_90(),
        (length / 1.1).round().max(2.0) / 2.0,
    );
    let spine = |along: f64| {
        let sway = (along * waves * TAU).sin() * (along * PI).sin().max(0.0).sqrt();
        head.lerp(tail, along) + side * sway * (0.1 + 0.04 * length).min(0.26)
    };
    let half_width = |along: f64| 0.012 + 0.088 * (1.0 - along.powi(3));
    let pieces = (length * 12.0).ceil().max(20.0) as u32;
    let rib = |piece: u32| {
        let along = f64::from(piece) / f64::from(pieces);
        let across = (spine((along + 1e-3).min(1.0)) - spine((along - 1e-3).max(0.0)))
            .normalize()
            .turn_90();
        [
            spine(along) + across * half_width(along),
            spine(along) - across * half_width(along),
        ]
    };
    let edge = Stroke::new(0.02, skin.mixed(Colour::BLACK, 0.45));
    scene.add(Shape::Ribbon {
        ribs: (0..=pieces).map(rib).collect(),
        fill: skin,
        stroke: edge,
    });
    for along in (4..pieces - 2)
        .step_by(3)
        .map(|piece| f64::from(piece) / f64::from(pieces))
    {
        if scene.shows(spine(along)) {
            scene.disc(
                spine(along),
                half_width(along) * 0.38,
                skin.mixed(Colour::WHITE, 0.55),
            );
        }
    }

    let facing = (head - spine(0.15 / length)).normalize();
    for fork in [-0.045, 0.045] {
        let tongue = [
            head,
            head + facing * 0.22,
            head + facing * 0.28 + facing.turn_90() * fork,
        ];
        scene.line(tongue, 0.022, scene.palette.danger);
    }
    scene.circle(head, 0.155, skin, edge);
    for eye in [-0.068, 0.068].map(|aside| head + facing * 0.045 + facing.turn_90() * aside) {
        scene.disc(eye, 0.046, Colour::WHITE);
        scene.disc(eye + facing * 0.012, 0.024, Colour::BLACK);
    }
}

/// A die with pips up to six, and a number above that.
pub fn draw_die(scene: &mut Scene, face: u32, rect: Rect) {
    let (side, middle) = (rect.width(), rect.center());
    let stroke = Stroke::new(side * 0.05, Colour::BLACK);
    scene.add(Shape::Rect {
        rect,
        radius: side * 0.18,
        fill: Colour::WHITE,
        stroke,
    });
    if face > 6 {
        return scene.text(
            Label::new(face.to_string(), middle, side * 0.5, Colour::BLACK)
                .bold()
                .within(side * 0.85),
        );
    }
    let pairs = [(1.0, -1.0), (1.0, 1.0), (1.0, 0.0)]
        .into_iter()
        .take(face as usize / 2)
        .map(Vec2::from);
    for pip in pairs
        .flat_map(|pip| [pip, -pip])
        .chain((face % 2 == 1).then_some(Vec2::ZERO))
    {
        scene.disc(middle + pip * side * 0.24, side * 0.09, Colour::BLACK);
    }
}

/// A curved arrow with a badge half way.
pub fn draw_hop(scene: &mut Scene, from: Point, to: Point, badge: &str, colour: Colour) {
    let width = scene.pixels(2.0).max(0.06);
    if !scene.shows_shapes() || from == to {
        return scene.line([from, to], width, colour);
    }
    let side = (to - from).normalize().turn_90();
    // It sags, to keep clear of the squares' numbers.
    let lift = if side.y < 0.0 { -side } else { side } * (0.42 + 0.05 * from.distance(to)).min(0.8);
    let arch = QuadBez::new(from, from.midpoint(to) + lift, to);
    let short_of_end = 1.0 - 0.16 / from.distance(to);
    let points: Vec<Point> = (0..=16)
        .map(|piece| arch.eval(f64::from(piece) / 16.0 * short_of_end))
        .collect();
    let (tip, verge) = (points[16], scene.palette.ground);
    scene
        .on(Layer::Route)
        .line(points.clone(), width + 0.05, verge);
    scene.arrowhead(tip, to - tip, 0.175, verge);
    scene.line(points, width, colour);
    scene.arrowhead(tip, to - tip, 0.135, colour);
    scene.disc(from, 0.06, colour);
    if !badge.is_empty() && scene.is_legible(0.23) {
        scene
            .on(Layer::Pointer)
            .circle(arch.eval(0.46), 0.165, colour, Stroke::new(0.025, verge));
        scene.text(
            Label::new(badge, arch.eval(0.46), 0.23, colour.ink())
                .bold()
                .within(0.29),
        );
    }
}
