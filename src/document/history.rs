//! Undo and redo, as a list of whole states. States share every chunk that they have in common.

use std::collections::VecDeque;

use crate::format::Puzzle;
use crate::grid::Revision;

/// The oldest steps are dropped once the history holds more than this.
const BUDGET_BYTES: usize = 256 << 20;

struct State {
    puzzle: Puzzle,
    revision: Revision,
    /// Stays the same when only the title or the notes change.
    board_revision: Revision,
    /// What it holds beyond the state before it.
    bytes: usize,
}

pub struct History {
    states: VecDeque<State>,
    at: usize,
    /// While this is set, edits of the same name join the last step.
    open_step: Option<&'static str>,
    budget_bytes: usize,
}

impl History {
    pub fn new(puzzle: Puzzle) -> Self {
        let first = State {
            puzzle,
            revision: Revision::fresh(),
            board_revision: Revision::fresh(),
            bytes: 0,
        };
        Self {
            states: [first].into(),
            at: 0,
            open_step: None,
            budget_bytes: BUDGET_BYTES,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.states[self.at].puzzle
    }

    pub fn revision(&self) -> Revision {
        self.states[self.at].revision
    }

    pub fn board_revision(&self) -> Revision {
        self.states[self.at].board_revision
    }

    /// Names the step that led here. It stays the same while a drag adds to that step.
    pub fn step(&self) -> Option<Revision> {
        let before = self.at.checked_sub(1)?;
        Some(self.states[before].revision)
    }

    /// Makes a change as one step.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        self.end_step();
        self.extend("", change);
        self.end_step();
    }

    /// Makes a change that joins the one before it, if that had the same name and its step was not
    /// ended.
    pub fn extend(&mut self, name: &'static str, change: impl FnOnce(&mut Puzzle)) {
        let mut puzzle = self.puzzle().clone();
        change(&mut puzzle);
        if puzzle == *self.puzzle() {
            return;
        }
        let board_revision = if puzzle.board == self.puzzle().board {
            self.board_revision()
        } else {
            Revision::fresh()
        };

        // The open step is replaced. Either way, what could be redone is gone.
        if self.open_step == Some(name) {
            self.at -= 1;
        }
        self.states.truncate(self.at + 1);
        // A drag that ends where it began is no step at all.
        if puzzle == *self.puzzle() {
            self.open_step = None;
            return;
        }

        let board_bytes = puzzle.board.kind().bytes_beyond(self.puzzle().board.kind());
        let bytes = size_of::<State>() + puzzle.title.len() + puzzle.notes.len() + board_bytes;
        self.states.push_back(State {
            puzzle,
            revision: Revision::fresh(),
            board_revision,
            bytes,
        });
        self.at += 1;
        self.open_step = Some(name);
        self.keep_to_budget();
    }

    /// The last step can always be undone, however large it is.
    fn keep_to_budget(&mut self) {
        let mut total: usize = self.states.iter().map(|state| state.bytes).sum();
        while total > self.budget_bytes && self.at > 1 {
            total -= self.states[0].bytes;
            self.states.pop_front();
            self.at -= 1;
        }
    }

    /// Takes the title and notes of `worded`, if there has never been an edit, without making that
    /// one.
    pub fn reword(&mut self, worded: Puzzle) {
        if self.states.len() == 1 {
            self.states[0].puzzle.title = worded.title;
            self.states[0].puzzle.notes = worded.notes;
        }
    }

    pub fn end_step(&mut self) {
        self.open_step = None;
    }

    /// Takes back the step that is being made, as if it had never begun.
    pub fn abandon_step(&mut self) {
        if self.open_step.is_some() {
            self.undo();
            self.states.truncate(self.at + 1);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.states.len()
    }

    pub fn undo(&mut self) {
        self.end_step();
        if self.can_undo() {
            self.at -= 1;
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if self.can_redo() {
            self.at += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Size};
    use crate::kinds::KindId;
    use crate::puzzle::Tile;

    #[test]
    fn the_budget_drops_the_oldest_steps_and_keeps_many_small_ones() {
        let mut history = History::new(Puzzle::new(KindId::RaceTrack.blank(Size::new(1024, 1024))));
        history.budget_bytes = 4 << 20;
        let depth = |history: &History| history.at;
        for col in 0..500 {
            history.edit(|puzzle| {
                puzzle
                    .board
                    .kind_mut()
                    .cells_mut()
                    .unwrap()
                    .tiles
                    .set(Cell::new(1, col), Tile::Wall)
            });
        }
        assert_eq!(depth(&history), 500);
        for _ in 0..10 {
            history.edit(|puzzle| puzzle.board.kind_mut().cells_mut().unwrap().invert());
        }
        assert!((1..=4).contains(&depth(&history)), "{}", depth(&history));
    }
}
