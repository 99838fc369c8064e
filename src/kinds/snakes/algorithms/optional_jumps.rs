//! A mistake: the token may take a jump or leave it.
//!
//! **Where it fails:** it stays on a snake's head or a ladder's foot, where the rules carry it
//! off.

use super::search::BfsState;
use crate::kind::PseudocodeLine;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{RollFate, SnakesResult, SnakesStep};
use crate::playback::Watch;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "queue, rolls = deque([start]), {start: 0}"),
    ("", "while queue:"),
    ("take", "  s = queue.popleft()"),
    ("new seen slip", "  for land in landings(s):"),
    ("new seen slip", "    for rest in (jump[land], land):  # !"),
    ("new seen slip", "      if rest > 0 and rest not in rolls:"),
    ("new slip", "        rolls[rest] = rolls[s] + 1"),
    ("new slip", "        queue.append(rest)"),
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
            search.push_if_new(roll)?;

            // The mistake: it also tries staying where it landed.
            if rest != landed && !search.has_won() {
                let staying = Roll {
                    rest: landed,
                    ..roll
                };
                if search.is_marked(landed) {
                    search.show_roll(staying, RollFate::Seen)?;
                } else {
                    search.push_as(staying, RollFate::Declined)?;
                }
            }
            if search.has_won() {
                break;
            }
        }
    }
    search.finish()
}
