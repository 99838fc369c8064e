//! Random race tracks, and how far one is from a wish.

use super::algorithms::fewest_steps;
use super::analysis::Cheapest;
use super::rules::RaceTrack;
use crate::grid::{Area, Cell, Grid, Heading, Size, line};
use crate::puzzle::{
    Generate, Kind, Progress, Random, Recipe, Style, StyleInfo, Tile, Wish, happens, pick,
    pick_cell,
};
use crate::text::t;

fn fill_scattered(track: &mut RaceTrack, density: u32, random: &mut Random) {
    track.cells.tiles = Grid::from_fn(track.size(), |_| {
        if happens(random, density) {
            Tile::Wall
        } else {
            Tile::Open
        }
    });
    track.cells.open_ends();
    leave_a_route(track, random);
}

fn fill_maze(track: &mut RaceTrack, density: u32, random: &mut Random) {
    track.cells.tiles = maze(track.size(), density, random);
    join_ends_to_even_lines(track);
    leave_a_route(track, random);
}

fn fill_rooms(track: &mut RaceTrack, density: u32, random: &mut Random) {
    track.cells.tiles = rooms(track.size(), density, random);
    join_ends_to_even_lines(track);
    leave_a_route(track, random);
}

/// Mazes and rooms are open where an even row meets an even column.
fn join_ends_to_even_lines(track: &mut RaceTrack) {
    for end in [track.cells.start, track.cells.goal] {
        let crossing = Cell::new(end.row / 2 * 2, end.col / 2 * 2);
        for cell in line(end, crossing) {
            track.cells.tiles.set(cell, Tile::Open);
        }
    }
}

fn leave_a_route(track: &mut RaceTrack, random: &mut Random) {
    if track.answer().is_none() {
        track.cells.open_a_way(random);
    }
}

/// Corridors between the cells of even row and column, dug by a random walk that backs up at dead ends.
/// Below full density, some walls between corridors are knocked through.
fn maze(size: Size, density: u32, random: &mut Random) -> Grid<Tile> {
    let is_between = |cell: Cell| (cell.row + cell.col) % 2 == 1;
    let mut tiles = Grid::from_fn(size, |_| Tile::Wall);
    let mut path = vec![Cell::ORIGIN];
    while let Some(&cell) = path.last() {
        tiles.set(cell, Tile::Open);
        let dig = |heading| {
            size.step(cell, heading)
                .and_then(|door| Some((door, size.step(door, heading)?)))
        };
        let undug: Vec<(Cell, Cell)> = Heading::ALL
            .into_iter()
            .filter_map(dig)
            .filter(|&(_, next)| tiles.get(next) == Tile::Wall)
            .collect();
        if undug.is_empty() {
            path.pop();
        } else {
            let (door, next) = undug[pick(random, undug.len())];
            tiles.set(door, Tile::Open);
            path.push(next);
        }
    }
    Grid::from_fn(size, |cell| {
        if is_between(cell) && !happens(random, density) {
            Tile::Open
        } else {
            tiles.get(cell)
        }
    })
}

/// Splits the board again and again with walls on odd lines, each with doors on even ones.
fn rooms(size: Size, density: u32, random: &mut Random) -> Grid<Tile> {
    let smallest = 4 + (100 - density as usize) * size.rows.max(size.cols).min(24) / 400;
    let (mut tiles, mut unsplit) = (Grid::new(size), vec![size.area()]);
    while let Some(Area { rows, cols }) = unsplit.pop() {
        let is_across = rows.len() > cols.len();
        let (along, span) = if is_across {
            (rows, cols)
        } else {
            (cols, rows)
        };
        if along.len() <= smallest {
            continue;
        }
        let line = along.start
            + (along.len() / 3 + pick(random, along.len() / 3)).min(along.len() - 3) / 2 * 2
            + 1;
        let doors = [(); 2].map(|()| span.start + 2 * pick(random, span.len().div_ceil(2)));
        for at in span
            .clone()
            .filter(|at| !doors[..1 + usize::from(span.len() > 6)].contains(at))
        {
            tiles.set(
                if is_across {
                    Cell::new(line, at)
                } else {
                    Cell::new(at, line)
                },
                Tile::Wall,
            );
        }
        for part in [along.start..line, line + 1..along.end] {
            unsplit.push(if is_across {
                Area {
                    rows: part,
                    cols: span.clone(),
                }
            } else {
                Area {
                    rows: span.clone(),
                    cols: part,
                }
            });
        }
    }
    tiles
}

impl RaceTrack {
    /// The numbers of steps and corners with which a road could cost exactly this.
    fn bills(&self, cost: u64) -> impl Iterator<Item = (u64, u64)> {
        let (start, goal) = (self.cells.start, self.cells.goal);
        let (step, corner) = (self.price(1, 0), self.price(0, 1));
        let fewest_corners = u64::from(start.row != goal.row && start.col != goal.col);
        // A road of a different parity cannot end on the goal.
        let steps = (start.distance(goal) as u64
            ..(self.size().count() as u64).min(cost / step + 1))
            .step_by(2);
        steps.filter_map(move |steps| {
            let rest = cost - steps * step;
            let corners = rest.checked_div(corner).unwrap_or(fewest_corners);
            (corners * corner == rest && (fewest_corners..=steps + 1).contains(&corners))
                .then_some((steps, corners))
        })
    }
}

impl Generate for RaceTrack {
    const STYLES: &[Style<Self>] = &[
        Style {
            info: StyleInfo {
                id: "scattered",
                name: || t!("style-scattered"),
                usual_density: 25,
            },
            fill: fill_scattered,
        },
        Style {
            info: StyleInfo {
                id: "maze",
                name: || t!("style-maze"),
                usual_density: 80,
            },
            fill: fill_maze,
        },
        Style {
            info: StyleInfo {
                id: "rooms",
                name: || t!("style-rooms"),
                usual_density: 50,
            },
            fill: fill_rooms,
        },
    ];

    /// It often blocks the cheapest road, since no other new wall changes the answer.
    fn nudge(&mut self, random: &mut Random) {
        let route = happens(random, 35).then(|| self.cheapest_route()).flatten();
        let cell = match route {
            Some(route) => route.cells[pick(random, route.cells.len())],
            None => pick_cell(random, self.size()),
        };
        *self = self.switched(cell);
    }

    fn impossibility(&self, wish: &Wish) -> Option<String> {
        let mut empty = self.clone();
        empty.clear();
        let (cost, least) = (wish.answer?, empty.answer()?);
        if cost < least {
            Some(t!("wish-too-cheap", least = least))
        } else {
            self.bills(cost)
                .next()
                .is_none()
                .then(|| t!("wish-no-such-bill", cost = cost))
        }
    }

    fn distance(&self, wish: &Wish) -> Option<f64> {
        let route = self.cheapest_route()?;
        let corner_weight = u64::from(self.corner_cost > 0);
        let gap = |(steps, corners): (u64, u64)| {
            steps.abs_diff(route.steps()) / 2 + corner_weight * corners.abs_diff(route.corners())
        };
        let mut distance = wish
            .answer
            .and_then(|cost| self.bills(cost).map(gap).min())
            .unwrap_or(0) as f64;
        if wish.unique {
            // Counting is slow, so it waits until the cost is right.
            distance += if distance > 0.0 {
                1.0
            } else {
                1.0 - 1.0 / Cheapest::new(self, &Progress::default()).ok()?.count()
            };
        }
        Some(distance)
    }

    /// Counting steps is best shown up by a cheapest road that is longer, not by a tie.
    fn blemishes(&self, recipe: &Recipe) -> usize {
        let steps = |corner_cost: u32| {
            Self {
                corner_cost,
                ..self.clone()
            }
            .cheapest_route()
            .map(|route| route.steps())
        };
        usize::from(
            recipe.wish.defeats == Some(&fewest_steps::INFO) && steps(0) == steps(self.corner_cost),
        )
    }
}
