//! Random squares for the ends of a jump.

use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::random::{SeededRng, pick};

/// Any square but the first and the last, if there is one.
pub fn inner_square(board: &SnakesAndLadders, random: &mut SeededRng) -> Option<u32> {
    if board.last() <= 2 {
        return None;
    }
    Some(2 + pick(random, board.last() as usize - 2) as u32)
}

/// A square one to four rows up or down and a little to the side, as on a printed board. `None` if
/// the one drawn is off the board, or is the first or the last.
pub fn square_near(
    board: &SnakesAndLadders,
    from: u32,
    is_up: bool,
    random: &mut SeededRng,
) -> Option<u32> {
    let max_rows = (board.size.rows / 2).clamp(1, 4);
    let rows = 1 + pick(random, max_rows) as isize;
    let down = if is_up { -rows } else { rows };
    let right = pick(random, 5) as isize - 2;
    let cell = board.size.shift(board.cell_of(from), (down, right))?;
    let square = board.square_at(cell);
    if square == 1 || square == board.last() {
        return None;
    }
    Some(square)
}
