//! The city map as Programmers judges it.

use super::rules::CityMap;
use crate::grid::{Grid, Size};
use crate::puzzle::{CellBoard, Judged, Kind, Random, Tile, happens, pick};

/// The longest side that the judge allows.
const LONGEST_SIDE: usize = 500;

/// Sizes past 8 x 8, each with its number of trials.
const LARGE_TRIALS: [(Size, usize); 8] = [
    (Size::new(12, 12), 30),
    (Size::new(18, 18), 30),
    (Size::new(15, 40), 10),
    (Size::new(1, LONGEST_SIDE), 2),
    (Size::new(LONGEST_SIDE, 1), 2),
    (Size::new(40, 25), 10),
    (Size::new(100, 100), 3),
    (Size::new(LONGEST_SIDE, LONGEST_SIDE), 1),
];

impl Judged for CityMap {
    fn is_within_limits(&self) -> bool {
        let Size { rows, cols } = self.size();
        let CellBoard { start, goal, tiles } = &self.cells;
        let are_ends_open = tiles.get(*start) == Tile::Open && tiles.get(*goal) == Tile::Open;
        rows <= LONGEST_SIDE && cols <= LONGEST_SIDE && are_ends_open
    }

    fn trial_sizes(&self) -> Vec<(Size, usize)> {
        let mut sizes = Vec::new();
        for rows in 1..=8 {
            for cols in 1..=8 {
                sizes.push((Size::new(rows, cols), 18));
            }
        }
        sizes.extend(LARGE_TRIALS);
        sizes
    }

    /// It may have no route, which the judge allows.
    fn trial(&self, random: &mut Random) -> Self {
        let percent_blocked = pick(random, 16) as u32;
        let percent_signs = pick(random, 35) as u32;
        let mut map = self.clone();
        map.cells.sparing_ends(|cells| {
            cells.tiles = Grid::from_fn(cells.size(), |_| {
                if happens(random, percent_blocked) {
                    Tile::Wall
                } else if happens(random, percent_signs) {
                    Tile::StraightOnly
                } else {
                    Tile::Open
                }
            });
        });
        map
    }

    fn simplifications(&self) -> Vec<Self> {
        self.cells
            .simplifications(false)
            .into_iter()
            .map(Self::new)
            .collect()
    }

    fn judge_reuses_process(&self) -> bool {
        true
    }
}
