//! A mistake: the usual search, with every row of the matrix read from left to right.
//!
//! **Where it fails:** it finds the jumps of every second row mirrored.

use super::bfs;
use crate::grid::Cell;
use crate::kind::{Kind, PseudocodeLine};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::kinds::snakes::steps::{SnakesResult, SnakesStep};
use crate::playback::Watch;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "queue, rolls = deque([start]), {start: 0}"),
    ("", "while queue:"),
    ("take", "  s = queue.popleft()"),
    ("new seen slip", "  for land in landings(s):"),
    ("new seen slip", "    r, c = divmod(land - 1, cols)  # !"),
    ("new seen slip", "    rest = board[-1 - r][c]"),
    ("new seen slip", "    if rest == -1: rest = land"),
    ("new seen", "    if rest not in rolls:"),
    ("new", "      rolls[rest] = rolls[s] + 1"),
    ("new", "      queue.append(rest)"),
    ("done", "return rolls.get(last, -1)"),
];

pub fn search(board: &SnakesAndLadders, watch: &mut Watch<SnakesStep>) -> SnakesResult {
    bfs::search(&misread(board), watch)
}

/// Each jump starts on the square that its cell would be if no row ran backwards.
fn misread(board: &SnakesAndLadders) -> SnakesAndLadders {
    let mut misread = board.clone();
    misread.clear();
    for (from, to) in board.jumps() {
        let Cell { row, col } = board.cell_of(from);
        let rows_below = board.size.rows - 1 - row;
        let square = rows_below * board.size.cols + col + 1;
        misread.set_jump(square as u32, Some(to));
    }
    misread
}
