//! The list of the race track's algorithms and overlays.

use std::sync::Arc;

use super::algorithms::{
    a_star, dijkstra, fewest_steps, fixed_first_heading, one_cost_per_cell, right_down_only,
    two_queue, variations,
};
use super::analysis::cheapest::Cheapest;
use super::costs::{Costs, Keeps};
use super::learn;
use super::reach::Reach;
use super::route::Outcome;
use super::rules::RaceTrack;
use super::solution::{self, RaceSolution};
use super::step::Step;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, AlgorithmInfo, Fault, Moment, Overlay, Progress, Solve, Stop, View, Why,
};
use crate::text::t;

impl Solve for RaceTrack {
    type Step = Step;
    type Outcome = Outcome;
    type Solution = RaceSolution;
    type TableShape = Keeps;

    const ALGORITHMS: &[Algorithm<Self>] = &[
        Algorithm {
            info: two_queue::INFO,
            run: two_queue::search,
            solve: solution::by_engine,
            table: Keeps::CostPerAxis,
            variations: None,
        },
        Algorithm {
            info: dijkstra::INFO,
            run: dijkstra::search,
            solve: solution::by_textbook,
            table: Keeps::CostPerHeading,
            variations: None,
        },
        Algorithm {
            info: a_star::INFO,
            run: a_star::search,
            solve: solution::by_textbook,
            table: Keeps::CostPerHeading,
            variations: None,
        },
        Algorithm {
            info: one_cost_per_cell::INFO,
            run: one_cost_per_cell::search,
            solve: solution::by_one_cost_engine,
            table: Keeps::CostPerCell,
            variations: Some(variations::ONE_COST_PER_CELL),
        },
        Algorithm {
            info: fewest_steps::INFO,
            run: fewest_steps::search,
            solve: solution::by_watching,
            table: Keeps::StepsPerCell,
            variations: Some(variations::FEWEST_STEPS),
        },
        Algorithm {
            info: right_down_only::INFO,
            run: right_down_only::search,
            solve: solution::by_watching,
            table: Keeps::CostPerHeading,
            variations: None,
        },
        Algorithm {
            info: fixed_first_heading::INFO,
            run: fixed_first_heading::search,
            solve: solution::by_watching,
            table: Keeps::CostPerHeading,
            variations: Some(variations::FIXED_FIRST_HEADING),
        },
    ];
    const TEXTBOOK: &AlgorithmInfo = &dijkstra::INFO;
    const OVERLAYS: &[Overlay<RaceSolution>] = &[solution::COSTS];

    fn blank_trace(&self, algorithm: &Algorithm<Self>) -> Costs {
        Costs::new(self.cells.size(), self.cells.start, algorithm.table)
    }

    fn sentence(&self, algorithm: &Algorithm<Self>, step: Step) -> String {
        learn::sentence(self, algorithm, step)
    }

    fn top_of_scale(&self, _: &Algorithm<Self>, costs: &Costs) -> u64 {
        costs.highest
    }

    fn step_view(&self, algorithm: &Algorithm<Self>, moment: Moment<Step>) -> Arc<dyn View> {
        learn::step_view(self, algorithm, moment)
    }

    fn fault(&self, mistake: &Algorithm<Self>, progress: &Progress) -> Result<Option<Fault>, Stop> {
        learn::fault(self, mistake, progress)
    }

    fn ties(&self, progress: &Progress) -> Result<Option<String>, Stop> {
        let count = Cheapest::new(&Reach::new(self.clone(), progress)?, progress)?.count();
        Ok(if count > 1e6 {
            Some(t!("race-ties-many"))
        } else if count > 1.0 {
            Some(t!("race-ties", count = count - 1.0))
        } else {
            None
        })
    }

    fn why(&self, cell: Cell, choice: u64, progress: &Progress) -> Result<Why, Stop> {
        learn::why(self, cell, choice, progress)
    }

    fn answer_in(outcome: &Outcome) -> Option<i64> {
        outcome.cost()
    }
}
