//! The view of what changing each cell in turn would do to the answer.
//!
//! A change for the better is round and one for the worse is square, so that colour is never all
//! that tells them apart. A resulting answer has no sign, or it would be read as the change.

use std::sync::Arc;

use super::overlay::OverlaySelection;
use super::panel_block::PanelBlock;
use super::view::View;
use crate::grid::{Cell, Revision, Size};
use crate::scene::{
    Colour, Label, Layer, Palette, Point, Raster, Rect, Scene, Shape, Stroke, Trail, Vec2, centre,
    square, width_in_ems,
};
use crate::text::t;

const LABEL_SIZE: f64 = 0.3;
/// Up to this many marks are drawn at any zoom, however small their cells are.
const MAX_MARKS_FROM_AFAR: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerChange {
    /// The answer rises by this much, or falls if it is negative.
    By(f64),
    /// There is a route now, and would be none.
    Cuts,
    /// There is none now, and would be one.
    Connects,
}

impl AnswerChange {
    /// From one answer to another, where `None` is no route.
    pub fn between(now: Option<u64>, then: Option<u64>) -> Option<Self> {
        match (now, then) {
            _ if now == then => None,
            (Some(now), Some(then)) => Some(Self::By(then as f64 - now as f64)),
            (_, None) => Some(Self::Cuts),
            (None, _) => Some(Self::Connects),
        }
    }
}

/// How a kind speaks of a change.
#[derive(Clone, Copy)]
pub struct AnswerMeasure {
    pub is_more_better: bool,

    /// A smaller change gets a mark only where the cells are large enough to be written in.
    pub min_marked: f64,
    /// Writes an amount, without its sign.
    pub format: fn(f64) -> String,
    /// The legend's words, given the largest amount.
    pub rise: fn(String) -> String,
    pub fall: fn(String) -> String,
}

type PerCell<T> = Arc<dyn Fn(Cell) -> Option<T> + Send + Sync>;

#[derive(Clone)]
pub struct WhatIfView {
    size: Size,
    measure: AnswerMeasure,
    change: PerCell<AnswerChange>,
    description: PerCell<String>,
    /// What the answer would become. With none, a cell shows by how much it would change.
    result: Option<PerCell<String>>,
    summary: Arc<WhatIfSummary>,
    /// The route as it is now, with its meaning.
    road: Option<Arc<(Trail, String)>>,
    revision: Revision,
}

#[derive(Default)]
struct WhatIfSummary {
    changes: usize,
    cuts: usize,
    has_connection: bool,
    /// Each with its cell. Both amounts are positive.
    greatest_rise: Option<(f64, Cell)>,
    greatest_fall: Option<(f64, Cell)>,
    /// The cells that get a mark. The list stops once it is too long to be used.
    marked: Vec<Cell>,
}

impl WhatIfView {
    pub fn new(
        size: Size,
        measure: AnswerMeasure,
        change: impl Fn(Cell) -> Option<AnswerChange> + Send + Sync + 'static,
        description: impl Fn(Cell) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        let mut summary = WhatIfSummary::default();
        for cell in size.cells() {
            if let Some(change) = change(cell) {
                summary.add(cell, change, measure);
            }
        }
        Self {
            size,
            measure,
            change: Arc::new(change),
            description: Arc::new(description),
            result: None,

            summary: Arc::new(summary),
            road: None,
            revision: Revision::fresh(),
        }
    }

    pub fn along(mut self, road: Trail, meaning: String) -> Self {
        self.road = Some(Arc::new((road, meaning)));
        self
    }

    pub fn with_results(
        mut self,
        result: impl Fn(Cell) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        self.result = Some(Arc::new(result));
        self
    }

    fn marked_change(&self, cell: Cell) -> Option<AnswerChange> {
        (self.change)(cell).filter(|&change| self.measure.marks(change))
    }

    fn label(&self, cell: Cell, change: AnswerChange) -> Option<String> {
        match (&self.result, change) {
            (Some(result), AnswerChange::By(_) | AnswerChange::Connects) => result(cell),
            (None, AnswerChange::By(amount)) => Some(self.measure.signed(amount)),
            _ => None,
        }
    }

    /// The width of the longest label, in ems. Only a board whose cells could hold one is searched.
    fn longest_label(&self, scene: &Scene) -> f64 {
        let mut longest: f64 = 2.5;
        if scene.is_legible(LABEL_SIZE) {
            for cell in scene.area(self.size).cells() {
                if let Some(text) = (self.change)(cell).and_then(|change| self.label(cell, change))
                {
                    longest = longest.max(width_in_ems(&text));
                }
            }
        }
        longest
    }

    /// Rises and falls each fill their own half of the ramp. The root spreads the small ones out.
    fn colour(&self, change: AnswerChange, palette: &Palette) -> Colour {
        let strength = match change {
            AnswerChange::Cuts => return palette.ground.mixed(palette.worse, 0.6),
            AnswerChange::Connects => 1.0,
            AnswerChange::By(amount) => {
                let greatest = if amount > 0.0 {
                    self.summary.greatest_rise
                } else {
                    self.summary.greatest_fall
                };
                (amount.abs() / greatest.map_or(1.0, |(amount, _)| amount))
                    .min(1.0)
                    .sqrt()
            }
        };
        let end = if self.measure.is_better(change) {
            palette.better
        } else {
            palette.worse
        };
        palette.ground.mixed(end, 0.1 + 0.32 * strength)
    }

    fn draw_mark(&self, scene: &mut Scene, at: Point, change: AnswerChange, text: Option<String>) {
        let fill = self.colour(change, scene.palette);
        let side = scene.pixels(12.0).max(0.92);
        let roundness = if self.measure.is_better(change) {
            0.5
        } else {
            0.08
        };
        let stroke = Stroke::new(scene.pixels(1.0), scene.palette.ground);
        scene.on(Layer::Route);
        scene.bordered_rect(square(at, side), roundness * side, fill, stroke);
        let ink = fill.ink().mixed(fill, 0.12);
        let Some(text) = text else {
            draw_sign(scene, at, 0.22 * side, change, ink);
            return;
        };
        let label = Label::new(text, at, LABEL_SIZE, ink);
        scene.on(Layer::Labels).text(label.bold().within(0.84));
    }

    fn draw_labelled_marks(&self, scene: &mut Scene) {
        for cell in scene.area(self.size).cells() {
            if let Some(change) = (self.change)(cell) {
                self.draw_mark(scene, centre(cell), change, self.label(cell, change));
                scene.claim(square(centre(cell), 0.9));
            }
        }
    }

    fn draw_marks(&self, scene: &mut Scene, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            if scene.shows(centre(cell))
                && let Some(change) = self.marked_change(cell)
            {
                self.draw_mark(scene, centre(cell), change, None);
                if self.summary.marked.len() <= MAX_MARKS_FROM_AFAR {
                    scene.claim(square(centre(cell), 0.9));
                }
            }
        }
        self.tag_extremes(scene);
    }

    fn draw_from_afar(&self, scene: &mut Scene) {
        let palette = scene.palette;
        let view = self.clone();

        let colour = move |cell| match view.marked_change(cell) {
            Some(change) => view.colour(change, palette),
            None => Colour::CLEAR,
        };
        // Over the walls, since opening one is a change too.
        let raster = Raster::new(self.size, self.revision, colour);
        scene.on(Layer::Route).add(Shape::Raster(raster));
        self.tag_extremes(scene);
        scene.spot_tags(self.size, |cell| match self.marked_change(cell) {
            Some(AnswerChange::By(amount)) => Some(self.measure.signed(amount)),
            _ => None,
        });
    }

    fn extremes(&self) -> Vec<(f64, Cell)> {
        let mut extremes = Vec::from_iter(self.summary.greatest_rise);
        if let Some((amount, cell)) = self.summary.greatest_fall {
            extremes.push((-amount, cell));
        }
        extremes
    }

    fn tag_extremes(&self, scene: &mut Scene) {
        for (amount, cell) in self.extremes() {
            let fill = self.colour(AnswerChange::By(amount), scene.palette);
            scene.tag_beside(&self.measure.signed(amount), cell, self.size, fill);
        }
    }

    fn explain(&self, scene: &mut Scene) {
        let mut keys = Vec::new();
        for (amount, _) in self.extremes() {
            let words = if amount > 0.0 {
                self.measure.rise
            } else {
                self.measure.fall
            };
            let meaning = words((self.measure.format)(amount.abs()));
            keys.push((AnswerChange::By(amount), meaning));
        }
        if self.summary.has_connection {
            keys.push((AnswerChange::Connects, t!("what-if-legend-connects")));
        }
        if self.summary.cuts > 0 {
            keys.push((AnswerChange::Cuts, t!("what-if-legend-cut")));
        }
        for (change, meaning) in keys {
            scene.explain(meaning, |key| {
                self.draw_mark(key, centre(Cell::ORIGIN), change, None)
            });
        }
    }
}

impl View for WhatIfView {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        scene.subdued = true;
        scene.crowded = scene.is_legible(LABEL_SIZE.min(0.8 / self.longest_label(scene)));
        if let Some((road, meaning)) = self.road.as_deref() {
            draw_faint_road(scene, road, meaning);
        }
        if scene.crowded {
            self.draw_labelled_marks(scene);
        } else if self.summary.marked.len() <= MAX_MARKS_FROM_AFAR {
            self.draw_marks(scene, self.summary.marked.iter().copied());
        } else if scene.shows_shapes() {
            self.draw_marks(scene, scene.area(self.size).cells());
        } else {
            self.draw_from_afar(scene);
        }
        self.explain(scene);
    }

    fn panel(&self) -> Vec<PanelBlock> {
        let WhatIfSummary { changes, cuts, .. } = *self.summary;
        let summary = t!("what-if-summary", changes = changes, cuts = cuts);
        vec![PanelBlock::Sentence(summary)]
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        let description = (self.description)(cell)?;
        match (self.change)(cell) {
            Some(AnswerChange::By(amount)) => {
                Some(format!("{description} ({})", self.measure.signed(amount)))
            }
            _ => Some(description),
        }
    }
}

impl AnswerMeasure {
    fn marks(self, change: AnswerChange) -> bool {
        match change {
            AnswerChange::By(amount) => amount.abs() >= self.min_marked,
            AnswerChange::Cuts | AnswerChange::Connects => true,
        }
    }

    fn is_better(self, change: AnswerChange) -> bool {
        match change {
            AnswerChange::By(amount) => (amount > 0.0) == self.is_more_better,
            AnswerChange::Cuts => false,
            AnswerChange::Connects => true,
        }
    }

    fn signed(self, amount: f64) -> String {
        let sign = if amount > 0.0 { '+' } else { '−' };
        format!("{sign}{}", (self.format)(amount.abs()))
    }
}

impl WhatIfSummary {
    fn add(&mut self, cell: Cell, change: AnswerChange, measure: AnswerMeasure) {
        self.changes += 1;
        if !measure.marks(change) {
            return;
        }
        if self.marked.len() <= MAX_MARKS_FROM_AFAR {
            self.marked.push(cell);
        }
        match change {
            AnswerChange::Cuts => self.cuts += 1,
            AnswerChange::Connects => self.has_connection = true,
            AnswerChange::By(amount) => {
                let greatest = if amount > 0.0 {
                    &mut self.greatest_rise
                } else {
                    &mut self.greatest_fall
                };
                if greatest.is_none_or(|(known, _)| amount.abs() > known) {
                    *greatest = Some((amount.abs(), cell));
                }
            }
        }
    }
}

/// Drawn with lines, which stay bold at sizes where a letter would be a smudge.
fn draw_sign(scene: &mut Scene, at: Point, reach: f64, change: AnswerChange, ink: Colour) {
    let strokes: &[[(f64, f64); 2]] = match change {
        AnswerChange::By(amount) if amount > 0.0 => {
            &[[(-1.0, 0.0), (1.0, 0.0)], [(0.0, -1.0), (0.0, 1.0)]]
        }
        AnswerChange::By(_) => &[[(-1.0, 0.0), (1.0, 0.0)]],
        AnswerChange::Cuts => &[[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
        AnswerChange::Connects => &[[(-0.9, 0.0), (-0.2, 0.7)], [(-0.3, 0.7), (0.9, -0.7)]],
    };
    for ends in strokes {
        let line = ends.map(|end| at + Vec2::from(end) * reach);
        scene.line(line, 0.5 * reach, ink);
    }
}

/// It shows why the marks lie where they do, and must not outshine them.
fn draw_faint_road(scene: &mut Scene, road: &Trail, meaning: &str) {
    let colour = scene.palette.ground.mixed(scene.palette.route, 0.4);
    let width = scene.pixels(3.0).max(0.14);
    for line in road.lines(scene) {
        scene.on(Layer::Terrain).line(line, width, colour);
    }
    scene.explain(meaning.to_owned(), |key| {
        key.rect(Rect::new(0.0, 0.4, 1.0, 0.6), 0.0, colour)
    });
}
