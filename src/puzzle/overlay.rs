//! The parts of a solution's picture that can be switched on and off.

use crate::scene::Scene;

/// What is said about an overlay. Code outside a kind names one of its overlays by this.
#[derive(Debug)]
pub struct OverlayInfo {
    pub id: &'static str,
    pub name: fn() -> String,
    /// Whether it shows until someone switches it.
    pub at_first: bool,
    /// Whether the key of a worksheet shows it.
    pub in_key: bool,
}

impl OverlayInfo {
    pub fn name(&self) -> String {
        (self.name)()
    }
}

/// One part of the picture of a solution of type `S`.
pub struct Overlay<S> {
    pub info: OverlayInfo,
    pub draw: fn(&S, &mut Scene),
}

/// Which overlays are shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlays {
    /// The IDs of those that are not as they were at first.
    switched: Vec<&'static str>,
}

impl Overlays {
    pub fn shows(&self, overlay: &OverlayInfo) -> bool {
        let is_switched = self.switched.contains(&overlay.id);
        if is_switched {
            !overlay.at_first
        } else {
            overlay.at_first
        }
    }

    pub fn set(&mut self, overlay: &OverlayInfo, is_shown: bool) {
        self.switched.retain(|&id| id != overlay.id);
        if is_shown != overlay.at_first {
            self.switched.push(overlay.id);
            // So that two sets of the same overlays are equal.
            self.switched.sort_unstable();
        }
    }

    /// Draws those of `all` that are shown.
    pub fn draw<S>(&self, all: &[Overlay<S>], solution: &S, scene: &mut Scene) {
        for overlay in all {
            if self.shows(&overlay.info) {
                (overlay.draw)(solution, scene);
            }
        }
    }
}
