//! The view that shows a value in every cell, which analyses share.

use std::sync::Arc;

use serde_json::Value;

use super::{Block, Overlays, View};
use crate::grid::{Cell, Revision, Size};
use crate::scene::{Colour, Label, Layer, Raster, Scene, Shape, centre, square};
use crate::text::t;

/// A value for every cell, as a matrix.
pub fn matrix<T: Into<Value>>(size: Size, value: impl Fn(Cell) -> T) -> Value {
    (0..size.rows)
        .map(|row| {
            (0..size.cols)
                .map(|col| value(Cell::new(row, col)))
                .collect::<Value>()
        })
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heat {
    /// Written faintly, with no tint.
    Quiet,
    /// So far along the ramp.
    Share(f64),
    Danger,
}

impl Heat {
    fn tint(self, theme: crate::scene::Theme) -> Colour {
        let palette = theme.palette();
        match self {
            Self::Quiet => Colour::CLEAR,
            Self::Share(share) => theme.ramp(share),
            Self::Danger => palette.ground.mixed(palette.danger, 0.45),
        }
    }

    pub fn swatch(self) -> crate::scene::Picture {
        crate::scene::Picture::swatch(move |scene| {
            scene.rect(
                square(centre(Cell::ORIGIN), 0.94),
                0.12,
                self.tint(scene.theme),
            )
        })
    }
}

type PerCell<T> = Arc<dyn Fn(Cell) -> Option<T> + Send + Sync>;

pub struct Heatmap {
    size: Size,
    heat: PerCell<Heat>,
    label: PerCell<String>,
    description: PerCell<String>,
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
        let (none, extra): (PerCell<String>, _) =
            (Arc::new(|_| None), Box::new(|_: &mut Scene| {}));
        let (heat, revision) = (Arc::new(heat), Revision::fresh());
        Self {
            size,
            heat,
            label: none.clone(),
            description: none,
            extra,
            covers_walls: false,
            blocks,
            revision,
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
}

impl View for Heatmap {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let (theme, heat, revision) = (scene.theme, self.heat.clone(), self.revision);
        let has_patches = self.covers_walls && scene.shows_shapes();
        if !has_patches {
            let colour =
                Box::new(move |cell| heat(cell).map_or(Colour::CLEAR, |heat| heat.tint(theme)));
            let raster = Raster {
                size: self.size,
                colour,
                revision,
                chunk_revision: Box::new(move |_| revision),
            };
            scene
                .on(if self.covers_walls {
                    Layer::Route
                } else {
                    Layer::Tint
                })
                .add(Shape::Raster(raster));
        }
        for cell in
            scene
                .area(self.size)
                .cells()
                .take(if scene.shows_shapes() { usize::MAX } else { 0 })
        {
            let Some(heat) = (self.heat)(cell) else {
                continue;
            };
            let tint = heat.tint(theme);
            if has_patches && heat != Heat::Quiet {
                scene
                    .on(Layer::Route)
                    .rect(square(centre(cell), 0.82), 0.1, tint);
            }
            if let Some(text) = scene.is_legible(0.26).then(|| (self.label)(cell)).flatten() {
                let mut label =
                    Label::new(text, centre(cell), 0.26, scene.palette.faint_ink).within(0.6);
                // A road may run down the left of the cell.
                label.at.x += (label.bounds().width() / 2.0 - 0.25).max(0.0);
                let label = if heat == Heat::Quiet {
                    label.on_plate(scene.palette.ground)
                } else {
                    Label {
                        colour: tint.ink(),
                        ..label.bold().on_plate(tint)
                    }
                };
                scene.on(Layer::Labels).text(label);
            }
        }
        (self.extra)(scene);
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        self.blocks.clone()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.size
            .contains(cell)
            .then(|| (self.description)(cell))
            .flatten()
    }
}

/// The view of what switching each cell would do. `answers` is row by row, and `None` is no route.
pub fn what_if(
    size: Size,
    now: Option<u64>,
    answers: Arc<Vec<Option<u64>>>,
    is_quiet: impl Fn(Cell) -> bool + Send + Sync + 'static,
) -> Heatmap {
    use crate::text::{compact, grouped};
    let changes = || answers.iter().filter(|&&answer| answer != now);
    let (low, high) = changes()
        .flatten()
        .fold((u64::MAX, 0), |(low, high), &answer| {
            (low.min(answer), high.max(answer))
        });
    let cuts = changes().filter(|answer| answer.is_none()).count();
    let mut blocks = vec![Block::Sentence(t!(
        "what-if-summary",
        changes = changes().count(),
        cuts = cuts
    ))];
    blocks.extend((low <= high).then(|| Block::Ramp {
        meaning: t!("what-if-legend"),
        low: compact(low),
        high: compact(high),
    }));
    blocks.extend((cuts > 0).then(|| {
        Block::Legend(vec![super::Key::new(
            Heat::Danger.swatch(),
            t!("what-if-legend-cut"),
        )])
    }));

    let answer = move |cell: Cell| answers[size.index(cell)];
    let (for_label, for_description) = (answer.clone(), answer.clone());
    let heat = move |cell: Cell| match answer(cell) {
        same if same == now => is_quiet(cell).then_some(Heat::Quiet),
        Some(answer) => Some(Heat::Share(
            (answer - low) as f64 / (high - low).max(1) as f64,
        )),
        None => Some(Heat::Danger),
    };
    let spelt = |answer: Option<u64>| answer.map_or_else(|| t!("no-route"), grouped);
    Heatmap::new(size, blocks, heat)
        .labelled(move |cell| Some(for_label(cell).map_or("×".to_owned(), compact)))
        .described(move |cell| Some(t!("what-if-cell", answer = spelt(for_description(cell)))))
}

/// A chance as a percentage, with enough digits that it is never shown as 0 or 100 when it is not.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        0.0 => "0%".to_owned(),
        percent if percent < 0.1 => "<0.1%".to_owned(),
        percent if percent < 9.95 || (99.5..99.95).contains(&percent) => format!("{percent:.1}%"),
        percent if (99.95..100.0 - 1e-7).contains(&percent) => ">99.9%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}
