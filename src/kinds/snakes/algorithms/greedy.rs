//! A mistake: always take the roll that gets furthest.
//!
//! **Where it fails:** it can pass by a ladder just beyond a shorter roll, or go round for ever.

use crate::kind::PseudocodeLine;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{RollFate, SnakesOutcome, SnakesResult, SnakesStep, SquareQueue};
use crate::playback::Watch;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("start", "s, rolls = start, 0"),
    ("take slip", "while s != last:"),
    ("new", "  rests = []"),
    ("new", "  for land in landings(s):"),
    ("new", "    rest = jump[land]"),
    ("new", "    if rest == -1: rest = land"),
    ("new", "    rests.append(rest)"),
    ("new", "  s = max(rests)  # only the furthest!"),
    ("new", "  rolls += 1"),
    ("done", "return rolls"),
];

pub fn search(board: &SnakesAndLadders, watch: &mut Watch<SnakesStep>) -> SnakesResult {
    let mut from = board.first();
    let mut game = Vec::new();
    let mut has_stood_on = vec![false; board.last() as usize + 1];
    watch.see(SnakesStep::Start { square: from }, SquareQueue::default)?;

    while from != board.last() {
        // It chooses the same each time, so a second visit begins a loop.
        if has_stood_on[from as usize] {
            watch.see(SnakesStep::Loop { square: from }, SquareQueue::default)?;
            return Ok(SnakesOutcome::Loops(from));
        }
        has_stood_on[from as usize] = true;
        let rolls = game.len() as u32;
        watch.see(SnakesStep::take(board, from, rolls), SquareQueue::default)?;

        let roll = furthest_roll(board, from);
        let step = SnakesStep::Roll {
            from,
            roll,
            rolls: rolls + 1,
            fate: RollFate::New,
        };
        watch.see(step, SquareQueue::default)?;
        game.push(roll);
        from = roll.rest;
    }

    let rolls = Some(game.len() as u32);
    watch.see(SnakesStep::Done { rolls }, SquareQueue::default)?;
    Ok(SnakesOutcome::Won(game))
}

/// Of two that get as far, the lower face.
fn furthest_roll(board: &SnakesAndLadders, from: u32) -> Roll {
    let mut best = board.roll(from, 1);
    for die in 2..=board.die {
        let roll = board.roll(from, die);
        let moves = board.landing(from, die).is_some();
        if moves && roll.rest > best.rest {
            best = roll;
        }
    }
    best
}
