//! A solved race track: the route, its bill, and the costs behind it.

use serde_json::{Value, json};

use super::algorithms::{MOST_CARS, fast};
use super::costs::Costs;
use super::draw::cost_map::CostMap;
use super::draw::road::Road;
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
    /// Only with `Detail::Picture`, as are the costs.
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
    let likely_steps = 5 * track.cells.size().count();
    let mut watch = Watch::new(progress, likely_steps);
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
            costs: costs.map(CostMap::finished),
        }
    }

    /// The bill, or why there is none.
    fn summary(&self) -> String {
        match &self.outcome {
            Outcome::Found(route) => bill(&self.track, route),
            Outcome::GaveUp => t!("race-gave-up", most = MOST_CARS),
            Outcome::NoRoute => match self.track.obstruction() {
                Some(obstruction) => obstruction,
                None if self.is_mistake => t!("race-mistake-is-stuck"),
                None => t!("race-walled-off"),
            },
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
        let overlays = self.overlays_in_force(overlays);
        overlays.draw(RaceTrack::OVERLAYS, self, scene);
        if let Some(road) = &self.road {
            road.draw(scene, scene.palette.route);
        }
    }

    fn panel(&self, overlays: &Overlays) -> Vec<Block> {
        let mut blocks = vec![Block::Sentence(self.summary())];
        if self.road.is_some() {
            blocks.push(Block::Legend(Road::legend(&self.track)));
        }
        let overlays = self.overlays_in_force(overlays);
        blocks.extend(overlays.legends(RaceTrack::OVERLAYS, self));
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
        let Some(route) = self.outcome.route() else {
            return json!({ "route": [], "steps": 0, "corners": 0 });
        };
        let cells: Vec<(usize, usize)> = route.cells().collect();
        json!({ "route": cells, "steps": route.steps(), "corners": route.corners() })
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn waypoints(&self) -> Box<dyn Iterator<Item = Waypoint> + '_> {
        let Some(route) = self.outcome.route() else {
            return Box::new(std::iter::empty());
        };
        let cells_and_costs = route.cells.iter().zip(route.running_costs(&self.track));
        Box::new(cells_and_costs.map(|(&cell, cost)| Waypoint {
            cell,
            value: Some(cost as i64),
        }))
    }

    fn explain(&self, waypoint: Waypoint) -> String {
        let cell = waypoint.cell.to_string();
        let cost = waypoint.value.unwrap_or_default();
        t!("race-waypoint", cell = cell, cost = cost)
    }
}
