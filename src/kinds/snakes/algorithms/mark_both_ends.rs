//! A mistake: one set of marks serves both for where the token lands and for where it rests.
//!
//! **Where it fails:** it skips a jump because the token once rested on its first square.

use super::search::BfsState;
use crate::kind::{PseudocodeLine, Variations};
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{RollFate, SnakesResult, SnakesStep};
use crate::playback::Watch;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "queue = deque([(start, 0)])"),
    ("start", "marked = {start}"),
    ("", "while queue:"),
    ("take", "  s, n = queue.popleft()"),
    ("done", "  if s == last: return n"),
    ("new seen slip", "  for land in landings(s):"),
    ("new seen slip", "    rest = jump[land]"),
    ("new seen slip", "    if rest == -1: rest = land"),
    ("new seen slip", "    if land not in marked:  # land!"),
    ("new", "      marked |= {land, rest}"),
    ("new", "      queue.append((rest, n + 1))"),
    ("", "return -1"),
];

pub fn search(board: &SnakesAndLadders, watch: &mut Watch<SnakesStep>) -> SnakesResult {
    let faces: Vec<u32> = (1..=board.die).collect();
    search_in_order(board, &faces, watch)
}

/// The order of the faces decides which squares are marked in time to do harm.
fn search_in_order(
    board: &SnakesAndLadders,
    faces: &[u32],
    watch: &mut Watch<SnakesStep>,
) -> SnakesResult {
    let rest_after = board.jump_table();
    let mut search = BfsState::start(board, watch)?;
    while let Some(from) = search.take()? {
        for &die in faces {
            let Some(landed) = board.landing(from, die) else {
                continue;
            };
            let rest = rest_after[landed as usize];
            let roll = Roll { die, landed, rest };
            // The mistake: it asks about the square landed on, and marks that one too.
            if search.is_marked(landed) {
                search.show_roll(roll, RollFate::Marked)?;
            } else {
                search.mark(landed);
                search.push(roll)?;
            }
            if search.has_won() {
                break;
            }
        }
    }
    search.finish()
}

/// Some ask about the square on which the token rests, as they should, but still mark a jump's first square.
fn search_marking_feet(
    board: &SnakesAndLadders,
    faces: &[u32],
    watch: &mut Watch<SnakesStep>,
) -> SnakesResult {
    let rest_after = board.jump_table();
    let mut search = BfsState::start(board, watch)?;
    while let Some(from) = search.take()? {
        for &die in faces {
            if let Some(landed) = board.landing(from, die)
                && !search.has_won()
            {
                let rest = rest_after[landed as usize];
                search.push_if_new(Roll { die, landed, rest })?;
                search.mark(landed);
            }
        }
    }
    search.finish()
}

/// The odd forms try the high faces first.
pub const VARIATIONS: Variations<SnakesAndLadders> = Variations {
    count: 3,
    answer: |board, form| {
        let mut faces: Vec<u32> = (1..=board.die).collect();
        if form % 2 == 1 {
            faces.reverse();
        }
        let search = if form == 1 {
            search_in_order
        } else {
            search_marking_feet
        };
        Watch::nothing(|watch| search(board, &faces, watch)).rolls()
    },
};
