//! The race track: the cheapest road from start to goal, where corners cost extra (Programmers 67259).

mod analysis;
mod dijkstra;
mod draw;
mod game;
mod generate;
mod judged;
mod learn;
mod mistakes;
mod route;
mod solution;
mod step;
mod two_queue;

use std::ops::RangeInclusive;

pub use route::Route;
use serde::Deserialize;

use crate::error::{Result, within};
use crate::grid::{Cell, Heading, Size};
use crate::puzzle::{
    Algorithm, Anchor, CellBoard, Detail, Field, Key, Kind, KindInfo, Overlay, Progress, Rows,
    Solution, Stop, Tile, Turn, Unwatched, Value,
};
use crate::scene::Scene;
use crate::text::t;

const COSTS: Overlay = Overlay {
    id: "costs",
    at_first: false,
    in_key: false,
};

pub static INFO: KindInfo = KindInfo {
    id: "race-track",
    variant: "RaceTrack",
    longest_side: CellBoard::LONGEST_SIDE,
    usual_size: Size::new(8, 8),
    algorithms: &[
        two_queue::TWO_QUEUE,
        dijkstra::DIJKSTRA,
        dijkstra::A_STAR,
        mistakes::ONE_COST_PER_CELL,
        mistakes::FEWEST_STEPS,
        mistakes::RIGHT_DOWN_ONLY,
        mistakes::FIXED_FIRST_HEADING,
    ],
    textbook: &dijkstra::DIJKSTRA,
    tiles: &[Tile::Open, Tile::Wall],
    overlays: &[COSTS],
    lenses: analysis::LENSES,
    styles: generate::STYLES,
    smallest_printed: 8.0,
};

const STEP_COSTS: RangeInclusive<u32> = 1..=1_000_000;
const CORNER_COSTS: RangeInclusive<u32> = 0..=1_000_000;
/// `Any`, then `Heading::ALL`.
const HEADINGS: &[&str] = &["Any", "Up", "Right", "Down", "Left"];

/// A grid of open cells and walls. The answer is the lowest cost of a road from the start to the goal.
///
/// ```
/// let track = pathboard::RaceTrack::from_rows(&["..#.", "....", ".#.#", "#..."])?;
/// let route = track.cheapest_route().expect("there is a way through");
/// assert_eq!((route.cost(), route.steps(), route.corners()), (2100, 6, 3));
/// # Ok::<(), pathboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceTrack {
    cells: CellBoard,
    step_cost: u32,
    corner_cost: u32,
    /// Which way the car faces at the start. With `None` the first step is free to go any way.
    heading: Option<Heading>,
}

impl RaceTrack {
    /// Reads `.` as open and `#` as a wall. The road runs from the top left to the bottom right, at 100 a
    /// step and 500 a corner.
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

    /// Sets the price of a step (1 to 1,000,000) and of a quarter turn (0 to 1,000,000).
    pub fn with_costs(self, step: u32, corner: u32) -> Result<Self> {
        let step_cost = within("step_cost", step, STEP_COSTS)?;
        Ok(Self {
            step_cost,
            corner_cost: within("corner_cost", corner, CORNER_COSTS)?,
            ..self
        })
    }

    /// Makes the car start facing this way, so that a first step in any other pays for the turn.
    pub fn with_heading(self, heading: Heading) -> Self {
        Self {
            heading: Some(heading),
            ..self
        }
    }

    /// A cheapest route, if there is any route.
    pub fn cheapest_route(&self) -> Option<Route> {
        Unwatched::run(|watch| two_queue::search(self, watch))
    }

    pub(crate) fn new(cells: CellBoard) -> Self {
        Self {
            cells,
            step_cost: 100,
            corner_cost: 500,
            heading: None,
        }
    }

    fn price(&self, steps: u64, corners: u64) -> u64 {
        steps * u64::from(self.step_cost) + corners * u64::from(self.corner_cost)
    }

    /// The open cell one step away. The start does not count: no cheapest road comes back to it.
    fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        self.size()
            .step(cell, heading)
            .filter(|&next| next != self.cells.start && !self.cells.is_wall(next))
    }

    /// Why there can be no route, where that is plain without a search.
    fn obstruction(&self) -> Option<String> {
        let start = self
            .cells
            .is_wall(self.cells.start)
            .then(|| t!("race-start-is-wall"));
        start.or_else(|| {
            self.cells
                .is_wall(self.cells.goal)
                .then(|| t!("race-goal-is-wall"))
        })
    }
}

impl Kind for RaceTrack {
    fn info(&self) -> &'static KindInfo {
        &INFO
    }

    fn size(&self) -> Size {
        self.cells.size()
    }

    fn statement(&self) -> String {
        t!(
            "race-statement",
            start = self.cells.start.to_string(),
            goal = self.cells.goal.to_string(),
            step = self.step_cost,
            corner = self.corner_cost,
            heading = self.heading.map_or("any", Heading::id),
        )
    }

    fn warnings(&self) -> Vec<String> {
        self.obstruction().into_iter().collect()
    }

    fn draw(&self, scene: &mut Scene) {
        draw::board(self, scene);
    }

    fn legend(&self) -> Vec<Key> {
        draw::board_legend(self)
    }

    fn describe(&self, cell: Cell) -> String {
        self.cells.describe(cell, &INFO)
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = self.cells.fields();
        fields.extend([
            Field::new("step_cost", Value::Number(self.step_cost, STEP_COSTS)),
            Field::new("corner_cost", Value::Number(self.corner_cost, CORNER_COSTS)),
            Field::new(
                "heading",
                Value::Choice(
                    self.heading.map_or(0, |heading| heading as usize + 1),
                    HEADINGS,
                ),
            ),
        ]);
        fields
    }

    fn set(&mut self, field: &Field) {
        match field.value {
            Value::Number(cost, _) if field.name == "step_cost" => self.step_cost = cost,
            Value::Number(cost, _) => self.corner_cost = cost,
            Value::Choice(chosen, _) => {
                self.heading = chosen.checked_sub(1).map(|index| Heading::ALL[index])
            }
            Value::Cell(..) => self.cells.set(field),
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

    fn turn(&mut self, turn: Turn) {
        self.cells.turn(turn);
        self.heading = self.heading.map(|heading| turn.heading(heading));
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

/// A race track as the file has it, not yet checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceTrackFile {
    cells: Rows,
    start: Option<(i64, i64)>,
    goal: Option<(i64, i64)>,
    step_cost: Option<i64>,
    corner_cost: Option<i64>,
    heading: Option<HeadingFile>,
}

/// In the order of `HEADINGS`.
#[derive(Deserialize)]
enum HeadingFile {
    Any,
    Up,
    Right,
    Down,
    Left,
}

impl RaceTrackFile {
    pub fn build(self) -> Result<RaceTrack> {
        let mut track = RaceTrack::new(
            CellBoard::from_rows(&self.cells.0, &INFO)?.with_ends(self.start, self.goal)?,
        );
        track.step_cost = within(
            "step_cost",
            self.step_cost.unwrap_or(track.step_cost.into()),
            STEP_COSTS,
        )?;
        track.corner_cost = within(
            "corner_cost",
            self.corner_cost.unwrap_or(track.corner_cost.into()),
            CORNER_COSTS,
        )?;
        track.set(&Field::new(
            "heading",
            Value::Choice(self.heading.map_or(0, |heading| heading as usize), HEADINGS),
        ));
        Ok(track)
    }
}

#[cfg(test)]
mod tests;
