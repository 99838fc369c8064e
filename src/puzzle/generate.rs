//! Generating boards, and searching by small changes for one that meets a wish.
//!
//! The search uses only a seeded generator, whole numbers and the four basic operations on floats, which
//! give the same results on every platform.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Algorithm, CellBoard, Detail, Kind, Progress, Stop, Tile};
use crate::grid::{Cell, Size};
use crate::text::{named, t};

pub type Random = ChaCha8Rng;

#[derive(Debug, PartialEq, Eq)]
pub struct Style {
    pub id: &'static str,
    /// In percent.
    pub usual_density: u32,
}

impl Style {
    pub fn name(&self) -> String {
        named("style", self.id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    pub answer: Option<u64>,
    /// Exactly one best solution.
    pub unique: bool,
    pub defeats: Option<&'static Algorithm>,
    pub mean_rolls: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub style: &'static Style,
    /// In percent.
    pub density: u32,
    pub seed: u64,
    pub wish: Wish,
}

pub trait Generate: Kind + Clone {
    /// Replaces the obstacles or jumps with new ones in this style, so that there is a route.
    fn scatter(&mut self, style: &Style, density: u32, random: &mut Random);

    /// Makes one small change.
    fn nudge(&mut self, random: &mut Random);

    /// Makes the one change that best serves the wish, where a kind can tell which that is.
    fn aim(&mut self, _: &Wish) {}

    /// Why no board of this size and these rules can meet the wish, where that is plain.
    fn impossibility(&self, wish: &Wish) -> Option<String>;

    /// How far the board is from the wish, `defeats` aside. Zero means that it is met, and `None` no route.
    fn distance(&self, wish: &Wish) -> Option<f64>;

    /// How many things make the board a poor answer to the order, though it may meet the wish.
    fn blemishes(&self, _: &Order) -> usize {
        0
    }

    /// Boards that are one step smaller or simpler, the boldest cuts first.
    fn simplifications(&self) -> Vec<Self>;
}

/// The search takes no more steps than this, and fewer on a large board.
const MOST_STEPS: usize = 400_000;
const MOST_CELLS_VISITED: usize = 60_000_000;

/// A board like `template` in size and rules, or a sentence on why there is none.
pub fn generate<K: Generate>(
    template: &K,
    order: &Order,
    progress: &Progress,
) -> Result<Result<K, String>, Stop> {
    if let Some(reason) = template.impossibility(&order.wish) {
        return Ok(Err(reason));
    }
    let distance = |board: &K, is_choosy: bool| -> Result<Option<f64>, Stop> {
        let Some(distance) = board.distance(&order.wish) else {
            return Ok(None);
        };
        let distance = distance
            + if is_choosy {
                board.blemishes(order) as f64
            } else {
                0.0
            };
        let Some(mistake) = order.wish.defeats else {
            return Ok(Some(distance));
        };
        let is_fooled = board.solve(mistake, Detail::Answer, progress)?.answer()
            != board.answer().map(|answer| answer as i64);
        Ok(Some(distance + f64::from(!is_fooled)))
    };
    let mut random = Random::seed_from_u64(order.seed);
    let budget = (MOST_CELLS_VISITED / template.size().count()).clamp(20, MOST_STEPS);
    let (mut steps, mut attempt) = (0, 0);
    while steps < budget {
        let mut board = template.clone();
        board.scatter(order.style, order.density, &mut random);
        // The first attempts hold out for a board with no blemish.
        let is_choosy = attempt < 3 && budget > 40_000;
        let mut gap = distance(&board, is_choosy)?.unwrap_or(f64::MAX);
        // No one readiness to go uphill suits every wish, so the attempts take turns, and grow longer.
        let reluctance = [4, 12, 2, 40, 7][attempt % 5];
        attempt += 1;
        let end = budget.min(steps + 2000 * attempt);
        while gap > 0.0 && steps < end {
            steps += 1;
            progress.report(steps as u64, budget as u64)?;
            let mut changed = board.clone();
            (0..random.random_range(1..=2u8)).for_each(|_| changed.nudge(&mut random));
            if steps % 2 == 0 {
                changed.aim(&order.wish);
            }
            let Some(new_gap) = distance(&changed, is_choosy)? else {
                continue;
            };
            let chance =
                std::iter::repeat_n((gap + 1.0) / (new_gap + 1.0), reluctance).product::<f64>();
            if new_gap <= gap || random.random::<f64>() < chance {
                (board, gap) = (changed, new_gap);
            }
        }
        if gap == 0.0 {
            return Ok(Ok(board));
        }
    }
    Ok(Err(t!("wish-not-met", steps = budget)))
}

/// A seed that differs from call to call, and is short enough to type.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000
}

/// A number below `count`. Drawn as a `u32`, so that it is the same on every platform.
pub fn pick(random: &mut Random, count: usize) -> usize {
    random.random_range(0..count as u32) as usize
}

pub fn pick_cell(random: &mut Random, size: Size) -> Cell {
    size.cell(pick(random, size.count()))
}

pub fn happens(random: &mut Random, percent: u32) -> bool {
    random.random_range(0..100u32) < percent
}

impl CellBoard {
    /// Opens a random staircase from the start to the goal.
    pub fn open_a_way(&mut self, random: &mut Random) {
        let (mut cell, goal) = (self.start, self.goal);
        self.tiles.set(cell, Tile::Open);
        while cell != goal {
            let (down, right) = cell.offset_to(goal);
            let goes_down = pick(random, cell.distance(goal)) < down.unsigned_abs();
            cell = self
                .size()
                .shift(
                    cell,
                    if goes_down {
                        (down.signum(), 0)
                    } else {
                        (0, right.signum())
                    },
                )
                .unwrap_or(goal);
            self.tiles.set(cell, Tile::Open);
        }
    }

    /// The board less some rows and columns, with the ends in the corners. `is_cut` gets an axis and an index.
    fn without(&self, is_cut: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let kept = |axis: usize, count: usize| {
            (0..count)
                .filter(|&index| !is_cut(axis, index))
                .collect::<Vec<usize>>()
        };
        let (rows, cols) = (kept(0, self.size().rows), kept(1, self.size().cols));
        let size = Some(Size::new(rows.len(), cols.len()))
            .filter(|size| size.count() > 0 && *size != self.size())?;
        let mut board = Self::new(crate::grid::Grid::from_fn(size, |cell| {
            self.tiles.get(Cell::new(rows[cell.row], cols[cell.col]))
        }));
        [board.start, board.goal]
            .into_iter()
            .for_each(|end| board.tiles.set(end, Tile::Open));
        Some(board)
    }

    /// With rows and columns cut out, and then with obstacles opened. `stays_square` cuts as many of each.
    pub fn simplifications(&self, stays_square: bool) -> Vec<Self> {
        let Size { rows, cols } = self.size();
        let mut boards = Vec::new();
        for width in std::iter::successors(Some(rows.max(cols).div_ceil(2)), |&width| {
            (width > 1).then_some(width / 2)
        }) {
            let bands = |count: usize| {
                (0..count)
                    .step_by(width)
                    .take(8)
                    .map(move |first| Some(first..first + width))
            };
            let cuts: Vec<_> = match stays_square {
                true => bands(rows)
                    .flat_map(|down| bands(cols).map(move |across| [down.clone(), across]))
                    .collect(),
                false => bands(rows)
                    .map(|down| [down, None])
                    .chain(bands(cols).map(|across| [None, across]))
                    .collect(),
            };
            boards.extend(cuts.iter().filter_map(|cut| {
                self.without(|axis, index| {
                    cut[axis].as_ref().is_some_and(|band| band.contains(&index))
                })
            }));
        }
        boards.retain(|board| !stays_square || board.size().rows == board.size().cols);
        let obstacles: Vec<Cell> = self
            .size()
            .cells()
            .filter(|&cell| self.tiles.get(cell) != Tile::Open)
            .collect();
        boards.extend(in_ever_smaller_groups(&obstacles).map(|group| {
            let mut board = self.clone();
            group
                .iter()
                .for_each(|&cell| board.tiles.set(cell, Tile::Open));
            board
        }));
        boards
    }
}

/// All of the items, then each half, each quarter and so on, up to a few hundred groups.
pub fn in_ever_smaller_groups<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    let lengths = std::iter::successors(Some(items.len().max(1)), |&length| {
        (length > 1).then_some(length / 2)
    });
    lengths.flat_map(|length| items.chunks(length)).take(400)
}
