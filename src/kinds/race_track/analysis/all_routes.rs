//! The view of all the cheapest routes: the usual road, with those that tie as its branches.

use std::sync::Arc;

use serde_json::json;

use super::cheapest::{CheapestRoutes, MAX_ROUTES};
use crate::grid::{Cell, Heading, Revision, Size};
use crate::kind::AnalysisResult;
use crate::kinds::race_track::RaceTrack;
use crate::kinds::race_track::costs_from_start::CostsFromStart;
use crate::kinds::race_track::draw::road::RoadDrawing;
use crate::progress::{Progress, Stopped};
use crate::scene::{Colour, Layer, Rect, Scene, area_in, centre, direction};
use crate::text::t;
use crate::views::{OverlaySelection, PanelBlock, View, percent};

struct AllRoutesView {
    size: Size,
    cheapest: Arc<CheapestRoutes>,
    road: Option<RoadDrawing>,
    summary: String,
    revision: Revision,
}

pub fn analyse(track: &RaceTrack, progress: &Progress) -> Result<AnalysisResult, Stopped> {
    let from_start = CostsFromStart::new(track.clone(), progress)?;
    let cheapest = CheapestRoutes::new(&from_start, progress)?;
    let cells = cheapest.cells_passed();
    let count = cheapest.count();
    let routes = (count <= MAX_ROUTES).then_some(count as u64);
    let view = AllRoutesView {
        size: track.cells.size(),
        cheapest: Arc::new(cheapest),
        road: track
            .cheapest_route()
            .map(|route| RoadDrawing::new(track, &route)),
        summary: match routes {
            Some(routes) => t!("cheapest-summary", routes = routes, cells = cells),
            None => t!("cheapest-countless", cells = cells),
        },
        revision: Revision::fresh(),
    };
    let json = move || json!({ "cheapest_cells": cells, "cheapest_routes": routes });
    Ok(AnalysisResult::new(view, json))
}

impl AllRoutesView {
    fn draw_branches(&self, scene: &mut Scene) {
        let colour = scene.palette.ground.mixed(scene.palette.route, 0.5);
        scene.explain(t!("cheapest-legend"), |key| {
            key.rect(Rect::new(0.0, 0.36, 1.0, 0.64), 0.1, colour)
        });
        if !scene.shows_shapes() {
            let cheapest = self.cheapest.clone();
            scene.tint(self.size, self.revision, move |cell| {
                match cheapest.share_through(cell) {
                    Some(_) => colour,
                    None => Colour::CLEAR,
                }
            });
            return;
        }
        let half_width = 0.11;
        scene.on(Layer::Route);
        for cell in area_in(scene.visible.inflate(1.0, 1.0), self.size).cells() {
            for heading in Heading::ALL {
                if self.cheapest.enters(cell, heading) {
                    let step = Rect::from_points(centre(cell) - direction(heading), centre(cell));
                    scene.rect(step.inflate(half_width, half_width), half_width, colour);
                }
            }
        }
    }
}

impl View for AllRoutesView {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        if self.cheapest.count() > 1.0 {
            self.draw_branches(scene);
        }
        if let Some(road) = &self.road {
            road.draw(scene);
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        vec![PanelBlock::Sentence(self.summary.clone())]
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        if !self.size.contains(cell) {
            return None;
        }
        Some(t!(
            "cheapest-cell",
            share = percent(self.cheapest.share_through(cell)?)
        ))
    }
}
