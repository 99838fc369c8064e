//! The race track as Programmers judges it.

use super::dijkstra::{self, Plan};
use super::mistakes::{self, FEWEST_STEPS, Habits};
use super::{INFO, RaceTrack};
use crate::grid::Heading::{self, Down, Left, Right, Up};
use crate::grid::Size;
use crate::puzzle::{Generate, Judged, Kind, Random, Steppable, Unwatched, Variant, pick};

const ORDERS: [[Heading; 4]; 4] = [
    [Right, Down, Left, Up],
    [Down, Right, Up, Left],
    [Up, Down, Left, Right],
    [Left, Right, Up, Down],
];

impl Judged for RaceTrack {
    fn is_within_limits(&self) -> bool {
        let Size { rows, cols } = self.size();
        rows == cols && (3..=25).contains(&rows) && self.answer().is_some()
    }

    fn trial_sizes(&self) -> Vec<(Size, usize)> {
        (3..=25)
            .map(|side| (Size::new(side, side), if side <= 10 { 110 } else { 14 }))
            .collect()
    }

    fn trial(&self, random: &mut Random) -> Self {
        let (mut track, style) = (
            self.clone(),
            &INFO.styles[pick(random, 8).saturating_sub(5)],
        );
        track.scatter(
            style,
            (style.usual_density - 15) + pick(random, 30) as u32,
            random,
        );
        track
    }

    fn variants(&self) -> Vec<Variant> {
        Variant::of_all(INFO.algorithms, |mistake| match mistake.id {
            "one-cost-per-cell" => 8 * ORDERS.len(),
            "fewest-steps" => ORDERS.len(),
            "fixed-first-heading" => 2,
            _ => 1,
        })
    }

    fn answer_of(&self, Variant { mistake, number }: Variant) -> Option<i64> {
        let (order, habit) = (ORDERS[number % ORDERS.len()], number / ORDERS.len());
        let habits = Habits {
            order,
            counts_steps: *mistake == FEWEST_STEPS,
            keeps_ties: habit % 2 == 1,
            uses_heap: habit % 4 >= 2,
        };
        // Some run the search once for each first heading.
        if habit >= 4 {
            let once = |heading| {
                self.clone().with_heading(heading).answer_of(Variant {
                    mistake,
                    number: number % (4 * ORDERS.len()),
                })
            };
            return [Right, Down].into_iter().filter_map(once).min();
        }
        let outcome = Unwatched::run(|watch| match mistake.id {
            "one-cost-per-cell" | "fewest-steps" => {
                mistakes::one_number_per_cell(self, habits, watch)
            }
            "fixed-first-heading" => Ok(dijkstra::search(
                self,
                Plan {
                    facing: Some(order[0]),
                    ..Plan::plain(self)
                },
                watch,
            )?
            .route_to_goal()
            .into()),
            _ => self.run(mistake, watch),
        });
        outcome.route().map(|route| route.cost() as i64)
    }
}
