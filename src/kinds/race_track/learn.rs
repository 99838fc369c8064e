//! The race track in Learn mode: what each step says and shows, and why a cell costs what it does.

use std::sync::Arc;

use super::dijkstra::{self, Plan};
use super::draw::{CostMap, Road};
use super::mistakes::{self, FEWEST_STEPS, Habits, ONE_COST_PER_CELL};
use super::route::turns;
use super::solution::{Outcome, bill};
use super::step::{Car, Costs, Lane, Offer, Queue, Step};
use super::{RaceTrack, Route, two_queue};
use crate::grid::{Cell, Heading};
use crate::puzzle::{
    Algorithm, Block, Meter, Overlays, Progress, Steppable, Stop, View, Watch, frame_key,
};
use crate::scene::{Layer, Scene, centre};
use crate::text::{grouped, named, t};

impl Steppable for RaceTrack {
    type Step = Step;
    type Outcome = Outcome;

    fn run(&self, algorithm: &Algorithm, watch: &mut impl Watch<Step>) -> Result<Outcome, Stop> {
        let plan = match algorithm.id {
            "dijkstra" => Plan::plain(self),
            "a-star" => Plan {
                estimates: true,
                ..Plan::plain(self)
            },
            "right-down-only" => mistakes::right_down_only(self),
            "fixed-first-heading" => mistakes::fixed_first_heading(self),
            "one-cost-per-cell" => {
                return mistakes::one_number_per_cell(self, Habits::ONE_COST_PER_CELL, watch);
            }
            "fewest-steps" => {
                return mistakes::one_number_per_cell(self, Habits::FEWEST_STEPS, watch);
            }
            _ => return two_queue::search(self, watch).map(Outcome::from),
        };
        Ok(dijkstra::search(self, plan, watch)?.route_to_goal().into())
    }

    fn blank_trace(&self, algorithm: &Algorithm) -> Costs {
        let lanes = match algorithm.id {
            "two-queue" => Lane::AXES,
            "one-cost-per-cell" | "fewest-steps" => Lane::ONE,
            _ => Lane::HEADINGS,
        };
        Costs::new(self.cells.size(), self.cells.start, lanes)
    }

    fn sentence(&self, algorithm: &Algorithm, step: Step) -> String {
        let place = |car: Car| {
            t!(
                "race-place",
                cell = car.cell.to_string(),
                lane = car.lane.id()
            )
        };
        let (counts_steps, forgets) = (*algorithm == FEWEST_STEPS, *algorithm == ONE_COST_PER_CELL);
        match step {
            Step::Start(car) => t!("race-step-start", place = place(car)),
            Step::Take(car) if counts_steps => {
                t!(
                    "race-step-take-counted",
                    place = place(car),
                    steps = car.cost
                )
            }
            Step::Take(car) if forgets => {
                t!("race-step-take-oldest", place = place(car), cost = car.cost)
            }
            Step::Take(car) => t!("race-step-take", place = place(car), cost = car.cost),
            Step::Skip(car) => t!("race-step-skip", place = place(car), cost = car.cost),
            Step::Drive(Offer { to, is_kept, .. }) if counts_steps => {
                let fate = if is_kept { "new" } else { "seen" };
                t!(
                    "race-step-count",
                    cell = to.cell.to_string(),
                    steps = to.cost,
                    fate = fate
                )
            }
            Step::Drive(offer @ Offer { known: None, .. }) => self.drive_sentence(offer, "new"),
            Step::Drive(offer) => {
                self.drive_sentence(offer, if offer.is_kept { "cheaper" } else { "dearer" })
            }
            Step::Settle {
                car,
                drove: Some(heading),
            } => self.drive_sentence(self.offer_that_settled(car, heading), "settled"),
            Step::Settle { car, .. } => {
                let terms = [car.cost - self.price(0, 1), self.price(0, 1), car.cost].map(grouped);
                t!(
                    "race-step-turn",
                    cell = car.cell.to_string(),
                    sum = format!("{} + {} = {}", terms[0], terms[1], terms[2])
                )
            }
            Step::Arrive(car) if counts_steps => {
                let cost = self.route_of(algorithm).map_or(0, |route| route.cost());
                t!("race-step-arrive-counted", steps = car.cost, cost = cost)
            }
            Step::Arrive(car) if forgets => t!("race-step-read-goal", cost = car.cost),
            Step::Arrive(car) => t!("race-step-arrive", cost = car.cost),
            Step::RunDry => self.obstruction().unwrap_or_else(|| t!("step-run-dry")),
        }
    }

    fn step_view(
        &self,
        algorithm: &'static Algorithm,
        step: Step,
        queues: Vec<Queue>,
        mut costs: Costs,
    ) -> Arc<dyn View> {
        let route = matches!(step, Step::Arrive(_))
            .then(|| self.route_of(algorithm))
            .flatten();
        // The ramp starts out about as long as it will end up, so that the first cells keep their tints.
        let steps = self.cells.start.distance(self.cells.goal) as u64;
        costs.highest = costs.highest.max(if *algorithm == FEWEST_STEPS {
            steps
        } else {
            self.price(steps, 2)
        });
        let costs = CostMap::new(Arc::new(costs), algorithm, true);
        Arc::new(StepView {
            step,
            queues,
            costs,
            road: route.as_ref().map(Road::new),
        })
    }

    fn why(
        &self,
        cell: Cell,
        choice: u64,
        progress: &Progress,
    ) -> Result<(Arc<dyn View>, u64), Stop> {
        let mut meter = Meter::new(progress, 12 * self.cells.size().count());
        let table = dijkstra::search(self, Plan::everywhere(self), &mut meter)?;
        let reached = Heading::ALL
            .into_iter()
            .filter(|&heading| table.cost(cell, heading).is_some());
        let mut ways: Vec<(Heading, Route)> = reached
            .map(|heading| (heading, table.route(cell, Some(heading))))
            .collect();
        ways.sort_by_key(|(_, route)| route.cost());
        let count = ways.len() as u64;
        let roads = ways.iter().map(|(_, route)| Road::new(route)).collect();
        Ok((
            Arc::new(WhyView {
                track: self.clone(),
                cell,
                ways,
                roads,
                chosen: choice as usize,
            }),
            count,
        ))
    }
}

impl RaceTrack {
    /// The last step of playback shows the road, which the loop only builds after it.
    fn route_of(&self, algorithm: &Algorithm) -> Option<Route> {
        crate::puzzle::Unwatched::run(|watch| self.run(algorithm, watch))
            .route()
            .cloned()
    }

    fn offer_that_settled(&self, to: Car, heading: Heading) -> Offer {
        let cell = self
            .cells
            .size()
            .step(to.cell, heading.opposite())
            .expect("the car came from there");
        let corners = if cell == self.cells.start {
            turns(self.heading, heading)
        } else {
            0
        };
        let from = Car {
            cell,
            cost: to.cost - self.price(1, corners.into()),
            ..to
        };
        Offer {
            from,
            to,
            corners,
            known: None,
            is_kept: true,
        }
    }

    fn drive_sentence(
        &self,
        Offer {
            from,
            to,
            corners,
            known,
            ..
        }: Offer,
        fate: &str,
    ) -> String {
        let corner_terms = std::iter::repeat_n(self.price(0, 1), corners.into());
        let terms: Vec<String> = [from.cost, self.price(1, 0)]
            .into_iter()
            .chain(corner_terms)
            .map(grouped)
            .collect();
        t!(
            "race-step-drive",
            corners = corners,
            heading = named(
                "towards",
                from.cell.heading_to(to.cell).map_or("any", Heading::id)
            ),
            cell = to.cell.to_string(),
            sum = format!("{} = {}", terms.join(" + "), grouped(to.cost)),
            fate = fate,
            known = known.unwrap_or_default(),
        )
    }
}

struct StepView {
    step: Step,
    queues: Vec<Queue>,
    costs: CostMap,
    road: Option<Road>,
}

impl View for StepView {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let palette = scene.palette;
        self.costs.draw(scene);
        if let Some(road) = &self.road {
            road.draw(scene, palette.route);
        }
        scene.on(Layer::Pointer);
        match self.step {
            Step::Start(car)
            | Step::Take(car)
            | Step::Skip(car)
            | Step::Settle { car, .. }
            | Step::Arrive(car) => scene.frame(car.cell, palette.accent),

            Step::Drive(Offer {
                from, to, is_kept, ..
            }) => {
                scene.frame(from.cell, palette.accent);
                let (border, way) = (
                    centre(from.cell).midpoint(centre(to.cell)),
                    centre(to.cell) - centre(from.cell),
                );
                scene.arrowhead(
                    border + way * 0.03,
                    way,
                    0.13,
                    if is_kept {
                        palette.accent
                    } else {
                        palette.danger
                    },
                );
            }
            Step::RunDry => {}
        }
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        let mut blocks = Vec::new();
        for queue in &self.queues {
            blocks.push(Block::Heading(t!(
                "queue-title",
                name = named("queue", queue.id),
                length = queue.length
            )));
            let row = |car: &Car| {
                (
                    Some(car.cell),
                    vec![
                        grouped(car.cost),
                        car.cell.to_string(),
                        named("lane", car.lane.id()),
                    ],
                )
            };
            blocks.push(Block::Table {
                header: Vec::new(),
                rows: queue.front.iter().map(row).collect(),
            });
            let hidden = queue.length - queue.front.len();
            blocks.extend((hidden > 0).then(|| Block::Note(t!("list-more", count = hidden))));
        }
        blocks.extend(self.costs.legend());
        blocks.push(Block::Legend(vec![frame_key(
            |scene| scene.palette.accent,
            t!("legend-current"),
        )]));
        blocks
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.costs.describe(cell)
    }
}

struct WhyView {
    track: RaceTrack,
    cell: Cell,
    /// The cheapest road for each heading of arrival, cheapest first.
    ways: Vec<(Heading, Route)>,
    roads: Vec<Road>,
    chosen: usize,
}

impl View for WhyView {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let palette = scene.palette;
        if let Some((road, (_, route))) = self.roads.iter().zip(&self.ways).nth(self.chosen) {
            road.draw(scene, palette.route);
            Road::draw_tip(route, scene, palette.route);
        }
        scene.on(Layer::Pointer).frame(self.cell, palette.accent);
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        let Some((heading, route)) = self.ways.get(self.chosen) else {
            return vec![Block::Sentence(match self.cell {
                cell if self.track.cells.is_wall(cell) => t!("race-why-wall"),
                cell if cell == self.track.cells.start => t!("race-why-start"),
                _ => t!("race-why-unreached"),
            })];
        };
        let row = |(heading, route): &(Heading, Route)| {
            let numbers = [route.steps(), route.corners(), route.cost()].map(grouped);
            (
                None,
                [named("lane", heading.id())]
                    .into_iter()
                    .chain(numbers)
                    .collect(),
            )
        };
        let header = vec![
            t!("race-column-heading"),
            t!("race-column-steps"),
            t!("race-column-corners"),
            t!("race-column-cost"),
        ];
        let place = t!(
            "race-place",
            cell = self.cell.to_string(),
            lane = heading.id()
        );
        vec![
            Block::Sentence(t!(
                "race-why-route",
                place = place,
                bill = bill(&self.track, route),
                cost = route.cost()
            )),
            Block::Table {
                header,
                rows: self.ways.iter().map(row).collect(),
            },
            Block::Legend(Road::legend(&self.track)),
        ]
    }

    fn crowds(&self, _: &Overlays) -> bool {
        false
    }
}
