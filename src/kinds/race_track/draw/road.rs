//! Draws a route as a road, with a mark on each corner that it pays for.

use crate::grid::{Cell, Heading};
use crate::kinds::race_track::route::Route;
use crate::kinds::race_track::rules::{RaceTrack, turns};
use crate::puzzle::{ASIDE, Key, draw_road, road_swatch};
use crate::scene::{Colour, Layer, Picture, Point, Scene, Trail, Vec2, centre, direction};
use crate::text::t;

const SIGN_YELLOW: Colour = Colour::hex(0xFFD43B);

/// A route, ready to draw.
pub struct Road {
    trail: Trail,
    first_turn: Option<FirstTurn>,
}

impl Road {
    pub fn new(route: &Route) -> Self {
        Self {
            trail: Trail::new(&route.cells),
            first_turn: FirstTurn::of(route),
        }
    }

    pub fn draw(&self, scene: &mut Scene, colour: Colour) {
        // The numbers have the middle of each cell, so the road keeps to one side of them.
        let offset = if scene.crowded && scene.shows_shapes() {
            Vec2::new(-ASIDE, -ASIDE)
        } else {
            Vec2::ZERO
        };
        draw_road(scene, &self.trail, offset, colour);
        if !scene.shows_shapes() {
            return;
        }

        let radius = if scene.crowded { 0.115 } else { 0.17 };
        for bend in self.trail.bends(scene) {
            draw_corner_mark(scene, bend + offset, radius);
        }
        if let Some(FirstTurn { at, corners }) = self.first_turn {
            for earlier_marks in 0..corners {
                let stagger = Vec2::new(0.12, 0.12) * f64::from(earlier_marks);
                draw_corner_mark(scene, at + offset + stagger, radius);
            }
        }
    }

    /// For a road that does not end on the flag.
    pub fn draw_tip(route: &Route, scene: &mut Scene, colour: Colour) {
        let Some(heading) = route.headings().last() else {
            return;
        };
        let tip = route.cells[route.cells.len() - 1];
        scene.on(Layer::Route);
        scene.arrowhead(centre(tip), direction(heading), 0.36, colour);
    }

    pub fn legend(track: &RaceTrack) -> Vec<Key> {
        let road = road_swatch(|scene| scene.palette.route);
        let corner = Picture::swatch(|scene| draw_corner_mark(scene, centre(Cell::ORIGIN), 0.45));
        vec![
            Key::new(road, t!("race-legend-road")),
            Key::new(corner, t!("race-legend-corner", corner = track.corner_cost)),
        ]
    }
}

/// The turn that a car makes before its first step. It is paid for, but is no bend of the trail.
#[derive(Clone, Copy)]
struct FirstTurn {
    at: Point,
    corners: u8,
}

impl FirstTurn {
    fn of(route: &Route) -> Option<Self> {
        let heading = route.headings().next()?;
        let corners = turns(route.facing, heading);
        if corners == 0 {
            return None;
        }
        let at = centre(route.cells[0]) + direction(heading) * 0.52;
        Some(Self { at, corners })
    }
}

/// A diamond, like the road sign for a bend.
fn draw_corner_mark(scene: &mut Scene, at: Point, radius: f64) {
    scene.polygon(diamond(at, radius), Colour::BLACK);
    scene.polygon(diamond(at, radius * 0.72), SIGN_YELLOW);
}

fn diamond(middle: Point, radius: f64) -> [Point; 4] {
    Heading::ALL.map(|heading| middle + direction(heading) * radius)
}
