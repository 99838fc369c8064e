//! The tuned engine: the search of `bfs.rs`, made fast. Read that first.
//!
//! It finds the same game, which a test checks. It stops at the last square, and of each square it
//! keeps only where the token came from. The faces are worked out afterwards, for the one game.

use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};

const NOT_REACHED: u32 = u32::MAX;

impl SnakesAndLadders {
    /// A shortest game, if the last square can be reached.
    pub fn best_game(&self) -> Option<Vec<Roll>> {
        let came_from = search(self)?;
        let mut game = Vec::new();
        let mut square = self.last();
        while square != self.first() {
            let from = came_from[square as usize];
            // The search tries the low faces first.
            let mut rolls = (1..=self.die).map(|die| self.roll(from, die));
            game.push(rolls.find(|roll| roll.rest == square)?);
            square = from;
        }
        game.reverse();
        Some(game)
    }
}

/// Where the token first came to each square from, or `None` if it never gets to the last.
fn search(board: &SnakesAndLadders) -> Option<Vec<u32>> {
    let last = board.last();
    let rest_after = board.jump_table();
    let mut came_from = vec![NOT_REACHED; rest_after.len()];
    came_from[board.first() as usize] = board.first();

    // No square joins twice, so the queue is a list that is read from the front.
    let mut queue = Vec::with_capacity(rest_after.len());
    queue.push(board.first());
    let mut taken = 0;
    while came_from[last as usize] == NOT_REACHED {
        let from = *queue.get(taken)?;
        taken += 1;
        let mut arrive = |rest: u32| {
            if came_from[rest as usize] == NOT_REACHED {
                came_from[rest as usize] = from;
                queue.push(rest);
            }
        };
        // Only near the end does a roll need the rule for overshooting.
        if from + board.die <= last {
            for &rest in &rest_after[from as usize + 1..][..board.die as usize] {
                arrive(rest);
            }
        } else {
            for die in 1..=board.die {
                if let Some(landed) = board.landing(from, die) {
                    arrive(rest_after[landed as usize]);
                }
            }
        }
    }
    Some(came_from)
}
