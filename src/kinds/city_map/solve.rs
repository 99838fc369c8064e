//! The list of the city map's algorithms and overlays.

use std::sync::Arc;

use super::algorithms::{
    dp, enumerate, ignore_straight_only, late_modulus, memo_without_direction,
    straight_only_as_wall,
};
use super::learn;
use super::routes::counts_to_goal;
use super::rules::CityMap;
use super::solution::{self, CitySolution};
use super::step::Step;
use super::table::{Sum, Table};
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, AlgorithmInfo, Fault, Moment, Overlay, Progress, Solve, Stop, View, Why,
};

/// How an algorithm comes by the numbers in its table.
pub struct Counting {
    /// The map as the algorithm takes it to be.
    pub reads: fn(&CityMap) -> CityMap,
    pub sum: fn(&CityMap) -> Sum,
}

impl Solve for CityMap {
    type Step = Step;
    /// `None` if the algorithm gave up.
    type Outcome = Option<i64>;
    type Solution = CitySolution;
    type TableShape = Counting;

    const ALGORITHMS: &[Algorithm<Self>] = &[
        Algorithm {
            info: dp::INFO,
            run: dp::count,
            solve: solution::by_engine,
            table: Counting {
                reads: CityMap::clone,
                sum: |map| Sum::Modulo(map.modulus),
            },
            variations: None,
        },
        Algorithm {
            info: enumerate::INFO,
            run: enumerate::count,
            solve: solution::with_true_counts,
            table: Counting {
                reads: CityMap::clone,
                sum: |_| Sum::True,
            },
            variations: None,
        },
        Algorithm {
            info: ignore_straight_only::INFO,
            run: ignore_straight_only::count,
            solve: solution::with_true_counts,
            table: Counting {
                reads: ignore_straight_only::misread,
                sum: |map| Sum::Modulo(map.modulus),
            },
            variations: None,
        },
        Algorithm {
            info: straight_only_as_wall::INFO,
            run: straight_only_as_wall::count,
            solve: solution::with_true_counts,
            table: Counting {
                reads: straight_only_as_wall::misread,
                sum: |map| Sum::Modulo(map.modulus),
            },
            variations: None,
        },
        Algorithm {
            info: memo_without_direction::INFO,
            run: memo_without_direction::count,
            solve: solution::with_own_numbers,
            table: Counting {
                reads: CityMap::clone,
                sum: |_| Sum::OneSided,
            },
            variations: Some(memo_without_direction::VARIATIONS),
        },
        Algorithm {
            info: late_modulus::INFO,
            run: late_modulus::count,
            solve: solution::with_own_numbers,
            table: Counting {
                reads: CityMap::clone,
                sum: |_| Sum::Wrapping,
            },
            variations: Some(late_modulus::VARIATIONS),
        },
    ];
    const TEXTBOOK: &AlgorithmInfo = &dp::INFO;
    const OVERLAYS: &[Overlay<CitySolution>] = &[solution::COUNTS];

    fn blank_trace(&self, algorithm: &Algorithm<Self>) -> Table {
        Table::new(self.cells.size(), (algorithm.table.sum)(self))
    }

    fn sentence(&self, algorithm: &Algorithm<Self>, step: Step) -> String {
        learn::sentence(self, (algorithm.table.sum)(self), step)
    }

    fn top_of_scale(&self, algorithm: &Algorithm<Self>, table: &Table) -> u64 {
        let mut top = table.highest;
        if table.has_lost_digits {
            let as_read = (algorithm.table.reads)(self);
            top = Progress::unattended(|progress| counts_to_goal(&as_read, progress)).highest;
        }
        top.0.unsigned_abs()
    }

    fn step_view(&self, algorithm: &Algorithm<Self>, moment: Moment<Step>) -> Arc<dyn View> {
        learn::step_view(self, &(algorithm.table.reads)(self), moment)
    }

    fn fault(&self, mistake: &Algorithm<Self>, progress: &Progress) -> Result<Option<Fault>, Stop> {
        learn::fault(self, mistake, progress)
    }

    fn why(&self, cell: Cell, choice: u64, progress: &Progress) -> Result<Why, Stop> {
        learn::why(self, cell, choice, progress)
    }

    fn answer_in(outcome: &Option<i64>) -> Option<i64> {
        *outcome
    }
}
