//! Random city maps, and how far one is from a wish.

use super::CityMap;
use super::algorithms::{fast, late_modulus};
use super::numbers::{Count, Magnitudes, Modulo};
use super::routes::{each_cell, modular_through};
use crate::grid::{Area, Cell, Grid, Size};
use crate::puzzle::{
    Generate, Kind, Progress, Random, Style, StyleInfo, Tile, Wish, happens, pick, pick_cell,
};
use crate::text::t;

fn fill_scattered(map: &mut CityMap, density: u32, random: &mut Random) {
    let obstacles = [Tile::Wall, Tile::StraightOnly];
    map.cells.tiles = Grid::from_fn(map.size(), |_| {
        if happens(random, density) {
            obstacles[pick(random, obstacles.len())]
        } else {
            Tile::Open
        }
    });
    leave_a_route(map, random);
}

fn leave_a_route(map: &mut CityMap, random: &mut Random) {
    map.cells.open_ends();
    if map.magnitude().is_zero() {
        map.cells.open_a_way(random);
    }
}

/// Streets every two to four cells, with a building on some of the plots and a sign at some crossings.
fn fill_blocks(map: &mut CityMap, density: u32, random: &mut Random) {
    let mut streets = |count: usize| {
        let mut lines: Vec<usize> =
            std::iter::successors(Some(0), |at| Some(at + 2 + pick(random, 2)))
                .take_while(|at| at + 2 < count)
                .collect();
        lines.push(count - 1);
        lines
    };
    let (rows, cols) = (streets(map.size().rows), streets(map.size().cols));
    map.clear();
    for plot in Size::new(rows.len() - 1, cols.len() - 1).cells() {
        if happens(random, density) {
            map.cells.fill(
                &Area {
                    rows: rows[plot.row] + 1..rows[plot.row + 1],
                    cols: cols[plot.col] + 1..cols[plot.col + 1],
                },
                Tile::Wall,
            );
        }
        if plot.row > 0 && plot.col > 0 && happens(random, density / 2) {
            map.cells.tiles.set(
                Cell::new(rows[plot.row], cols[plot.col]),
                Tile::StraightOnly,
            );
        }
    }
    leave_a_route(map, random);
}

impl CityMap {
    fn magnitude(&self) -> Count {
        Progress::unattended(|progress| fast::to_goal(self, &Magnitudes, progress))
    }
}

const OVERFLOW: Count = Count(1 << 31);

impl Generate for CityMap {
    const STYLES: &[Style<Self>] = &[
        Style {
            info: StyleInfo {
                id: "scattered",
                name: || t!("style-scattered"),
                usual_density: 24,
            },
            fill: fill_scattered,
        },
        Style {
            info: StyleInfo {
                id: "blocks",
                name: || t!("style-blocks"),
                usual_density: 65,
            },
            fill: fill_blocks,
        },
    ];

    /// It opens more often than not, or a map would silt up with obstacles that make no difference.
    fn nudge(&mut self, random: &mut Random) {
        let cell = pick_cell(random, self.size());
        if self.cells.end_at(cell).is_none() {
            self.cells
                .tiles
                .set(cell, Tile::ALL[pick(random, 5).saturating_sub(2)]);
        }
    }

    /// Two sweeps price every change of one cell, and the one that comes nearest is made.
    fn aim(&mut self, wish: &Wish) {
        if wish.defeats == Some(&late_modulus::INFO) && self.magnitude() < OVERFLOW {
            // Most routes keep near the diagonal.
            let (size, obstacles) = (
                self.size(),
                self.size()
                    .cells()
                    .filter(|&cell| self.cells.tiles.get(cell) != Tile::Open),
            );
            let worst =
                obstacles.min_by_key(|cell| (cell.row * size.cols).abs_diff(cell.col * size.rows));
            return worst
                .into_iter()
                .for_each(|cell| self.cells.tiles.set(cell, Tile::Open));
        }
        let Some(wanted) = wish.answer else { return };
        let (count, modulus) = (u64::from(self.count()), u64::from(self.modulus));
        let mut best = (count.abs_diff(wanted), None);
        let weigh = |cell: Cell, before: [u32; 2], after: [u32; 2]| {
            let through = Tile::ALL.map(|tile| modular_through(tile, before, after, self.modulus));
            let elsewhere = count + modulus - through[self.cells.tiles.get(cell) as usize];
            for tile in Tile::ALL
                .into_iter()
                .filter(|_| self.cells.end_at(cell).is_none())
            {
                let gap = ((elsewhere + through[tile as usize]) % modulus).abs_diff(wanted);
                if gap < best.0 {
                    best = (gap, Some((cell, tile)));
                }
            }
        };
        Progress::unattended(|progress| each_cell(self, &Modulo(self.modulus), progress, weigh));
        best.1
            .into_iter()
            .for_each(|(cell, tile)| self.cells.tiles.set(cell, tile));
    }

    fn impossibility(&self, wish: &Wish) -> Option<String> {
        let mut empty = self.clone();
        empty.clear();
        let most = empty.magnitude();
        let reason = match wish.answer {
            Some(count) if count >= self.modulus.into() => {
                t!("wish-past-modulus", modulus = self.modulus)
            }
            Some(count) if wish.unique && count != 1 => t!("wish-unique-is-one"),
            Some(0) if most < Count(self.modulus.into()) => t!("wish-needs-a-route"),
            Some(count) if most < Count(count as i64) => {
                t!("wish-too-many-routes", most = most.spelt())
            }
            _ if wish.defeats == Some(&late_modulus::INFO) && most < OVERFLOW => {
                t!("wish-no-overflow")
            }
            _ => return empty.obstruction(),
        };
        empty.obstruction().or(Some(reason))
    }

    fn distance(&self, wish: &Wish) -> Option<f64> {
        let magnitude = Some(self.magnitude()).filter(|count| !count.is_zero())?;
        let to_answer = wish.answer.map_or(0.0, |wanted| {
            let count = magnitude
                .exact()
                .filter(|&count| count < self.modulus.into())
                .map_or_else(|| self.count().into(), i64::unsigned_abs);
            count.abs_diff(wanted) as f64
        });
        // Past 2^48 this is not the count, but it still grows with it.
        let to_unique = if wish.unique {
            (magnitude.0 - 1) as f64
        } else {
            0.0
        };
        let is_short = wish.defeats == Some(&late_modulus::INFO) && magnitude < OVERFLOW;
        Some(
            to_answer
                + to_unique
                + if is_short {
                    OVERFLOW.0 as f64 / magnitude.0 as f64
                } else {
                    0.0
                },
        )
    }
}
