//! The race track: the cheapest road to the goal, where corners cost extra (Programmers 67259).

mod algorithms;
mod analysis;
mod car;
mod costs;
mod draw;
mod file;
mod game;
mod generate;
mod homework;
mod import;
mod info;
mod judged;
mod learn;
mod reach;
mod route;
mod rules;
mod slots;
mod solution;
mod solve;
mod step;
mod traced;

pub use self::info::INFO;
pub use self::route::Route;
pub use self::rules::RaceTrack;

use crate::grid::{Cell, Grid, Size};
use crate::puzzle::{Anchor, CellBoard, Edit, Field, Kind, KindInfo, Splice, TileTool, Turn};
use crate::scene::Scene;
use crate::text::t;

impl Edit for RaceTrack {
    type Tool = TileTool;
}

impl Kind for RaceTrack {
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
        let heading = match self.heading {
            Some(heading) => heading.id(),
            None => "any",
        };
        t!(
            "race-statement",
            start = self.cells.start.to_string(),
            goal = self.cells.goal.to_string(),
            step = self.step_cost,
            corner = self.corner_cost,
            heading = heading,
        )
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

    fn turn(&mut self, turn: Turn) {
        self.cells.turn(turn);
        self.heading = self.heading.map(|heading| turn.heading(heading));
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
        self.cheapest_route().map(|route| route.cost())
    }
}

#[cfg(test)]
mod tests;
