//! A solved race track: the route, its bill, and the costs behind it.

use serde_json::{Value, json};

use super::algorithms::{MOST_CARS, fast, one_cost_fast};
use super::car::{Car, Lane};
use super::costs::Costs;
use super::draw::cost_map::CostMap;
use super::draw::road::Road;
use super::reach::{Reach, State};
use super::route::{Outcome, Route};
use super::rules::RaceTrack;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Forgettable, Overlay, OverlayInfo, Overlays, Progress, Solution,
    Solve, Stop, View, Watch,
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
};

pub struct RaceSolution {
    track: RaceTrack,
    outcome: Outcome,
    is_mistake: bool,
    work: u64,
    /// Only with `Detail::Picture`, as are the costs.
    road: Option<Road>,
    costs: Forgettable<CostMap>,
}

/// For a right algorithm other than the engine's. Of the roads that tie it gives the engine's, so
/// that one board has one road wherever it is shown.
pub fn by_textbook(
    track: &RaceTrack,
    algorithm: &Algorithm<RaceTrack>,
    detail: Detail,
    progress: &Progress,
) -> Result<RaceSolution, Stop> {
    let own = by_watching(track, algorithm, Detail::Answer, progress)?;
    let (usual, _) = fast::search(track, None, progress)?;
    let outcome = if usual.cost() == own.outcome.cost() {
        usual
    } else {
        own.outcome
    };
    let mut costs = costs_for(detail, track, algorithm);
    if let Some(costs) = &mut costs {
        // The algorithm stops at the goal, and would leave the dearer cells blank.
        let reach = Reach::new(track.clone(), progress)?;
        for cell in track.cells.size().cells() {
            for State { cost, facing, .. } in reach.states_in(cell) {
                costs.settle_at_once(Car {
                    cell,
                    lane: Lane::facing(facing),
                    cost,
                });
            }
        }
    }
    Ok(RaceSolution::new(
        track, algorithm, outcome, own.work, costs,
    ))
}

/// Solves by running the algorithm's own loop, and shows its own table.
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

/// The tuned form of that mistake keeps no table that could be drawn.
pub fn by_one_cost_engine(
    track: &RaceTrack,
    algorithm: &Algorithm<RaceTrack>,
    detail: Detail,
    progress: &Progress,
) -> Result<RaceSolution, Stop> {
    if detail == Detail::Picture {
        return by_watching(track, algorithm, detail, progress);
    }
    let (outcome, work) = one_cost_fast::search(track, progress)?;
    Ok(RaceSolution::new(track, algorithm, outcome, work, None))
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
            outcome.route().map(|route| Road::new(track, route))
        } else {
            None
        };
        Self {
            track: track.clone(),
            outcome,
            is_mistake: algorithm.info.is_mistake(),
            work,
            road,
            costs: Forgettable::new(costs.map(|costs| CostMap::finished(costs, track.price(0, 1)))),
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

    fn draw_costs(&self, scene: &mut Scene) {
        if let Some(costs) = self.costs.get() {
            costs.draw(scene, self.road.as_ref());
        }
    }
}

impl View for RaceSolution {
    fn draw(&self, scene: &mut Scene, overlays: &Overlays) {
        match &self.road {
            Some(_) if overlays.shows(&COSTS.info) => (COSTS.draw)(self, scene),
            Some(road) => road.draw(scene),
            // With no road the costs always show, since they tell how far the search got.
            None => self.draw_costs(scene),
        }
    }

    fn panel(&self) -> Vec<Block> {
        vec![Block::Sentence(self.summary())]
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.costs.get()?.describe(cell)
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

        json!({ "route": [], "steps": route.steps(), "corners": route.corners() })
    }

    fn route(&self) -> Option<&[Cell]> {
        Some(&self.outcome.route()?.cells)
    }

    fn forget_table(&self) {
        self.costs.forget();
    }

    fn work(&self) -> u64 {
        self.work
    }
}
