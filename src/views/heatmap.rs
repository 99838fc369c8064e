//! The view that shows a value in every cell.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use super::board_art::draw_road_under_numbers;
use super::overlay::OverlaySelection;
use super::panel_block::PanelBlock;
use super::view::View;
use crate::grid::{Cell, Revision, Size};
use crate::scene::{Colour, Label, Layer, Scene, Trail, centre};

const LABEL_SIZE: f64 = 0.28;

/// What an analysis has found for each cell. A cell with no value is left blank.
pub trait HeatSource: Send + Sync {
    /// How far along the ramp, from 0 to 1.
    fn heat(&self, cell: Cell) -> Option<f64>;
    /// Short enough to be written in the cell.
    fn label(&self, cell: Cell) -> Option<String>;
    fn description(&self, cell: Cell) -> Option<String>;
    /// Adds the tints to the legend.
    fn explain(&self, scene: &mut Scene);
}

pub struct Heatmap {
    size: Size,
    source: Arc<dyn HeatSource>,

    /// A route across the board, with its meaning.
    road: Option<(Trail, String)>,
    blocks: Vec<PanelBlock>,
    revision: Revision,
}

impl Heatmap {
    pub fn new(size: Size, source: Arc<dyn HeatSource>, blocks: Vec<PanelBlock>) -> Self {
        Self {
            size,
            source,
            road: None,
            blocks,
            revision: Revision::fresh(),
        }
    }

    pub fn along(mut self, road: Trail, meaning: String) -> Self {
        self.road = Some((road, meaning));
        self
    }

    fn draw_label(&self, scene: &mut Scene, cell: Cell, is_on_road: bool) {
        if let Some(heat) = self.source.heat(cell)
            && let Some(text) = self.source.label(cell)
        {
            let tint = if is_on_road {
                scene.palette.route
            } else {
                scene.theme.ramp(heat)
            };
            let label = Label::new(text, centre(cell), LABEL_SIZE, tint.ink());
            let label = label.bold().within(0.76).on_plate(tint);
            scene.on(Layer::Labels).text(label);
        }
    }
}

impl View for Heatmap {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        // The longest labels shrink a little to fit, and must still be legible.
        scene.crowded = scene.is_legible(0.8 * LABEL_SIZE);
        scene.subdued = true;
        let theme = scene.theme;
        let source = self.source.clone();
        scene.tint(self.size, self.revision, move |cell| {
            let heat = source.heat(cell);
            heat.map_or(Colour::CLEAR, |heat| theme.ramp(heat))
        });
        let mut on_road = HashSet::new();
        if let Some((road, meaning)) = &self.road {
            on_road = draw_road_under_numbers(scene, road, self.size, meaning.clone());
        }
        self.source.explain(scene);
        if scene.crowded {
            for cell in scene.area(self.size).cells() {
                self.draw_label(scene, cell, on_road.contains(&cell));
            }
        } else {
            scene.spot_tags(self.size, |cell| self.source.label(cell));
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        self.blocks.clone()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        if !self.size.contains(cell) {
            return None;
        }
        self.source.description(cell)
    }
}

/// A value for every cell, as a JSON matrix.
pub fn matrix<T: Into<Value>>(size: Size, value: impl Fn(Cell) -> T) -> Value {
    let mut rows = Vec::new();
    for row in 0..size.rows {
        let values = (0..size.cols).map(|col| value(Cell::new(row, col)).into());
        rows.push(Value::Array(values.collect()));
    }
    Value::Array(rows)
}

/// A chance as a percentage, with enough digits that it is never shown as 0 or 100 when it is not.
pub fn percent(chance: f64) -> String {
    // Nearer to 100 than this, the difference is only rounding.
    const CERTAIN: f64 = 100.0 - 1e-7;
    let percent = chance * 100.0;
    if percent == 0.0 {
        "0%".to_owned()
    } else if percent < 0.1 {
        "<0.1%".to_owned()
    } else if percent < 9.95 || (99.5..99.95).contains(&percent) {
        format!("{percent:.1}%")
    } else if (99.95..CERTAIN).contains(&percent) {
        ">99.9%".to_owned()
    } else {
        format!("{percent:.0}%")
    }
}
