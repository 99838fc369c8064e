//! The boards on which a submission is tried. All are inside the judge's limits.

use std::collections::HashSet;

use rand::SeedableRng;

use crate::built_in;
use crate::grid::{Size, Turn};
use crate::kind::MistakeVariant;
use crate::kinds::{Board, KindId};
use crate::progress::{Progress, Stopped};
use crate::random::SeededRng;

/// When no trial defeats a variant of a mistake, up to this many more random boards are tried.
const MAX_SCREENED: usize = 4000;
/// The search for a smaller failing board keeps to fewer cells than this.
const MAX_SMALLER_CELLS: usize = 150;

pub struct TrialBoard {
    pub board: Board,
    /// It is tried even when there is time for only some.
    pub is_essential: bool,
}

impl TrialBoard {
    fn new(board: Board, is_essential: bool) -> Self {
        Self {
            board,
            is_essential,
        }
    }
}

pub fn is_legal(board: &Board) -> bool {
    board.changed_fields().is_empty() && board.is_within_limits()
}

/// The judge's answer: -1 for no route.
pub fn expected(board: &Board) -> i64 {
    board.answer().map_or(-1, |answer| answer as i64)
}

/// `None` is the answer "no route".
pub fn is_wrong(answer: Option<i64>, board: &Board) -> bool {
    answer.unwrap_or(-1) != expected(board)
}

pub fn defeats(board: &Board, variant: MistakeVariant) -> bool {
    is_wrong(board.answer_of(variant), board)
}

/// The samples, empty boards, a board that defeats each variant of each mistake, and random ones,
/// by size.
pub fn all(kind: KindId, seed: u64, progress: &Progress) -> Result<Vec<TrialBoard>, Stopped> {
    let mut random = SeededRng::seed_from_u64(seed);
    let mut trials = built_in_trials(kind);
    trials.extend(trials_of_each_size(kind, &mut random));

    let mut seen = HashSet::new();
    trials.retain(|trial| is_legal(&trial.board));
    trials.retain(|trial| seen.insert(trial.board.kind().file_lines()));
    sort_by_size(&mut trials);

    for variant in kind.variants() {
        progress.check()?;
        // The first that is found is the smallest.
        if let Some(trial) = trials.iter_mut().find(|one| defeats(&one.board, variant)) {
            trial.is_essential = true;
        } else if let Some(board) = screen_for(kind, variant, &mut random) {
            trials.push(TrialBoard::new(board, true));
        }
    }
    sort_by_size(&mut trials);
    Ok(trials)
}

fn built_in_trials(kind: KindId) -> Vec<TrialBoard> {
    let mut boards = built_in::all_boards(kind);
    let transposed_boards: Vec<Board> = boards.iter().filter_map(transposed).collect();
    boards.extend(transposed_boards);

    let mut trials = Vec::new();
    for board in boards {
        trials.push(TrialBoard::new(board, true));
    }
    trials
}

/// A grid with rows and columns swapped, which defeats a search that tries the directions in the
/// other order. A board that is no grid of cells has none.
fn transposed(board: &Board) -> Option<Board> {
    board.kind().cells()?;
    let mut board = board.clone();
    board.kind_mut().turn(Turn::Clockwise);
    board.kind_mut().turn(Turn::FlipLeftRight);
    Some(board)
}

/// For each size, an empty board and some random ones.
fn trials_of_each_size(kind: KindId, random: &mut SeededRng) -> Vec<TrialBoard> {
    let sizes = kind.trial_sizes();
    let mut trials = Vec::new();
    for (index, &(size, count)) in sizes.iter().enumerate() {
        let is_smallest_or_largest = index == 0 || index + 1 == sizes.len();
        trials.push(TrialBoard::new(kind.blank(size), is_smallest_or_largest));
        for _ in 0..count {
            trials.push(TrialBoard::new(kind.blank(size).trial(random), false));
        }
    }
    trials
}

/// Tries random boards of 7 to 14 a side until one defeats the variant.
fn screen_for(kind: KindId, variant: MistakeVariant, random: &mut SeededRng) -> Option<Board> {
    for attempt in 0..MAX_SCREENED {
        let side = 7 + attempt % 8;
        let board = kind.blank(Size::new(side, side)).trial(random);
        if is_legal(&board) && defeats(&board, variant) {
            return Some(board);
        }
    }
    None
}

fn sort_by_size(trials: &mut [TrialBoard]) {
    trials.sort_by_key(|trial| trial.board.kind().size().count());
}

/// Up to `count` fresh random boards with fewer cells than this one, smallest first.
pub fn smaller_than(board: &Board, count: usize, seed: u64) -> Vec<Board> {
    let cell_limit = board.kind().size().count().min(MAX_SMALLER_CELLS);
    let mut sizes = board.id().trial_sizes();
    sizes.retain(|(size, _)| size.count() < cell_limit);
    sizes.sort_by_key(|(size, _)| size.count());

    // The seed itself would give boards that have been tried already.
    let mut random = SeededRng::seed_from_u64(!seed);
    let mut boards = Vec::new();
    for (size, _) in &sizes {
        // A tiny size has few different boards, so it needs less than its share.
        let share = count / sizes.len();
        for _ in 0..share.min(size.count().pow(2)) {
            let smaller = board.id().blank(*size).trial(&mut random);
            if is_legal(&smaller) {
                boards.push(smaller);
            }
        }
    }
    boards
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn every_variant_of_every_mistake_meets_a_legal_board_that_defeats_it() {
        for &kind in KindId::ALL.iter().filter(|kind| kind.signature().is_some()) {
            for seed in [1, 2, 3] {
                assert_trials_defeat_every_variant(kind, seed);
            }
        }
    }

    fn assert_trials_defeat_every_variant(kind: KindId, seed: u64) {
        let trials = all(kind, seed, &Progress::default()).unwrap();
        assert!(trials.len() > 700, "{}", trials.len());
        assert!(trials.iter().all(|trial| is_legal(&trial.board)));
        assert!(trials.is_sorted_by_key(|trial| trial.board.kind().size().count()));
        for variant in kind.variants() {
            let is_caught = trials
                .iter()
                .any(|trial| trial.is_essential && defeats(&trial.board, variant));
            assert!(
                is_caught,
                "{} {} with seed {seed}",
                variant.mistake.id, variant.form
            );
        }
    }
}
