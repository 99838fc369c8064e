//! Snakes and ladders: the fewest rolls to the last square (LeetCode 909).

mod analysis;
mod art;
mod bfs;
mod draw;
mod file;
mod game;
mod generate;
mod judged;
mod learn;
mod markov;
mod mistakes;
mod rules;
mod solution;
mod step;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub use art::draw_jump;
pub use file::SnakesFile;
pub use rules::{Overshoot, Roll, Start};

use crate::error::{Error, Result, within};
use crate::grid::{Cell, Size};
use crate::puzzle::{
    Algorithm, Anchor, Detail, Field, Key, Kind, KindInfo, Overlay, Progress, Solution, Stop, Turn,
    Unwatched, Value,
};
use crate::scene::Scene;
use crate::text::t;

const LAYERS: Overlay = Overlay {
    id: "layers",
    at_first: true,
    in_key: false,
};
const BEST_GAME: Overlay = Overlay {
    id: "best-game",
    at_first: true,
    in_key: true,
};

pub static INFO: KindInfo = KindInfo {
    id: "snakes",
    variant: "SnakesAndLadders",
    longest_side: 1000,
    usual_size: Size::new(10, 10),
    algorithms: &[
        bfs::BFS,
        mistakes::CHAIN_JUMPS,
        mistakes::OPTIONAL_JUMPS,
        mistakes::NEVER_TAKE_SNAKES,
        mistakes::MARK_BOTH_ENDS,
        mistakes::NO_ZIGZAG,
        mistakes::GREEDY,
    ],
    textbook: &bfs::BFS,
    tiles: &[],
    overlays: &[LAYERS, BEST_GAME],
    lenses: analysis::LENSES,
    styles: generate::STYLES,
    smallest_printed: 13.0,
};

const DIE_FACES: RangeInclusive<u32> = 1..=100;

/// Numbered squares with jumps between them. The answer is the fewest rolls that end on the last square.
///
/// ```
/// let board = pathboard::SnakesAndLadders::new(6, 6)?.with_jump(2, 15)?.with_jump(14, 35)?.with_jump(17, 13)?;
/// let rolls = board.best_game().expect("the last square can be reached");
/// assert_eq!((rolls.len(), rolls[0].landed(), rolls[0].rest()), (4, 2, 15));
/// # Ok::<(), pathboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakesAndLadders {
    size: Size,
    jumps: Arc<BTreeMap<u32, u32>>,
    die: u32,
    start: Start,
    overshoot: Overshoot,
}

impl SnakesAndLadders {
    /// A board of 1 to 1,000 squares a side, with no jumps and a six-sided die.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Self::sized(width.into(), height.into())
    }

    /// Adds a ladder or a snake. Only one can start on each square.
    pub fn with_jump(mut self, from: u32, to: u32) -> Result<Self> {
        self.add_jump(from.into(), to.into()).map(|()| self)
    }

    /// Sets how many faces the die has, from 1 to 100.
    pub fn with_die(self, faces: u32) -> Result<Self> {
        Ok(Self {
            die: within("die", faces, DIE_FACES)?,
            ..self
        })
    }

    /// Sets where the token starts.
    pub fn with_start(self, start: Start) -> Self {
        Self { start, ..self }
    }

    /// Sets what a roll past the last square does.
    pub fn with_overshoot(self, overshoot: Overshoot) -> Self {
        Self { overshoot, ..self }
    }

    /// A shortest game, if the last square can be reached.
    pub fn best_game(&self) -> Option<Vec<Roll>> {
        Unwatched::run(|watch| bfs::search(self, &self.jump_table(), watch)).best_game(self.last())
    }

    pub(crate) fn blank(size: Size) -> Self {
        Self {
            size,
            jumps: Arc::default(),
            die: 6,
            start: Start::FirstSquare,
            overshoot: Overshoot::Stay,
        }
    }

    pub(crate) fn sized(width: i64, height: i64) -> Result<Self> {
        let side = |field, length: i64| {
            within(field, length, 1..=INFO.longest_side).map(|length| length as usize)
        };
        let cols = side("width", width)?;
        Ok(Self::blank(Size::new(side("height", height)?, cols)))
    }

    pub(crate) fn add_jump(&mut self, from: i64, to: i64) -> Result<()> {
        let square = |square: i64| {
            u32::try_from(square)
                .ok()
                .filter(|square| (1..=self.last()).contains(square))
                .ok_or_else(|| {
                    let [from, to, square] = [from, to, square].map(|number| number.to_string());
                    Error::new(t!(
                        "error-jump-outside",
                        from = from,
                        to = to,
                        square = square,
                        last = self.last()
                    ))
                })
        };
        let (from, to) = (square(from)?, square(to)?);
        if let Some(other) = self.jump(from) {
            let [from, to, other] = [from, to, other].map(|number| number.to_string());
            return Err(Error::new(t!(
                "error-jump-twice",
                from = from,
                first = other,
                second = to
            )));
        }
        self.set_jump(from, Some(to));
        Ok(())
    }

    /// Both squares must be on the board.
    pub(crate) fn set_jump(&mut self, from: u32, to: Option<u32>) {
        let jumps = Arc::make_mut(&mut self.jumps);
        match to {
            Some(to) => jumps.insert(from, to),
            None => jumps.remove(&from),
        };
    }

    pub(crate) fn jump(&self, from: u32) -> Option<u32> {
        self.jumps.get(&from).copied()
    }

    /// In order of the square on which they start.
    pub(crate) fn jumps(&self) -> impl ExactSizeIterator<Item = (u32, u32)> + '_ {
        self.jumps.iter().map(|(&from, &to)| (from, to))
    }

    fn jumps_cut_by(&self, size: Size) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.jumps()
            .filter(move |&(from, to)| from.max(to) as usize > size.count())
    }
}

impl Kind for SnakesAndLadders {
    fn info(&self) -> &'static KindInfo {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn statement(&self) -> String {
        let overshoot = Overshoot::NAMES[self.overshoot as usize];
        t!(
            "snakes-statement",
            first = self.first(),
            last = self.last(),
            die = self.die,
            overshoot = overshoot
        )
    }

    fn table_rules(&self) -> Option<String> {
        let overshoot = Overshoot::NAMES[self.overshoot as usize];
        Some(t!(
            "snakes-table-rules",
            first = self.first(),
            last = self.last(),
            die = self.die,
            overshoot = overshoot
        ))
    }

    fn warnings(&self) -> Vec<String> {
        bfs::warnings(self)
    }

    fn draw(&self, scene: &mut Scene) {
        draw::board(self, scene);
    }

    fn legend(&self) -> Vec<Key> {
        draw::board_legend()
    }

    fn describe(&self, cell: Cell) -> String {
        let (square, index) = (
            self.square_at(cell),
            format!("board[{}][{}]", cell.row, cell.col),
        );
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
        vec![
            Field::new("die", Value::Number(self.die, DIE_FACES)),
            Field::new("start", Value::Choice(self.start as usize, Start::NAMES)),
            Field::new(
                "overshoot",
                Value::Choice(self.overshoot as usize, Overshoot::NAMES),
            ),
        ]
    }

    fn set(&mut self, field: &Field) {
        match field.value {
            Value::Number(faces, _) => self.die = faces,
            Value::Choice(chosen, _) if field.name == "start" => self.start = Start::ALL[chosen],
            Value::Choice(chosen, _) => self.overshoot = Overshoot::ALL[chosen],
            Value::Cell(..) => {}
        }
    }

    fn file_lines(&self) -> Vec<String> {
        file::lines(self)
    }

    fn matrix_row(&self, row: usize) -> Vec<i64> {
        (0..self.size.cols)
            .map(|col| {
                self.jump(self.square_at(Cell::new(row, col)))
                    .map_or(-1, i64::from)
            })
            .collect()
    }

    /// Jumps keep their square numbers, so the anchor plays no part.
    fn resize(&mut self, size: Size, _: Anchor) {
        self.size = size;
        Arc::make_mut(&mut self.jumps)
            .retain(|&from, &mut to| from.max(to) as usize <= size.count());
    }

    fn resize_losses(&self, size: Size, _: Anchor) -> Vec<String> {
        let count = self.jumps_cut_by(size).count();
        let jumps = || file::listed(self.jumps_cut_by(size));
        (count > 0)
            .then(|| t!("snakes-resize-cuts", count = count, jumps = jumps()))
            .into_iter()
            .collect()
    }

    fn turn(&mut self, turn: Turn) {
        let turned = Self::blank(turn.size(self.size));
        let moved = |square| turned.square_at(turn.cell(self.cell_of(square), self.size));
        self.jumps = Arc::new(
            self.jumps()
                .map(|(from, to)| (moved(from), moved(to)))
                .collect(),
        );
        self.size = turned.size;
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

#[cfg(test)]
mod tests;
