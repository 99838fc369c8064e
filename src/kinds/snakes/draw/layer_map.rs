//! How the layers of a search look: the squares of one layer that lie side by side are a tile, with
//! the tint of that layer and one label.

use std::sync::Arc;

use super::art::draw_tile;
use super::board::numbers_every_square;
use crate::grid::{Area, Cell, Revision};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::kinds::snakes::steps::BfsLayers;
use crate::scene::{
    Colour, Label, Layer, LegendScale, Point, Rect, Scene, Theme, Vec2, cell_rect, centre, square,
};
use crate::text::{grouped, t};
use crate::views::{can_mark_each_cell, draw_waiting, explain_waiting};

/// With more layers than this, the legend shows the ramp and not each tint.
const MAX_LAYERS_NUMBERED: u32 = 12;
const NUMERAL_SIZE: f64 = 0.42;
/// How much of its tint a layer keeps behind a game.
const BACKGROUND_STRENGTH: f64 = 0.4;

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

/// Squares of one layer that lie side by side in a row.
struct SquareRun {
    rolls: u32,
    cells: Vec<Cell>,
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
        match self.layers.rests[square as usize] {
            Some(rolls) => self.tint_of_layer(rolls, theme),
            None => Colour::CLEAR,
        }
    }

    fn tint_of_layer(&self, rolls: u32, theme: Theme) -> Colour {
        theme.ramp(f64::from(rolls) / f64::from(self.top.max(1)))
    }

    /// Pale and with no labels, behind a game. From afar that would only be noise.
    pub fn draw_background(&self, scene: &mut Scene) {
        scene.subdued = true;
        if scene.shows_shapes() && scene.theme != Theme::Print {
            self.draw_tiles(
                scene,
                &self.runs_in(&scene.area(self.board.size)),
                BACKGROUND_STRENGTH,
            );
            self.explain(scene, BACKGROUND_STRENGTH);
        }
    }

    /// A game goes on first, so that the labels keep clear of it.
    pub fn draw(&self, scene: &mut Scene) {
        let size = self.board.size;
        scene.subdued = true;
        self.explain(scene, 1.0);
        self.draw_waiting(scene);
        if scene.shows_shapes() {
            let runs = self.runs_in(&scene.area(size));
            self.draw_tiles(scene, &runs, 1.0);
            self.explain_blank(scene);
            if scene.is_legible(NUMERAL_SIZE) {
                for run in &runs {
                    self.draw_label(scene, run);
                }
                return;
            }
        } else {
            let (map, theme) = (self.clone(), scene.theme);
            scene.tint(size, self.revision, move |cell| {
                map.tint(map.board.square_at(cell), theme)
            });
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

    fn layer_at(&self, cell: Cell) -> Option<u32> {
        self.layers.rests[self.board.square_at(cell) as usize]
    }

    fn is_waiting(&self, square: u32) -> bool {
        self.shows_waiting
            && self.layers.rests[square as usize].is_some()
            && !self.layers.is_done[square as usize]
    }

    fn draw_tiles(&self, scene: &mut Scene, runs: &[SquareRun], strength: f64) {
        let ground = scene.palette.ground;
        scene.on(Layer::Tint);
        for run in runs {
            let fill = ground.mixed(self.tint_of_layer(run.rolls, scene.theme), strength);
            draw_tile(scene, run.cells[0], run.cells[run.cells.len() - 1], fill);
            for &cell in &run.cells[1..] {
                let Rect { x0, y0, y1, .. } = cell_rect(cell);
                let divider = [Point::new(x0, y0), Point::new(x0, y1)];
                scene.line(divider, scene.pixels(1.0), ground.faded(0.7));
            }
        }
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
        let cells: Vec<Cell> = area.cells().collect();
        let mut runs = Vec::new();
        for run in cells.chunk_by(|&a, &b| a.row == b.row && self.layer_at(a) == self.layer_at(b)) {
            if let Some(rolls) = self.layer_at(run[0]) {
                runs.push(SquareRun {
                    rolls,
                    cells: run.to_vec(),
                });
            }
        }
        runs
    }

    /// In the free square that is nearest the middle of the run. If a game stops on them all, it goes in
    /// a corner.
    fn draw_label(&self, scene: &mut Scene, run: &SquareRun) {
        let middle = run.cells[run.cells.len() / 2];
        let mut cells = run.cells.clone();
        cells.sort_by_key(|cell| cell.col.abs_diff(middle.col));
        let mut below_number = 0.1;
        if !numbers_every_square(scene) {
            below_number = 0.0;
            // The first square of a row has its number, so it is tried last.
            cells.sort_by_key(|&cell| {
                (self.board.square_at(cell) as usize - 1).is_multiple_of(self.board.size.cols)
            });
        }
        let ink = self.tint_of_layer(run.rolls, scene.theme).ink();
        for offset in [Vec2::new(0.0, below_number), Vec2::new(0.27, 0.24)] {
            for &cell in &cells {
                let label = Label::new(
                    run.rolls.to_string(),
                    centre(cell) + offset,
                    NUMERAL_SIZE,
                    ink,
                )
                .within(0.8);
                let inked = label.bounds().inflate(-0.03, -0.1);
                if scene.is_free(inked) {
                    scene.claim(inked);
                    scene.on(Layer::Labels).text(label.bold());
                    return;
                }
            }
        }
    }

    fn explain(&self, scene: &mut Scene, strength: f64) {
        let mut tints = Vec::new();
        let steps = self.top.clamp(1, 32);
        for step in 0..=steps.min(self.top) {
            let tint = scene.theme.ramp(f64::from(step) / f64::from(steps));
            tints.push(scene.palette.ground.mixed(tint, strength));
        }
        scene.legend.scales.push(LegendScale {
            meaning: t!("snakes-legend-layers"),
            tints,
            low: grouped(0),
            high: grouped(self.top),
            is_numbered: self.top <= MAX_LAYERS_NUMBERED,
        });
    }

    fn explain_blank(&self, scene: &mut Scene) {
        if scene
            .area(self.board.size)
            .cells()
            .any(|cell| self.layer_at(cell).is_none())
        {
            let meaning = if self.shows_waiting {
                t!("snakes-legend-not-yet")
            } else {
                t!("snakes-legend-never")
            };
            scene.explain_tint(meaning, scene.palette.chequer);
        }
    }
}
