//! A solved race track: the route, its bill, and the costs behind it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::algorithms::{MOST_CARS, fast};
use super::costs::Costs;
use super::draw::{CostMap, Road};
use super::route::{Outcome, Route};
use super::rules::RaceTrack;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Overlay, OverlayInfo, Overlays, Progress, Solution, Solve, Stop,
    View, Watch, Waypoint,
};
use crate::scene::Scene;
use crate::text::t;

pub const COSTS: Overlay<RaceSolution> = Overlay {
    info: OverlayInfo {
        id: "costs",
        name: || t!("overlay-costs"),
        at_first: false,
        in_key: false,
    },
    draw: RaceSolution::draw_costs,
    legend: RaceSolution::costs_legend,
};

pub struct RaceSolution {
    track: RaceTrack,
    outcome: Outcome,
    is_mistake: bool,
    work: u64,
    /// Only with `Detail::Picture`.
    road: Option<Road>,
    costs: Option<CostMap>,
}

/// Solves by running the algorithm's own loop.
pub fn by_watching(
    track: &RaceTrack,
    algorithm: &Algorithm<RaceTrack>,
    detail: Detail,
    progress: &Progress,
) -> Result<RaceSolution, Stop> {
    let mut costs = costs_for(detail, track, algorithm);
    let mut watch = Watch::new(progress, 5 * track.cells.size().count());
    if let Some(costs) = &mut costs {
        watch.record_in(costs);
    }
    let outcome = (algorithm.run)(track, &mut watch)?;
    let work = watch.steps();
    Ok(RaceSolution::new(track, algorithm, outcome, work, costs))
}

/// Solves with the tuned form of the two queues.
pub fn by_engine(
    track: &RaceTrack,
    algorithm: &Algorithm<RaceTrack>,
    detail: Detail,
    progress: &Progress,
) -> Result<RaceSolution, Stop> {
    let mut costs = costs_for(detail, track, algorithm);
    let (outcome, work) = fast::search(track, costs.as_mut(), progress)?;
    Ok(RaceSolution::new(track, algorithm, outcome, work, costs))
}

fn costs_for(detail: Detail, track: &RaceTrack, algorithm: &Algorithm<RaceTrack>) -> Option<Costs> {
    match detail {
        Detail::Answer => None,
        Detail::Picture => Some(track.blank_trace(algorithm)),
    }
}

/// "6 steps × 100 + 3 corners × 500".
pub fn bill(track: &RaceTrack, route: &Route) -> String {
    t!(
        "race-bill",
        steps = route.steps(),
        step = track.step_cost,
        corners = route.corners(),
        corner = track.corner_cost
    )
}

impl RaceSolution {
    fn new(
        track: &RaceTrack,
        algorithm: &Algorithm<RaceTrack>,
        outcome: Outcome,
        work: u64,
        costs: Option<Costs>,
    ) -> Self {
        let road = if costs.is_some() {
            outcome.route().map(Road::new)
        } else {
            None
        };
        Self {
            track: track.clone(),
            outcome,
            is_mistake: algorithm.info.is_mistake(),
            work,
            road,
            costs: costs.map(|costs| CostMap::new(Arc::new(costs), false)),
        }
    }

    /// With no road the costs always show, since they tell how far the search got.
    fn overlays_in_force(&self, chosen: &Overlays) -> Overlays {
        let mut overlays = chosen.clone();
        if self.road.is_none() {
            overlays.set(&COSTS.info, true);
        }
        overlays
    }

    fn draw_costs(&self, scene: &mut Scene) {
        if let Some(costs) = &self.costs {
            costs.draw(scene);
        }
    }

    fn costs_legend(&self) -> Vec<Block> {
        match &self.costs {
            Some(costs) => costs.legend(),
            None => Vec::new(),
        }
    }
}

impl View for RaceSolution {
    fn draw(&self, scene: &mut Scene, overlays: &Overlays) {
        self.overlays_in_force(overlays)
            .draw(RaceTrack::OVERLAYS, self, scene);
        if let Some(road) = &self.road {
            road.draw(scene, scene.palette.route);
        }
    }

    fn panel(&self, overlays: &Overlays) -> Vec<Block> {
        let mut blocks = vec![Block::Sentence(match &self.outcome {
            Outcome::Found(route) => bill(&self.track, route),
            Outcome::GaveUp => t!("race-gave-up", most = MOST_CARS),
            Outcome::NoRoute => self.track.obstruction().unwrap_or_else(|| {
                if self.is_mistake {
                    t!("race-mistake-is-stuck")
                } else {
                    t!("race-walled-off")
                }
            }),
        })];
        blocks.extend(
            self.road
                .as_ref()
                .map(|_| Block::Legend(Road::legend(&self.track))),
        );
        blocks.extend(
            self.overlays_in_force(overlays)
                .legends(RaceTrack::OVERLAYS, self),
        );
        blocks
    }

    fn crowds(&self, overlays: &Overlays) -> bool {
        self.costs.is_some() && self.overlays_in_force(overlays).shows(&COSTS.info)
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.costs.as_ref()?.describe(cell)
    }
}

impl Solution for RaceSolution {
    fn answer(&self) -> Option<i64> {
        self.outcome.cost()
    }

    fn headline(&self) -> String {
        match &self.outcome {
            Outcome::Found(route) => t!("race-answer", cost = route.cost()),
            Outcome::NoRoute => t!("no-route"),
            Outcome::GaveUp => t!("gave-up"),
        }
    }

    fn json(&self) -> Value {
        let route = self.outcome.route();
        json!({
            "route": route.into_iter().flat_map(Route::cells).collect::<Vec<_>>(),
            "steps": route.map_or(0, Route::steps),
            "corners": route.map_or(0, Route::corners),
        })
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn waypoints(&self) -> Box<dyn Iterator<Item = Waypoint> + '_> {
        let stops = self
            .outcome
            .route()
            .into_iter()
            .flat_map(|route| route.cells.iter().zip(route.running_costs(&self.track)));
        Box::new(stops.map(|(&cell, cost)| Waypoint {
            cell,
            value: Some(cost as i64),
        }))
    }

    fn explain(&self, Waypoint { cell, value }: Waypoint) -> String {
        t!(
            "race-waypoint",
            cell = cell.to_string(),
            cost = value.unwrap_or_default()
        )
    }
}
