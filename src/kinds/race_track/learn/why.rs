//! Shows why a cell costs what it does: the cheapest road into it for each heading.

use std::sync::Arc;

use crate::grid::{Cell, Heading};
use crate::kinds::race_track::algorithms::all_costs;
use crate::kinds::race_track::draw::road::Road;
use crate::kinds::race_track::route::Route;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::solution::bill;
use crate::puzzle::{Block, Overlays, Progress, Stop, View, Why, draw_focus};
use crate::scene::Scene;
use crate::text::{grouped, named, t};

pub fn why(track: &RaceTrack, cell: Cell, choice: u64, progress: &Progress) -> Result<Why, Stop> {
    let best = all_costs::search(track, progress)?;
    // Of the roads that tie, the first is the one that Design would show.
    let mut to_here = track.clone();
    to_here.cells.goal = cell;
    let usual = to_here.cheapest_route();
    let mut ways = Vec::new();
    for heading in Heading::ALL {
        if best.cost(cell, heading).is_some() {
            let route = match &usual {
                Some(route) if route.headings().last() == Some(heading) => route.clone(),
                _ => best.route_to(cell, Some(heading)),
            };
            ways.push(WayIn {
                heading,
                road: Road::new(track, &route),
                route,
            });
        }
    }
    ways.sort_by_key(|way| (way.route.cost(), Some(&way.route) != usual.as_ref()));

    let routes = ways.len() as u64;
    let view = Arc::new(WhyView {
        track: track.clone(),
        cell,
        ways,
        chosen: choice as usize,
    });
    Ok(Why { view, routes })
}

/// The cheapest road that enters the cell in this heading.
struct WayIn {
    heading: Heading,
    route: Route,
    road: Road,
}

struct WhyView {
    track: RaceTrack,
    cell: Cell,
    /// Cheapest first.
    ways: Vec<WayIn>,
    chosen: usize,
}

impl View for WhyView {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        if let Some(way) = self.ways.get(self.chosen) {
            way.road.draw(scene);
            Road::draw_tip(&way.route, scene);
        }
        draw_focus(scene, self.cell, t!("legend-asked"));
    }

    fn panel(&self) -> Vec<Block> {
        match self.ways.get(self.chosen) {
            Some(way) => vec![
                Block::Sentence(self.sentence_about(way)),
                self.table_of_ways(),
            ],
            None => vec![Block::Sentence(self.why_no_way())],
        }
    }
}

impl WhyView {
    fn sentence_about(&self, way: &WayIn) -> String {
        let cell = self.cell.to_string();
        let place = t!("race-place", cell = cell, lane = way.heading.id());
        t!(
            "race-why-route",
            place = place,
            bill = bill(&self.track, &way.route),
            cost = way.route.cost(),
        )
    }

    fn table_of_ways(&self) -> Block {
        let header = vec![
            t!("race-column-heading"),
            t!("race-column-steps"),
            t!("race-column-corners"),
            t!("race-column-cost"),
        ];
        let mut rows = Vec::new();
        for way in &self.ways {
            let texts = vec![
                named("lane", way.heading.id()),
                grouped(way.route.steps()),
                grouped(way.route.corners()),
                grouped(way.route.cost()),
            ];
            rows.push((None, texts));
        }
        Block::Table { header, rows }
    }

    fn why_no_way(&self) -> String {
        if self.track.cells.is_wall(self.cell) {
            t!("race-why-wall")
        } else if self.cell == self.track.cells.start {
            t!("race-why-start")
        } else {
            t!("race-why-unreached")
        }
    }
}
