//! The fewest rolls from every square to the last, by a breadth-first search that runs backwards.

use std::collections::VecDeque;

use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::progress::{Progress, Stopped};

/// Indexed by square. `None` where the last square cannot be reached.
pub fn from_each_square(
    board: &SnakesAndLadders,
    progress: &Progress,
) -> Result<Vec<Option<u32>>, Stopped> {
    let last = board.last();
    let landings = landings_by_rest(board);
    let mut rolls_left = vec![None; last as usize + 1];
    rolls_left[last as usize] = Some(0);
    let mut queue = VecDeque::from([(last, 0)]);
    while let Some((rest, rolls)) = queue.pop_front() {
        progress.check()?;
        for &landed in &landings[rest as usize] {
            // Near the end, a bounce can come from beyond the square on which it lands.
            let is_near_end = landed + board.die >= last;
            let lowest = landed.saturating_sub(board.die);
            let too_high = if is_near_end { last } else { landed };
            for from in lowest..too_high {
                if is_near_end && board.face_that_lands(from, landed).is_none() {
                    continue;
                }
                if rolls_left[from as usize].is_none() {
                    rolls_left[from as usize] = Some(rolls + 1);
                    queue.push_back((from, rolls + 1));
                }
            }
        }
    }
    Ok(rolls_left)
}

/// For each square, those on which the token can land to come to rest there.
fn landings_by_rest(board: &SnakesAndLadders) -> Vec<Vec<u32>> {
    let rest_after = board.jump_table();
    let mut landings = vec![Vec::new(); rest_after.len()];
    for landed in 1..=board.last() {
        let rest = rest_after[landed as usize];
        landings[rest as usize].push(landed);
    }
    landings
}
