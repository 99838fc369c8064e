//! Finds where a mistake parts from the rules: a roll of its own game that they forbid, or else the
//! roll of the best game that it never makes.

use super::steps::roll_sentence;
use crate::kind::{Fault, Solver};
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{BfsLayers, SnakesOutcome, SnakesStep};
use crate::playback::Step as _;
use crate::progress::{Progress, Stopped};
use crate::text::t;

pub fn find(
    board: &SnakesAndLadders,
    mistake: &Solver<SnakesAndLadders>,
    progress: &Progress,
) -> Result<Option<Fault>, Stopped> {
    let mut layers = BfsLayers::new(board.last());
    let outcome = mistake.each_step(board, progress, |_, step| step.record(&mut layers))?;
    let slip = match &outcome {
        SnakesOutcome::Loops(square) => Some(WrongRoll {
            roll: None,
            landed: *square,
            sentence: t!("snakes-loops", square = square),
        }),
        _ => forbidden_roll(board, outcome.game().unwrap_or_default())
            .or_else(|| missed_roll(board, &layers)),
    };
    let Some(slip) = slip else {
        return Ok(None);
    };
    let mut first_step = None;
    mistake.each_step(board, progress, |index, step| {
        if first_step.is_none() && slip.is_made_at(step) {
            first_step = Some(index);
        }
    })?;
    Ok(Some(Fault {
        cell: board.cell_of(slip.landed),
        sentence: slip.sentence,
        step: first_step,
    }))
}

/// The roll that is to blame.
struct WrongRoll {
    /// The square that it is made from, and the roll. `None` for a loop.
    roll: Option<(u32, Roll)>,
    landed: u32,
    sentence: String,
}

impl WrongRoll {
    fn is_made_at(&self, step: SnakesStep) -> bool {
        match step {
            SnakesStep::Roll { from, roll, .. } => self.roll == Some((from, roll)),
            SnakesStep::Loop { .. } => self.roll.is_none(),
            _ => false,
        }
    }
}

fn forbidden_roll(board: &SnakesAndLadders, game: &[Roll]) -> Option<WrongRoll> {
    let mut from = board.first();
    for roll in game {
        let right = board.roll(from, roll.die);
        if right != *roll {
            let sentence = t!(
                "snakes-fault-forbidden",
                landed = roll.landed,
                rest = right.rest,
                wrong = roll.rest
            );
            return Some(WrongRoll {
                roll: Some((from, *roll)),
                landed: roll.landed,
                sentence,
            });
        }
        from = roll.rest;
    }
    None
}

/// The roll after the last one at which the mistake was still level with the best game.
fn missed_roll(board: &SnakesAndLadders, layers: &BfsLayers) -> Option<WrongRoll> {
    let game = board.best_game()?;
    let mut level_rolls = 0;
    for (index, roll) in game.iter().enumerate() {
        if layers.rests[roll.rest as usize].is_some_and(|rolls| rolls as usize <= index + 1) {
            level_rolls = index + 1;
        }
    }
    let roll = *game.get(level_rolls)?;
    let from = if level_rolls == 0 {
        board.first()
    } else {
        game[level_rolls - 1].rest
    };
    let sentence = t!(
        "snakes-fault-missed",
        number = level_rolls + 1,
        roll = roll_sentence(from, roll)
    );
    Some(WrongRoll {
        roll: Some((from, roll)),
        landed: roll.landed,
        sentence,
    })
}
