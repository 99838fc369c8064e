//! The generator's dialog without its window: an order, and the board that it gives.

use super::Editor;
use super::jobs::{Job, Workers};
use super::tab::{Origin, Tab};
use crate::format::Puzzle;
use crate::grid::Size;
use crate::puzzle::{Anchor, Recipe, Wish, fresh_seed};

pub struct Generated {
    pub puzzle: Puzzle,
    pub answer: Option<u64>,
    /// How long a game with dice lasts, where that is quick to work out.
    pub mean_rolls: Option<f64>,
}

pub struct Generating {
    pub size: Size,
    pub order: Recipe,
    /// The tab's puzzle, emptied. It supplies the rules and the title.
    rules: Puzzle,
    /// The search for this size and order was cancelled.
    cancelled: Option<(Size, Recipe)>,
    search: Job<(Size, Recipe), Result<Generated, String>>,
}

impl Generating {
    pub fn new(tab: &Tab) -> Self {
        let (mut rules, kind) = (tab.puzzle().clone(), tab.board());
        // An example's words and ends belong to its own board.
        if matches!(tab.origin, Origin::Example(_)) && !tab.is_modified() {
            rules = Puzzle::new(rules.board.id().blank(kind.size()));
        }
        rules.board.kind_mut().clear();
        let style = rules.board.id().styles()[0];
        let order = Recipe {
            style,
            density: style.usual_density,
            seed: fresh_seed(),
            wish: Wish::default(),
        };
        Self {
            size: kind.size(),
            order,
            rules,
            cancelled: None,
            search: Job::default(),
        }
    }

    pub fn kind(&self) -> crate::kinds::KindId {
        self.rules.board.id()
    }

    /// Whether its games have a length, which can be wished for.
    pub fn has_dice(&self) -> bool {
        self.kind().info().has_dice
    }

    /// Makes the empty board that the generator fills, which is work for a worker if it is large.
    pub(super) fn template(&self) -> impl FnOnce() -> Puzzle + Send + use<> {
        let (mut puzzle, size) = (self.rules.clone(), self.size);
        move || {
            puzzle.board.kind_mut().resize(size, Anchor::default());
            puzzle
        }
    }

    /// The board for the order as it stands, or a sentence on why there is none.
    pub fn result(&self) -> Option<&Result<Generated, String>> {
        self.search
            .latest()
            .filter(|(key, _)| **key == (self.size, self.order))
            .map(|(_, result)| result)
    }

    pub fn progress(&self) -> Option<f32> {
        self.search.progress()
    }

    pub fn cancel(&mut self) {
        self.cancelled = Some((self.size, self.order));
        self.search.cancel();
    }

    pub fn update(&mut self, workers: &mut Workers) {
        let (key, order, template) = ((self.size, self.order), self.order, self.template());
        if self.cancelled != Some(key) {
            self.search.want(key, move |progress| {
                let puzzle = super::jobs::split(template().generated(&order, progress))?
                    .map_err(|error| error.to_string());
                let mean_rolls = |puzzle: &Puzzle| puzzle.board.mean_rolls();
                Ok(puzzle.map(|puzzle| Generated {
                    answer: puzzle.board.answer(),
                    mean_rolls: mean_rolls(&puzzle),
                    puzzle,
                }))
            });
        }
        self.search.poll(workers);
    }
}

impl Editor {
    /// Puts the generated board in the tab as one step, and closes the dialog. Does nothing if there is none.
    pub fn use_generated(&mut self) {
        let Some(Ok(generated)) = self.generating.as_ref().and_then(Generating::result) else {
            return;
        };
        let puzzle = generated.puzzle.clone();
        if let Some(tab) = self.tab_mut() {
            tab.history.edit(|current| *current = puzzle);
        }
        self.generating = None;
    }
}
