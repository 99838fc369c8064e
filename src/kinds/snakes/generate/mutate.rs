//! One small random change to a board: the step of the search for one that meets the constraints.

use super::squares::{inner_square, square_near};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::random::{SeededRng, happens, pick};

/// Where the jump from a square is to lead. `None` removes it.
struct JumpChange {
    from: u32,
    to: Option<u32>,
}

pub fn mutate(board: &mut SnakesAndLadders, random: &mut SeededRng) {
    let Some(JumpChange { from, to }) = random_change(board, random) else {
        return;
    };
    if from == 1 || from == board.last() {
        return;
    }
    if to == Some(from) {
        board.set_jump(from, None);
    } else {
        board.set_jump(from, to);
    }
}

/// Mostly a jump comes or goes as in a family game. Some constraints need more: a chain, a long ladder
/// near the start, or a snake in the way of the best game.
fn random_change(board: &SnakesAndLadders, random: &mut SeededRng) -> Option<JumpChange> {
    let square = inner_square(board, random)?;
    let existing = random_jump(board, random);
    let twenty_sided_die = pick(random, 20);
    match (twenty_sided_die, existing) {
        (0..=6, Some((from, _))) => Some(JumpChange { from, to: None }),
        // A jump from the end of another makes a chain.
        (7, Some((_, end))) => Some(jump_to_anywhere(board, end, random)),
        (8, _) => Some(jump_to_anywhere(board, square, random)),
        (9, _) => Some(jump_near_start(board, square, random)),
        (10..=12, _) => Some(snake_in_the_way(board, square, random)),
        _ => family_jump(board, square, random),
    }
}

fn random_jump(board: &SnakesAndLadders, random: &mut SeededRng) -> Option<(u32, u32)> {
    if board.jumps.is_empty() {
        return None;
    }
    board.jumps().nth(pick(random, board.jumps.len()))
}

fn jump_to_anywhere(board: &SnakesAndLadders, from: u32, random: &mut SeededRng) -> JumpChange {
    let to = inner_square(board, random);
    JumpChange { from, to }
}

/// It starts within one roll of the start, and no later than `latest`.
fn jump_near_start(board: &SnakesAndLadders, latest: u32, random: &mut SeededRng) -> JumpChange {
    let die = 1 + pick(random, board.die as usize) as u32;
    let from = (board.first() + die).min(latest);
    let to = if happens(random, 25) {
        Some(board.last())
    } else {
        inner_square(board, random)
    };
    JumpChange { from, to }
}

/// Its head is where a roll of the best game lands, or on `otherwise` if there is no such roll.
fn snake_in_the_way(
    board: &SnakesAndLadders,
    otherwise: u32,
    random: &mut SeededRng,
) -> JumpChange {
    let game = board.best_game().unwrap_or_default();
    let from = match game.get(pick(random, game.len().max(1))) {
        Some(roll) => roll.landed,
        None => otherwise,
    };
    // Both are drawn, whichever is used: a seed's board depends on that.
    let nearby = square_near(board, from, false, random);
    let anywhere_below = 1 + pick(random, from as usize) as u32;
    let to = Some(nearby.unwrap_or(anywhere_below));
    JumpChange { from, to }
}

/// A short jump between two squares that no other jump touches.
fn family_jump(board: &SnakesAndLadders, from: u32, random: &mut SeededRng) -> Option<JumpChange> {
    let is_up = happens(random, 50);
    let to = square_near(board, from, is_up, random)?;
    if !is_free(board, from) || !is_free(board, to) {
        return None;
    }
    Some(JumpChange { from, to: Some(to) })
}

fn is_free(board: &SnakesAndLadders, square: u32) -> bool {
    board
        .jumps()
        .all(|(from, to)| from != square && to != square)
}
