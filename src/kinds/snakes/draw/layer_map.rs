//! How the layers of a search look: each is a tinted region with an outline, and each run of its
//! squares has one label.

use std::sync::Arc;

use super::board::numbers_every_square;
use crate::grid::{Area, Cell, Revision};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::kinds::snakes::steps::BfsLayers;
use crate::scene::{
    Colour, Label, Layer, Point, Rect, Scene, Stroke, Theme, Vec2, cell_rect, centre, square,
};
use crate::text::{grouped, t};
use crate::views::{ValueBands, can_mark_each_cell, draw_borders, draw_waiting, explain_waiting};

/// On a larger board the layers are too thin to tell apart, and a ramp shows how they grow.
const MAX_SQUARES_CYCLED: usize = 32 * 32;
const NUMERAL_SIZE: f64 = 0.5;

/// The layers, ready to draw.
#[derive(Clone)]
pub struct LayerMap {
    board: SnakesAndLadders,
    pub layers: Arc<BfsLayers>,
    /// The deepest layer that it will ever show.
    top: u32,
    /// Whether the squares in the queue are marked.
    shows_waiting: bool,
    revision: Revision,
}

/// Squares of one layer that follow each other, but for any on which the token never rests.
struct SquareRun {
    rolls: u32,
    squares: Vec<u32>,
}

impl LayerMap {
    pub fn finished(board: &SnakesAndLadders, layers: BfsLayers) -> Self {
        let top = layers.deepest;
        Self::in_progress(board, layers, top, false)
    }

    pub fn in_progress(
        board: &SnakesAndLadders,
        layers: BfsLayers,
        top: u32,
        shows_waiting: bool,
    ) -> Self {
        Self {
            board: board.clone(),
            layers: Arc::new(layers),
            top,
            shows_waiting,
            revision: Revision::fresh(),
        }
    }

    pub fn tint(&self, square: u32, theme: Theme) -> Colour {
        let Some(rolls) = self.layers.rests[square as usize] else {
            return Colour::CLEAR;
        };
        if self.is_cycled() {
            let cycle = &theme.palette().cycle;
            cycle[rolls as usize % cycle.len()]
        } else {
            self.bands().tint(rolls.into(), theme)
        }
    }

    /// A game goes on first, so that the labels keep clear of it.
    pub fn draw(&self, scene: &mut Scene) {
        let size = self.board.size;
        let theme = scene.theme;
        let map = self.clone();
        scene.subdued = true;
        scene.tint(size, self.revision, move |cell| {
            map.tint(map.board.square_at(cell), theme)
        });
        if scene.is_legible(0.8 * NUMERAL_SIZE) {
            self.hatch_touched(scene);
            self.draw_outlines(scene);
            self.draw_waiting(scene);
            for run in self.runs_in(&scene.area(size)) {
                self.draw_label(scene, &run);
            }
            self.explain(scene);
            return;
        }
        self.draw_waiting(scene);
        if self.is_cycled() {
            let tint = self.tint(self.board.first(), theme);
            scene.explain_tint(t!("snakes-legend-layers"), tint);
        } else {
            self.bands().explain(scene, t!("snakes-legend-layers"));
        }
        if !self.shows_waiting {
            scene.spot_tags(size, |cell| self.layer_at(cell).map(grouped));
        }
    }

    pub fn describe(&self, cell: Cell) -> Option<String> {
        let square = self.board.square_at(cell);
        let to = self.board.jump(square).unwrap_or(square);
        let rests = self.layers.rests[square as usize];
        let touched = self.layers.touched[square as usize];
        match (rests, touched) {
            (Some(rolls), None) => Some(t!("snakes-rests", rolls = rolls)),
            (None, Some(touch)) => Some(t!("snakes-touched", touch = touch, to = to)),
            (Some(rolls), Some(touch)) => Some(t!(
                "snakes-rests-and-touched",
                rolls = rolls,
                touch = touch,
                to = to
            )),
            (None, None) => None,
        }
    }

    fn is_cycled(&self) -> bool {
        self.board.size.count() <= MAX_SQUARES_CYCLED
    }

    fn bands(&self) -> ValueBands {
        ValueBands::up_to(self.top.into())
    }

    fn layer_at(&self, cell: Cell) -> Option<u32> {
        self.layers.rests[self.board.square_at(cell) as usize]
    }

    fn is_waiting(&self, square: u32) -> bool {
        self.shows_waiting
            && self.layers.rests[square as usize].is_some()
            && !self.layers.is_done[square as usize]
    }

    /// The layer whose outline takes in a square. A jump's start counts as part of the run in which
    /// the token lands on it, so that it does not cut that run in two.
    fn region_of(&self, square: u32) -> Option<u32> {
        self.layers.rests[square as usize].or(self.layers.touched[square as usize])
    }

    /// Left plain, a square that is only touched would pass for one of the lightest layer.
    fn hatch_touched(&self, scene: &mut Scene) {
        for cell in scene.area(self.board.size).cells() {
            if self.layer_at(cell).is_none() && self.region_of(self.board.square_at(cell)).is_some()
            {
                hatch(scene, cell);
                scene.explain(t!("snakes-legend-touches"), |key| hatch(key, Cell::ORIGIN));
            }
        }
    }

    fn draw_outlines(&self, scene: &mut Scene) {
        let colour = scene.palette.ink.mixed(scene.palette.ground, 0.15);
        let stroke = Stroke::new(scene.pixels(1.5).max(0.05), colour);
        // Squares in no layer are a region too, so that the outlines close.
        draw_borders(scene, self.board.size, stroke, |cell| {
            Some(self.region_of(self.board.square_at(cell)))
        });
    }

    fn draw_waiting(&self, scene: &mut Scene) {
        if !self.shows_waiting || !can_mark_each_cell(scene, self.board.size) {
            return;
        }
        let mut cells: Vec<Cell> = scene.area(self.board.size).cells().collect();
        cells.retain(|&cell| self.is_waiting(self.board.square_at(cell)));
        for &cell in &cells {
            // A large square keeps its middle for a label.
            let (aside, radius) = if numbers_every_square(scene) {
                (0.3, 0.16)
            } else {
                (0.0, 0.33)
            };
            let at = centre(cell) + Vec2::new(aside, aside);
            draw_waiting(scene, at, radius);
            if scene.shows_shapes() {
                scene.claim(square(at, 1.4 * radius));
            }
        }
        if !cells.is_empty() {
            explain_waiting(scene);
        }
    }

    /// A run ends where the squares in sight do.
    fn runs_in(&self, area: &Area) -> Vec<SquareRun> {
        let squares = area.cells().map(|cell| self.board.square_at(cell));
        let mut squares: Vec<u32> = squares.collect();
        squares.sort_unstable();
        let mut runs = Vec::new();
        for stretch in
            squares.chunk_by(|&a, &b| a + 1 == b && self.region_of(a) == self.region_of(b))
        {
            let mut squares = stretch.to_vec();
            squares.retain(|&square| self.layers.rests[square as usize].is_some());
            if let Some(rolls) = self.region_of(stretch[0])
                && !squares.is_empty()
            {
                runs.push(SquareRun { rolls, squares });
            }
        }
        runs
    }

    /// Large, in the free square that is nearest the middle of the run. If a game passes through them
    /// all, it goes in a corner, on a plate that tells it from a square's number.
    fn draw_label(&self, scene: &mut Scene, run: &SquareRun) {
        let middle = run.squares[run.squares.len() / 2];
        let mut squares = run.squares.clone();
        squares.sort_by_key(|square| square.abs_diff(middle));
        let mut below_number = 0.09;
        if !numbers_every_square(scene) {
            below_number = 0.0;
            // The first square of a row has its number, so it is tried last.
            squares.sort_by_key(|square| {
                (square.saturating_sub(1) as usize).is_multiple_of(self.board.size.cols)
            });
        }
        let text = run.rolls.to_string();
        let ink = self.tint(middle, scene.theme).ink();
        let mut places = Vec::new();
        for &square in &squares {
            let at = self.board.point_of(square) + Vec2::new(0.0, below_number);
            places.push(Label::new(&text, at, NUMERAL_SIZE, ink).within(0.75));
        }
        for corner in [(0.3, 0.31), (0.3, -0.31), (-0.3, 0.31)] {
            for &square in &squares {
                let at = self.board.point_of(square) + Vec2::from(corner);
                let label = Label::new(&text, at, 0.28, ink.ink());
                places.push(label.within(0.34).on_plate(ink));
            }
        }
        for label in places {
            let inked = label.bounds().inset(-0.03);
            if scene.is_legible(label.size) && scene.is_free(inked) {
                scene.claim(inked);
                scene.on(Layer::Labels).text(label.bold());
                return;
            }
        }
    }

    fn explain(&self, scene: &mut Scene) {
        let rolls = self.layers.deepest.min(1);
        let fill = scene.palette.cycle[rolls as usize];
        scene.explain(t!("snakes-legend-layers"), |key| {
            let middle = centre(Cell::ORIGIN);
            let outline = Stroke::new(0.07, key.palette.ink);
            key.bordered_rect(square(middle, 1.0), 0.0, fill, outline);
            key.text(Label::new(rolls.to_string(), middle, 0.75, fill.ink()).bold());
        });
    }
}

fn hatch(scene: &mut Scene, cell: Cell) {
    let Rect { x0, y0, x1, y1 } = cell_rect(cell);
    let colour = scene.palette.faint_ink.faded(0.75);
    let width = scene.pixels(1.2);
    scene.on(Layer::Tint);
    for reach in [0.25, 0.5, 0.75, 1.0] {
        let upper = [Point::new(x0, y0 + reach), Point::new(x0 + reach, y0)];
        scene.line(upper, width, colour);
        if reach < 1.0 {
            let lower = [Point::new(x1, y1 - reach), Point::new(x1 - reach, y1)];
            scene.line(lower, width, colour);
        }
    }
}
