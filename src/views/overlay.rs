//! The parts of a solution's picture that can be switched on and off.

/// A solution draws such a part only if `OverlaySelection::shows` it.
#[derive(Debug)]
pub struct Overlay {
    pub id: &'static str,
    pub name: fn() -> String,
    /// Whether it shows until someone switches it.
    pub at_first: bool,
    /// Whether the key of a worksheet shows it.
    pub in_key: bool,
}

impl Overlay {
    pub fn name(&self) -> String {
        (self.name)()
    }
}

/// Which overlays are shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OverlaySelection {
    /// The IDs of those that are not as they were at first.
    switched: Vec<&'static str>,
}

impl OverlaySelection {
    /// Of all the overlays of a kind, only this one.
    pub fn only(chosen: Option<&Overlay>, all: &[Overlay]) -> Self {
        let mut selection = Self::default();
        for overlay in all {
            selection.set(
                overlay,
                chosen.is_some_and(|chosen| chosen.id == overlay.id),
            );
        }
        selection
    }

    pub fn shows(&self, overlay: &Overlay) -> bool {
        let is_switched = self.switched.contains(&overlay.id);
        overlay.at_first != is_switched
    }

    pub fn set(&mut self, overlay: &Overlay, is_shown: bool) {
        self.switched.retain(|&id| id != overlay.id);
        if is_shown != overlay.at_first {
            self.switched.push(overlay.id);
            // So that two sets of the same overlays are equal.
            self.switched.sort_unstable();
        }
    }
}
