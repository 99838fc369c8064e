//! A drawing with bounds of its own, which can be drawn again in any theme and at any zoom.

use std::sync::Arc;

use kurbo::Rect;

use super::colour::Theme;
use super::display_list::Scene;
use super::units::cell_rect;
use crate::grid::Cell;

/// A drawing that stands alone: a legend's swatch, a thumbnail, a row of dice, a chart.
#[derive(Clone)]
pub struct Picture {
    pub bounds: Rect,
    draw: Arc<dyn Fn(&mut Scene) + Send + Sync>,
}

impl Picture {
    pub fn new(bounds: Rect, draw: impl Fn(&mut Scene) + Send + Sync + 'static) -> Self {
        Self {
            bounds,
            draw: Arc::new(draw),
        }
    }

    /// A picture of the cell at the origin.
    pub fn swatch(draw: impl Fn(&mut Scene) + Send + Sync + 'static) -> Self {
        Self::new(cell_rect(Cell::ORIGIN), draw)
    }

    pub fn scene(&self, theme: Theme, zoom: f64) -> Scene {
        let mut scene = Scene::new(theme, self.bounds, zoom);
        (self.draw)(&mut scene);
        scene
    }
}
