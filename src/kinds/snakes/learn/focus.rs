//! The view that Learn mode shows: the layers, with one square picked out.

use crate::grid::Cell;
use crate::kinds::snakes::draw::art::draw_hop;
use crate::kinds::snakes::draw::hops::draw_hops;
use crate::kinds::snakes::draw::layer_map::LayerMap;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::puzzle::{Block, Overlays, StripCell, View};
use crate::scene::{Layer, Scene, Theme};

pub struct Focus {
    board: SnakesAndLadders,
    pub map: LayerMap,
    square: u32,
    /// Rolls from that square.
    pub tries: Vec<Roll>,
    /// Rolls from the start.
    pub game: Vec<Roll>,
    pub blocks: Vec<Block>,
}

impl Focus {
    pub fn new(board: &SnakesAndLadders, map: LayerMap, square: u32) -> Self {
        Self {
            board: board.clone(),
            map,
            square,
            tries: Vec::new(),
            game: Vec::new(),
            blocks: Vec::new(),
        }
    }

    fn strip_cell(&self, square: u32, theme: Theme) -> StripCell {
        let cell = self.board.cell_of(square);
        let Cell { row, col } = cell;
        let value = self.board.matrix_value(square);
        StripCell {
            cell,
            index: square,
            value,
            caption: format!("jump[{square}] = board[{row}][{col}] = {value}"),
            tint: self.map.tint(square, theme),
            is_current: square == self.square,
        }
    }
}

impl View for Focus {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let palette = scene.palette;
        let board = &self.board;
        self.map.draw(scene);
        draw_hops(board, scene, &self.game, palette.route);
        // Several hops from one square would hide each other.
        if let [roll] = self.tries[..] {
            let from = board.point_of(self.square);
            let to = board.point_of(roll.landed);
            draw_hop(scene, from, to, &roll.die.to_string(), palette.accent);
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
        self.map.describe(cell)
    }

    /// The square is a third of the way along, as far as the ends of the board allow.
    fn strip(&self, length: usize, theme: Theme) -> Vec<StripCell> {
        let last = self.board.last();
        let best_first = self.square.saturating_sub(length as u32 / 3);
        let latest_first = (last + 1).saturating_sub(length as u32);
        let first = best_first.min(latest_first).max(1);
        (first..=last)
            .take(length)
            .map(|square| self.strip_cell(square, theme))
            .collect()
    }
}
