//! The city map as Programmers judges it.

use std::ops::Add;

use super::mistakes::{self, LATE_MODULUS, MEMO_WITHOUT_DIRECTION};
use super::numbers::Unreduced;
use super::{CityMap, INFO};
use crate::grid::{Grid, Heading, Size};
use crate::puzzle::{
    Judged, Kind, Progress, Random, Steppable, Tile, Unwatched, Variant, happens, pick,
};

impl Judged for CityMap {
    fn is_within_limits(&self) -> bool {
        let are_ends_open = [self.cells.start, self.cells.goal]
            .iter()
            .all(|&end| self.cells.tiles.get(end) == Tile::Open);
        self.size().rows.max(self.size().cols) <= 500 && are_ends_open
    }

    fn trial_sizes(&self) -> Vec<(Size, usize)> {
        let small = Size::new(8, 8)
            .cells()
            .map(|last| (Size::new(last.row + 1, last.col + 1), 18));
        let large = [
            (12, 12, 30),
            (18, 18, 30),
            (15, 40, 10),
            (1, 500, 2),
            (500, 1, 2),
            (40, 25, 10),
            (100, 100, 3),
            (500, 500, 1),
        ];
        small
            .chain(large.map(|(rows, cols, count)| (Size::new(rows, cols), count)))
            .collect()
    }

    /// It may have no route, which the judge allows.
    fn trial(&self, random: &mut Random) -> Self {
        let (mut map, blocked, signs) = (
            self.clone(),
            pick(random, 16) as u32,
            pick(random, 35) as u32,
        );
        let mut tile = |_| {
            if happens(random, blocked) {
                Tile::Wall
            } else {
                Tile::ALL[2 * usize::from(happens(random, signs))]
            }
        };
        map.cells
            .sparing_ends(|cells| cells.tiles = Grid::from_fn(cells.size(), &mut tile));
        map
    }

    fn variants(&self) -> Vec<Variant> {
        Variant::of_all(INFO.algorithms, |mistake| match mistake.id {
            "memo-without-direction" => 4,
            "late-modulus" => 3,
            _ => 1,
        })
    }

    /// A recursion from the start is one from the goal on the map turned half way round.
    fn answer_of(&self, Variant { mistake, number }: Variant) -> Option<i64> {
        if *mistake == LATE_MODULUS && number > 0 {
            // In 64 bits, and in JavaScript's floats.
            let progress = Progress::default();
            return match number {
                1 => Some(
                    self.total(&Unreduced(i64::wrapping_add), &progress).ok()?
                        % i64::from(self.modulus),
                ),
                _ => Some(
                    (self.total(&Unreduced(<f64 as Add>::add), &progress).ok()?
                        % f64::from(self.modulus)) as i64,
                ),
            };
        }
        if *mistake != MEMO_WITHOUT_DIRECTION {
            return Unwatched::run(|watch| self.run(mistake, watch));
        }
        let mut map = self.clone();
        (0..number / 2 * 2).for_each(|_| map.turn(crate::puzzle::Turn::Clockwise));
        let order = if number.is_multiple_of(2) {
            &[Heading::Left, Heading::Up]
        } else {
            &[Heading::Up, Heading::Left]
        };
        Some(Unwatched::run(|watch| {
            mistakes::memo_without_direction(&map, order, watch)
        }))
    }

    fn judge_reuses_process(&self) -> bool {
        true
    }
}
