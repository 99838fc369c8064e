//! The view that shows a value in every cell, which analyses share.

use std::sync::Arc;

use serde_json::Value;

use super::block::Block;
use super::overlay::Overlays;
use super::view::View;
use crate::grid::{Cell, Revision, Size};
use crate::scene::{Colour, Label, Layer, Picture, Raster, Scene, Shape, Theme, centre, square};

const LABEL_SIZE: f64 = 0.26;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heat {
    /// Written faintly, with no tint.
    Quiet,
    /// So far along the ramp.
    Share(f64),
    Danger,
}

impl Heat {
    fn tint(self, theme: Theme) -> Colour {
        let palette = theme.palette();
        match self {
            Self::Quiet => Colour::CLEAR,
            Self::Share(share) => theme.ramp(share),
            Self::Danger => palette.ground.mixed(palette.danger, 0.45),
        }
    }

    pub fn swatch(self) -> Picture {
        Picture::swatch(move |scene| {
            let patch = square(centre(Cell::ORIGIN), 0.94);
            scene.rect(patch, 0.12, self.tint(scene.theme));
        })
    }
}

type PerCell<T> = Arc<dyn Fn(Cell) -> Option<T> + Send + Sync>;

pub struct Heatmap {
    size: Size,
    heat: PerCell<Heat>,
    label: PerCell<String>,
    description: PerCell<String>,
    /// Draws whatever else belongs to the view, last.
    extra: Box<dyn Fn(&mut Scene) + Send + Sync>,
    /// Tints lie over the walls, as patches that leave a rim of them showing.
    covers_walls: bool,
    blocks: Vec<Block>,
    revision: Revision,
}

impl Heatmap {
    pub fn new(
        size: Size,
        blocks: Vec<Block>,
        heat: impl Fn(Cell) -> Option<Heat> + Send + Sync + 'static,
    ) -> Self {
        Self {
            size,
            heat: Arc::new(heat),
            label: Arc::new(|_| None),
            description: Arc::new(|_| None),
            extra: Box::new(|_| {}),
            covers_walls: false,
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

    pub fn over_walls(self) -> Self {
        Self {
            covers_walls: true,
            ..self
        }
    }

    /// Every cell's tint, as a flat colour.
    fn draw_flat(&self, scene: &mut Scene) {
        let theme = scene.theme;
        let heat = self.heat.clone();
        let revision = self.revision;
        let raster = Raster {
            size: self.size,
            colour: Box::new(move |cell| match heat(cell) {
                Some(heat) => heat.tint(theme),
                None => Colour::CLEAR,
            }),
            revision,
            chunk_revision: Box::new(move |_| revision),
        };
        let layer = if self.covers_walls {
            Layer::Route
        } else {
            Layer::Tint
        };
        scene.on(layer).add(Shape::Raster(raster));
    }

    /// What only shows close up: a cell's patch and its label.
    fn draw_cell(&self, scene: &mut Scene, cell: Cell) {
        let Some(heat) = (self.heat)(cell) else {
            return;
        };
        let tint = heat.tint(scene.theme);
        if self.covers_walls && heat != Heat::Quiet {
            let patch = square(centre(cell), 0.82);
            scene.on(Layer::Route).rect(patch, 0.1, tint);
        }

        if !scene.is_legible(LABEL_SIZE) {
            return;
        }
        let Some(text) = (self.label)(cell) else {
            return;
        };
        let palette = scene.palette;
        let mut label = Label::new(text, centre(cell), LABEL_SIZE, palette.faint_ink).within(0.6);
        // A road may run down the left of the cell.
        label.at.x += (label.bounds().width() / 2.0 - 0.25).max(0.0);
        if heat == Heat::Quiet {
            label = label.on_plate(palette.ground);
        } else {
            label = label.bold().on_plate(tint);
            label.colour = tint.ink();
        }
        scene.on(Layer::Labels).text(label);
    }
}

impl View for Heatmap {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let has_patches = self.covers_walls && scene.shows_shapes();
        if !has_patches {
            self.draw_flat(scene);
        }
        if scene.shows_shapes() {
            for cell in scene.area(self.size).cells() {
                self.draw_cell(scene, cell);
            }
        }
        (self.extra)(scene);
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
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
