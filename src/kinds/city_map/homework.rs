//! The city map as homework: the cells to work in, and a count that is handed in.

use std::collections::BTreeMap;

use super::game::{CELL_FIELD, COUNT_BUTTON};
use super::rules::CityMap;
use crate::grid::Cell;
use crate::kind::{
    Attempt, AttemptAsGame, AttemptEnding, Exercise, GameMove, Homework, ReplayedAttempt,
};
use crate::text::{digits_of, excerpt};

/// Each cell of someone's working is checked by a count of its own, which is slow past this.
const MAX_CELLS_CHECKED: usize = 2500;

impl Homework for CityMap {
    /// Every cell that is not blocked, since where routes can go is for the student to see.
    fn exercise(&self) -> Exercise {
        let cells = self.cells.size().cells();
        Exercise::Count(cells.filter(|&cell| !self.cells.is_wall(cell)).collect())
    }

    fn replay(&self, attempt: &Attempt) -> Option<ReplayedAttempt> {
        let Attempt::Count(total, _) = attempt else {
            return None;
        };
        let ending = match digits_of(total) {
            Some(digits) => AttemptEnding::Counted(digits),
            None if total.trim().is_empty() => AttemptEnding::Unfinished,
            None => AttemptEnding::Counted(excerpt(total)),
        };
        let way = Vec::new();
        Some(ReplayedAttempt { ending, way })
    }

    /// It is lost at the first cell, row by row, whose count is wrong.
    fn in_play(&self, attempt: &Attempt) -> AttemptAsGame {
        let Attempt::Count(total, working) = attempt else {
            return AttemptAsGame::default();
        };
        let mut in_play = AttemptAsGame {
            moves: vec![GameMove::Press(COUNT_BUTTON, 0)],
            where_lost: Vec::new(),
        };
        if self.cells.size().count() > MAX_CELLS_CHECKED {
            return in_play;
        }
        let mut written: BTreeMap<Cell, &String> =
            working.iter().map(|(cell, text)| (*cell, text)).collect();
        if !total.trim().is_empty() {
            written.insert(self.cells.goal, total);
        }
        for (cell, text) in written {
            let Some(digits) =
                digits_of(text).filter(|digits| self.is_free(cell) && digits.len() < 100)
            else {
                continue;
            };
            if in_play.where_lost.is_empty() && !self.is_count_at(cell, &digits) {
                in_play.where_lost = vec![GameMove::Click(cell), GameMove::Hint];
            }
            in_play.moves.push(GameMove::Click(cell));
            in_play.moves.push(GameMove::Enter(CELL_FIELD, digits));
        }
        in_play
    }

    fn whole_answer(&self) -> Option<String> {
        Some(self.exact_count())
    }
}

impl CityMap {
    fn is_count_at(&self, cell: Cell, digits: &str) -> bool {
        let count = self.exact_count_at(cell);
        digits == count.to_string() || digits == (count % self.modulus).to_string()
    }
}
