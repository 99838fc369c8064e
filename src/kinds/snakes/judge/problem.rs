//! Snakes and ladders as LeetCode judges it.

use crate::grid::{ResizeAnchor, Size};
use crate::kind::{Algorithm, CodingSlip, JudgeProblem, JudgeSite, Kind, Signature, downcast};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::kinds::snakes::solve::CHAIN_JUMPS;
use crate::random::{SeededRng, happens, pick};
use crate::text::t;
use crate::tiles::in_ever_smaller_groups;

/// The percentages of squares that start a jump. Each trial draws one.
const DENSITIES: [u32; 4] = [6, 15, 30, 70];
/// The percentages of jumps that are kept from leading up. Each trial draws one.
const SNAKE_BIASES: [u32; 3] = [0, 0, 90];

pub const PROBLEM: JudgeProblem<SnakesAndLadders> = JudgeProblem {
    signature: Signature {
        function: "snakesAndLadders",
        takes_size: false,
        matrix_with_underscores: "board",
        matrix_in_camel_case: "board",
        site: JudgeSite::LEETCODE,
    },
    reuses_process: true,
    is_within_limits,
    trial_sizes,
    trial,
    hard_trials: &[],
    simplifications,
    slips: &[
        CodingSlip {
            id: "five-faces",
            name: || t!("slip-five-faces"),
            about: || t!("slip-five-faces-about"),
            answer: |board| with_die(downcast(board), 5),
        },
        CodingSlip {
            id: "seven-faces",
            name: || t!("slip-seven-faces"),
            about: || t!("slip-seven-faces-about"),
            answer: |board| with_die(downcast(board), 7),
        },
    ],
    trapped_mistake,
};

fn is_within_limits(board: &SnakesAndLadders) -> bool {
    let Size { rows, cols } = board.size;
    rows == cols
        && (2..=20).contains(&rows)
        && board.jump(1).is_none()
        && board.jump(board.last()).is_none()
}

fn trial_sizes() -> Vec<(Size, usize)> {
    let mut sizes = Vec::new();
    for side in 2..=20 {
        let trials = if side <= 8 { 130 } else { 16 };
        sizes.push((Size::new(side, side), trials));
    }
    sizes
}

/// Some have so many snakes that there is no way through, which the judge allows.
fn trial(board: &SnakesAndLadders, random: &mut SeededRng) -> SnakesAndLadders {
    let density = DENSITIES[pick(random, DENSITIES.len())];
    let snake_bias = SNAKE_BIASES[pick(random, SNAKE_BIASES.len())];
    let mut changed = board.clone();
    for from in 2..board.last() {
        let highest = if happens(random, snake_bias) {
            from
        } else {
            board.last()
        };
        let to = 1 + pick(random, highest as usize) as u32;
        changed.set_jump(from, happens(random, density).then_some(to));
    }
    changed
}

/// Smaller boards, and then boards with fewer jumps.
fn simplifications(board: &SnakesAndLadders) -> Vec<SnakesAndLadders> {
    let mut boards = Vec::new();
    for side in 1..board.size.rows.min(board.size.cols) {
        for renumbering in Renumbering::ALL {
            boards.push(shrunk(board, side, renumbering));
        }
    }
    let starts: Vec<u32> = board.jumps().map(|(from, _)| from).collect();
    for group in in_ever_smaller_groups(&starts) {
        let mut changed = board.clone();
        for &from in group {
            changed.set_jump(from, None);
        }
        boards.push(changed);
    }
    boards
}

fn trapped_mistake(board: &SnakesAndLadders) -> Option<&'static Algorithm> {
    let has_cycle = board.jumps().any(|(from, _)| is_in_cycle(board, from));
    has_cycle.then_some(&CHAIN_JUMPS)
}

fn with_die(board: &SnakesAndLadders, faces: u32) -> Option<i64> {
    Some(board.clone().with_die(faces).ok()?.answer()? as i64)
}

/// What a square keeps when it moves to a smaller board.
#[derive(Clone, Copy)]
enum Renumbering {
    Number,
    DistanceFromLast,
    Proportion,
    DistanceFromNearerEnd,
}

impl Renumbering {
    const ALL: [Self; 4] = [
        Self::Number,
        Self::DistanceFromLast,
        Self::Proportion,
        Self::DistanceFromNearerEnd,
    ];

    /// `None` if the square does not fit on the smaller board.
    fn apply(self, square: u32, old_last: u32, new_last: u32) -> Option<u32> {
        let squares_lost = old_last - new_last;
        let renumbered = match self {
            Self::Number => square,
            Self::DistanceFromLast => square.checked_sub(squares_lost)?,
            Self::Proportion => {
                let scaled = u64::from(square) * u64::from(new_last);
                scaled.div_ceil(u64::from(old_last)) as u32
            }
            Self::DistanceFromNearerEnd if 2 * square <= old_last => square,
            Self::DistanceFromNearerEnd => square.checked_sub(squares_lost)?,
        };
        (1..=new_last).contains(&renumbered).then_some(renumbered)
    }
}

/// A jump that no longer fits, or that would start where another does, is left out.
fn shrunk(board: &SnakesAndLadders, side: usize, renumbering: Renumbering) -> SnakesAndLadders {
    let mut smaller = board.clone();
    smaller.clear();
    smaller.resize(Size::new(side, side), ResizeAnchor::default());
    for (from, to) in board.jumps() {
        if let Some(from) = renumbering.apply(from, board.last(), smaller.last())
            && let Some(to) = renumbering.apply(to, board.last(), smaller.last())
            && smaller.jump(from).is_none()
        {
            smaller.set_jump(from, Some(to));
        }
    }
    smaller
}

/// Whether following jump after jump from `start` comes back to it.
fn is_in_cycle(board: &SnakesAndLadders, start: u32) -> bool {
    let mut square = start;
    // No cycle has more jumps than the board.
    for _ in 0..board.jumps.len() {
        let Some(next) = board.jump(square) else {
            return false;
        };
        if next == start {
            return true;
        }
        square = next;
    }
    false
}
