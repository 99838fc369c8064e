//! The generator's dialog: a recipe, and the board that it gives.

use crate::document::{Document, Origin};
use crate::editor::jobs::{Job, Workers};
use crate::error::Result;
use crate::format::Puzzle;
use crate::grid::Size;
use crate::kinds::KindId;
use crate::puzzle::{Anchor, Recipe, Wish};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenerateAnswer {
    UseBoard,
    MakeClassSet,
    Cancel,
}

pub struct Generated {
    pub puzzle: Puzzle,
    pub answer: Option<u64>,
    /// How long a game with dice lasts, where that is quick to work out.
    pub mean_rolls: Option<f64>,
}

pub struct Generate {
    pub size: Size,
    pub recipe: Recipe,
    /// The document's puzzle, emptied. It supplies the rules and the title.
    rules: Puzzle,
    /// The search for this size and recipe was cancelled.
    cancelled: Option<(Size, Recipe)>,
    search: Job<(Size, Recipe), Generated>,
}

impl Generate {
    pub fn new(document: &Document, seed: u64) -> Self {
        let kind = document.board().id();
        let size = document.size();
        // An example's words and ends belong to its own board.
        let is_example = matches!(document.origin, Origin::Example(_)) && !document.is_modified();
        let mut rules = if is_example {
            Puzzle::new(kind.blank(size))
        } else {
            document.puzzle().clone()
        };
        rules.board.kind_mut().clear();

        let style = kind.styles()[0];
        let recipe = Recipe {
            style,
            density: style.usual_density,
            seed,
            wish: Wish::default(),
        };
        Self {
            size,
            recipe,
            rules,
            cancelled: None,
            search: Job::default(),
        }
    }

    pub fn kind(&self) -> KindId {
        self.rules.board.id()
    }

    /// The empty board that the generator fills.
    pub fn template(&self) -> Puzzle {
        resized(self.rules.clone(), self.size)
    }

    /// The board for the recipe as it stands, or why there is none.
    pub fn result(&self) -> Option<&Result<Generated>> {
        self.search.outcome_for(&(self.size, self.recipe))
    }

    pub fn progress(&self) -> Option<f32> {
        self.search.progress()
    }

    pub fn cancel(&mut self) {
        self.cancelled = Some((self.size, self.recipe));
        self.search.cancel();
    }

    pub fn update(&mut self, workers: &mut Workers) {
        let size = self.size;
        let recipe = self.recipe;
        if self.cancelled != Some((size, recipe)) {
            let rules = self.rules.clone();
            self.search.want((size, recipe), move |progress| {
                let puzzle = resized(rules, size).generated(&recipe, progress)?;
                Ok(Generated {
                    answer: puzzle.board.answer(),
                    mean_rolls: puzzle.board.mean_rolls(),
                    puzzle,
                })
            });
        }
        self.search.poll(workers);
    }
}

fn resized(mut puzzle: Puzzle, size: Size) -> Puzzle {
    puzzle.board.kind_mut().resize(size, Anchor::default());
    puzzle
}
