//! The city map: how many routes lead right and down from start to goal (Programmers 1832).

mod analysis;
mod dp;
mod draw;
mod enumerate;
mod game;
mod generate;
mod judged;
mod learn;
mod mistakes;
mod numbers;
mod routes;
mod solution;
mod step;

use std::ops::RangeInclusive;

use serde::Deserialize;

use self::dp::Pass;
use self::numbers::{Exact, Modulo, Numbers};
use crate::error::{Result, within};
use crate::grid::{Area, Cell, Size};
use crate::puzzle::{
    Algorithm, Anchor, CellBoard, Detail, Field, Key, Kind, KindInfo, Overlay, Progress, Rows,
    Solution, Stop, Tile, Turn, Value,
};
use crate::scene::Scene;
use crate::text::t;

const COUNTS: Overlay = Overlay {
    id: "counts",
    at_first: true,
    in_key: true,
};

pub static INFO: KindInfo = KindInfo {
    id: "city-map",
    variant: "CityMap",
    longest_side: CellBoard::LONGEST_SIDE,
    usual_size: Size::new(6, 6),
    algorithms: &[
        dp::DP,
        enumerate::ENUMERATE,
        mistakes::IGNORE_STRAIGHT_ONLY,
        mistakes::STRAIGHT_ONLY_AS_WALL,
        mistakes::MEMO_WITHOUT_DIRECTION,
        mistakes::LATE_MODULUS,
    ],
    textbook: &dp::DP,
    tiles: &Tile::ALL,
    overlays: &[COUNTS],
    lenses: analysis::LENSES,
    styles: generate::STYLES,
    smallest_printed: 14.0,
};

const MODULI: RangeInclusive<u32> = 2..=i32::MAX as u32;

/// A grid of open, blocked and straight-only cells. The answer is how many routes step right and down from
/// the start to the goal.
///
/// ```
/// let map = pathboard::CityMap::from_rows(&["....", "....", "...."])?.with_modulus(7)?;
/// assert_eq!((map.count(), map.exact_count().as_str()), (3, "10"));
/// # Ok::<(), pathboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CityMap {
    cells: CellBoard,
    modulus: u32,
}

impl CityMap {
    /// Reads `.` as open, `#` as blocked and `+` as straight-only. Routes run from the top left to the bottom
    /// right, and are counted modulo 20,170,805.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        CellBoard::from_rows(rows, &INFO).map(Self::new)
    }

    /// Moves the start and the goal, each a `(row, column)`.
    pub fn with_ends(self, start: (usize, usize), goal: (usize, usize)) -> Result<Self> {
        Ok(Self {
            cells: self.cells.with_ends(Some(start), Some(goal))?,
            ..self
        })
    }

    /// Sets the modulus, from 2 to 2,147,483,647.
    pub fn with_modulus(self, modulus: u32) -> Result<Self> {
        Ok(Self {
            modulus: within("modulus", modulus, MODULI)?,
            ..self
        })
    }

    /// The number of routes, modulo the modulus.
    pub fn count(&self) -> u32 {
        Progress::unattended(|progress| self.total(&Modulo(self.modulus), progress))
    }

    /// The number of routes in decimal digits, of which there can be thousands.
    pub fn exact_count(&self) -> String {
        Progress::unattended(|progress| self.total(&Exact, progress)).to_string()
    }

    pub(crate) fn new(cells: CellBoard) -> Self {
        Self {
            cells,
            modulus: 20_170_805,
        }
    }

    fn total<N: Numbers>(&self, numbers: &N, progress: &Progress) -> Result<N::Number, Stop> {
        dp::total(self, Pass::to(self, self.cells.goal), numbers, progress)
    }

    /// The tile as it acts on a route. A route may turn in the cell where it starts or ends.
    fn rule_at(&self, cell: Cell) -> Tile {
        match self.cells.tiles.get(cell) {
            Tile::StraightOnly if self.cells.end_at(cell).is_some() => Tile::Open,
            tile => tile,
        }
    }

    /// Why there can be no route, where that is plain without counting.
    fn obstruction(&self) -> Option<String> {
        let CellBoard { start, goal, .. } = self.cells;
        if self.cells.is_wall(start) {
            Some(t!("city-start-is-blocked"))
        } else if self.cells.is_wall(goal) {
            Some(t!("city-goal-is-blocked"))
        } else {
            (goal.row < start.row || goal.col < start.col).then(|| t!("city-goal-is-behind"))
        }
    }
}

impl Kind for CityMap {
    fn info(&self) -> &'static KindInfo {
        &INFO
    }

    fn size(&self) -> Size {
        self.cells.size()
    }

    fn statement(&self) -> String {
        let (start, goal) = (self.cells.start.to_string(), self.cells.goal.to_string());
        t!(
            "city-statement",
            start = start,
            goal = goal,
            modulus = self.modulus
        )
    }

    fn warnings(&self) -> Vec<String> {
        self.obstruction().into_iter().collect()
    }

    fn draw(&self, scene: &mut Scene) {
        draw::board(self, scene);
    }

    fn legend(&self) -> Vec<Key> {
        draw::board_legend()
    }

    fn describe(&self, cell: Cell) -> String {
        self.cells.describe(cell, &INFO)
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = self.cells.fields();
        fields.push(Field::new("modulus", Value::Number(self.modulus, MODULI)));
        fields
    }

    fn set(&mut self, field: &Field) {
        match field.value {
            Value::Number(modulus, _) => self.modulus = modulus,
            _ => self.cells.set(field),
        }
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

    /// Routes still run right and down, so the ends go to the corners of the rectangle that they span.
    fn turn(&mut self, turn: Turn) {
        self.cells.turn(turn);
        let Area { rows, cols } = Area::between(self.cells.start, self.cells.goal);
        self.cells.start = Cell::new(rows.start, cols.start);
        self.cells.goal = Cell::new(rows.end - 1, cols.end - 1);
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

    fn solve(
        &self,
        algorithm: &Algorithm,
        detail: Detail,
        progress: &Progress,
    ) -> Result<Box<dyn Solution>, Stop> {
        Ok(Box::new(solution::solve(
            self, algorithm, detail, progress,
        )?))
    }
}

/// A city map as the file has it, not yet checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CityMapFile {
    cells: Rows,
    start: Option<(i64, i64)>,
    goal: Option<(i64, i64)>,
    modulus: Option<i64>,
}

impl CityMapFile {
    pub fn build(self) -> Result<CityMap> {
        let map = CityMap::new(
            CellBoard::from_rows(&self.cells.0, &INFO)?.with_ends(self.start, self.goal)?,
        );
        Ok(CityMap {
            modulus: within(
                "modulus",
                self.modulus.unwrap_or(map.modulus.into()),
                MODULI,
            )?,
            ..map
        })
    }
}

#[cfg(test)]
mod tests;
