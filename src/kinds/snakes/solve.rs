//! The list of the algorithms and overlays for snakes and ladders.

use std::sync::Arc;

use super::algorithms::{
    bfs, chain_jumps, greedy, mark_both_ends, never_take_snakes, no_zigzag, optional_jumps,
};
use super::layers::Layers;
use super::learn::{fault, steps, why};
use super::rules::SnakesAndLadders;
use super::solution::{self, SnakesSolution};
use super::step::{Keeps, Outcome, Step};
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, AlgorithmInfo, Fault, Generate, Moment, Overlay, Progress, Solve, Stop, View, Why,
    Wish,
};
use crate::text::t;

impl Solve for SnakesAndLadders {
    type Step = Step;
    type Outcome = Outcome;
    type Solution = SnakesSolution;
    type TableShape = Keeps;

    const ALGORITHMS: &[Algorithm<Self>] = &[
        Algorithm {
            info: bfs::INFO,
            run: bfs::search,
            solve: solution::by_watching,
            table: Keeps::Queue,
            variations: None,
        },
        Algorithm {
            info: chain_jumps::INFO,
            run: chain_jumps::search,
            solve: solution::by_watching,
            table: Keeps::Queue,
            variations: None,
        },
        Algorithm {
            info: optional_jumps::INFO,
            run: optional_jumps::search,
            solve: solution::by_watching,
            table: Keeps::Queue,
            variations: None,
        },
        Algorithm {
            info: never_take_snakes::INFO,
            run: never_take_snakes::search,
            solve: solution::by_watching,
            table: Keeps::Queue,
            variations: Some(never_take_snakes::VARIATIONS),
        },
        Algorithm {
            info: mark_both_ends::INFO,
            run: mark_both_ends::search,
            solve: solution::by_watching,
            table: Keeps::Queue,
            variations: Some(mark_both_ends::VARIATIONS),
        },
        Algorithm {
            info: no_zigzag::INFO,
            run: no_zigzag::search,
            solve: solution::by_watching,
            table: Keeps::Queue,
            variations: None,
        },
        Algorithm {
            info: greedy::INFO,
            run: greedy::search,
            solve: solution::by_watching,
            table: Keeps::OneToken,
            variations: None,
        },
    ];
    const TEXTBOOK: &AlgorithmInfo = &bfs::INFO;
    const OVERLAYS: &[Overlay<SnakesSolution>] = &[solution::BEST_GAME, solution::LAYERS];

    fn blank_trace(&self, _: &Algorithm<Self>) -> Layers {
        Layers::new(self.last())
    }

    fn sentence(&self, algorithm: &Algorithm<Self>, step: Step) -> String {
        steps::sentence(self, algorithm.table, step)
    }

    fn top_of_scale(&self, _: &Algorithm<Self>, layers: &Layers) -> u64 {
        layers.deepest.into()
    }

    fn step_view(&self, algorithm: &Algorithm<Self>, moment: Moment<Step>) -> Arc<dyn View> {
        steps::view(self, algorithm, moment)
    }

    fn fault(&self, mistake: &Algorithm<Self>, progress: &Progress) -> Result<Option<Fault>, Stop> {
        fault::find(self, mistake, progress)
    }

    fn ties(&self, _: &Progress) -> Result<Option<String>, Stop> {
        let unique = Wish {
            unique: true,
            ..Wish::default()
        };
        let has_others = self
            .distance(&unique)
            .is_some_and(|distance| distance > 0.0);
        Ok(if has_others {
            Some(t!("snakes-ties"))
        } else {
            None
        })
    }

    /// One game explains a square, so there is no choice.
    fn why(&self, cell: Cell, _: u64, progress: &Progress) -> Result<Why, Stop> {
        why::explain(self, cell, progress)
    }

    fn answer_in(outcome: &Outcome) -> Option<i64> {
        outcome.rolls()
    }
}
