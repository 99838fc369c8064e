//! A drawing with bounds of its own, which can be drawn again in any theme and at any zoom.

use std::sync::Arc;

use kurbo::Rect;

use super::colour::Theme;
use super::display_list::Scene;

/// A drawing that stands alone: a thumbnail, a row of dice, a chart.
#[derive(Clone)]
pub struct Picture {
    pub bounds: Rect,
    /// It is a part of a larger drawing, and what lies outside its bounds must be cut off.
    pub is_cropped: bool,
    draw: Arc<dyn Fn(&mut Scene) + Send + Sync>,
}

impl Picture {
    pub fn new(bounds: Rect, draw: impl Fn(&mut Scene) + Send + Sync + 'static) -> Self {
        Self {
            bounds,
            is_cropped: false,
            draw: Arc::new(draw),
        }
    }

    pub fn cropped_to(mut self, bounds: Rect) -> Self {
        self.bounds = bounds;
        self.is_cropped = true;
        self
    }

    /// Without ornament. See `Scene::is_plain`.
    pub fn plain(&self) -> Self {
        let draw = self.draw.clone();
        Self {
            draw: Arc::new(move |scene| {
                scene.is_plain = true;
                draw(scene);
            }),
            ..*self
        }
    }

    pub fn scene(&self, theme: Theme, zoom: f64, text_scale: f64) -> Scene {
        let mut scene = Scene::new(theme, self.bounds, zoom);
        scene.text_scale = text_scale;
        (self.draw)(&mut scene);
        scene
    }
}
