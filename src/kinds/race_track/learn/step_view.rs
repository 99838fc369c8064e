//! Shows a search at one step: the costs so far, the car in hand, and the queues.

use std::sync::Arc;

use crate::grid::{Cell, Heading};
use crate::kinds::race_track::draw::cost_map::CostMap;
use crate::kinds::race_track::draw::road::Road;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::{Offer, Queue, Step};
use crate::puzzle::{Algorithm, Block, Moment, Overlays, View, draw_focus};
use crate::scene::{Layer, Point, Rect, Scene, Stroke, centre, direction};
use crate::text::{grouped, named, t};

pub fn step_view(
    track: &RaceTrack,
    algorithm: &Algorithm<RaceTrack>,
    moment: Moment<Step>,
) -> Arc<dyn View> {
    // The last step shows the road, which the loop only builds after it.
    let mut road = None;
    let mut is_one_of_a_tie = false;
    if let Step::Arrive(_) = moment.step {
        let own = algorithm.outcome(track).into_route();
        let shown = if algorithm.info.is_mistake() {
            own.clone()
        } else {
            track.cheapest_route()
        };
        is_one_of_a_tie = shown != own;
        road = shown.map(|route| Road::new(track, &route));
    }
    Arc::new(StepView {
        step: moment.step,
        queues: moment.state,
        costs: CostMap::in_progress(moment.trace, moment.top),
        road,
        is_one_of_a_tie,
    })
}

struct StepView {
    step: Step,
    queues: Vec<Queue>,
    costs: CostMap,
    road: Option<Road>,
    /// The road on show is the one that Design shows, and the search found another as cheap.
    is_one_of_a_tie: bool,
}

impl View for StepView {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        self.costs.draw(scene, self.road.as_ref());
        if let Some(cell) = self.focus_cell() {
            draw_focus(scene, cell, t!("legend-current"));
        }
        if let Step::Drive(offer) = self.step {
            draw_offer(scene, offer);
        }
    }

    fn panel(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        if self.is_one_of_a_tie {
            blocks.push(Block::Note(t!("race-roads-tie")));
        }
        for queue in &self.queues {
            blocks.extend(queue_blocks(queue));
        }
        blocks
    }

    fn focus_cell(&self) -> Option<Cell> {
        match self.step {
            Step::Start(car)
            | Step::Take(car)
            | Step::Skip(car)
            | Step::Settle { car, .. }
            | Step::Arrive(car) => Some(car.cell),
            Step::Drive(offer) => Some(offer.from.cell),
            Step::RunDry => None,
        }
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.costs.describe(cell)
    }
}

/// On the border that the car would cross: an arrow if the move is kept, and else a no-entry sign.
fn draw_offer(scene: &mut Scene, offer: Offer) {
    if !scene.crowded {
        return;
    }
    let palette = scene.palette;
    let from = centre(offer.from.cell);
    let to = centre(offer.to.cell);
    let way = to - from;
    scene.on(Layer::Pointer);
    let border = from.midpoint(to);
    if offer.is_kept {
        scene.arrowhead(border + way * 0.06, way, 0.19, palette.ground);
        scene.arrowhead(border + way * 0.06, way, 0.14, palette.route);
        scene.explain(t!("race-legend-kept"), |key| {
            key.arrowhead(
                centre(Cell::ORIGIN),
                direction(Heading::Right),
                0.4,
                palette.route,
            )
        });
    } else {
        draw_no_entry(scene, border, 0.1);
        scene.explain(t!("race-legend-dropped"), |key| {
            draw_no_entry(key, centre(Cell::ORIGIN), 0.45)
        });
    }
}

fn draw_no_entry(scene: &mut Scene, at: Point, radius: f64) {
    let palette = scene.palette;
    scene.circle(
        at,
        radius,
        palette.ink,
        Stroke::new(0.15 * radius, palette.ground),
    );
    scene.rect(
        Rect::from_center_size(at, (1.2 * radius, 0.35 * radius)),
        0.0,
        palette.ground,
    );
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
