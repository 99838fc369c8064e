//! Which boards go into a booklet, and in what order.

use crate::grid::Revision;
use crate::model::{Puzzle, Workbook};

/// A list as it was left, without its boards.
#[derive(Clone)]
pub struct BookletArrangement {
    own_ids: Vec<Revision>,
    chosen_ids: Vec<Revision>,
}

pub struct BookletList {
    boards: Vec<BookletEntry>,
    /// Of the workbook's own boards, in its own order.
    own_ids: Vec<Revision>,
    /// A new one after each change.
    revision: Revision,
}

pub struct BookletEntry {
    pub puzzle: Puzzle,
    /// It stays the same when the puzzle is edited.
    id: Revision,
    pub is_chosen: bool,
}

impl BookletList {
    /// The workbook's own boards are chosen at first, and those of the other tabs are not.
    pub fn new(own: &Workbook, others: &[Workbook]) -> Self {
        let mut boards = listed(own, true);
        let own_ids = boards.iter().map(|board| board.id).collect();
        for other in others {
            boards.extend(listed(other, false));
        }
        Self {
            boards,
            own_ids,
            revision: Revision::fresh(),
        }
    }

    pub fn arrangement(&self) -> BookletArrangement {
        BookletArrangement {
            own_ids: self.own_ids.clone(),
            chosen_ids: self.chosen_boards().map(|board| board.id).collect(),
        }
    }

    /// If the workbook has been rearranged since, its new order wins.
    pub fn arrange(&mut self, earlier: &BookletArrangement) {
        if earlier.own_ids != self.own_ids {
            return;
        }
        let mut rest = std::mem::take(&mut self.boards);
        for &id in &earlier.chosen_ids {
            if let Some(place) = rest.iter().position(|board| board.id == id) {
                self.boards.push(rest.remove(place));
            }
        }
        let chosen_count = self.boards.len();
        self.boards.append(&mut rest);
        self.choose(0..chosen_count, true);
        self.choose(chosen_count..self.boards.len(), false);
    }

    pub fn boards(&self) -> &[BookletEntry] {
        &self.boards
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The places in the list of those that are chosen.
    pub fn chosen(&self) -> Vec<usize> {
        (0..self.boards.len())
            .filter(|&place| self.boards[place].is_chosen)
            .collect()
    }

    pub fn chosen_puzzles(&self) -> Vec<Puzzle> {
        self.chosen_boards()
            .map(|board| board.puzzle.clone())
            .collect()
    }

    pub fn chosen_boards(&self) -> impl Iterator<Item = &BookletEntry> {
        self.boards.iter().filter(|board| board.is_chosen)
    }

    pub fn choose(&mut self, places: impl IntoIterator<Item = usize>, is_chosen: bool) {
        for place in places {
            self.boards[place].is_chosen = is_chosen;
        }
        self.revision = Revision::fresh();
    }

    pub fn move_board(&mut self, from: usize, to: usize) {
        let board = self.boards.remove(from);
        self.boards.insert(to, board);
        self.revision = Revision::fresh();
    }
}

fn listed(workbook: &Workbook, is_chosen: bool) -> Vec<BookletEntry> {
    let mut boards = Vec::new();
    for (index, puzzle) in workbook.puzzles().enumerate() {
        boards.push(BookletEntry {
            puzzle: puzzle.clone(),
            id: workbook.id_of(index),
            is_chosen,
        });
    }
    boards
}
