//! The views of a solved board among which a designer picks one.

use super::view_spec::ViewSpec;
use crate::kind::{Algorithm, Analysis};
use crate::kinds::KindId;
use crate::text::t;
use crate::views::{Overlay, OverlaySelection};

#[derive(Clone, Copy, Debug)]
pub enum DesignView {
    /// The answer, with one of its overlays or with none.
    Answer(Option<&'static Overlay>),
    Analysis(&'static Analysis),
}

impl DesignView {
    /// The first is the one that a board shows until another is picked.
    pub fn all(kind: KindId) -> Vec<Self> {
        let mut views = Vec::new();
        if !kind.overlays().iter().any(|overlay| overlay.at_first) {
            views.push(Self::Answer(None));
        }
        views.extend(
            kind.overlays()
                .iter()
                .map(|overlay| Self::Answer(Some(overlay))),
        );
        views.extend(kind.analyses().iter().map(Self::Analysis));
        views
    }

    /// The place in `all` of the view that a spec shows, or comes nearest to.
    pub fn position(kind: KindId, spec: &ViewSpec) -> Option<usize> {
        let views = Self::all(kind);
        let found = views.iter().position(|view| match (view, spec) {
            (Self::Answer(Some(overlay)), ViewSpec::Answer { overlays, .. }) => {
                overlays.shows(overlay)
            }
            (Self::Analysis(own), ViewSpec::Analysis { analysis, .. }) => own == analysis,
            _ => false,
        });
        found.or(matches!(spec, ViewSpec::Answer { .. }).then_some(0))
    }
}

#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "for the window"))]
impl DesignView {
    pub fn spec(self, kind: KindId, algorithm: &'static Algorithm) -> ViewSpec {
        match self {
            Self::Answer(overlay) => ViewSpec::Answer {
                algorithm,
                overlays: OverlaySelection::only(overlay, kind.overlays()),
            },
            Self::Analysis(analysis) => ViewSpec::Analysis { analysis, seed: 0 },
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Answer(Some(overlay)) => overlay.name(),
            Self::Answer(None) => t!("view-route"),
            Self::Analysis(analysis) => analysis.name(),
        }
    }

    pub fn short_name(self) -> String {
        match self {
            Self::Answer(_) => self.name(),
            Self::Analysis(analysis) => (analysis.short_name)(),
        }
    }
}
