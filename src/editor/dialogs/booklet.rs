//! Which boards go into a booklet, and in what order.

use crate::format::{Puzzle, Workbook};
use crate::grid::Revision;

pub struct Booklet {
    boards: Vec<Listed>,
    /// A new one after each change.
    revision: Revision,
}

pub struct Listed {
    pub puzzle: Puzzle,
    pub is_chosen: bool,
}

impl Booklet {
    /// The workbook's own boards are chosen at first, and those of the other tabs are not.
    pub fn new(own: &Workbook, others: &[Workbook]) -> Self {
        let mut boards = Vec::new();
        for puzzle in own.puzzles() {
            boards.push(Listed {
                puzzle: puzzle.clone(),
                is_chosen: true,
            });
        }
        for puzzle in others.iter().flat_map(Workbook::puzzles) {
            boards.push(Listed {
                puzzle: puzzle.clone(),
                is_chosen: false,
            });
        }
        Self {
            boards,
            revision: Revision::fresh(),
        }
    }

    pub fn boards(&self) -> &[Listed] {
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
        self.chosen()
            .into_iter()
            .map(|place| self.boards[place].puzzle.clone())
            .collect()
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
