//! The race track in Learn mode: what each step says and shows, and why a cell costs what it does.

use std::sync::Arc;

use super::algorithms::all_costs;
use super::car::{Car, Lane};
use super::costs::{Costs, Keeps};
use super::draw::{CostMap, Road};
use super::route::Route;
use super::rules::{RaceTrack, turns};
use super::solution::bill;
use super::step::{Offer, Queue, Step};
use crate::grid::{Cell, Heading};
use crate::puzzle::{Algorithm, Block, Overlays, Progress, Stop, View, Why, frame_key};
use crate::scene::{Layer, Scene, centre};
use crate::text::{grouped, named, t};

pub fn sentence(track: &RaceTrack, algorithm: &Algorithm<RaceTrack>, step: Step) -> String {
    let place = |car: Car| {
        t!(
            "race-place",
            cell = car.cell.to_string(),
            lane = car.lane.id()
        )
    };
    match (step, algorithm.table) {
        (Step::Start(car), _) => t!("race-step-start", place = place(car)),
        (Step::Take(car), Keeps::StepsPerCell) => t!(
            "race-step-take-counted",
            place = place(car),
            steps = car.cost
        ),
        (Step::Take(car), Keeps::CostPerCell) => {
            t!("race-step-take-oldest", place = place(car), cost = car.cost)
        }
        (Step::Take(car), _) => t!("race-step-take", place = place(car), cost = car.cost),
        (Step::Skip(car), _) => t!("race-step-skip", place = place(car), cost = car.cost),
        (Step::Drive(Offer { to, is_kept, .. }), Keeps::StepsPerCell) => {
            let fate = if is_kept { "new" } else { "seen" };
            t!(
                "race-step-count",
                cell = to.cell.to_string(),
                steps = to.cost,
                fate = fate
            )
        }
        (Step::Drive(offer), _) => {
            let fate = match offer.known {
                None => "new",
                Some(_) if offer.is_kept => "cheaper",
                Some(_) => "dearer",
            };
            drive_sentence(track, offer, fate)
        }
        (
            Step::Settle {
                car,
                drove: Some(heading),
            },
            _,
        ) => drive_sentence(track, offer_that_settled(track, car, heading), "settled"),
        (Step::Settle { car, drove: None }, _) => {
            let corner = track.price(0, 1);
            let sum = format!(
                "{} + {} = {}",
                grouped(car.cost - corner),
                grouped(corner),
                grouped(car.cost)
            );
            t!("race-step-turn", cell = car.cell.to_string(), sum = sum)
        }
        (Step::Arrive(car), Keeps::StepsPerCell) => {
            let cost = algorithm.outcome(track).cost().unwrap_or(0);
            t!("race-step-arrive-counted", steps = car.cost, cost = cost)
        }
        (Step::Arrive(car), Keeps::CostPerCell) => t!("race-step-read-goal", cost = car.cost),
        (Step::Arrive(car), _) => t!("race-step-arrive", cost = car.cost),
        (Step::RunDry, _) => track.obstruction().unwrap_or_else(|| t!("step-run-dry")),
    }
}

/// The move by which a car drove into its state.
fn offer_that_settled(track: &RaceTrack, to: Car, heading: Heading) -> Offer {
    let behind = track.cells.size().step(to.cell, heading.opposite());
    let cell = behind.expect("the car came from there");
    // Only a first step can hold a corner. Every later turn is a move of its own.
    let facing = if cell == track.cells.start {
        track.heading
    } else {
        Some(heading)
    };
    let cost = to.cost - track.price(1, turns(facing, heading).into());
    let from = Car {
        cell,
        lane: Lane::facing(facing),
        cost,
    };
    Offer {
        from,
        to,
        known: None,
        is_kept: true,
    }
}

fn drive_sentence(track: &RaceTrack, offer: Offer, fate: &str) -> String {
    let Offer {
        from, to, known, ..
    } = offer;
    let heading = from
        .cell
        .heading_to(to.cell)
        .expect("a car drives one step");
    let corners = turns(from.facing(), heading);
    let mut terms = vec![grouped(from.cost), grouped(track.step_cost)];
    for _ in 0..corners {
        terms.push(grouped(track.corner_cost));
    }
    t!(
        "race-step-drive",
        corners = corners,
        heading = named("towards", heading.id()),
        cell = to.cell.to_string(),
        sum = format!("{} = {}", terms.join(" + "), grouped(to.cost)),
        fate = fate,
        known = known.unwrap_or_default(),
    )
}

pub fn step_view(
    track: &RaceTrack,
    algorithm: &Algorithm<RaceTrack>,
    step: Step,
    queues: Vec<Queue>,
    mut costs: Costs,
) -> Arc<dyn View> {
    // The last step shows the road, which the loop only builds after it.
    let mut road = None;
    if let Step::Arrive(_) = step {
        road = algorithm.outcome(track).route().map(Road::new);
    }
    // The ramp starts out about as long as it will end up, so that the first cells keep their tints.
    let steps = track.cells.start.distance(track.cells.goal) as u64;
    let likely_highest = if costs.keeps == Keeps::StepsPerCell {
        steps
    } else {
        track.price(steps, 2)
    };
    costs.highest = costs.highest.max(likely_highest);
    let costs = CostMap::new(Arc::new(costs), true);
    Arc::new(StepView {
        step,
        queues,
        costs,
        road,
    })
}

pub fn why(track: &RaceTrack, cell: Cell, choice: u64, progress: &Progress) -> Result<Why, Stop> {
    let best = all_costs::search(track, progress)?;
    let mut ways = Vec::new();
    for heading in Heading::ALL {
        if best.cost(cell, heading).is_some() {
            ways.push((heading, best.route_to(cell, Some(heading))));
        }
    }
    ways.sort_by_key(|(_, route)| route.cost());
    let routes = ways.len() as u64;
    let roads = ways.iter().map(|(_, route)| Road::new(route)).collect();
    let view = WhyView {
        track: track.clone(),
        cell,
        ways,
        roads,
        chosen: choice as usize,
    };
    Ok(Why {
        view: Arc::new(view),
        routes,
    })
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
