//! A mistake: always take the roll that gets furthest.
//!
//! **Where it fails:** it can pass by a ladder just beyond a shorter roll, or go round for ever.

use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::step::{Fate, Outcome, Queue, Step};
use crate::puzzle::{AlgorithmInfo, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "greedy",
    name: || t!("algorithm-greedy"),
    about: || t!("about-greedy"),
    pseudocode: &[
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
    ],
    defeated_by: Some(include_str!("../boards/greedy.ron")),
};

pub fn search(board: &SnakesAndLadders, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let mut from = board.first();
    let mut game = Vec::new();
    let mut has_stood_on = vec![false; board.last() as usize + 1];
    watch.see(Step::Start { square: from }, Queue::default)?;

    while from != board.last() {
        // It chooses the same each time, so a second visit begins a loop.
        if has_stood_on[from as usize] {
            watch.see(Step::Loop { square: from }, Queue::default)?;
            return Ok(Outcome::Loops(from));
        }
        has_stood_on[from as usize] = true;
        let rolls = game.len() as u32;
        watch.see(Step::take(board, from, rolls), Queue::default)?;

        let roll = furthest_roll(board, from);
        let step = Step::Roll {
            from,
            roll,
            rolls: rolls + 1,
            fate: Fate::New,
        };
        watch.see(step, Queue::default)?;
        game.push(roll);
        from = roll.rest;
    }

    let rolls = Some(game.len() as u32);
    watch.see(Step::Done { rolls }, Queue::default)?;
    Ok(Outcome::Won(game))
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
