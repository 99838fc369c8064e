//! Draws a table of counts: a tint for each cell, a line where the counts pass the modulus, and as
//! many of the numbers as can be read.

use std::collections::HashSet;
use std::sync::Arc;

use super::count_labels;
use crate::grid::{Cell, CellSet, Revision};
use crate::kinds::city_map::counts::{CountTable, CountsBySide, RouteCount, SumRule};
use crate::kinds::city_map::routes::counts_to_goal;
use crate::kinds::city_map::rules::CityMap;
use crate::progress::{Progress, Stopped};
use crate::scene::{Colour, Point, Scene, Stroke, Theme};
use crate::text::t;
use crate::tiles::Tile;
use crate::views::{can_mark_each_cell, draw_borders};

/// Below this, a ramp would make a fuss of nothing, and every count has the same tint.
const MIN_RAMPED: RouteCount = RouteCount(10);

/// A table of counts, ready to draw.
#[derive(Clone)]
pub struct CountMap {
    map: CityMap,
    pub table: Arc<CountTable>,
    /// The tints are those of this table. A remainder says nothing of how large a count is.
    sizes: Arc<CountTable>,
    /// The count at the top of the ramp.
    top: RouteCount,
    /// Where this is known, the other cells fade.
    on_route: Option<Arc<CellSet>>,
    revision: Revision,
}

impl CountMap {
    pub fn new(map: &CityMap, table: CountTable) -> Self {
        let table = Arc::new(table);
        Self {
            map: map.clone(),
            top: table.highest,
            sizes: table.clone(),
            table,
            on_route: None,
            revision: Revision::fresh(),
        }
    }

    pub fn up_to(self, top: RouteCount) -> Self {
        Self { top, ..self }
    }

    /// For an algorithm's own table. `as_read` is the map as the algorithm takes it to be.
    pub fn of_algorithm(
        map: &CityMap,
        as_read: &CityMap,
        table: CountTable,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let mut counts = Self::new(map, table);
        if counts.table.has_lost_digits {
            counts.sizes = Arc::new(counts_to_goal(as_read, progress)?);
            counts.top = counts.sizes.highest;
        }
        Ok(counts)
    }

    /// Fades the cells that no route passes.
    pub fn fading(mut self, on_route: CellSet) -> Self {
        self.on_route = Some(Arc::new(on_route));
        self
    }

    /// Draws the tints, and decides whether the cells are written in. A road goes on next, and then
    /// the numbers, which keep clear of it.
    pub fn draw_tints(&self, scene: &mut Scene) {
        let theme = scene.theme;
        let counts = self.clone();
        scene.subdued = true;
        scene.crowded = count_labels::fit_in_cells(scene, self.top.min(self.largest_number()));
        scene.tint(self.table.size, self.revision, move |cell| {
            counts.tint(cell, theme)
        });
        if self.top >= MIN_RAMPED {
            let low = RouteCount(1).compact();
            scene.explain_ramp(t!("city-legend-counts"), low, self.top.compact());
        } else if self.on_route.is_some() {
            scene.explain_tint(t!("city-legend-on-route"), theme.ramp(0.45));
        }
        if self.table.sum == SumRule::Wrapping && self.table.has_lost_digits {
            scene.explain_tint(t!("city-legend-overflow"), theme.danger_tint());
        }
        self.draw_modulus_line(scene);
    }

    /// Every count if they fit, and else the goal's in full and a few others.
    pub fn draw_numbers(&self, scene: &mut Scene, on_road: &HashSet<Cell>) {
        let size = self.table.size;
        if scene.crowded {
            for cell in scene.area(size).cells() {
                self.write_in_cell(scene, cell, on_road.contains(&cell));
            }
            return;
        }
        let goal = self.map.cells.goal;
        if let Some(count) = self.shown_count(goal) {
            let colour = scene.palette.route;
            scene.tag_beside(&count.in_full(), goal, size, colour);
        }
        scene.spot_tags(size, |cell| {
            let count = self.shown_count(cell)?;
            let is_tagged = !count.is_zero() && !self.is_faded(cell);
            is_tagged.then(|| count.compact())
        });
    }

    pub fn describe(&self, cell: Cell) -> Option<String> {
        let count = self.shown_count(cell)?.in_full();
        let Some(sides) = self.shown_sides(cell) else {
            return Some(count);
        };
        Some(t!(
            "city-cell-sum",
            count = count,
            left = sides.horizontal.in_full(),
            above = sides.vertical.in_full()
        ))
    }

    /// The most that the algorithm's own numbers can be.
    fn largest_number(&self) -> RouteCount {
        match self.table.sum {
            SumRule::Modulo(modulus) => RouteCount(modulus.into()),
            SumRule::True | SumRule::Wrapping | SumRule::OneSided => RouteCount(i64::MAX),
        }
    }

    fn shown_count(&self, cell: Cell) -> Option<RouteCount> {
        if self.map.cells.is_wall(cell) {
            return None;
        }
        self.table.count(cell)
    }

    /// The two sides of a cell, where they say more than its count does.
    fn shown_sides(&self, cell: Cell) -> Option<CountsBySide<RouteCount>> {
        if self.table.sum == SumRule::OneSided || cell == self.map.cells.start {
            return None;
        }
        self.table.sides(cell)
    }

    fn is_faded(&self, cell: Cell) -> bool {
        let on_route = self.on_route.as_ref();
        on_route.is_some_and(|cells| !cells.contains(cell))
    }

    /// How many routes really reach a cell that has been worked out.
    fn size_at(&self, cell: Cell) -> Option<RouteCount> {
        self.table.sides(cell)?;
        self.sizes.count(cell).filter(|count| !count.is_zero())
    }

    /// The ramp is logarithmic.
    fn tint(&self, cell: Cell, theme: Theme) -> Colour {
        let Some(count) = self.size_at(cell) else {
            return Colour::CLEAR;
        };
        if self.is_faded(cell) {
            Colour::CLEAR
        } else if self.table.sum == SumRule::Wrapping && count > RouteCount(i32::MAX.into()) {
            theme.danger_tint()
        } else if self.top < MIN_RAMPED {
            theme.ramp(0.45)
        } else {
            theme.ramp(count.log10() / self.top.log10())
        }
    }

    fn draw_modulus_line(&self, scene: &mut Scene) {
        let modulus = RouteCount(self.map.modulus.into());
        let size = self.table.size;
        if self.sizes.highest < modulus
            || self.table.sum == SumRule::Wrapping
            || !can_mark_each_cell(scene, size)
        {
            return;
        }
        let stroke = Stroke::new(scene.pixels(2.5), scene.palette.ink);
        draw_borders(scene, size, stroke, |cell| {
            Some(self.size_at(cell)? >= modulus)
        });
        let meaning = t!("city-legend-modulus", modulus = self.map.modulus);
        scene.explain(meaning, |key| {
            let steps = [(0.0, 0.85), (0.5, 0.85), (0.5, 0.15), (1.0, 0.15)];
            key.line(steps.map(Point::from), 0.13, key.palette.ink);
        });
    }

    fn write_in_cell(&self, scene: &mut Scene, cell: Cell, is_on_road: bool) {
        let Some(count) = self.shown_count(cell) else {
            return;
        };
        let tint = self.tint(cell, scene.theme);
        if cell == self.map.cells.goal {
            count_labels::draw_answer(scene, cell, count);
        } else if is_on_road {
            count_labels::draw_on_road(scene, cell, count);
        } else if tint.is_clear() {
            if self.is_faded(cell) && !count.is_zero() {
                scene.explain_tint(t!("city-legend-faded"), scene.palette.ground);
            }
            count_labels::draw_faint(scene, cell, count);
        } else {
            // The two sides matter where they must be kept apart. Elsewhere they wait for a close look.
            let is_sign = self.map.rule_at(cell) == Tile::StraightOnly;
            let sides = if is_sign || scene.zoom >= 130.0 {
                self.shown_sides(cell)
            } else {
                None
            };
            count_labels::draw(scene, cell, count, sides, tint.ink());
        }
    }
}
