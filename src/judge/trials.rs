//! The boards on which a submission is tried. All are inside the judge's limits.

use rand::SeedableRng;

use crate::built_in;
use crate::grid::Size;
use crate::kinds::{Board, KindId};
use crate::puzzle::{Progress, Random, Stop, Turn, Variant};

/// So many boards are screened for a variant that none of the others defeats.
const MOST_SCREENED: usize = 4000;

pub fn is_legal(board: &Board) -> bool {
    board.changed_fields().is_empty() && board.kind().is_within_limits()
}

/// The judge's answer: -1 for no route.
pub fn expected(board: &Board) -> i64 {
    board.answer().map_or(-1, |answer| answer as i64)
}

pub fn defeats(board: &Board, variant: Variant) -> bool {
    board.answer_of(variant).unwrap_or(-1) != expected(board)
}

/// A grid with rows and columns swapped, which defeats a search that tries the directions in the other order.
fn transposed(board: &Board) -> Option<Board> {
    let mut board = board.kind().cells().map(|_| board.clone())?;
    [Turn::Clockwise, Turn::FlipLeftRight]
        .into_iter()
        .for_each(|turn| board.kind_mut().turn(turn));
    Some(board)
}

pub struct Trial {
    pub board: Board,
    /// It is tried even when there is time for only some.
    pub is_essential: bool,
}

/// The samples, empty boards, a board that defeats each variant of each mistake, and random ones, by size.
pub fn all(kind: KindId, seed: u64, progress: &Progress) -> Result<Vec<Trial>, Stop> {
    let (mut random, blank) = (Random::seed_from_u64(seed), kind.blank(Size::new(1, 1)));
    let mut boards = built_in::all_boards(kind);
    boards.extend(boards.iter().filter_map(transposed).collect::<Vec<_>>());
    let mut trials: Vec<Trial> = boards
        .into_iter()
        .map(|board| Trial {
            board,
            is_essential: true,
        })
        .collect();
    let sizes = blank.kind().trial_sizes();
    for (index, &(size, count)) in sizes.iter().enumerate() {
        trials.push(Trial {
            board: kind.blank(size),
            is_essential: index == 0 || index + 1 == sizes.len(),
        });
        trials.extend((0..count).map(|_| Trial {
            board: kind.blank(size).trial(&mut random),
            is_essential: false,
        }));
    }
    let mut seen = std::collections::HashSet::new();
    trials.retain(|trial| is_legal(&trial.board) && seen.insert(trial.board.kind().file_lines()));
    trials.sort_by_key(|trial| trial.board.kind().size().count());

    for variant in kind.variants() {
        progress.check()?;
        if let Some(trial) = trials
            .iter_mut()
            .find(|trial| defeats(&trial.board, variant))
        {
            trial.is_essential = true;
            continue;
        }
        let mut screened = (0..MOST_SCREENED).map(|index| {
            kind.blank(Size::new(7 + index % 8, 7 + index % 8))
                .trial(&mut random)
        });
        trials.extend(
            screened
                .find(|board| is_legal(board) && defeats(board, variant))
                .map(|board| Trial {
                    board,
                    is_essential: true,
                }),
        );
    }
    trials.sort_by_key(|trial| trial.board.kind().size().count());
    Ok(trials)
}

/// Fresh random boards with fewer cells than this one, smallest first.
pub fn smaller_than(board: &Board, count: usize, seed: u64) -> Vec<Board> {
    let mut random = Random::seed_from_u64(!seed);
    let mut sizes: Vec<Size> = board
        .kind()
        .trial_sizes()
        .into_iter()
        .map(|(size, _)| size)
        .collect();
    sizes.retain(|size| size.count() < board.kind().size().count().min(150));
    sizes.sort_by_key(|size| size.count());
    let each = count / sizes.len().max(1);
    let sizes = sizes
        .into_iter()
        .flat_map(|size| std::iter::repeat_n(size, each.min(size.count().pow(2))));
    sizes
        .map(|size| board.id().blank(size).trial(&mut random))
        .filter(is_legal)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_of_every_mistake_meets_a_legal_board_that_defeats_it() {
        for (kind, seed) in KindId::ALL
            .iter()
            .copied()
            .flat_map(|kind| [1, 2, 3].map(|seed| (kind, seed)))
        {
            let trials = all(kind, seed, &Progress::default()).unwrap();
            assert!(
                trials.len() > 700 && trials.iter().all(|trial| is_legal(&trial.board)),
                "{}",
                trials.len()
            );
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
}
