//! Shows a search at one step: the costs so far, the car in hand, and the queues.

use std::sync::Arc;

use crate::grid::Cell;
use crate::kinds::race_track::costs::{Costs, Keeps};
use crate::kinds::race_track::draw::cost_map::CostMap;
use crate::kinds::race_track::draw::road::Road;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::{Offer, Queue, Step};
use crate::puzzle::{Algorithm, Block, Overlays, View, frame_key};
use crate::scene::{Layer, Scene, centre};
use crate::text::{grouped, named, t};

pub fn step_view(
    track: &RaceTrack,
    algorithm: &Algorithm<RaceTrack>,
    step: Step,
    queues: Vec<Queue>,
    mut costs: Costs,
) -> Arc<dyn View> {
    // The last step shows the road, which the loop only builds after it.
    let road = match step {
        Step::Arrive(_) => algorithm.outcome(track).route().map(Road::new),
        _ => None,
    };
    // The ramp starts out about as long as it will end up, so the first cells keep their tints.
    costs.highest = costs.highest.max(likely_highest(track, costs.keeps));
    Arc::new(StepView {
        step,
        queues,
        costs: CostMap::in_progress(costs),
        road,
    })
}

fn likely_highest(track: &RaceTrack, keeps: Keeps) -> u64 {
    let steps = track.cells.start.distance(track.cells.goal) as u64;
    if keeps == Keeps::StepsPerCell {
        steps
    } else {
        track.price(steps, 2)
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
            Step::Drive(offer) => draw_offer(scene, offer),
            Step::RunDry => {}
        }
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        let mut blocks = Vec::new();
        for queue in &self.queues {
            blocks.extend(queue_blocks(queue));
        }
        blocks.extend(self.costs.legend());
        let current = frame_key(|scene| scene.palette.accent, t!("legend-current"));
        blocks.push(Block::Legend(vec![current]));
        blocks
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.costs.describe(cell)
    }
}

/// Frames the car, and points across the border that it would cross.
fn draw_offer(scene: &mut Scene, offer: Offer) {
    let palette = scene.palette;
    let from = centre(offer.from.cell);
    let to = centre(offer.to.cell);
    let way = to - from;
    let colour = if offer.is_kept {
        palette.accent
    } else {
        palette.danger
    };
    scene.frame(offer.from.cell, palette.accent);
    scene.arrowhead(from.midpoint(to) + way * 0.03, way, 0.13, colour);
}

fn queue_blocks(queue: &Queue) -> Vec<Block> {
    let name = named("queue", queue.id);
    let mut rows = Vec::new();
    for car in &queue.front {
        let lane = named("lane", car.lane.id());
        let texts = vec![grouped(car.cost), car.cell.to_string(), lane];
        rows.push((Some(car.cell), texts));
    }
    let mut blocks = vec![
        Block::Heading(t!("queue-title", name = name, length = queue.length)),
        Block::Table {
            header: Vec::new(),
            rows,
        },
    ];
    let hidden = queue.length - queue.front.len();
    if hidden > 0 {
        blocks.push(Block::Note(t!("list-more", count = hidden)));
    }
    blocks
}
