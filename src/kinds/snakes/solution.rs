//! A solved snakes board: a best game, and the layers behind it.

use serde_json::{Value, json};

use super::draw::dice::dice_and_rest;
use super::draw::game_path::GamePath;
use super::draw::layer_map::LayerMap;
use super::layers::Layers;
use super::rules::{Roll, SnakesAndLadders};
use super::step::Outcome;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Overlay, OverlayInfo, Overlays, Progress, Solution, Solve, Stop,
    View, Watch,
};
use crate::scene::Scene;
use crate::text::t;

pub const LAYERS: Overlay<SnakesSolution> = Overlay {
    info: OverlayInfo {
        id: "layers",
        name: || t!("overlay-layers"),
        at_first: true,
        in_key: false,
    },
    draw: |solution, scene| solution.map.draw(scene),
};

pub const BEST_GAME: Overlay<SnakesSolution> = Overlay {
    info: OverlayInfo {
        id: "best-game",
        name: || t!("overlay-best-game"),
        at_first: true,
        in_key: true,
    },
    draw: |solution, scene| solution.path.draw(scene, t!("snakes-legend-game")),
};

pub struct SnakesSolution {
    board: SnakesAndLadders,
    outcome: Outcome,
    map: LayerMap,
    /// Empty without `Detail::Picture`.
    path: GamePath,
    /// The highest square on which the token can rest.
    furthest: u32,
    work: u64,
}

/// The layers are part of the answer, so they are worked out at any level of detail.
pub fn by_watching(
    board: &SnakesAndLadders,
    algorithm: &Algorithm<SnakesAndLadders>,
    detail: Detail,
    progress: &Progress,
) -> Result<SnakesSolution, Stop> {
    let mut layers = Layers::new(board.last());
    let expected_steps = board.last() * (board.die + 1);
    let mut watch = Watch::new(progress, expected_steps as usize);
    watch.record_in(&mut layers);
    let outcome = (algorithm.run)(board, &mut watch)?;
    let work = watch.steps();
    let furthest = layers.rests.iter().rposition(Option::is_some);
    let path = match outcome.game() {
        Some(game) if detail == Detail::Picture => GamePath::new(board, game),
        _ => GamePath::default(),
    };
    Ok(SnakesSolution {
        board: board.clone(),
        outcome,
        path,
        map: LayerMap::finished(board, layers),
        furthest: furthest.unwrap_or(0) as u32,
        work,
    })
}

/// "1, 2→15, 14→35, 36", cut short in the middle of a long game.
pub fn itinerary(first: u32, game: &[Roll]) -> String {
    let mut stops = vec![first.to_string()];
    if game.len() <= 14 {
        stops.extend(game.iter().map(stop));
    } else {
        stops.extend(game[..9].iter().map(stop));
        stops.push("…".to_owned());
        stops.extend(game[game.len() - 3..].iter().map(stop));
    }
    stops.join(", ")
}

fn stop(roll: &Roll) -> String {
    if roll.landed == roll.rest {
        roll.rest.to_string()
    } else {
        format!("{}→{}", roll.landed, roll.rest)
    }
}

impl View for SnakesSolution {
    fn draw(&self, scene: &mut Scene, overlays: &Overlays) {
        overlays.draw(SnakesAndLadders::OVERLAYS, self, scene);
    }

    fn panel(&self) -> Vec<Block> {
        match &self.outcome {
            Outcome::Won(game) if game.is_empty() => vec![Block::Sentence(t!("snakes-starts-won"))],
            Outcome::Won(game) => {
                let squares = itinerary(self.board.first(), game);
                let sentence = t!("snakes-game", squares = squares);
                let mut blocks = dice_and_rest(game);
                blocks.push(Block::Sentence(sentence));
                blocks
            }
            Outcome::Unreachable => {
                let sentence = t!("snakes-stuck", furthest = self.furthest);
                vec![Block::Sentence(sentence)]
            }
            Outcome::Loops(square) => vec![Block::Sentence(t!("snakes-loops", square = square))],
        }
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.map.describe(cell)
    }
}

impl Solution for SnakesSolution {
    fn answer(&self) -> Option<i64> {
        self.outcome.rolls()
    }

    fn headline(&self) -> String {
        match &self.outcome {
            Outcome::Won(game) => t!("snakes-answer", rolls = game.len()),
            Outcome::Unreachable => t!("no-route"),
            Outcome::Loops(_) => t!("gave-up"),
        }
    }

    fn json(&self) -> Value {
        let mut rolls = Vec::new();
        for roll in self.outcome.game().unwrap_or_default() {
            rolls.push(json!({ "die": roll.die, "landed": roll.landed, "rest": roll.rest }));
        }
        json!({ "rolls": rolls, "layers": self.map.layers.listed() })
    }

    fn work(&self) -> u64 {
        self.work
    }
}
