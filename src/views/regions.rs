//! Outlines round regions of cells, and the bands that turn a range of numbers into a few regions.

use crate::grid::{Cell, Heading, Size};
use crate::scene::{
    Colour, Layer, LegendScale, Point, Rect, Scene, Stroke, Theme, cell_rect, centre,
};
use crate::text::{grouped, t};

/// With more cells in sight than this, the change of tint is outline enough.
const MAX_CELLS_OUTLINED: usize = 128 * 128;
const MAX_BANDS: u64 = 8;

/// Numbers from 0 up, in bands of one round width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueBands {
    width: u64,
    count: u64,
}

impl ValueBands {
    pub fn up_to(highest: u64) -> Self {
        let mut power = 1;
        loop {
            for width in [power, 2 * power, 5 * power] {
                let count = highest / width + 1;
                if count <= MAX_BANDS {
                    return Self { width, count };
                }
            }
            power *= 10;
        }
    }

    pub fn band_of(self, number: u64) -> u64 {
        (number / self.width).min(self.count - 1)
    }

    pub fn tint(self, number: u64, theme: Theme) -> Colour {
        theme.ramp(self.band_of(number) as f64 / (self.count - 1).max(1) as f64)
    }

    pub fn explain(self, scene: &mut Scene, meaning: String) {
        let tints = (0..self.count)
            .map(|band| self.tint(band * self.width, scene.theme))
            .collect();
        scene.legend.scales.push(LegendScale {
            meaning,
            tints,
            low: grouped(0),
            high: grouped(self.count * self.width),
            is_numbered: false,
        });
    }
}

/// Draws a line wherever two neighbours lie in different regions. A cell in none has no lines.
pub fn draw_borders<Region: PartialEq>(
    scene: &mut Scene,
    size: Size,
    stroke: Stroke,
    region_of: impl Fn(Cell) -> Option<Region>,
) {
    let seen = scene.area(size);
    if seen.size().count() > MAX_CELLS_OUTLINED {
        return;
    }
    scene.on(Layer::Terrain);
    for cell in seen.cells() {
        let Some(region) = region_of(cell) else {
            continue;
        };
        let Rect { x0, y0, x1, y1 } = cell_rect(cell);
        let edges = [
            (Heading::Right, Rect::new(x1, y0, x1, y1)),
            (Heading::Down, Rect::new(x0, y1, x1, y1)),
        ];
        for (heading, edge) in edges {
            if let Some(neighbour) = size.step(cell, heading)
                && region_of(neighbour).is_some_and(|other| other != region)
            {
                let half = stroke.width / 2.0;
                scene.rect(edge.inflate(half, half), 0.0, stroke.colour);
            }
        }
    }
}

/// With more cells in sight than this, a frontier is only a tint.
pub fn can_mark_each_cell(scene: &Scene, size: Size) -> bool {
    scene.area(size).size().count() <= MAX_CELLS_OUTLINED
}

/// A cell that waits in the queue. It is round, so that it is not taken for a wall in greyscale.
pub fn draw_waiting(scene: &mut Scene, at: Point, radius: f64) {
    let palette = scene.palette;
    let rim = Stroke::new(scene.pixels(1.0), palette.ground);
    let radius = scene.pixels(4.5).max(radius);
    scene.on(Layer::Route);
    scene.circle(at, radius, palette.accent, rim);
}

pub fn explain_waiting(scene: &mut Scene) {
    scene.explain(t!("legend-waiting"), |key| {
        draw_waiting(key, centre(Cell::ORIGIN), 0.45)
    });
}
