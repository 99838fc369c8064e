//! An algorithm, right or wrong, as code outside its kind sees it.

use std::any::Any;
use std::sync::Arc;

use super::by_id::compare_by_id;
use super::solution::{Fault, Solution, SolutionDetail};
use crate::playback::{PlaybackFrame, SeekTarget, Timeline};
use crate::progress::{Progress, Stopped};
use crate::text::t;
use crate::views::{CodeLine, PanelBlock};

/// A line of pseudocode, after the tags of the steps that light it (with spaces between them). The
/// lines are the body of a Python function, which a test runs.
pub type PseudocodeLine = (&'static str, &'static str);

pub struct Algorithm {
    /// As on the command line. No two kinds share one.
    pub id: &'static str,
    pub name: fn() -> String,
    /// How it works; for a mistake, why it is tempting and where it breaks.
    pub about: fn() -> String,
    pub pseudocode: &'static [PseudocodeLine],
    /// For a mistake, the puzzle file of a small board on which it is wrong.
    pub defeated_by: Option<&'static str>,
    pub solver: &'static dyn AnySolver,
}

/// What a `Solver` of any kind can do. Kinds do not implement it themselves.
pub trait AnySolver: Sync {
    fn solve(
        &self,
        board: &dyn Any,
        detail: SolutionDetail,
        progress: &Progress,
    ) -> Result<Arc<dyn Solution>, Stopped>;

    /// `None` past `MAX_PLAYBACK_STEPS`.
    fn timeline(&self, board: &dyn Any, progress: &Progress) -> Result<Option<Timeline>, Stopped>;

    /// `None` if the algorithm ends before it gets there. `top` is the timeline's.
    fn frame(
        &self,
        board: &dyn Any,
        algorithm: &Algorithm,
        seek: SeekTarget,
        top: u64,
        progress: &Progress,
    ) -> Result<Option<PlaybackFrame>, Stopped>;

    /// Where a mistake whose answer is wrong on this board went wrong, if the kind can tell.
    fn fault(&self, board: &dyn Any, progress: &Progress) -> Result<Option<Fault>, Stopped>;

    /// In how many forms people write it. Form 0 is the one that is played back.
    fn form_count(&self) -> usize;

    /// `None` is no route, or a loop.
    fn answer_of_form(&self, board: &dyn Any, form: usize) -> Option<i64>;
}

/// One of the forms in which people write a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MistakeVariant {
    pub mistake: &'static Algorithm,
    pub form: usize,
}

impl Algorithm {
    pub fn is_mistake(&self) -> bool {
        self.defeated_by.is_some()
    }

    pub fn name(&self) -> String {
        (self.name)()
    }

    /// The name, marked as a mistake if it is one.
    pub fn label(&self) -> String {
        if self.is_mistake() {
            t!("mistake-label", name = self.name())
        } else {
            self.name()
        }
    }

    pub fn about(&self) -> String {
        (self.about)()
    }

    /// The pseudocode, with the lines of a step lit.
    pub fn lit_pseudocode(&self, step_tag: &str) -> PanelBlock {
        let mut lines = Vec::new();
        for &(tags, text) in self.pseudocode {
            let is_lit = tags.split(' ').any(|tag| tag == step_tag);
            lines.push(CodeLine { text, is_lit });
        }
        PanelBlock::Code(lines)
    }
}

compare_by_id!(Algorithm);
