//! Snakes and ladders in Learn mode: what each step says and shows, and why a square is in its layer.

use std::sync::Arc;

use super::algorithms::bfs;
use super::art::draw_hop;
use super::draw::{LayerMap, dice, draw_hops, hop_key};
use super::layers::Layers;
use super::rules::{Roll, SnakesAndLadders};
use super::solution::itinerary;
use super::step::{Fate, Keeps, Queue, Step};
use crate::grid::Cell;
use crate::puzzle::{Algorithm, Block, Overlays, Progress, Stop, StripCell, View, Why, frame_key};
use crate::scene::{Layer, Scene, Theme};
use crate::text::t;

impl SnakesAndLadders {
    pub(super) fn step_sentence(&self, keeps: Keeps, step: Step) -> String {
        let is_greedy = keeps == Keeps::OneToken;
        match step {
            Step::Start { square } => t!("snakes-step-start", square = square),
            Step::Take { square, rolls, .. } if square == self.last() => {
                t!("snakes-step-take-last", square = square, rolls = rolls)
            }
            Step::Take { square, rolls, .. } if is_greedy => {
                t!("snakes-step-stand", square = square, rolls = rolls)
            }
            Step::Take { square, rolls, .. } => {
                t!("snakes-step-take", square = square, rolls = rolls)
            }
            Step::Roll {
                from,
                roll,
                rolls,
                fate,
            } => {
                let what = match fate {
                    Fate::New if is_greedy => t!("snakes-fate-furthest"),
                    Fate::New => t!("snakes-fate-new", square = roll.rest, rolls = rolls),
                    Fate::Wins => t!("snakes-fate-wins", rolls = rolls),
                    Fate::Seen => t!("snakes-fate-seen", square = roll.rest),
                    Fate::Marked => t!("snakes-fate-marked", square = roll.landed),
                    Fate::Shunned => t!("snakes-fate-shunned"),
                    Fate::Declined => t!("snakes-fate-declined", square = roll.rest),
                };
                format!("{} {what}", roll_sentence(from, roll))
            }
            Step::Loop { square } => t!("snakes-loops", square = square),
            Step::Done { rolls: Some(rolls) } => t!("snakes-step-done", rolls = rolls),
            Step::Done { rolls: None } => t!("step-run-dry"),
        }
    }

    pub(super) fn view_of_step(
        &self,
        algorithm: &Algorithm<Self>,
        step: Step,
        queue: Queue,
        layers: Layers,
    ) -> Arc<dyn View> {
        let mut focus = Focus::new(
            self,
            LayerMap::new(self, layers, algorithm.table == Keeps::Queue),
        );
        match step {
            Step::Start { square } | Step::Take { square, .. } | Step::Loop { square } => {
                focus.square = square
            }
            Step::Roll { from, roll, .. } => (focus.square, focus.tries) = (from, vec![roll]),
            Step::Done { .. } => {
                focus.game = algorithm.outcome(self).game().unwrap_or_default().to_vec();
            }
        }
        if algorithm.table == Keeps::Queue {
            let same_layer = queue.front.chunk_by(|a, b| a.1 == b.1);
            let row = |layer: &[(u32, u32)]| {
                let squares: Vec<String> = layer.iter().map(|visit| visit.0.to_string()).collect();
                (
                    None,
                    vec![t!("snakes-layer", rolls = layer[0].1), squares.join(" ")],
                )
            };
            let hidden = queue.length - queue.front.len();
            focus.blocks.push(Block::Heading(t!(
                "queue-title",
                name = t!("queue-plain"),
                length = queue.length
            )));
            focus.blocks.push(Block::Table {
                header: Vec::new(),
                rows: same_layer.map(row).collect(),
            });
            focus
                .blocks
                .extend((hidden > 0).then(|| Block::Note(t!("list-more", count = hidden))));
        }
        focus.blocks.extend(focus.layers.legend());
        focus.blocks.push(Block::Legend(vec![frame_key(
            |scene| scene.palette.accent,
            t!("legend-current"),
        )]));
        Arc::new(focus)
    }

    pub(super) fn explain(&self, cell: Cell, progress: &Progress) -> Result<Why, Stop> {
        let square = self.square_at(cell);
        let (search, layers) = bfs::with_layers(self, progress)?;
        let mut focus = Focus {
            square,
            ..Focus::new(self, LayerMap::new(self, layers, false))
        };
        let Some(game) = search.game_to(square) else {
            let touched = focus.layers.describe(cell).and(self.jump(square));
            let reason = touched.map_or_else(
                || t!("snakes-why-never"),
                |to| t!("snakes-why-only-touched", to = to),
            );
            focus.blocks = vec![Block::Sentence(reason)];
            return Ok(Why {
                view: Arc::new(focus),
                routes: 0,
            });
        };
        let squares = itinerary(self.first(), &game);
        focus.blocks.push(Block::Sentence(t!(
            "snakes-why-game",
            square = square,
            rolls = game.len(),
            squares = squares
        )));
        if !game.is_empty() {
            focus
                .blocks
                .extend([dice(&game), Block::Legend(vec![hop_key()])]);
        }
        if square != self.last() {
            focus.tries = (1..=self.die).map(|die| self.roll(square, die)).collect();
            let row = |roll: &Roll| {
                let layer = focus.layers.layers.rests[roll.rest as usize].unwrap_or_default();
                (
                    Some(self.cell_of(roll.rest)),
                    [roll.die, roll.landed, roll.rest, layer]
                        .map(|n| n.to_string())
                        .to_vec(),
                )
            };
            let header = vec![
                t!("snakes-column-face"),
                t!("snakes-column-lands"),
                t!("snakes-column-rests"),
                t!("snakes-column-layer"),
            ];
            let faces = Block::Table {
                header,
                rows: focus.tries.iter().map(row).collect(),
            };
            focus
                .blocks
                .extend([Block::Heading(t!("snakes-why-onwards")), faces]);
        }
        focus.game = game;
        Ok(Why {
            view: Arc::new(focus),
            routes: 1,
        })
    }
}

pub fn roll_sentence(from: u32, Roll { die, landed, rest }: Roll) -> String {
    let jump = match rest.cmp(&landed) {
        std::cmp::Ordering::Greater => "ladder",
        std::cmp::Ordering::Less => "snake",
        std::cmp::Ordering::Equal => "none",
    };
    t!(
        "snakes-roll",
        from = from,
        die = die,
        landed = landed,
        rest = rest,
        jump = jump
    )
}

/// The layers, with one square picked out.
struct Focus {
    board: SnakesAndLadders,
    layers: LayerMap,
    square: u32,
    /// Rolls from that square.
    tries: Vec<Roll>,
    /// Rolls from the start.
    game: Vec<Roll>,
    blocks: Vec<Block>,
}

impl Focus {
    fn new(board: &SnakesAndLadders, layers: LayerMap) -> Self {
        Self {
            board: board.clone(),
            layers,
            square: board.last(),
            tries: Vec::new(),
            game: Vec::new(),
            blocks: Vec::new(),
        }
    }
}

impl View for Focus {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let (palette, board) = (scene.palette, &self.board);
        self.layers.draw(scene);
        draw_hops(board, scene, &self.game, palette.route);
        if let [roll] = self.tries[..] {
            draw_hop(
                scene,
                board.point_of(self.square),
                board.point_of(roll.landed),
                &roll.die.to_string(),
                palette.accent,
            );
        }
        scene.on(Layer::Markers);
        for roll in &self.tries {
            scene.frame(board.cell_of(roll.rest), palette.accent.faded(0.45));
        }
        if self.square > 0 {
            scene.frame(board.cell_of(self.square), palette.accent);
        }
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        self.blocks.clone()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.layers.describe(cell)
    }

    fn strip(&self, length: usize, theme: Theme) -> Vec<StripCell> {
        let (length, last) = (length as u32, self.board.last());
        let first = self
            .square
            .saturating_sub(length / 3)
            .min((last + 1).saturating_sub(length))
            .max(1);
        let strip_cell = |square: u32| {
            let cell = self.board.cell_of(square);
            let value = self.board.jump(square).map_or(-1, i64::from);
            StripCell {
                cell,
                index: square,
                value,
                caption: format!(
                    "jump[{square}] = board[{}][{}] = {value}",
                    cell.row, cell.col
                ),
                tint: self.layers.tint(square, theme),
                is_current: square == self.square,
            }
        };
        (first..=last)
            .take(length as usize)
            .map(strip_cell)
            .collect()
    }
}
