//! What each step of an algorithm says and shows.

use std::cmp::Ordering;
use std::sync::Arc;

use super::focus::Focus;
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::draw::layer_map::LayerMap;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::step::{Fate, Keeps, Queue, Step};
use crate::puzzle::{Algorithm, Block, Moment, View};
use crate::text::t;

/// Of the queue's table. With more, their text would shrink.
const SQUARES_IN_A_ROW: usize = 6;

pub fn sentence(board: &SnakesAndLadders, keeps: Keeps, step: Step) -> String {
    match step {
        Step::Start { square } => t!("snakes-step-start", square = square),
        Step::Take { square, rolls, .. } => {
            if square == board.last() {
                t!("snakes-step-take-last", square = square, rolls = rolls)
            } else if keeps == Keeps::OneToken {
                t!("snakes-step-stand", square = square, rolls = rolls)
            } else {
                t!("snakes-step-take", square = square, rolls = rolls)
            }
        }
        Step::Roll {
            from,
            roll,
            rolls,
            fate,
        } => {
            let what_follows = fate_sentence(keeps, roll, rolls, fate);
            format!("{} {what_follows}", roll_sentence(from, roll))
        }
        Step::Loop { square } => t!("snakes-loops", square = square),
        Step::Done { rolls: Some(rolls) } => t!("snakes-step-done", rolls = rolls),
        Step::Done { rolls: None } => t!("step-run-dry"),
    }
}

pub fn roll_sentence(from: u32, roll: Roll) -> String {
    let jump = match roll.rest.cmp(&roll.landed) {
        Ordering::Greater => "ladder",
        Ordering::Less => "snake",
        Ordering::Equal => "none",
    };
    t!(
        "snakes-roll",
        from = from,
        die = roll.die,
        landed = roll.landed,
        rest = roll.rest,
        jump = jump
    )
}

fn fate_sentence(keeps: Keeps, roll: Roll, rolls: u32, fate: Fate) -> String {
    match fate {
        Fate::New if keeps == Keeps::OneToken => t!("snakes-fate-furthest"),
        Fate::New => t!("snakes-fate-new", square = roll.rest, rolls = rolls),
        Fate::Wins => t!("snakes-fate-wins", rolls = rolls),
        Fate::Seen => t!("snakes-fate-seen", square = roll.rest),
        Fate::Marked => t!("snakes-fate-marked", square = roll.landed),
        Fate::Shunned => t!("snakes-fate-shunned"),
        Fate::Declined => t!("snakes-fate-declined", square = roll.rest),
    }
}

pub fn view(
    board: &SnakesAndLadders,
    algorithm: &Algorithm<SnakesAndLadders>,
    moment: Moment<Step>,
) -> Arc<dyn View> {
    let Moment {
        step,
        state: queue,
        trace: layers,
        top,
    } = moment;
    let has_queue = algorithm.table == Keeps::Queue;
    let square = match step {
        Step::Start { square } | Step::Take { square, .. } | Step::Loop { square } => square,
        Step::Roll { from, .. } => from,
        Step::Done { .. } => board.last(),
    };
    let map = LayerMap::in_progress(board, layers, top as u32, has_queue);
    let mut focus = Focus::new(board, map, square, t!("legend-current"));
    if let Step::Roll { roll, .. } = step {
        focus.path = Some((
            GamePath::of_roll(board, square, roll),
            t!("snakes-legend-roll"),
        ));
    }
    if let Step::Done { .. } = step
        && let Some(game) = algorithm.outcome(board).game()
    {
        focus.path = Some((GamePath::new(board, game), t!("snakes-legend-game")));
    }

    if has_queue {
        focus.blocks.extend(queue_blocks(&queue));
    }

    Arc::new(focus)
}

/// The front of the queue, layer by layer.
fn queue_blocks(queue: &Queue) -> Vec<Block> {
    let mut rows = Vec::new();
    for layer in queue.front.chunk_by(|a, b| a.rolls == b.rolls) {
        let mut name = t!("snakes-layer", rolls = layer[0].rolls);
        for entries in layer.chunks(SQUARES_IN_A_ROW) {
            let squares: Vec<String> = entries
                .iter()
                .map(|entry| entry.square.to_string())
                .collect();
            rows.push((None, vec![name, squares.join("  ")]));
            name = String::new();
        }
    }
    let name = t!("queue-plain");
    let title = t!("queue-title", name = name, length = queue.length);
    let header = Vec::new();
    let mut blocks = vec![Block::Heading(title), Block::Table { header, rows }];
    let hidden = queue.length - queue.front.len();
    if hidden > 0 {
        blocks.push(Block::Note(t!("list-more", count = hidden)));
    }
    blocks
}
