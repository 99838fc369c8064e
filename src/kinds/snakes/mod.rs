//! Snakes and ladders: the fewest rolls to the last square (LeetCode 909).

mod algorithms;
mod analysis;
mod draw;
mod file;
mod game;
mod generate;
mod homework;
mod import;
mod info;
mod judged;
mod layers;
mod learn;
mod list;
mod markov;
mod rules;
mod solution;
mod solve;
mod step;
mod tool;
mod traced;
mod warnings;

use std::sync::Arc;

use crate::error::Result;
use crate::grid::{Cell, Size};
use crate::puzzle::{Anchor, Edit, Field, Kind, KindInfo, NumberList, Setting, Splice, Turn};
use crate::scene::{Picture, Scene};
use crate::text::t;

pub use self::info::INFO;
pub use self::rules::{Overshoot, Roll, SnakesAndLadders, Start};

impl Edit for SnakesAndLadders {
    type Tool = tool::JumpTool;
}

impl Kind for SnakesAndLadders {
    fn blank(size: Size) -> Self {
        Self::new_empty(size)
    }

    fn info(&self) -> &'static KindInfo {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn statement(&self) -> String {
        t!(
            "snakes-statement",
            first = self.first(),
            last = self.last(),
            die = self.die,
            overshoot = self.overshoot.name()
        )
    }

    fn table_rules(&self) -> Option<String> {
        Some(t!(
            "snakes-table-rules",
            first = self.first(),
            last = self.last(),
            die = self.die,
            overshoot = self.overshoot.name()
        ))
    }

    fn table_picture(&self, aspect: f64) -> Option<Picture> {
        Some(draw::family::picture(self, aspect))
    }

    fn warnings(&self) -> Vec<String> {
        warnings::of(self)
    }

    fn draw(&self, scene: &mut Scene) {
        draw::board::draw_board(self, scene);
    }

    fn cell_name(&self, cell: Cell) -> String {
        self.square_at(cell).to_string()
    }

    fn describe(&self, cell: Cell) -> String {
        let square = self.square_at(cell);
        let index = format!("board[{}][{}]", cell.row, cell.col);
        match self.jump(square) {
            Some(to) if to > square => t!(
                "snakes-square-ladder",
                square = square,
                index = index,
                to = to
            ),
            Some(to) if to < square => t!(
                "snakes-square-snake",
                square = square,
                index = index,
                to = to
            ),
            _ => t!("snakes-square", square = square, index = index),
        }
    }

    fn fields(&self) -> Vec<Field> {
        file::fields(self)
    }

    fn set(&mut self, field: &Field) {
        file::set(self, field);
    }

    fn size_fields(&self) -> &'static [&'static str] {
        &["width", "height"]
    }

    fn set_size(&mut self, settings: &[Setting]) -> Result<()> {
        file::set_size(self, settings)
    }

    fn file_lines(&self) -> Vec<String> {
        file::lines(self)
    }

    fn matrix_row(&self, row: usize) -> Vec<i64> {
        (0..self.size.cols)
            .map(|col| self.matrix_value(self.square_at(Cell::new(row, col))))
            .collect()
    }

    /// Jumps keep their square numbers, so the anchor plays no part.
    fn resize(&mut self, size: Size, _: Anchor) {
        self.size = size;
        let last = self.last();
        let jumps = Arc::make_mut(&mut self.jumps);
        jumps.retain(|from, to| *from <= last && *to <= last);
    }

    fn resize_losses(&self, size: Size, _: Anchor) -> Vec<String> {
        let last = size.count() as u32;
        let cut: Vec<(u32, u32)> = self
            .jumps()
            .filter(|&(from, to)| from > last || to > last)
            .collect();
        if cut.is_empty() {
            return Vec::new();
        }
        let count = cut.len();
        let jumps = list::first_few(cut);
        vec![t!("snakes-resize-cuts", count = count, jumps = jumps)]
    }

    /// Jumps turn with their cells, while the numbering still starts at the bottom left.
    fn turn(&mut self, turn: Turn) {
        let size = self.size;
        self.rearrange(turn.size(size), |cell| Some(turn.cell(cell, size)));
    }

    fn splice(&mut self, splice: Splice) {
        self.rearrange(splice.size(self.size), |cell| splice.cell(cell));
    }

    fn clear(&mut self) {
        self.jumps = Arc::default();
    }

    fn bytes_beyond(&self, _: &dyn Kind) -> usize {
        // A B-tree is about half full.
        2 * self.jumps.len() * size_of::<(u32, u32)>()
    }

    fn answer(&self) -> Option<u64> {
        self.best_game().map(|game| game.len() as u64)
    }

    fn list(&self) -> Option<&dyn NumberList> {
        Some(self)
    }
}

#[cfg(test)]
mod tests;
