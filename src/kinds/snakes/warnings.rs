//! What a search shows to be odd about a board.

use super::algorithms::bfs;
use super::edit::list::first_few;
use super::rules::SnakesAndLadders;
use crate::progress::Progress;
use crate::text::t;

pub fn of(board: &SnakesAndLadders) -> Vec<String> {
    let last = board.last();
    let (_, layers) = Progress::unattended(|progress| bfs::with_layers(board, progress));
    let mut unused = Vec::new();
    let mut idle = Vec::new();
    for (from, to) in board.jumps() {
        if from == to {
            idle.push((from, to));
        } else if layers.touched[from as usize].is_none() {
            unused.push((from, to));
        }
    }

    let mut warnings = Vec::new();
    if layers.rests[last as usize].is_none() {
        warnings.push(t!("snakes-warn-unreachable", last = last));
    }
    if let Some(to) = board.jump(last)
        && to != last
    {
        warnings.push(t!("snakes-warn-jump-on-last", to = to));
    }
    if !unused.is_empty() {
        let count = unused.len();
        let jumps = first_few(unused);
        warnings.push(t!("snakes-warn-unused", count = count, jumps = jumps));
    }
    if !idle.is_empty() {
        warnings.push(t!("snakes-warn-idle", jumps = first_few(idle)));
    }
    warnings
}
