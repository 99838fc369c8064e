//! The city map as Programmers judges it.

use super::rules::CityMap;
use crate::grid::{Grid, Size};
use crate::puzzle::{Judged, Kind, Random, Tile, happens, pick};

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
