//! Undo and redo, as a list of whole states. States share every puzzle and every chunk that they
//! have in common.

use std::collections::VecDeque;

use super::puzzle::Puzzle;
use super::workbook::Workbook;
use crate::error::{Error, Result};
use crate::grid::Revision;

/// The oldest steps are dropped once the history holds more than this.
const MAX_BYTES: usize = 256 << 20;

struct HistoryState {
    workbook: Workbook,
    revision: Revision,
    /// The puzzle on show just before the step that led here, and just after it. Undo and redo go
    /// back to these, so that what they change can be seen.
    shown_before: usize,
    shown_after: usize,
    /// What it holds beyond the state before it.
    bytes: usize,
}

pub struct History {
    states: VecDeque<HistoryState>,
    at: usize,
    /// Which puzzle is on show. Turning to another is no step.
    current: usize,
    /// While this is set, edits of the same name join the last step.
    open_step: Option<&'static str>,
    max_bytes: usize,
    /// Why an edit was not made, until the user has been told.
    pub refusal: Option<Error>,
}

impl History {
    pub fn new(workbook: impl Into<Workbook>) -> Self {
        let first = HistoryState {
            workbook: workbook.into(),
            revision: Revision::fresh(),
            shown_before: 0,
            shown_after: 0,
            bytes: 0,
        };
        Self {
            states: [first].into(),
            at: 0,
            current: 0,
            open_step: None,
            max_bytes: MAX_BYTES,
            refusal: None,
        }
    }

    pub fn workbook(&self) -> &Workbook {
        &self.states[self.at].workbook
    }

    pub fn current(&self) -> usize {
        self.current
    }

    /// The puzzle on show.
    pub fn puzzle(&self) -> &Puzzle {
        self.workbook().puzzle(self.current)
    }

    pub fn revision(&self) -> Revision {
        self.states[self.at].revision
    }

    pub fn board_revision(&self) -> Revision {
        self.workbook().board_revision(self.current)
    }

    /// Shows another puzzle, or the last if there is no such one.
    pub fn turn_to(&mut self, index: usize) {
        let index = index.min(self.workbook().count() - 1);
        if index != self.current {
            self.end_step();
            self.current = index;
        }
    }

    /// Names the step that led here. It stays the same while a drag adds to that step.
    pub fn step(&self) -> Option<Revision> {
        let before = self.at.checked_sub(1)?;
        Some(self.states[before].revision)
    }

    /// Changes the puzzle on show, as one step.
    pub fn edit(&mut self, change: impl FnOnce(&mut Puzzle)) {
        self.end_step();
        self.extend("", change);
        self.end_step();
    }

    /// Changes the puzzle on show. The change joins the one before it, if that had the same name and
    /// its step was not ended.
    pub fn extend(&mut self, name: &'static str, change: impl FnOnce(&mut Puzzle)) {
        let mut puzzle = self.puzzle().clone();
        change(&mut puzzle);
        if puzzle != *self.puzzle() {
            let current = self.current;
            self.extend_workbook(name, |workbook| workbook.replace(current, puzzle));
        }
    }

    /// Changes the workbook as one step, unless `change` fails, and then shows this puzzle.
    pub fn edit_workbook(
        &mut self,
        then_show: usize,
        change: impl FnOnce(&mut Workbook) -> Result<()>,
    ) -> Result<()> {
        let mut workbook = self.workbook().clone();
        change(&mut workbook)?;
        self.check_size(&workbook)?;
        self.end_step();
        self.record("", workbook, then_show);
        self.end_step();
        Ok(())
    }

    /// As `edit_workbook`, for a change that cannot fail and turns to no other puzzle.
    pub fn change_workbook(&mut self, change: impl FnOnce(&mut Workbook)) {
        self.end_step();
        self.extend_workbook("", change);
        self.end_step();
    }

    /// As `extend`, for the workbook's own words and pages.
    pub fn extend_workbook(&mut self, name: &'static str, change: impl FnOnce(&mut Workbook)) {
        let mut workbook = self.workbook().clone();
        change(&mut workbook);
        match self.check_size(&workbook) {
            Ok(()) => self.record(name, workbook, self.current),
            Err(error) => self.refusal = Some(error),
        }
    }

    /// A file that was opened at the very limit can still be drawn in, and made smaller.
    fn check_size(&self, edited: &Workbook) -> Result<()> {
        if edited.file_bytes() <= self.workbook().file_bytes() {
            return Ok(());
        }
        edited.check_file_size()
    }

    fn record(&mut self, name: &'static str, workbook: Workbook, then_show: usize) {
        let shown_before = self.current;
        let shown_after = then_show.min(workbook.count() - 1);
        self.current = shown_after;
        if workbook == *self.workbook() {
            return;
        }
        // The open step is replaced. Either way, what could be redone is gone.
        if self.open_step == Some(name) {
            self.at -= 1;
        }
        self.states.truncate(self.at + 1);
        // A drag that ends where it began is no step at all.
        if workbook == *self.workbook() {
            self.open_step = None;
            return;
        }
        let bytes = size_of::<HistoryState>() + workbook.bytes_beyond(self.workbook());
        self.states.push_back(HistoryState {
            workbook,
            revision: Revision::fresh(),
            shown_before,
            shown_after,
            bytes,
        });
        self.at += 1;
        self.open_step = Some(name);
        self.keep_to_budget();
    }

    /// The last step can always be undone, however large it is.
    fn keep_to_budget(&mut self) {
        let mut total: usize = self.states.iter().map(|state| state.bytes).sum();
        while total > self.max_bytes && self.at > 1 {
            total -= self.states[0].bytes;
            self.states.pop_front();
            self.at -= 1;
        }
    }

    /// Takes the titles, notes and captions of a translation of the same boards. It is no undo step,
    /// and does nothing once there has been an edit.
    pub fn reword(&mut self, worded: &Workbook) {
        if self.states.len() > 1 {
            return;
        }
        let workbook = &mut self.states[0].workbook;
        workbook.title.clone_from(&worded.title);
        for (index, puzzle) in worded.puzzles().enumerate() {
            workbook.replace(index, puzzle.clone());
        }
        for (index, page) in worded.pages().iter().enumerate() {
            workbook.page_mut(index).caption.clone_from(&page.caption);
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
            self.current = self.states[self.at].shown_before;
            self.at -= 1;
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if self.can_redo() {
            self.at += 1;
            self.current = self.states[self.at].shown_after;
        }
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::grid::{Cell, Size};
    use crate::kinds::KindId;
    use crate::tiles::Tile;

    #[test]
    fn the_budget_drops_the_oldest_steps_and_keeps_many_small_ones() {
        let mut history = History::new(Puzzle::new(KindId::RaceTrack.blank(Size::new(1024, 1024))));
        history.max_bytes = 4 << 20;
        for col in 0..500 {
            history.edit(|puzzle| {
                let cells = puzzle.board.kind_mut().cells_mut().unwrap();
                cells.tiles.set(Cell::new(1, col), Tile::Wall);
            });
        }
        assert_eq!(history.at, 500);
        for _ in 0..10 {
            history.edit(|puzzle| puzzle.board.kind_mut().cells_mut().unwrap().invert());
        }
        assert!((1..=4).contains(&history.at), "{}", history.at);
    }
}
