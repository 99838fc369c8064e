//! How a race track looks: its walls, a road with its paid corners, and the table of costs.

use std::sync::Arc;

use super::car::Lane;
use super::costs::{Costs, Keeps, Known};
use super::{INFO, RaceTrack, Route};
use crate::grid::{Axis, Cell, Revision};
use crate::puzzle::{
    ASIDE, Block, Key, Tile, draw_ground, draw_road, end_keys, road_swatch, tint_swatch,
};
use crate::scene::{
    Colour, Label, Layer, Picture, Point, Rect, Scene, Stroke, Trail, Vec2, cell_rect, centre,
    direction, square,
};
use crate::text::{compact, grouped, t};

pub fn board(track: &RaceTrack, scene: &mut Scene) {
    track.cells.draw_flat(scene);
    draw_ground(scene, track.cells.size());
    track.cells.draw_ends(scene, track.heading, -1.0);
}

pub fn board_legend(track: &RaceTrack) -> Vec<Key> {
    let wall = Key::new(
        tint_swatch(|scene| scene.palette.wall),
        INFO.tile_name(Tile::Wall),
    );
    end_keys(track.heading).into_iter().chain([wall]).collect()
}

/// A route, ready to draw.
pub struct Road {
    trail: Trail,
    /// Where the car turns before its first step, and how many corners that costs.
    first_turn: Option<(Point, u8)>,
}

impl Road {
    pub fn new(route: &Route) -> Self {
        let first = route
            .headings()
            .zip(route.turns())
            .next()
            .filter(|&(_, corners)| corners > 0);
        let first_turn = first.map(|(heading, corners)| {
            (centre(route.cells[0]) + direction(heading) * 0.52, corners)
        });
        Self {
            trail: Trail::new(&route.cells),
            first_turn,
        }
    }

    pub fn draw(&self, scene: &mut Scene, colour: Colour) {
        // The numbers have the middle of each cell, so the road keeps to one side of them.
        let offset = Vec2::new(-ASIDE, -ASIDE) * f64::from(scene.crowded && scene.shows_shapes());
        draw_road(scene, &self.trail, offset, colour);
        if !scene.shows_shapes() {
            return;
        }
        let radius = if scene.crowded { 0.115 } else { 0.17 };
        for bend in self.trail.bends(scene) {
            corner_mark(scene, bend + offset, radius);
        }
        if let Some((at, corners)) = self.first_turn {
            for extra in 0..corners {
                corner_mark(
                    scene,
                    at + offset + Vec2::new(0.12, 0.12) * f64::from(extra),
                    radius,
                );
            }
        }
    }

    /// For a road that does not end on the flag.
    pub fn draw_tip(route: &Route, scene: &mut Scene, colour: Colour) {
        if let Some((heading, &last)) = route.headings().last().zip(route.cells.last()) {
            scene
                .on(Layer::Route)
                .arrowhead(centre(last), direction(heading), 0.36, colour);
        }
    }

    pub fn legend(track: &RaceTrack) -> Vec<Key> {
        let corner = Picture::swatch(|scene| corner_mark(scene, centre(Cell::ORIGIN), 0.45));
        vec![
            Key::new(
                road_swatch(|scene| scene.palette.route),
                t!("race-legend-road"),
            ),
            Key::new(corner, t!("race-legend-corner", corner = track.corner_cost)),
        ]
    }
}

/// A diamond, like the road sign for a bend.
fn corner_mark(scene: &mut Scene, at: Point, radius: f64) {
    for (reach, colour) in [
        (radius, Colour::BLACK),
        (radius * 0.72, Colour::hex(0xFFD43B)),
    ] {
        scene.polygon(
            crate::grid::Heading::ALL.map(|heading| at + direction(heading) * reach),
            colour,
        );
    }
}

/// The table of costs, ready to draw.
pub struct CostMap {
    costs: Arc<Costs>,
    revision: Revision,

    shows_waiting: bool,
}

impl CostMap {
    pub fn new(costs: Arc<Costs>, shows_waiting: bool) -> Self {
        Self {
            costs,
            revision: Revision::fresh(),

            shows_waiting,
        }
    }

    fn shown(&self, cell: Cell) -> Vec<Known> {
        self.costs
            .at(cell)
            .filter(|known| known.is_settled || self.shows_waiting)
            .collect()
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (costs, theme, shows_waiting) = (self.costs.clone(), scene.theme, self.shows_waiting);
        let highest = costs.highest.max(1) as f64;
        let waiting = waiting_tint(scene);
        let tint =
            move |cost: Option<u64>| cost.map_or(waiting, |cost| theme.ramp(cost as f64 / highest));
        scene.tint(costs.size, self.revision, move |cell| {
            match costs.lowest_settled(cell) {
                None if !shows_waiting || costs.at(cell).next().is_none() => Colour::CLEAR,
                cost => tint(cost),
            }
        });
        if !scene.is_legible(0.28) {
            return;
        }
        for cell in scene.area(self.costs.size).cells() {
            let mut lanes = self.shown(cell);
            if !scene.is_legible(0.15) {
                lanes.sort_by_key(|known| known.cost);
                lanes.truncate(1);
                lanes.iter_mut().for_each(|known| known.lane = Lane::Any);
            }
            let (rect, height) = (cell_rect(cell), 1.0 / lanes.len() as f64);
            for (index, known) in lanes.into_iter().enumerate() {
                let band = Rect::from_origin_size(
                    (rect.x0, rect.y0 + index as f64 * height),
                    (1.0, height),
                );
                draw_band(
                    scene,
                    band,
                    known,
                    tint(Some(known.cost).filter(|_| known.is_settled)),
                );
            }
        }
    }

    pub fn legend(&self) -> Vec<Block> {
        let meaning = match self.costs.keeps {
            Keeps::StepsPerCell => t!("race-legend-steps"),
            Keeps::CostPerCell => t!("race-legend-costs"),
            Keeps::CostPerAxis => t!("race-legend-costs-by-axis"),
            Keeps::CostPerHeading => t!("race-legend-costs-by-heading"),
        };
        let mut blocks = vec![Block::Ramp {
            meaning,
            low: grouped(0),
            high: grouped(self.costs.highest),
        }];
        if self.shows_waiting {
            let swatch = Picture::swatch(|scene| draw_waiting(scene, cell_rect(Cell::ORIGIN)));
            blocks.push(Block::Legend(vec![Key::new(swatch, t!("legend-waiting"))]));
        }
        blocks
    }

    pub fn describe(&self, cell: Cell) -> Option<String> {
        let lane = |known: &Known| {
            t!(
                "race-cost-in-lane",
                cost = known.cost,
                lane = known.lane.id()
            )
        };
        Some(
            self.shown(cell)
                .iter()
                .map(lane)
                .collect::<Vec<_>>()
                .join(", "),
        )
        .filter(|text| !text.is_empty())
    }
}

fn waiting_tint(scene: &Scene) -> Colour {
    scene.palette.ground.mixed(scene.palette.faint_ink, 0.14)
}

fn draw_waiting(scene: &mut Scene, band: Rect) {
    let tint = waiting_tint(scene);
    scene.on(Layer::Tint).rect(band, 0.0, tint);
    scene.outline(
        band.inset(-0.035),
        0.08,
        Stroke::new(scene.pixels(1.2), scene.palette.faint_ink),
    );
}

/// One lane's share of a cell: its tint, an arrow and the cost.
fn draw_band(scene: &mut Scene, band: Rect, known: Known, tint: Colour) {
    if known.is_settled {
        scene.on(Layer::Tint).rect(band, 0.0, tint);
    } else {
        draw_waiting(scene, band);
    }
    let (ink, middle, size) = (tint.ink(), band.center(), (band.height() * 0.7).min(0.28));
    let (way, is_two_way) = match known.lane {
        Lane::Any => {
            let label = Label::new(
                compact(known.cost),
                middle + Vec2::new(0.08, 0.0),
                size,
                ink,
            )
            .within(0.72);
            return scene.on(Layer::Labels).text(label);
        }
        Lane::Facing(heading) => (direction(heading), false),
        Lane::Along(axis) => (
            if axis == Axis::Horizontal {
                Vec2::new(1.0, 0.0)
            } else {
                Vec2::new(0.0, 1.0)
            },
            true,
        ),
    };
    let label = Label::new(
        compact(known.cost),
        middle + Vec2::new(0.2, 0.0),
        size.min(0.22),
        ink,
    )
    .within(0.54);
    let at = Point::new(label.bounds().x0 - 0.095, middle.y);
    scene
        .on(Layer::Labels)
        .rect(label.bounds().union(square(at, 0.18)), 0.05, tint);
    scene.arrow(at - way * 0.07, at + way * 0.08, 0.022, ink);
    if is_two_way {
        scene.arrow(at, at - way * 0.08, 0.022, ink);
    }
    scene.text(label);
}
