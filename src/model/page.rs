//! One page of a lesson.

use super::comment::Comment;
use super::view_spec::ViewSpec;
use crate::grid::Size;
use crate::kinds::Board;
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
    /// For whoever presents. No link, slide or homework page holds them.
    pub notes: String,
    pub parts: PageParts,
    pub annotations: Vec<Annotation>,
    /// The part of the board that is in view. With none, all of it.
    pub zoom: Option<Rect>,
    pub comments: Vec<Comment>,
}

/// What a page shows besides its caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageParts {
    /// Without it, the page is text alone.
    pub board: bool,
    /// The answer in words, and beside a mistake the right one.
    pub answer: bool,
    /// What the view has to say: its sentences, pseudocode and queue.
    pub explanation: bool,
}

impl PageParts {
    pub const ALL: Self = Self {
        board: true,
        answer: true,
        explanation: true,
    };
}

impl Page {
    pub fn new(puzzle: usize, spec: ViewSpec) -> Self {
        Self {
            puzzle,
            spec,
            caption: String::new(),
            notes: String::new(),
            parts: PageParts::ALL,
            annotations: Vec::new(),
            zoom: None,
            comments: Vec::new(),
        }
    }

    /// Makes it text alone.
    pub fn remove_board(&mut self) {
        self.parts.board = false;
        self.spec = ViewSpec::Question;
    }

    /// What it shows, in a few words.
    pub fn name(&self, board: &Board) -> String {
        if self.parts.board {
            self.spec.name(board)
        } else {
            t!("page-text-alone")
        }
    }

    /// An answer's own words spell it out, so they go with it.
    pub fn shows_explanation(&self) -> bool {
        let is_answer = matches!(self.spec, ViewSpec::Answer { .. });
        self.parts.board && self.parts.explanation && (self.parts.answer || !is_answer)
    }

    /// A scale of tints ends at the answer, or near it, so it would give that away.
    pub fn hides_scales(&self) -> bool {
        !self.parts.answer
            || matches!(
                self.spec,
                ViewSpec::Step { .. } | ViewSpec::Comparison { step: Some(_), .. }
            )
    }

    /// Says so if one of its annotations is no longer on the board.
    pub fn lost_annotation(&self, size: Size) -> Option<String> {
        let is_any_off = self.annotations.iter().any(|drawn| drawn.is_off(size));
        is_any_off.then(|| t!("gone-mark"))
    }
}
