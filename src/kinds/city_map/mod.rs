//! The city map: how many routes lead right and down from start to goal (Programmers 1832).

mod algorithms;
mod analysis;
mod count;
mod draw;
mod file;
mod game;
mod generate;
mod homework;
mod import;
mod info;
mod judged;
mod learn;
mod numbers;
mod routes;
mod rules;
mod sides;
mod solution;
mod solve;
mod step;
mod table;
mod through;
mod traced;

pub use self::info::INFO;
pub use self::rules::CityMap;

use crate::grid::{Area, Cell, Grid, Size};
use crate::puzzle::{Anchor, CellBoard, Edit, Field, Kind, KindInfo, Splice, TileTool, Turn};
use crate::scene::Scene;
use crate::text::t;

impl Edit for CityMap {
    type Tool = TileTool;
}

impl Kind for CityMap {
    fn blank(size: Size) -> Self {
        Self::new(CellBoard::new(Grid::new(size)))
    }

    fn info(&self) -> &'static KindInfo {
        &INFO
    }

    fn size(&self) -> Size {
        self.cells.size()
    }

    fn statement(&self) -> String {
        let start = self.cells.start.to_string();
        let goal = self.cells.goal.to_string();
        if self.could_reach_modulus() {
            t!(
                "city-statement-modulo",
                start = start,
                goal = goal,
                modulus = self.modulus
            )
        } else {
            t!("city-statement", start = start, goal = goal)
        }
    }

    fn warnings(&self) -> Vec<String> {
        self.obstruction().into_iter().collect()
    }

    fn draw(&self, scene: &mut Scene) {
        draw::board::draw(self, scene);
    }

    fn describe(&self, cell: Cell) -> String {
        self.cells.describe(cell, &INFO)
    }

    fn fields(&self) -> Vec<Field> {
        file::fields(self)
    }

    fn set(&mut self, field: &Field) {
        file::set(self, field);
    }

    fn file_lines(&self) -> Vec<String> {
        self.cells.file_lines()
    }

    fn matrix_row(&self, row: usize) -> Vec<i64> {
        self.cells.matrix_row(row)
    }

    fn resize(&mut self, size: Size, anchor: Anchor) {
        self.cells.resize(size, anchor);
    }

    fn resize_losses(&self, size: Size, anchor: Anchor) -> Vec<String> {
        self.cells.resize_losses(size, anchor)
    }

    /// Routes still run right and down, so the ends go to the corners of the rectangle they span.
    fn turn(&mut self, turn: Turn) {
        self.cells.turn(turn);
        let Area { rows, cols } = Area::between(self.cells.start, self.cells.goal);
        self.cells.start = Cell::new(rows.start, cols.start);
        self.cells.goal = Cell::new(rows.end - 1, cols.end - 1);
    }

    fn splice(&mut self, splice: Splice) {
        self.cells.splice(splice);
    }

    fn clear(&mut self) {
        self.cells.clear();
    }

    fn cells(&self) -> Option<&CellBoard> {
        Some(&self.cells)
    }

    fn cells_mut(&mut self) -> Option<&mut CellBoard> {
        Some(&mut self.cells)
    }

    fn answer(&self) -> Option<u64> {
        Some(self.count().into())
    }
}

#[cfg(test)]
mod tests;
