//! A kind that exists only in tests, to show that a kind is one folder and one line. It is also the
//! smallest one to copy.
//!
//! Each cell holds some coins. A walk goes right or down, from corner to corner, and takes the
//! most.

mod game;
mod generate;
mod rules;
mod solve;
mod tests;
mod tool;

pub use self::rules::{Coins, INFO};

use self::solve::most_coins;
use crate::grid::{Cell, Size};
use crate::puzzle::{Anchor, Kind, KindInfo, Splice, Turn, Watch, draw_ground};
use crate::scene::{Label, Scene, centre};

impl Kind for Coins {
    fn blank(size: Size) -> Self {
        Self {
            piles: vec![vec![0; size.cols]; size.rows],
        }
    }

    fn info(&self) -> &'static KindInfo {
        &INFO
    }

    fn size(&self) -> Size {
        Size::new(self.piles.len(), self.piles[0].len())
    }

    fn answer(&self) -> Option<u64> {
        Some(Watch::nothing(|watch| most_coins(self, watch)).into())
    }

    fn statement(&self) -> String {
        "Walk right or down, and take all you can.".into()
    }

    fn draw(&self, scene: &mut Scene) {
        draw_ground(scene, self.size());
        for cell in self.size().cells() {
            let pile = self.pile(cell).to_string();
            scene.text(Label::new(pile, centre(cell), 0.4, scene.palette.ink));
        }
    }

    fn describe(&self, cell: Cell) -> String {
        format!("{cell} holds {}", self.pile(cell))
    }

    fn file_lines(&self) -> Vec<String> {
        vec![format!("piles: {:?},", self.piles)]
    }

    fn matrix_row(&self, row: usize) -> Vec<i64> {
        self.piles[row].iter().map(|&pile| pile.into()).collect()
    }

    fn resize(&mut self, size: Size, _: Anchor) {
        self.piles.resize(size.rows, Vec::new());
        for row in &mut self.piles {
            row.resize(size.cols, 0);
        }
    }

    fn resize_losses(&self, size: Size, _: Anchor) -> Vec<String> {
        let mut losses = Vec::new();
        for cell in self.size().cells() {
            if !size.contains(cell) && self.pile(cell) > 0 {
                losses.push(self.describe(cell));
            }
        }
        losses
    }

    fn turn(&mut self, turn: Turn) {
        let size = self.size();
        let mut turned = Self::blank(turn.size(size));
        for cell in size.cells() {
            turned.set_pile(turn.cell(cell, size), self.pile(cell));
        }
        *self = turned;
    }

    fn splice(&mut self, splice: Splice) {
        let mut spliced = Self::blank(splice.size(self.size()));
        for cell in self.size().cells() {
            if let Some(moved) = splice.cell(cell) {
                spliced.set_pile(moved, self.pile(cell));
            }
        }
        *self = spliced;
    }

    fn clear(&mut self) {
        *self = Self::blank(self.size());
    }
}
