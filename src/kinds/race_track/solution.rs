//! A solved race track: the route, its bill, and the costs behind it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::draw::{CostMap, Road};
use super::mistakes::MOST_CARS;
use super::{COSTS, RaceTrack, Route};
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Meter, Overlays, Progress, Recorder, Solution, Steppable, Stop, View,
    Waypoint,
};
use crate::scene::Scene;
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found(Route),
    NoRoute,
    GaveUp,
}

impl Outcome {
    pub fn route(&self) -> Option<&Route> {
        if let Self::Found(route) = self {
            Some(route)
        } else {
            None
        }
    }
}

impl From<Option<Route>> for Outcome {
    fn from(route: Option<Route>) -> Self {
        route.map_or(Self::NoRoute, Self::Found)
    }
}

pub struct RaceSolution {
    track: RaceTrack,
    outcome: Outcome,
    is_mistake: bool,
    work: u64,
    /// Only with `Detail::Picture`.
    road: Option<Road>,
    costs: Option<CostMap>,
}

pub fn solve(
    track: &RaceTrack,
    algorithm: &Algorithm,
    detail: Detail,
    progress: &Progress,
) -> Result<RaceSolution, Stop> {
    let mut meter = Meter::new(progress, 5 * track.cells.size().count());
    let (outcome, road, costs) = if detail == Detail::Answer {
        (track.run(algorithm, &mut meter)?, None, None)
    } else {
        let mut costs = track.blank_trace(algorithm);
        let outcome = track.run(
            algorithm,
            &mut Recorder {
                trace: &mut costs,
                next: &mut meter,
            },
        )?;
        let road = outcome.route().map(Road::new);
        (
            outcome,
            road,
            Some(CostMap::new(Arc::new(costs), algorithm, false)),
        )
    };
    Ok(RaceSolution {
        track: track.clone(),
        outcome,
        is_mistake: algorithm.is_mistake,
        work: meter.steps,
        road,
        costs,
    })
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
    /// With no route, the costs show how far the search got.
    fn shown_costs(&self, overlays: &Overlays) -> Option<&CostMap> {
        self.costs
            .as_ref()
            .filter(|_| overlays.shows(&COSTS) || self.road.is_none())
    }
}

impl View for RaceSolution {
    fn draw(&self, scene: &mut Scene, overlays: &Overlays) {
        if let Some(costs) = self.shown_costs(overlays) {
            costs.draw(scene);
        }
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
            self.shown_costs(overlays)
                .into_iter()
                .flat_map(CostMap::legend),
        );
        blocks
    }

    fn crowds(&self, overlays: &Overlays) -> bool {
        self.shown_costs(overlays).is_some()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.costs.as_ref()?.describe(cell)
    }
}

impl Solution for RaceSolution {
    fn answer(&self) -> Option<i64> {
        self.outcome.route().map(|route| route.cost() as i64)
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
