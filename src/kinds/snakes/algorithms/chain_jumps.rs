//! A mistake: where a jump ends on another, the token takes that one too.
//!
//! **Where it fails:** the rules allow one jump a roll, and a cycle of jumps is never left.

use super::search::BfsState;
use crate::kind::PseudocodeLine;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{SnakesOutcome, SnakesResult, SnakesStep};
use crate::playback::Watch;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "queue, rolls = deque([start]), {start: 0}"),
    ("", "while queue:"),
    ("take", "  s = queue.popleft()"),
    ("new seen slip", "  for land in landings(s):"),
    ("new seen slip", "    rest = land"),
    ("new seen slip", "    while jump[rest] != -1:  # again!"),
    ("new seen slip", "      rest = jump[rest]"),
    ("new seen", "    if rest not in rolls:"),
    ("new", "      rolls[rest] = rolls[s] + 1"),
    ("new", "      queue.append(rest)"),
    ("done", "return rolls.get(last, -1)"),
];

pub fn search(board: &SnakesAndLadders, watch: &mut Watch<SnakesStep>) -> SnakesResult {
    let chain_ends = chain_ends(board);
    let mut search = BfsState::start(board, watch)?;
    while let Some(from) = search.take()? {
        for die in 1..=board.die {
            let Some(landed) = board.landing(from, die) else {
                continue;
            };
            // The mistake: the token follows jump after jump.
            let Some(rest) = chain_ends[landed as usize] else {
                search.see(SnakesStep::Loop { square: landed })?;
                return Ok(SnakesOutcome::Loops(landed));
            };
            search.push_if_new(Roll { die, landed, rest })?;
            if search.has_won() {
                break;
            }
        }
    }
    search.finish()
}

/// Where following jump after jump ends from each square, or `None` if it never does. It is worked
/// out once, since one chain can be as long as the board.
fn chain_ends(board: &SnakesAndLadders) -> Vec<Option<u32>> {
    let jumps = board.jump_table();
    let mut ends = vec![None; jumps.len()];
    let mut is_met = vec![false; jumps.len()];
    for first in 0..jumps.len() {
        let mut chain = Vec::new();
        let mut square = first;
        while !is_met[square] {
            is_met[square] = true;
            chain.push(square);
            square = jumps[square] as usize;
        }
        // The chain has come to rest, joined an earlier one, or run into itself and has no end.
        let is_at_rest = jumps[square] as usize == square;
        let end = if is_at_rest {
            Some(square as u32)
        } else {
            ends[square]
        };
        for link in chain {
            ends[link] = end;
        }
    }
    ends
}
