//! Draws the table of costs: a tint for each cell and, close up, a band for each lane.

use std::sync::Arc;

use crate::grid::{Axis, Cell, Heading, Revision};
use crate::kinds::race_track::car::Lane;
use crate::kinds::race_track::costs::{Costs, Keeps, Known};
use crate::puzzle::{Block, Key};
use crate::scene::{
    Colour, Label, Layer, Picture, Point, Rect, Scene, Stroke, Theme, Vec2, cell_rect, direction,
    square,
};
use crate::text::{compact, grouped, t};

/// The table of costs, ready to draw.
#[derive(Clone)]
pub struct CostMap {
    costs: Arc<Costs>,
    revision: Revision,
    /// Whether cars that are still in the queue are shown too.
    shows_waiting: bool,
}

impl CostMap {
    /// For a search that has ended. Only the settled costs are shown.
    pub fn finished(costs: Costs) -> Self {
        Self {
            costs: Arc::new(costs),
            revision: Revision::fresh(),
            shows_waiting: false,
        }
    }

    pub fn in_progress(costs: Costs) -> Self {
        Self {
            shows_waiting: true,
            ..Self::finished(costs)
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let theme = scene.theme;
        let waiting = waiting_tint(scene);
        let map = self.clone();
        scene.tint(self.costs.size, self.revision, move |cell| {
            map.cell_tint(cell, theme, waiting)
        });
        if !scene.is_legible(0.28) {
            return;
        }
        for cell in scene.area(self.costs.size).cells() {
            self.draw_bands(scene, cell);
        }
    }

    pub fn legend(&self) -> Vec<Block> {
        let meaning = match self.costs.keeps {
            Keeps::StepsPerCell => t!("race-legend-steps"),
            Keeps::CostPerCell => t!("race-legend-costs"),
            Keeps::CostPerAxis => t!("race-legend-costs-by-axis"),
            Keeps::CostPerHeading => t!("race-legend-costs-by-heading"),
        };
        let mut blocks = vec![Block::Ramp {
            meaning,
            low: grouped(0),
            high: grouped(self.costs.highest),
        }];
        if self.shows_waiting {
            let swatch = Picture::swatch(|scene| draw_waiting(scene, cell_rect(Cell::ORIGIN)));
            blocks.push(Block::Legend(vec![Key::new(swatch, t!("legend-waiting"))]));
        }
        blocks
    }

    pub fn describe(&self, cell: Cell) -> Option<String> {
        let mut parts = Vec::new();
        for Known { lane, cost, .. } in self.shown(cell) {
            parts.push(t!("race-cost-in-lane", cost = cost, lane = lane.id()));
        }
        if parts.is_empty() {
            return None;
        }
        Some(parts.join(", "))
    }

    fn shown(&self, cell: Cell) -> Vec<Known> {
        self.costs
            .at(cell)
            .filter(|known| known.is_settled || self.shows_waiting)
            .collect()
    }

    fn cell_tint(&self, cell: Cell, theme: Theme, waiting: Colour) -> Colour {
        if let Some(cost) = self.costs.lowest_settled(cell) {
            self.cost_tint(cost, theme)
        } else if self.shows_waiting && self.costs.at(cell).next().is_some() {
            waiting
        } else {
            Colour::CLEAR
        }
    }

    fn cost_tint(&self, cost: u64, theme: Theme) -> Colour {
        theme.ramp(cost as f64 / self.costs.highest.max(1) as f64)
    }

    /// The lanes share the cell from top to bottom.
    fn draw_bands(&self, scene: &mut Scene, cell: Cell) {
        let mut lanes = self.shown(cell);
        let has_room_for_all = scene.is_legible(0.15);
        if !has_room_for_all && let Some(&cheapest) = lanes.iter().min_by_key(|known| known.cost) {
            lanes = vec![Known {
                lane: Lane::Any,
                ..cheapest
            }];
        }

        let rect = cell_rect(cell);
        let height = 1.0 / lanes.len() as f64;
        for (index, known) in lanes.into_iter().enumerate() {
            let top = rect.y0 + index as f64 * height;
            let band = Rect::from_origin_size((rect.x0, top), (1.0, height));
            if known.is_settled {
                let tint = self.cost_tint(known.cost, scene.theme);
                scene.on(Layer::Tint).rect(band, 0.0, tint);
                draw_cost(scene, band, known, tint);
            } else {
                draw_waiting(scene, band);
                draw_cost(scene, band, known, waiting_tint(scene));
            }
        }
    }
}

fn waiting_tint(scene: &Scene) -> Colour {
    scene.palette.ground.mixed(scene.palette.faint_ink, 0.14)
}

fn draw_waiting(scene: &mut Scene, band: Rect) {
    let tint = waiting_tint(scene);
    let stroke = Stroke::new(scene.pixels(1.2), scene.palette.faint_ink);
    scene.on(Layer::Tint).rect(band, 0.0, tint);
    scene.outline(band.inset(-0.035), 0.08, stroke);
}

/// Writes a cost on a band of this tint, after an arrow that shows its lane.
fn draw_cost(scene: &mut Scene, band: Rect, known: Known, tint: Colour) {
    let text = compact(known.cost);
    let ink = tint.ink();
    let middle = band.center();
    let size = (band.height() * 0.7).min(0.28);
    scene.on(Layer::Labels);

    let way = match known.lane {
        Lane::Any => {
            scene.text(Label::new(text, middle + Vec2::new(0.08, 0.0), size, ink).within(0.72));
            return;
        }
        Lane::Facing(heading) => direction(heading),
        Lane::Along(Axis::Horizontal) => direction(Heading::Right),
        Lane::Along(Axis::Vertical) => direction(Heading::Down),
    };
    let label = Label::new(text, middle + Vec2::new(0.2, 0.0), size.min(0.22), ink).within(0.54);
    let arrow_at = Point::new(label.bounds().x0 - 0.095, middle.y);
    let plate = label.bounds().union(square(arrow_at, 0.18));
    scene.rect(plate, 0.05, tint);
    scene.arrow(arrow_at - way * 0.07, arrow_at + way * 0.08, 0.022, ink);
    if let Lane::Along(_) = known.lane {
        // An axis runs both ways.
        scene.arrow(arrow_at, arrow_at - way * 0.08, 0.022, ink);
    }
    scene.text(label);
}
