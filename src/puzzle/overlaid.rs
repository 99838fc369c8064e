//! A view as it lies over its board: with the overlays that are shown, and dimmed if it is old.

use std::sync::Arc;

use super::block::Block;
use super::kind::Kind;
use super::overlay::Overlays;
use super::view::View;
use crate::scene::Scene;

const STALE_OPACITY: f64 = 0.35;

/// By default, nothing: the bare board.
#[derive(Clone, Default)]
pub struct Overlaid {
    pub view: Option<Arc<dyn View>>,
    pub overlays: Overlays,
    /// Computed for an older board.
    pub is_stale: bool,
}

impl Overlaid {
    pub fn of(view: Arc<dyn View>) -> Self {
        Self {
            view: Some(view),
            ..Self::default()
        }
    }

    pub fn with_overlays(self, overlays: &Overlays) -> Self {
        Self {
            overlays: overlays.clone(),
            ..self
        }
    }
    /// Itself, or nothing if it is for an older board.
    pub fn unless_stale(self) -> Self {
        if self.is_stale { Self::default() } else { self }
    }

    pub fn panel(&self) -> Vec<Block> {
        match &self.view {
            Some(view) => view.panel(&self.overlays),
            None => Vec::new(),
        }
    }

    /// Draws the view and the board.
    pub fn draw(&self, board: &dyn Kind, scene: &mut Scene) {
        scene.crowded = false;
        if let Some(view) = &self.view {
            scene.crowded = view.crowds(&self.overlays);
            let opacity = if self.is_stale { STALE_OPACITY } else { 1.0 };
            scene.faded(opacity, |scene| view.draw(scene, &self.overlays));
        }
        board.draw(scene);
    }
}
