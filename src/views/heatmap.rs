//! The view that shows a value in every cell, which analyses share.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use super::board_art::draw_road_under_numbers;
use super::overlay::OverlaySelection;
use super::panel_block::PanelBlock;
use super::view::View;
use crate::grid::{Cell, Revision, Size};
use crate::scene::{Colour, Label, Layer, Scene, Theme, Trail, centre};

const LABEL_SIZE: f64 = 0.28;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeatScale {
    /// So far along the ramp.
    Share(f64),
    Danger,
}

impl HeatScale {
    pub fn tint(self, theme: Theme) -> Colour {
        let palette = theme.palette();
        match self {
            Self::Share(share) => theme.ramp(share),
            Self::Danger => palette.ground.mixed(palette.danger, 0.45),
        }
    }
}

pub type PerCell<T> = Arc<dyn Fn(Cell) -> Option<T> + Send + Sync>;

pub struct Heatmap {
    size: Size,
    heat: PerCell<HeatScale>,
    label: PerCell<String>,
    description: PerCell<String>,
    /// Draws the legend, and whatever else belongs to the view.
    extra: Box<dyn Fn(&mut Scene) + Send + Sync>,

    /// A route across the board, with its meaning.
    road: Option<(Trail, String)>,
    blocks: Vec<PanelBlock>,
    revision: Revision,
}

impl Heatmap {
    pub fn new(
        size: Size,
        blocks: Vec<PanelBlock>,
        heat: impl Fn(Cell) -> Option<HeatScale> + Send + Sync + 'static,
    ) -> Self {
        Self {
            size,
            heat: Arc::new(heat),
            label: Arc::new(|_| None),
            description: Arc::new(|_| None),
            extra: Box::new(|_| {}),

            road: None,
            blocks,
            revision: Revision::fresh(),
        }
    }

    pub fn labelled(self, label: impl Fn(Cell) -> Option<String> + Send + Sync + 'static) -> Self {
        Self {
            label: Arc::new(label),
            ..self
        }
    }

    pub fn described(
        self,
        description: impl Fn(Cell) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            description: Arc::new(description),
            ..self
        }
    }

    pub fn with(self, extra: impl Fn(&mut Scene) + Send + Sync + 'static) -> Self {
        Self {
            extra: Box::new(extra),
            ..self
        }
    }

    pub fn along(self, road: Trail, meaning: String) -> Self {
        Self {
            road: Some((road, meaning)),
            ..self
        }
    }

    fn draw_label(&self, scene: &mut Scene, cell: Cell, is_on_road: bool) {
        if let Some(heat) = (self.heat)(cell)
            && let Some(text) = (self.label)(cell)
        {
            let tint = if is_on_road {
                scene.palette.route
            } else {
                heat.tint(scene.theme)
            };
            let label = Label::new(text, centre(cell), LABEL_SIZE, tint.ink());
            scene
                .on(Layer::Labels)
                .text(label.bold().within(0.76).on_plate(tint));
        }
    }
}

impl View for Heatmap {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        // The longest labels shrink a little to fit, and must still be legible.
        scene.crowded = scene.is_legible(0.8 * LABEL_SIZE);
        scene.subdued = true;
        let theme = scene.theme;
        let heat = self.heat.clone();
        scene.tint(self.size, self.revision, move |cell| match heat(cell) {
            Some(heat) => heat.tint(theme),
            None => Colour::CLEAR,
        });
        let mut on_road = HashSet::new();
        if let Some((road, meaning)) = &self.road {
            on_road = draw_road_under_numbers(scene, road, self.size, meaning.clone());
        }
        (self.extra)(scene);
        if scene.crowded {
            for cell in scene.area(self.size).cells() {
                self.draw_label(scene, cell, on_road.contains(&cell));
            }
        } else {
            scene.spot_tags(self.size, &*self.label);
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        self.blocks.clone()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        if !self.size.contains(cell) {
            return None;
        }
        (self.description)(cell)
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
