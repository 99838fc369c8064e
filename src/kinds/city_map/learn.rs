//! The city map in Learn mode: what each step says and shows, and why a cell has its count.

use std::sync::Arc;

use super::draw::CountMap;
use super::numbers::Count;
use super::routes::Routes;
use super::rules::CityMap;
use super::step::Step;
use super::table::{Sum, Table};
use crate::grid::{Axis, Cell, Heading};
use crate::puzzle::{
    Block, Key, Overlays, Progress, Stop, Tile, View, Why, draw_road, frame_key, road_swatch,
};
use crate::scene::{Layer, Scene, Trail, Vec2, centre};
use crate::text::{grouped, t};

impl CityMap {
    /// How a cell's count comes about.
    fn sum_sentence(&self, cell: Cell, tile: Tile, sides: [Count; 2], sum: Sum) -> String {
        let (at, [left, above], count) = (cell.to_string(), sides.map(Count::spelt), sum.of(sides));
        let is_whole = sum == Sum::True || count.0 == sides[0].0 + sides[1].0;
        match tile {
            Tile::Wall => t!("city-step-blocked", cell = at),
            _ if cell == self.cells.start => t!("city-step-start", cell = at),
            Tile::StraightOnly => t!("city-step-straight", cell = at, left = left, above = above),
            Tile::Open if is_whole => {
                t!(
                    "city-step-open",
                    cell = at,
                    left = left,
                    above = above,
                    count = count.spelt()
                )
            }
            Tile::Open if sum == Sum::Wrapping => {
                t!(
                    "city-step-overflow",
                    cell = at,
                    left = left,
                    above = above,
                    count = count.spelt()
                )
            }
            Tile::Open => {
                let (whole, count, modulus) = (sides[0].0 + sides[1].0, count.0, self.modulus);
                t!(
                    "city-step-reduce",
                    cell = at,
                    left = left,
                    above = above,
                    whole = whole,
                    count = count,
                    modulus = modulus
                )
            }
        }
    }

    /// The neighbours that send routes into a cell.
    fn feeders(&self, cell: Cell, sides: [Count; 2]) -> Vec<Cell> {
        let behind = [Heading::Left, Heading::Up].into_iter().zip(sides);
        let sending = behind.filter(|(_, count)| !count.is_zero() && cell != self.cells.start);
        sending
            .filter_map(|(back, _)| self.cells.size().step(cell, back))
            .collect()
    }
}

impl CityMap {
    pub(super) fn step_sentence(&self, sum: Sum, step: Step) -> String {
        match step {
            Step::Fill {
                cell,
                tile,
                from_left,
                from_above,
                ..
            } => self.sum_sentence(cell, tile, [from_left, from_above], sum),
            Step::Enter {
                is_goal: true,
                found,
                ..
            } => t!("city-step-found", found = found),
            Step::Enter { cell, .. } if cell == self.cells.start => {
                t!("city-step-start", cell = cell.to_string())
            }
            Step::Enter { cell, along, .. } => {
                t!("city-step-enter", cell = cell.to_string(), way = way(along))
            }
            Step::Retreat { cell } => t!("city-step-retreat", cell = cell.to_string()),
            Step::Ask { cell, leaving } if self.rule_at(cell) == Tile::StraightOnly => {
                t!(
                    "city-step-ask-straight",
                    cell = cell.to_string(),
                    way = way(leaving)
                )
            }
            Step::Ask { cell, .. } => t!("city-step-ask", cell = cell.to_string()),
            Step::Remember { cell, count } => {
                t!(
                    "city-step-remember",
                    cell = cell.to_string(),
                    count = count.0
                )
            }
            Step::Recall {
                cell,
                count,
                is_stale: true,
            } => {
                t!(
                    "city-step-recall-stale",
                    cell = cell.to_string(),
                    count = count.0
                )
            }
            Step::Recall { cell, count, .. } => {
                t!("city-step-recall", cell = cell.to_string(), count = count.0)
            }
            Step::Done { answer } if sum == Sum::Wrapping => {
                t!("city-step-done-late", answer = answer)
            }
            Step::Done { answer } => self
                .obstruction()
                .unwrap_or_else(|| t!("city-step-done", answer = answer)),
        }
    }

    pub(super) fn view_of_step(&self, step: Step, stack: Vec<Cell>, table: Table) -> Arc<dyn View> {
        let (cell, feeders) = match step {
            Step::Fill {
                cell,
                tile: Tile::Wall,
                ..
            } => (cell, Vec::new()),
            Step::Fill {
                cell,
                from_left,
                from_above,
                ..
            } => (cell, self.feeders(cell, [from_left, from_above])),
            Step::Enter { cell, .. }
            | Step::Retreat { cell }
            | Step::Ask { cell, .. }
            | Step::Remember { cell, .. }
            | Step::Recall { cell, .. } => (cell, Vec::new()),
            Step::Done { .. } => (self.cells.goal, Vec::new()),
        };
        let mut blocks = Vec::new();
        let mut counts = CountMap::new(self, table, None);
        counts.is_under_a_road = !stack.is_empty();
        if !stack.is_empty() {
            let rows = stack
                .iter()
                .rev()
                .take(6)
                .map(|&cell| (Some(cell), vec![cell.to_string()]))
                .collect();
            blocks.extend([
                Block::Heading(t!("city-stack", depth = stack.len())),
                Block::Table {
                    header: Vec::new(),
                    rows,
                },
            ]);
        } else if matches!(step, Step::Fill { .. }) {
            blocks.push(sum_table(&counts, feeders.iter().chain([&cell])));
        }
        blocks.extend(counts.legend());
        blocks.push(Block::Legend(vec![frame_key(
            |scene| scene.palette.accent,
            t!("legend-current"),
        )]));
        Arc::new(Focus {
            counts,
            cell,
            feeders,
            road: Trail::new(&stack),
            blocks,
        })
    }

    pub(super) fn explain(
        &self,
        cell: Cell,
        choice: u64,
        progress: &Progress,
    ) -> Result<Why, Stop> {
        let routes = Routes::new(self, progress)?;
        let (through, route) = (
            routes.count_through(cell),
            routes.nth_through(cell, choice).unwrap_or_default(),
        );
        let sides = routes.forward.sides(cell);
        let feeders = self.feeders(cell, sides.unwrap_or_default());
        let mut counts = CountMap::new(self, routes.forward, None);
        counts.is_under_a_road = true;
        let mut blocks = match sides {
            Some(sides) => {
                vec![Block::Sentence(self.sum_sentence(
                    cell,
                    self.rule_at(cell),
                    sides,
                    Sum::True,
                ))]
            }
            None => vec![Block::Sentence(t!("city-why-behind"))],
        };
        blocks.extend(
            (!feeders.is_empty()).then(|| sum_table(&counts, feeders.iter().chain([&cell]))),
        );
        blocks.push(Block::Sentence(match through {
            0 => t!("city-why-none-through"),
            u64::MAX => t!("city-why-many-through", number = choice + 1),
            _ => t!(
                "city-why-through",
                count = grouped(through),
                number = choice + 1
            ),
        }));
        blocks.push(Block::Legend(vec![Key::new(
            road_swatch(|scene| scene.palette.route),
            t!("city-legend-route"),
        )]));
        let view = Focus {
            counts,
            cell,
            feeders,
            road: Trail::new(&route),
            blocks,
        };
        Ok(Why {
            view: Arc::new(view),
            routes: through,
        })
    }
}

fn way(along: Axis) -> &'static str {
    if along == Axis::Horizontal {
        "right"
    } else {
        "down"
    }
}

fn sum_table<'a>(counts: &CountMap, cells: impl Iterator<Item = &'a Cell>) -> Block {
    let row = |&cell: &Cell| {
        let [left, above] = counts.table.sides(cell).unwrap_or_default();
        let numbers = [left, above, counts.table.sum.of([left, above])].map(Count::compact);
        (
            Some(cell),
            [cell.to_string()].into_iter().chain(numbers).collect(),
        )
    };
    let header = vec![
        t!("city-column-cell"),
        t!("city-column-left"),
        t!("city-column-above"),
        t!("city-column-count"),
    ];
    Block::Table {
        header,
        rows: cells.map(row).collect(),
    }
}

/// The table, with one cell picked out.
struct Focus {
    counts: CountMap,
    cell: Cell,
    feeders: Vec<Cell>,
    road: Trail,
    blocks: Vec<Block>,
}

impl View for Focus {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let palette = scene.palette;
        self.counts.draw(scene);
        draw_road(scene, &self.road, Vec2::ZERO, palette.route.faded(0.55));
        scene.on(Layer::Pointer).frame(self.cell, palette.accent);
        for &feeder in &self.feeders {
            let (from, to) = (centre(feeder), centre(self.cell));
            scene.arrowhead(from.midpoint(to), to - from, 0.13, palette.accent);
        }
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        self.blocks.clone()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.counts.describe(cell)
    }
}
