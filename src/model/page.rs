//! One page of a lesson.

use super::comment::Comment;
use super::view_spec::ViewSpec;
use crate::grid::Size;
use crate::scene::Rect;
use crate::text::t;
use crate::views::Annotation;

/// In characters.
pub const MAX_CAPTION_LENGTH: usize = 1000;

pub const MAX_ANNOTATIONS: usize = 200;

/// What to show of one of the puzzles, and what to say of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// From 0.
    pub puzzle: usize,
    pub spec: ViewSpec,
    pub caption: String,
    pub annotations: Vec<Annotation>,
    /// The part of the board that is in view. With none, all of it.
    pub zoom: Option<Rect>,
    pub comments: Vec<Comment>,
}

impl Page {
    pub fn new(puzzle: usize, spec: ViewSpec) -> Self {
        Self {
            puzzle,
            spec,
            caption: String::new(),
            annotations: Vec::new(),
            zoom: None,
            comments: Vec::new(),
        }
    }

    /// Says so if one of its annotations is no longer on the board.
    pub fn lost_annotation(&self, size: Size) -> Option<String> {
        let is_any_off = self.annotations.iter().any(|drawn| drawn.is_off(size));
        is_any_off.then(|| t!("gone-mark"))
    }
}
