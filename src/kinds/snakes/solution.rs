//! A solved snakes board: a best game, and the layers behind it.

use serde_json::{Value, json};

use super::draw::{LayerMap, dice, draw_hops, hop_key};
use super::layers::Layers;
use super::rules::{Roll, SnakesAndLadders};
use super::step::Outcome;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, Block, Detail, Overlay, OverlayInfo, Overlays, Progress, Solution, Solve, Stop,
    View, Watch, Waypoint,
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
    draw: |solution, scene| solution.layers.draw(scene),
    legend: |solution| solution.layers.legend(),
};

pub const BEST_GAME: Overlay<SnakesSolution> = Overlay {
    info: OverlayInfo {
        id: "best-game",
        name: || t!("overlay-best-game"),
        at_first: true,
        in_key: true,
    },
    draw: |solution, scene| {
        if let Some(game) = solution.outcome.game() {
            draw_hops(&solution.board, scene, game, scene.palette.route);
        }
    },
    legend: |solution| match solution.outcome.game() {
        Some(game) if !game.is_empty() => vec![Block::Legend(vec![hop_key()])],
        _ => Vec::new(),
    },
};

pub struct SnakesSolution {
    board: SnakesAndLadders,
    outcome: Outcome,
    layers: LayerMap,
    /// The highest square on which the token can rest.
    furthest: u32,
    work: u64,
}

/// The layers are part of the answer, so there is no cheaper level of detail.
pub fn by_watching(
    board: &SnakesAndLadders,
    algorithm: &Algorithm<SnakesAndLadders>,
    _: Detail,
    progress: &Progress,
) -> Result<SnakesSolution, Stop> {
    let mut layers = Layers::new(board.last());
    let mut watch = Watch::new(progress, (board.last() * (board.die + 1)) as usize);
    watch.record_in(&mut layers);
    let outcome = (algorithm.run)(board, &mut watch)?;
    let work = watch.steps();
    let furthest = layers
        .rests
        .iter()
        .rposition(Option::is_some)
        .unwrap_or_default() as u32;
    Ok(SnakesSolution {
        board: board.clone(),
        outcome,
        layers: LayerMap::new(board, layers, false),
        furthest,
        work,
    })
}

/// "1 → 2→15 → 14→35 → 36", cut short in the middle of a long game.
pub fn itinerary(first: u32, game: &[Roll]) -> String {
    let stop = |roll: &Roll| match roll.landed == roll.rest {
        true => roll.rest.to_string(),
        false => format!("{}→{}", roll.landed, roll.rest),
    };
    let stops: Vec<String> = match game.len() {
        0..=14 => game.iter().map(stop).collect(),
        length => game[..9]
            .iter()
            .map(stop)
            .chain(["…".to_owned()])
            .chain(game[length - 3..].iter().map(stop))
            .collect(),
    };
    [vec![first.to_string()], stops].concat().join(", ")
}

impl View for SnakesSolution {
    fn draw(&self, scene: &mut Scene, overlays: &Overlays) {
        overlays.draw(SnakesAndLadders::OVERLAYS, self, scene);
    }

    fn panel(&self, overlays: &Overlays) -> Vec<Block> {
        let mut blocks = match &self.outcome {
            Outcome::Won(game) if game.is_empty() => vec![Block::Sentence(t!("snakes-starts-won"))],
            Outcome::Won(game) => {
                let sentence = Block::Sentence(t!(
                    "snakes-game",
                    squares = itinerary(self.board.first(), game)
                ));
                vec![dice(game), sentence]
            }
            Outcome::Unreachable => vec![Block::Sentence(t!(
                "snakes-stuck",
                furthest = self.furthest
            ))],
            Outcome::Loops(square) => vec![Block::Sentence(t!("snakes-loops", square = square))],
        };
        blocks.extend(overlays.legends(SnakesAndLadders::OVERLAYS, self));
        blocks
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.layers.describe(cell)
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
        let roll =
            |roll: &Roll| json!({ "die": roll.die, "landed": roll.landed, "rest": roll.rest });
        let rolls: Vec<Value> = self
            .outcome
            .game()
            .unwrap_or_default()
            .iter()
            .map(roll)
            .collect();
        json!({ "rolls": rolls, "layers": self.layers.layers.listed() })
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn waypoints(&self) -> Box<dyn Iterator<Item = Waypoint> + '_> {
        let game = self.outcome.game().unwrap_or_default();
        Box::new((1..).zip(game).map(|(rolls, roll)| Waypoint {
            cell: self.board.cell_of(roll.rest),
            value: Some(rolls),
        }))
    }

    fn explain(&self, Waypoint { cell, value }: Waypoint) -> String {
        t!(
            "snakes-waypoint",
            square = self.board.square_at(cell),
            rolls = value.unwrap_or_default()
        )
    }
}
