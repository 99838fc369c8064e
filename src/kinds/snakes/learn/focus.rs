//! The view that Learn mode shows: the layers, with one square picked out.

use crate::grid::Cell;
use crate::kind::Kind;
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::draw::layer_map::LayerMap;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::scene::{Scene, Theme};
use crate::views::{OverlaySelection, PanelBlock, StripCell, View, draw_focus};

pub struct SquareView {
    board: SnakesAndLadders,
    pub map: LayerMap,
    square: u32,
    meaning: String,
    /// A game or a roll, with its meaning.
    pub path: Option<(GamePath, String)>,
    pub blocks: Vec<PanelBlock>,
}

impl SquareView {
    pub fn new(board: &SnakesAndLadders, map: LayerMap, square: u32, meaning: String) -> Self {
        Self {
            board: board.clone(),
            map,
            square,
            meaning,
            path: None,
            blocks: Vec::new(),
        }
    }

    fn strip_cell(&self, square: u32, theme: Theme) -> StripCell {
        let cell = self.board.cell_of(square);

        let value = self.board.matrix_value(square);
        StripCell {
            cell,
            index: square,
            value,
            caption: self.board.describe(cell),
            tint: self.map.tint(square, theme),
            is_current: square == self.square,
        }
    }
}

impl View for SquareView {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        if let Some((path, meaning)) = &self.path {
            path.draw(scene, meaning.clone());
        }
        self.map.draw(scene);
        if self.square > 0 {
            draw_focus(scene, self.board.cell_of(self.square), self.meaning.clone());
        }
    }

    fn focus_cell(&self) -> Option<Cell> {
        Some(self.board.cell_of(self.square))
    }

    fn panel(&self) -> Vec<PanelBlock> {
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
