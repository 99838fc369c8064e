//! A game on the board: an arc with its die for each roll, and the jumps that the token takes.

use kurbo::{ParamCurve, QuadBez};

use super::art::{JumpDrawing, draw_die, draw_jump};
use crate::grid::Cell;
use crate::kinds::snakes::{Roll, SnakesAndLadders};
use crate::scene::{Layer, Point, Rect, Scene, Stroke, Trail, Vec2, centre, square};
use crate::text::t;
use crate::views::{draw_road, explain_road};

/// With more rolls in sight than this, their arcs would be a tangle, and the way is one line.
const MAX_ARCS: usize = 80;
const ARC_PIECES: u8 = 20;

/// A game, ready to draw.
#[derive(Default)]
pub struct GamePath {
    hops: Vec<Hop>,
    /// The stretches that the token walks, between one jump and the next.
    walks: Vec<Trail>,
    jumps: Vec<JumpDrawing>,
}

/// One roll, up to the square on which it lands.
#[derive(Clone, Copy)]
struct Hop {
    from: Point,
    to: Point,
    die: u32,
}

impl GamePath {
    /// A game from the start.
    pub fn new(board: &SnakesAndLadders, game: &[Roll]) -> Self {
        Self::of_rolls(board, board.first(), game)
    }

    pub fn of_rolls(board: &SnakesAndLadders, mut square: u32, game: &[Roll]) -> Self {
        let mut path = Self::default();
        let mut walked = vec![board.cell_of(square)];
        for roll in game {
            path.hops.push(Hop {
                from: board.point_of(square),
                to: board.point_of(roll.landed),
                die: roll.die,
            });
            for passed in board.squares_passed(square, roll.die) {
                if walked.last() != Some(&board.cell_of(passed)) {
                    walked.push(board.cell_of(passed));
                }
            }
            if roll.rest != roll.landed {
                path.walks.push(Trail::new(&walked));
                path.jumps.push(board.jump_art(roll.landed, roll.rest));
                walked = vec![board.cell_of(roll.rest)];
            }
            square = roll.rest;
        }
        path.walks.push(Trail::new(&walked));
        path
    }

    /// It keeps labels that are drawn later off itself.
    pub fn draw(&self, scene: &mut Scene, meaning: String) {
        if self.hops.is_empty() {
            return;
        }
        scene.subdued = true;
        let sight = scene.visible.inflate(1.0, 1.0);
        let mut hops = Vec::new();
        if scene.shows_shapes() {
            hops.extend(
                self.hops
                    .iter()
                    .filter(|hop| Rect::from_points(hop.from, hop.to).overlaps(sight)),
            );
        }
        let is_in_detail = scene.shows_shapes() && hops.len() <= MAX_ARCS;

        scene.on(Layer::Route);
        for &jump in &self.jumps {
            if !Rect::from_points(jump.from, jump.to).overlaps(sight) {
                continue;
            }
            if is_in_detail {
                draw_jump(scene, jump, scene.pixels(42.0).max(1.1));
                scene.drawn_by_view.push([jump.from, jump.to]);
            } else {
                scene.line(
                    [jump.from, jump.to],
                    scene.pixels(4.5),
                    jump.colour(scene.palette),
                );
            }
        }
        if is_in_detail {
            draw_hops(scene, &hops);
            let die = self.hops[0].die;
            scene.explain(meaning, |key| {
                draw_die(
                    key,
                    die,
                    square(centre(Cell::ORIGIN), 0.9),
                    key.palette.route,
                )
            });
        } else {
            for walk in &self.walks {
                draw_road(scene, walk, 0.15);
            }
            explain_road(scene, t!("snakes-legend-way"));
        }
    }
}

impl Hop {
    /// It bows upwards, or to the right if it goes straight up. A spent roll has no length.
    fn arc(self) -> QuadBez {
        let length = self.from.distance(self.to);
        let mut aside = Vec2::new(0.0, -1.0);
        if length > 0.0 {
            aside = (self.to - self.from).normalize().turn_90();
        }
        if aside.y > 0.0 || (aside.y == 0.0 && aside.x < 0.0) {
            aside = -aside;
        }
        let bow = (0.6 + 0.04 * length).min(0.8);
        QuadBez::new(
            self.from,
            self.from.midpoint(self.to) + aside * bow,
            self.to,
        )
    }
}

fn draw_hops(scene: &mut Scene, hops: &[Hop]) {
    let palette = scene.palette;
    let width = scene.pixels(2.5).max(0.05);
    let die_side = scene.pixels(17.0).max(0.34);
    for hop in hops {
        let arc = hop.arc();
        let mut points = Vec::new();
        for piece in 0..=ARC_PIECES {
            points.push(arc.eval(f64::from(piece) / f64::from(ARC_PIECES)));
        }
        scene.on(Layer::Route).line(points, width, palette.route);
    }
    scene.on(Layer::Markers);
    for hop in hops {
        scene.circle(
            hop.from,
            1.5 * width,
            palette.ground,
            Stroke::new(0.8 * width, palette.route),
        );
        scene.disc(hop.to, 1.5 * width, palette.route);
        scene.claim(square(hop.from, 4.0 * width));
        scene.claim(square(hop.to, 4.0 * width));
    }
    // In front of the squares' numbers.
    scene.on(Layer::Pointer);
    for hop in hops {
        let die = free_place(scene, hop.arc(), die_side);
        draw_die(scene, hop.die, die, palette.route);
        scene.claim(die);
    }
}

/// As near the middle of the arc as the other dice allow.
fn free_place(scene: &Scene, arc: QuadBez, side: f64) -> Rect {
    let places = [0.5, 0.38, 0.62, 0.26, 0.74].map(|along| square(arc.eval(along), side));
    places
        .into_iter()
        .find(|&place| scene.is_free(place))
        .unwrap_or(places[0])
}
