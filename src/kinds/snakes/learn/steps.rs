//! What each step of an algorithm says and shows.

use std::cmp::Ordering;
use std::sync::Arc;

use super::focus::SquareView;
use crate::kind::{Snapshot, Solver};
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::draw::layer_map::LayerMap;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{RollFate, SearchKind, SnakesStep, SquareQueue};
use crate::text::t;
use crate::views::{PanelBlock, View};

/// How many squares a row of the queue's table lists. With more, their text would shrink.
const SQUARES_IN_A_ROW: usize = 6;

pub fn sentence(board: &SnakesAndLadders, keeps: SearchKind, step: SnakesStep) -> String {
    match step {
        SnakesStep::Start { square } => t!("snakes-step-start", square = square),
        SnakesStep::Take { square, rolls, .. } => {
            if square == board.last() {
                t!("snakes-step-take-last", square = square, rolls = rolls)
            } else if keeps == SearchKind::OneToken {
                t!("snakes-step-stand", square = square, rolls = rolls)
            } else {
                t!("snakes-step-take", square = square, rolls = rolls)
            }
        }
        SnakesStep::Roll {
            from,
            roll,
            rolls,
            fate,
        } => {
            let what_follows = fate_sentence(keeps, roll, rolls, fate);
            format!("{} {what_follows}", roll_sentence(from, roll))
        }
        SnakesStep::Loop { square } => t!("snakes-loops", square = square),
        SnakesStep::Done { rolls: Some(rolls) } => t!("snakes-step-done", rolls = rolls),
        SnakesStep::Done { rolls: None } => t!("step-run-dry"),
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

fn fate_sentence(keeps: SearchKind, roll: Roll, rolls: u32, fate: RollFate) -> String {
    match fate {
        RollFate::New if keeps == SearchKind::OneToken => t!("snakes-fate-furthest"),
        RollFate::New => t!("snakes-fate-new", square = roll.rest, rolls = rolls),
        RollFate::Wins => t!("snakes-fate-wins", rolls = rolls),
        RollFate::Seen => t!("snakes-fate-seen", square = roll.rest),
        RollFate::Marked => t!("snakes-fate-marked", square = roll.landed),
        RollFate::Shunned => t!("snakes-fate-shunned"),
        RollFate::Declined => t!("snakes-fate-declined", square = roll.rest),
    }
}

pub fn view(
    board: &SnakesAndLadders,
    solver: &Solver<SnakesAndLadders>,
    snapshot: Snapshot<SnakesStep>,
) -> Arc<dyn View> {
    let step = snapshot.step;
    let has_queue = solver.table == SearchKind::Queue;
    let square = match step {
        SnakesStep::Start { square }
        | SnakesStep::Take { square, .. }
        | SnakesStep::Loop { square } => square,
        SnakesStep::Roll { from, .. } => from,
        SnakesStep::Done { .. } => board.last(),
    };
    let map = LayerMap::in_progress(board, snapshot.trace, snapshot.top as u32, has_queue);
    let mut focus = SquareView::new(board, map, square, t!("legend-current"));
    if let SnakesStep::Roll { roll, .. } = step {
        let path = GamePath::of_rolls(board, square, &[roll]);
        focus.path = Some((path, t!("snakes-legend-roll")));
    }
    if let SnakesStep::Done { .. } = step
        && let Some(game) = solver.outcome(board).game()
    {
        focus.path = Some((GamePath::new(board, game), t!("snakes-legend-game")));
    }

    if has_queue {
        focus.blocks.extend(queue_blocks(&snapshot.state));
    }

    Arc::new(focus)
}

/// The front of the queue, layer by layer.
fn queue_blocks(queue: &SquareQueue) -> Vec<PanelBlock> {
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
    let front = PanelBlock::list(rows);
    PanelBlock::queue(t!("queue-plain"), queue.length, front, queue.front.len())
}
