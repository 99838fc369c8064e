//! A mistake: the usual search, with every row of the matrix read from left to right.
//!
//! **Where it fails:** it finds the jumps of every second row mirrored.

use super::bfs;
use crate::grid::Cell;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::kinds::snakes::step::{Outcome, Step};
use crate::puzzle::{AlgorithmInfo, Kind, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "no-zigzag",
    name: || t!("algorithm-no-zigzag"),
    about: || t!("about-no-zigzag"),
    pseudocode: &[
        ("start", "queue = [start]; rolls[start] = 0"),
        ("", "while queue is not empty:"),
        ("take", "  s = oldest in queue"),
        ("new seen slip", "  for each face of the die:"),
        ("new seen slip", "    land = s + face"),
        ("new seen", "    rest = board[row][(land-1) % n]  # !"),
        ("new seen", "    if rest is new:"),
        ("new", "      rolls[rest] = rolls[s] + 1; push"),
        ("done", "return rolls[last]"),
    ],
    defeated_by: Some(include_str!("../boards/no-zigzag.ron")),
};

pub fn search(board: &SnakesAndLadders, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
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
