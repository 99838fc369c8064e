//! A mistake: a roll that lands on a snake is never tried.
//!
//! **Where it fails:** a snake can lead to a better ladder, or be the only way on.

use super::search::BfsState;
use crate::kind::{PseudocodeLine, Variations};
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{RollFate, SnakesResult, SnakesStep};
use crate::playback::Watch;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "queue, rolls = deque([start]), {start: 0}"),
    ("", "while queue:"),
    ("take", "  s = queue.popleft()"),
    ("new seen slip", "  for land in landings(s):"),
    ("new seen slip", "    rest = jump[land]"),
    ("new seen slip", "    if rest == -1: rest = land"),
    ("slip", "    if rest < land: continue  # !"),
    ("new seen", "    if rest not in rolls:"),
    ("new", "      rolls[rest] = rolls[s] + 1"),
    ("new", "      queue.append(rest)"),
    ("done", "return rolls.get(last, -1)"),
];

pub fn search(board: &SnakesAndLadders, watch: &mut Watch<SnakesStep>) -> SnakesResult {
    let rest_after = board.jump_table();
    let mut search = BfsState::start(board, watch)?;
    while let Some(from) = search.take()? {
        for die in 1..=board.die {
            let Some(landed) = board.landing(from, die) else {
                continue;
            };
            let rest = rest_after[landed as usize];
            let roll = Roll { die, landed, rest };
            if rest < landed {
                // The mistake: going down is taken to be useless.
                search.show_roll(roll, RollFate::Shunned)?;
            } else {
                search.push_if_new(roll)?;
            }
            if search.has_won() {
                break;
            }
        }
    }
    search.finish()
}

/// Some treat a snake's head as a plain square.
pub const VARIATIONS: Variations<SnakesAndLadders> = Variations {
    count: 1,
    answer: |board, _| {
        let mut without_snakes = board.clone();
        for (from, to) in board.jumps() {
            if to < from {
                without_snakes.set_jump(from, None);
            }
        }
        Some(without_snakes.best_game()?.len() as i64)
    },
};
