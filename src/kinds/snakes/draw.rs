//! How a snakes board looks: numbered squares and jumps, the layers, and a game as hops.

use std::sync::Arc;

use super::art::{draw_die, draw_hop, draw_jump, draw_plain_jump};
use super::layers::Layers;
use super::{Roll, SnakesAndLadders};
use crate::grid::{Cell, Heading, Revision};
use crate::puzzle::{Block, Key, draw_flag, draw_ground, draw_start, end_keys};
use crate::scene::{
    Align, Colour, Label, Layer, Picture, Point, Rect, Scene, Stroke, Vec2, cell_rect, centre,
    square,
};
use crate::text::{grouped, t};

/// With more jumps in sight than the first, they are plain lines. Past the second, only a sample is drawn.
const CROWDS: (usize, usize) = (150, 3000);

impl SnakesAndLadders {
    /// The middle of a square. Square 0 is the edge of the board beside square 1.
    pub(crate) fn point_of(&self, square: u32) -> Point {
        centre(self.cell_of(square)) - Vec2::new(if square == 0 { 0.5 } else { 0.0 }, 0.0)
    }
}

pub fn board(board: &SnakesAndLadders, scene: &mut Scene) {
    let palette = scene.palette;
    draw_ground(scene, board.size);
    if scene.zoom >= 7.0 {
        for cell in scene.area(board.size).cells() {
            let number = board.square_at(cell);
            let ground = if number.is_multiple_of(2) {
                palette.chequer
            } else {
                palette.ground
            };
            scene.on(Layer::Ground).rect(cell_rect(cell), 0.0, ground);
            let size = if scene.is_legible(0.2) { 0.22 } else { 0.36 };
            let label = Label::new(
                number.to_string(),
                cell_rect(cell).origin() + (0.09, 0.06 + size * 0.56),
                size,
                palette.ink,
            );
            scene.on(Layer::Labels).text(
                label
                    .aligned(Align::Left)
                    .within(0.84)
                    .on_plate(ground.faded(0.82)),
            );
        }
    }

    let sight = scene.visible.inflate(1.0, 1.0);
    let ends = |(from, to): (u32, u32)| (board.point_of(from), board.point_of(to), to >= from);
    let sample = board
        .jumps()
        .step_by(1 + board.jumps.len() / (20 * CROWDS.1))
        .map(ends);
    let jumps: Vec<_> = sample
        .filter(|&(from, to, _)| Rect::from_points(from, to).overlaps(sight))
        .collect();
    let draw = if jumps.len() > CROWDS.0 {
        draw_plain_jump
    } else {
        draw_jump
    };
    scene.on(Layer::Terrain);
    for is_drawing_ladders in [true, false] {
        let shown = jumps.iter().step_by(1 + jumps.len() / CROWDS.1);
        for &(from, to, is_ladder) in shown.filter(|jump| jump.2 == is_drawing_ladders) {
            draw(scene, from, to, is_ladder);
        }
    }

    let radius = scene
        .pixels(5.0)
        .min(board.size.rows.max(board.size.cols) as f64 / 14.0)
        .max(0.16);
    let start = board.point_of(board.first())
        + Vec2::new(if board.first() == 0 { 0.0 } else { -0.29 }, 0.29);
    draw_start(
        scene.on(Layer::Markers),
        start,
        radius,
        Some(if board.size.cols > 1 {
            Heading::Right
        } else {
            Heading::Up
        }),
    );
    draw_flag(
        scene,
        board.point_of(board.last())
            + Vec2::new(-0.29, if board.last() == 1 { -0.02 } else { 0.29 }),
        radius,
    );
}

pub fn board_legend() -> Vec<Key> {
    let jump = |is_ladder: bool| {
        let bounds = Rect::new(0.0, 0.0, 1.5, 0.8);
        Picture::new(bounds, move |scene| {
            draw_jump(
                scene,
                Point::new(0.22, 0.4),
                Point::new(1.45, 0.4),
                is_ladder,
            )
        })
    };
    let jumps = [
        Key::new(jump(true), t!("snakes-legend-ladder")),
        Key::new(jump(false), t!("snakes-legend-snake")),
    ];
    end_keys(Some(Heading::Right))
        .into_iter()
        .chain(jumps)
        .collect()
}

/// A game from the start, as numbered hops.
pub fn draw_hops(board: &SnakesAndLadders, scene: &mut Scene, game: &[Roll], colour: Colour) {
    let sight = scene.visible.inflate(1.0, 1.0);
    scene.on(Layer::Route);
    if !scene.shows_shapes() {
        let rests = game
            .iter()
            .step_by(1 + game.len() / 4000)
            .chain(game.last())
            .flat_map(|roll| [roll.landed, roll.rest]);
        let points: Vec<Point> = [board.first()]
            .into_iter()
            .chain(rests)
            .map(|square| board.point_of(square))
            .collect();
        for leg in points.windows(2) {
            draw_hop(scene, leg[0], leg[1], "", colour);
        }
        return;
    }
    let froms = [board.first()]
        .into_iter()
        .chain(game.iter().map(|roll| roll.rest));
    for (number, (from, roll)) in (1..).zip(froms.zip(game)) {
        let (from, to) = (board.point_of(from), board.point_of(roll.landed));
        if Rect::from_points(from, to).overlaps(sight) {
            draw_hop(scene, from, to, &u32::to_string(&number), colour);
        }
    }
}

pub fn hop_key() -> Key {
    let hop = |scene: &mut Scene| {
        draw_hop(
            scene,
            Point::new(0.07, 0.12),
            Point::new(1.1, 0.12),
            "1",
            scene.palette.route,
        )
    };
    Key::new(
        Picture::new(Rect::new(0.0, 0.0, 1.15, 0.62), hop),
        t!("snakes-legend-hop"),
    )
}

/// The faces of a game, or of as much of it as fits in three rows.
pub fn dice(game: &[Roll]) -> Block {
    const ACROSS: usize = 8;
    let faces: Vec<u32> = game.iter().take(3 * ACROSS).map(|roll| roll.die).collect();
    let rows = faces.len().div_ceil(ACROSS);
    let meaning = t!(
        "snakes-dice",
        faces = faces
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    );
    let picture = Picture::new(
        Rect::new(0.0, 0.0, ACROSS as f64, rows as f64),
        move |scene| {
            for (index, &face) in faces.iter().enumerate() {
                draw_die(
                    scene,
                    face,
                    square(centre(Cell::new(index / ACROSS, index % ACROSS)), 0.82),
                );
            }
        },
    );
    Block::Picture {
        picture,
        height: 2.0 * rows as f32,
        meaning,
    }
}

/// The layers, ready to draw.
#[derive(Clone)]
pub struct LayerMap {
    board: SnakesAndLadders,
    pub layers: Arc<Layers>,
    shows_waiting: bool,
    revision: Revision,
}

impl LayerMap {
    pub fn new(board: &SnakesAndLadders, layers: Layers, shows_waiting: bool) -> Self {
        Self {
            board: board.clone(),
            layers: Arc::new(layers),
            shows_waiting,
            revision: Revision::fresh(),
        }
    }

    pub fn tint(&self, square: u32, theme: crate::scene::Theme) -> Colour {
        let share = |rolls: u32| f64::from(rolls) / f64::from(self.layers.deepest.max(4));
        self.layers.rests[square as usize].map_or(Colour::CLEAR, |rolls| theme.ramp(share(rolls)))
    }

    pub fn is_waiting(&self, square: u32) -> bool {
        self.shows_waiting
            && self.layers.rests[square as usize].is_some()
            && !self.layers.is_done[square as usize]
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (theme, map) = (scene.theme, self.clone());
        scene.tint(self.board.size, self.revision, move |cell| {
            map.tint(map.board.square_at(cell), theme)
        });
        if !scene.is_legible(0.21) {
            return;
        }
        for cell in scene.area(self.board.size).cells() {
            let square = self.board.square_at(cell);
            if self.is_waiting(square) {
                draw_waiting(scene, cell);
            }
            let (rest, touch) = (
                self.layers.rests[square as usize],
                self.layers.touched[square as usize],
            );
            let corner = centre(cell) + Vec2::new(0.3, 0.3);
            if let Some(rolls) = rest {
                draw_badge(scene, corner, 0.15, rolls, false);
            }
            if let Some(rolls) = touch {
                draw_badge(
                    scene,
                    corner - Vec2::new(0.0, if rest.is_some() { 0.33 } else { 0.0 }),
                    0.15,
                    rolls,
                    true,
                );
            }
        }
    }

    pub fn legend(&self) -> Vec<Block> {
        let badge = |is_hollow| {
            Picture::swatch(move |scene| {
                draw_badge(scene, centre(Cell::ORIGIN), 0.45, 1, is_hollow)
            })
        };
        let mut keys = vec![
            Key::new(badge(false), t!("snakes-legend-rests")),
            Key::new(badge(true), t!("snakes-legend-touches")),
        ];
        if self.shows_waiting {
            keys.push(Key::new(
                Picture::swatch(|scene| draw_waiting(scene, Cell::ORIGIN)),
                t!("legend-waiting"),
            ));
        }
        let (low, high) = (grouped(0), grouped(self.layers.deepest.max(4)));
        vec![
            Block::Ramp {
                meaning: t!("snakes-legend-layers"),
                low,
                high,
            },
            Block::Legend(keys),
        ]
    }

    pub fn describe(&self, cell: Cell) -> Option<String> {
        let square = self.board.square_at(cell);
        let to = self.board.jump(square).unwrap_or(square);
        match (
            self.layers.rests[square as usize],
            self.layers.touched[square as usize],
        ) {
            (Some(rolls), None) => Some(t!("snakes-rests", rolls = rolls)),
            (None, Some(touch)) => Some(t!("snakes-touched", touch = touch, to = to)),
            (Some(rolls), Some(touch)) => Some(t!(
                "snakes-rests-and-touched",
                rolls = rolls,
                touch = touch,
                to = to
            )),
            (None, None) => None,
        }
    }
}

fn draw_waiting(scene: &mut Scene, cell: Cell) {
    let stroke = Stroke::new(scene.pixels(1.5), scene.palette.ink);
    scene
        .on(Layer::Terrain)
        .outline(square(centre(cell), 0.92), 0.08, stroke);
}

/// A layer's number: solid where the token rests, hollow where it only touches.
fn draw_badge(scene: &mut Scene, at: Point, radius: f64, rolls: u32, is_hollow: bool) {
    let (ink, ground) = (scene.palette.ink, scene.palette.ground);
    let fill = if is_hollow {
        ground
    } else {
        ground.mixed(ink, 0.2).faded(0.9)
    };
    let label = Label::new(rolls.to_string(), at, radius * 1.4, ink)
        .bold()
        .within(radius * 4.0);
    let rect = square(at, 2.0 * radius).union(label.bounds().inflate(radius * 0.3, 0.0));
    let overhang = Vec2::new(rect.width() / 2.0 - radius, 0.0);
    scene.on(Layer::Labels).rect(rect - overhang, radius, fill);
    if is_hollow {
        scene.outline(rect - overhang, radius, Stroke::new(radius * 0.12, ink));
    }
    scene.text(Label {
        at: at - overhang,
        ..label
    });
}
