//! A game on the board: the token's way from square to square, the jumps that it takes, and a
//! numbered stop where each roll lands.

use super::art::{JumpDrawing, draw_ladder};
use super::snake::SnakeShape;
use crate::grid::Cell;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::scene::{Label, Layer, Point, Rect, Scene, Stroke, Trail, centre, square};
use crate::text::t;
use crate::views::{draw_road, explain_road};

const STOP_RADIUS: f64 = 0.24;
/// With more jumps in a game than this, they are plain lines.
const MAX_JUMPS_IN_DETAIL: usize = 80;

/// A game, ready to draw.
#[derive(Default)]
pub struct GamePath {
    /// The stretches that the token walks, between one jump and the next.
    walks: Vec<Trail>,
    jumps: Vec<JumpDrawing>,
    stops: Vec<Landing>,
    /// From the edge of the board to square 1, for a token that starts off the board.
    way_in: Option<[Point; 2]>,
    is_one_roll: bool,
}

/// Where a roll lands.
struct Landing {
    at: Point,
    /// The square before, if the roll moved the token.
    came_from: Option<Point>,
    text: String,
}

impl GamePath {
    /// A game from the start. Its stops are numbered in order.
    pub fn new(board: &SnakesAndLadders, game: &[Roll]) -> Self {
        Self::of_rolls(board, board.first(), game)
    }

    /// One roll, whose stop shows the face.
    pub fn of_roll(board: &SnakesAndLadders, from: u32, roll: Roll) -> Self {
        let mut path = Self::of_rolls(board, from, &[roll]);
        path.is_one_roll = true;
        path.stops[0].text = format!("+{}", roll.die);
        path
    }

    fn of_rolls(board: &SnakesAndLadders, mut square: u32, game: &[Roll]) -> Self {
        let mut path = Self::default();
        if square == 0 && !game.is_empty() {
            path.way_in = Some([board.point_of(0), board.point_of(1)]);
        }
        let mut walked = vec![board.cell_of(square)];
        for (index, roll) in game.iter().enumerate() {
            let mut came_from = None;
            let mut at = board.point_of(square);
            for passed in board.squares_passed(square, roll.die) {
                if board.point_of(passed) != at {
                    came_from = Some(at);
                    at = board.point_of(passed);
                }
                if walked.last() != Some(&board.cell_of(passed)) {
                    walked.push(board.cell_of(passed));
                }
            }
            path.stops.push(Landing {
                at,
                came_from,
                text: (index + 1).to_string(),
            });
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
        let Some(first_stop) = self.stops.first() else {
            return;
        };
        scene.subdued = true;
        self.draw_jumps(scene);
        let width = scene.pixels(4.5).max(0.15);
        for walk in &self.walks {
            draw_road(scene, walk, width);
        }
        if let Some(way_in) = self.way_in {
            scene.line(way_in, width, scene.palette.route);
        }
        self.draw_stops(scene);
        explain_road(scene, meaning);
        if scene.shows_shapes() {
            let meaning = if self.is_one_roll {
                t!("snakes-legend-face")
            } else {
                t!("snakes-legend-stop")
            };
            scene.explain(meaning, |key| {
                draw_stop(key, centre(Cell::ORIGIN), 0.56, &first_stop.text)
            });
        }
    }

    /// They take the game's own colour, so that the way can be followed across it.
    fn draw_jumps(&self, scene: &mut Scene) {
        let palette = scene.palette;
        let sight = scene.visible.inflate(1.0, 1.0);
        let is_in_detail = scene.shows_shapes() && self.jumps.len() <= MAX_JUMPS_IN_DETAIL;
        scene.on(Layer::Route);
        for &jump in &self.jumps {
            if !Rect::from_points(jump.from, jump.to).overlaps(sight) {
                continue;
            }
            if !is_in_detail {
                scene.line([jump.from, jump.to], scene.pixels(4.5), palette.route);
                continue;
            }
            let girth = scene.pixels(50.0).max(1.3);
            if jump.is_ladder {
                scene.line([jump.from, jump.to], 0.38 * girth, palette.ground);
                draw_ladder(scene, jump.from, jump.to, girth, palette.route);
            } else {
                SnakeShape::new(jump.from, jump.to, girth).draw(scene, palette.route);
            }
            scene.disc(jump.to, 0.1 * girth, palette.route);
            claim_line(scene, jump.from, jump.to, 0.3 * girth);
        }
    }

    fn draw_stops(&self, scene: &mut Scene) {
        if !scene.shows_shapes() {
            return;
        }
        let radius = scene.pixels(9.5).max(STOP_RADIUS);
        let mut taken: Vec<Point> = Vec::new();
        scene.on(Layer::Markers);
        for stop in &self.stops {
            // A later roll can land on the same square, and the first number is kept.
            if !scene.shows(stop.at) || taken.contains(&stop.at) {
                continue;
            }
            taken.push(stop.at);
            if let Some(from) = stop.came_from {
                let way = (stop.at - from).normalize();
                let at = stop.at - way * 1.75 * radius;
                scene.arrowhead(at, way, 0.8 * radius, scene.palette.route);
            }
            draw_stop(scene, stop.at, radius, &stop.text);
            scene.claim(square(stop.at, 2.0 * radius));
        }
    }
}

fn draw_stop(scene: &mut Scene, at: Point, radius: f64, text: &str) {
    let palette = scene.palette;
    let rim = Stroke::new(0.14 * radius, palette.ground);
    scene.circle(at, radius, palette.route, rim);
    let label = Label::new(text, at, 1.3 * radius, palette.route.ink());
    scene.text(label.bold().within(1.7 * radius));
}

/// A slanting line is claimed piece by piece, since its bounding box would take far more.
fn claim_line(scene: &mut Scene, from: Point, to: Point, width: f64) {
    let pieces = (2.0 * from.distance(to)).ceil();
    for piece in 0..=pieces as u32 {
        let at = from.lerp(to, f64::from(piece) / pieces);
        if scene.shows(at) {
            scene.claim(square(at, width));
        }
    }
}
