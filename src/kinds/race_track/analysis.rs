//! What every cell of a race track is worth, from one search out of the start and one out of the goal.

use std::sync::Arc;

use serde_json::json;

use super::algorithms::{Best, all_costs};
use super::rules::{RaceTrack, turns};
use crate::grid::{Cell, Heading};
use crate::puzzle::{
    Algorithm, Analyse, Analysis, AnalysisInfo, Block, Detail, Findings, Heat, Heatmap, Kind,
    Progress, Solution, Solve, Stop, Tile, View, matrix, percent, what_if,
};
use crate::text::t;

impl Analyse for RaceTrack {
    const ANALYSES: &[Analysis<Self>] = &[
        Analysis {
            info: AnalysisInfo {
                id: "what-if",
                name: || t!("analysis-what-if"),
                live_cells: 128 * 128,
                most_cells: 1024 * 1024,
                keys: &["what_if"],
                is_random: false,
            },
            run: switch_each_cell,
            preview: Some(solution_with_switched),
        },
        Analysis {
            info: AnalysisInfo {
                id: "cheapest",
                name: || t!("analysis-cheapest"),
                live_cells: 256 * 256,
                most_cells: 1024 * 1024,
                keys: &["cheapest_cells", "cheapest_routes"],
                is_random: false,
            },
            run: |track, _, progress| Ok(Cheapest::new(track, progress)?.findings()),
            preview: None,
        },
    ];
}

/// A larger count of routes is not given.
const MOST_ROUTES: f64 = 1e15;

/// A count of routes, roughly and also exactly modulo 2^64.
#[derive(Clone, Copy, Default)]
struct Tally {
    rough: f64,
    wrapped: u64,
}

impl Tally {
    const ONE: Self = Self {
        rough: 1.0,
        wrapped: 1,
    };

    fn plus(self, other: Self) -> Self {
        Self {
            rough: (self.rough + other.rough).min(f64::MAX),
            wrapped: self.wrapped.wrapping_add(other.wrapped),
        }
    }

    fn times(self, other: Self) -> Self {
        Self {
            rough: (self.rough * other.rough).min(f64::MAX),
            wrapped: self.wrapped.wrapping_mul(other.wrapped),
        }
    }
}

/// Every cost from one end of the track.
pub struct Reach {
    track: RaceTrack,
    table: Best,
}

impl Reach {
    pub fn new(track: RaceTrack, progress: &Progress) -> Result<Self, Stop> {
        let table = all_costs::search(&track, progress)?;
        Ok(Self { track, table })
    }

    pub fn cost(&self, cell: Cell, heading: Heading) -> Option<u64> {
        self.table.cost(cell, heading)
    }

    /// The ways to stand in a cell: the heading, and the cost.
    fn cars(&self, cell: Cell) -> impl Iterator<Item = (Option<Heading>, u64)> {
        let at_start = (cell == self.track.cells.start && !self.track.cells.is_wall(cell))
            .then_some((self.track.heading, 0));
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| Some((Some(heading), self.table.cost(cell, heading)?)))
            .chain(at_start)
    }

    /// The cost of entering a cell in this heading, even if it is a wall.
    fn entering(&self, cell: Cell, heading: Heading) -> Option<u64> {
        let cars = self.cars(self.track.size().step(cell, heading.opposite())?);
        cars.map(|(facing, cost)| cost + self.track.price(1, turns(facing, heading).into()))
            .min()
    }
}

/// The routes that cost the least.
pub struct Cheapest {
    forward: Reach,
    cost: Option<u64>,
    /// How many pass through each cell.
    through: Vec<Tally>,
}

impl Cheapest {
    pub fn new(track: &RaceTrack, progress: &Progress) -> Result<Self, Stop> {
        let (forward, size, goal) = (
            Reach::new(track.clone(), progress)?,
            track.size(),
            track.cells.goal,
        );
        let cost = forward.cars(goal).map(|(_, cost)| cost).min();
        let slot = |cell: Cell, facing: Option<Heading>| {
            4 * size.index(cell) + facing.map_or(0, |facing| facing as usize)
        };

        // From the goal backwards, dearest first, along the steps that a cheapest way into each state can take.
        let (mut onwards, mut up_to) = (
            vec![Tally::default(); 4 * size.count()],
            vec![Tally::default(); 4 * size.count()],
        );
        let mut waiting = std::collections::BTreeSet::new();
        for (facing, cost) in forward.cars(goal).filter(|car| Some(car.1) == cost) {
            onwards[slot(goal, facing)] = Tally::ONE;
            waiting.insert((cost, goal, facing));
        }
        let (mut steps, mut states) = (Vec::new(), Vec::new());
        while let Some((cost, cell, facing)) = waiting.pop_last() {
            progress.check()?;
            states.push((cell, slot(cell, facing)));
            let Some((heading, behind)) = facing
                .filter(|_| cost > 0)
                .and_then(|heading| Some((heading, size.step(cell, heading.opposite())?)))
            else {
                up_to[slot(cell, facing)] = Tally::ONE;
                continue;
            };
            for (before, paid) in forward.cars(behind).filter(|&(before, paid)| {
                paid + track.price(1, turns(before, heading).into()) == cost
            }) {
                let (from, to) = (slot(behind, before), slot(cell, facing));
                onwards[from] = onwards[from].plus(onwards[to]);
                steps.push((from, to));
                waiting.insert((paid, behind, before));
            }
        }
        for (from, to) in steps.into_iter().rev() {
            up_to[to] = up_to[to].plus(up_to[from]);
        }
        let mut through = vec![Tally::default(); size.count()];
        for (cell, slot) in states {
            through[size.index(cell)] =
                through[size.index(cell)].plus(up_to[slot].times(onwards[slot]));
        }
        Ok(Self {
            forward,
            cost,
            through,
        })
    }

    fn through(&self, cell: Cell) -> Tally {
        self.through[self.forward.track.size().index(cell)]
    }

    /// Exact up to `MOST_ROUTES`.
    pub fn count(&self) -> f64 {
        self.through(self.forward.track.cells.goal).rough
    }

    /// The answer with each cell switched, row by row.
    fn what_if(&self, progress: &Progress) -> Result<Vec<Option<u64>>, Stop> {
        let track = &self.forward.track;
        let (size, start, goal) = (track.size(), track.cells.start, track.cells.goal);
        let backward = Reach::new(track.reversed(), progress)?;
        let solve_switched = |cell: Cell| {
            let route = track.switched(cell).cheapest_route();
            progress.check().map(|()| route.map(|route| route.cost()))
        };

        // A wall that is opened is either of no use, or joins a cheapest way in to a cheapest way out.
        let opened = |cell: Cell| {
            let ways_out = Heading::ALL.map(|heading| backward.entering(cell, heading.opposite()));
            let through = Heading::ALL.into_iter().flat_map(|way_in| {
                let before = self.forward.entering(cell, way_in);
                Heading::ALL.map(|way_out| {
                    Some(
                        before?
                            + track.price(0, way_in.turns_to(way_out).into())
                            + ways_out[way_out as usize]?,
                    )
                })
            });
            through.chain([self.cost]).flatten().min()
        };
        let mut answers: Vec<_> = size
            .cells()
            .map(|cell| {
                if track.cells.is_wall(cell) {
                    opened(cell)
                } else {
                    self.cost
                }
            })
            .collect();

        // A new wall matters only on every cheapest route. Anywhere along one corridor it does the same.
        let route = track
            .cheapest_route()
            .map(|route| route.cells)
            .unwrap_or_default();
        let exits = |cell: Cell| {
            Heading::ALL
                .into_iter()
                .filter(|&way| {
                    size.step(cell, way)
                        .is_some_and(|next| !track.cells.is_wall(next))
                })
                .count()
        };
        let is_corridor = |cell: Cell| exits(cell) == 2 && track.cells.end_at(cell).is_none();
        for (index, pair) in route
            .windows(2)
            .enumerate()
            .filter(|(_, pair)| self.through(pair[1]).wrapped == self.through(goal).wrapped)
        {
            progress.report(index as u64, route.len() as u64)?;
            let is_as_before = is_corridor(pair[0]) && is_corridor(pair[1]);
            answers[size.index(pair[1])] = if is_as_before {
                answers[size.index(pair[0])]
            } else {
                solve_switched(pair[1])?
            };
        }
        for end in [start, goal] {
            answers[size.index(end)] = solve_switched(end)?;
        }
        Ok(answers)
    }

    fn findings(self) -> Findings {
        let (size, count) = (self.forward.track.size(), self.count());
        let cells = self
            .through
            .iter()
            .filter(|tally| tally.rough > 0.0)
            .count();
        let routes = (count <= MOST_ROUTES).then_some(count as u64);
        let sentence = routes.map_or_else(
            || t!("cheapest-countless", cells = cells),
            |routes| t!("cheapest-summary", routes = routes, cells = cells),
        );
        let ramp = Block::Ramp {
            meaning: t!("cheapest-legend"),
            low: percent(0.0),
            high: percent(1.0),
        };
        let through = Arc::new(self.through);
        let share = move |cell: Cell| {
            Some(through[size.index(cell)].rough / count).filter(|&share| share > 0.0)
        };
        let (for_label, for_description) = (share.clone(), share.clone());
        let view = Heatmap::new(size, vec![Block::Sentence(sentence), ramp], move |cell| {
            share(cell).map(|share| Heat::Share(0.15 + 0.85 * share))
        })
        .labelled(move |cell| for_label(cell).map(percent))
        .described(move |cell| {
            for_description(cell).map(|share| t!("cheapest-cell", share = percent(share)))
        });
        Findings::new(
            view,
            move || json!({ "cheapest_cells": cells, "cheapest_routes": routes }),
        )
    }
}

impl RaceTrack {
    /// From the goal to the start. A road costs the same both ways, but for its first turn.
    pub(super) fn reversed(&self) -> Self {
        let mut track = Self {
            heading: None,
            ..self.clone()
        };
        std::mem::swap(&mut track.cells.start, &mut track.cells.goal);
        track
    }

    pub(super) fn switched(&self, cell: Cell) -> Self {
        let mut track = self.clone();
        track.cells.tiles.set(
            cell,
            if self.cells.is_wall(cell) {
                Tile::Open
            } else {
                Tile::Wall
            },
        );
        track
    }
}

fn switch_each_cell(track: &RaceTrack, _: u64, progress: &Progress) -> Result<Findings, Stop> {
    let cheapest = Cheapest::new(track, progress)?;
    let answers = Arc::new(cheapest.what_if(progress)?);
    let size = track.size();
    let cells = track.cells.clone();
    let view = what_if(size, cheapest.cost, answers.clone(), move |cell| {
        !cells.is_wall(cell)
    })
    .over_walls();
    Ok(Findings::new(
        view,
        move || json!({ "what_if": matrix(size, |cell| answers[size.index(cell)]) }),
    ))
}

fn solution_with_switched(
    track: &RaceTrack,
    cell: Cell,
    progress: &Progress,
) -> Result<Option<Arc<dyn View>>, Stop> {
    let default: &Algorithm<RaceTrack> = &RaceTrack::ALGORITHMS[0];
    let solution = (default.solve)(&track.switched(cell), default, Detail::Picture, progress)?;
    if solution.answer().is_none() {
        return Ok(None);
    }
    Ok(Some(Arc::new(solution)))
}
