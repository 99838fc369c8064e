//! Draws a table of counts: a tint for each cell and, close up, its count and its two sides.

use std::sync::Arc;

use crate::grid::{Cell, Heading, Revision};
use crate::kinds::city_map::count::Count;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::sides::Sides;
use crate::kinds::city_map::table::{Sum, Table};
use crate::puzzle::{Block, Key, tint_swatch};
use crate::scene::{
    Align, Colour, Label, Layer, Picture, Point, Scene, Theme, Vec2, centre, direction,
};
use crate::text::t;

/// The height of a count, in cells.
const COUNT_SIZE: f64 = 0.34;

/// A table of counts, ready to draw.
#[derive(Clone)]
pub struct CountMap {
    map: CityMap,
    pub table: Arc<Table>,
    /// Where this is known, the other cells fade.
    is_on_route: Option<Arc<Vec<bool>>>,
    /// A road may cross the cells, so each count needs a plate behind it.
    pub is_under_a_road: bool,
    revision: Revision,
}

impl CountMap {
    pub fn new(map: &CityMap, table: Table) -> Self {
        Self {
            map: map.clone(),
            table: Arc::new(table),
            is_on_route: None,
            is_under_a_road: false,
            revision: Revision::fresh(),
        }
    }

    /// Fades the cells that no route passes. They are given row by row.
    pub fn fading(self, is_on_route: Vec<bool>) -> Self {
        Self {
            is_on_route: Some(Arc::new(is_on_route)),
            ..self
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let theme = scene.theme;
        let counts = self.clone();
        scene.tint(self.table.size, self.revision, move |cell| {
            counts.tint(cell, theme)
        });
        if !scene.is_legible(COUNT_SIZE) {
            return;
        }
        scene.on(Layer::Labels);
        for cell in scene.area(self.table.size).cells() {
            if let Some(count) = self.shown_count(cell) {
                self.draw_numbers(scene, cell, count);
            }
        }
    }

    pub fn legend(&self) -> Vec<Block> {
        let meaning = match self.table.sum {
            Sum::Modulo(modulus) => t!("city-legend-counts-modulo", modulus = modulus),
            Sum::True | Sum::Wrapping | Sum::OneSided => t!("city-legend-counts"),
        };
        let low = Count(1).compact();
        let high = self.table.highest.max(Count(2)).compact();

        let mut keys = Vec::new();
        if self.table.sum != Sum::OneSided {
            keys.push(Key::new(arrow_swatch(Heading::Right), t!("city-from-left")));
            keys.push(Key::new(arrow_swatch(Heading::Down), t!("city-from-above")));
        }
        if self.is_on_route.is_some() {
            let faded = tint_swatch(|scene| scene.palette.ground);
            keys.push(Key::new(faded, t!("city-legend-faded")));
        }
        vec![Block::Ramp { meaning, low, high }, Block::Legend(keys)]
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
            above = sides.vertical.in_full(),
        ))
    }

    fn shown_count(&self, cell: Cell) -> Option<Count> {
        if self.map.cells.is_wall(cell) {
            return None;
        }
        self.table.count(cell)
    }

    /// The two sides of a cell, where they say more than its count does.
    fn shown_sides(&self, cell: Cell) -> Option<Sides<Count>> {
        if self.table.sum == Sum::OneSided || cell == self.map.cells.start {
            return None;
        }
        self.table.sides(cell)
    }

    fn is_faded(&self, cell: Cell) -> bool {
        match &self.is_on_route {
            Some(is_on_route) => !is_on_route[self.table.size.index(cell)],
            None => false,
        }
    }

    /// The ramp is logarithmic, and reaches to about 2 at the least.
    fn tint(&self, cell: Cell, theme: Theme) -> Colour {
        let Some(count) = self.table.count(cell) else {
            return Colour::CLEAR;
        };
        if count.is_zero() || self.is_faded(cell) {
            return Colour::CLEAR;
        }
        theme.ramp(count.log10() / self.table.highest.log10().max(0.3))
    }

    fn draw_numbers(&self, scene: &mut Scene, cell: Cell, count: Count) {
        let middle = centre(cell);
        let tint = self.tint(cell, scene.theme);
        let (background, ink) = if tint.is_clear() {
            (scene.palette.ground, scene.palette.faint_ink)
        } else {
            (tint, tint.ink())
        };

        let mut label = count_label(count.compact(), middle, ink);
        if !scene.is_legible(label.size) && !count.is_zero() {
            label = count_label(count.terse(), middle, ink);
        }
        if self.is_under_a_road {
            label = label.on_plate(background);
        }
        if !self.is_faded(cell) {
            label = label.bold();
        }
        scene.text(label);

        if scene.is_legible(0.11)
            && !count.is_zero()
            && let Some(sides) = self.shown_sides(cell)
        {
            let bottom_left = middle + Vec2::new(-0.37, 0.33);
            let top_left = middle + Vec2::new(-0.37, -0.33);
            draw_side(scene, sides.horizontal, Heading::Right, bottom_left, ink);
            draw_side(scene, sides.vertical, Heading::Down, top_left, ink);
        }
    }
}

/// It shrinks to fit the cell.
fn count_label(text: String, middle: Point, ink: Colour) -> Label {
    Label::new(text, middle, COUNT_SIZE, ink).within(0.86)
}

/// A small arrow, and the routes that come in that way, if any do.
fn draw_side(scene: &mut Scene, routes: Count, heading: Heading, at: Point, ink: Colour) {
    if routes.is_zero() {
        return;
    }
    let way = direction(heading);
    scene.arrow(at - way * 0.065, at + way * 0.075, 0.02, ink);
    let label = Label::new(routes.compact(), at + Vec2::new(0.1, 0.0), 0.155, ink);
    scene.text(label.aligned(Align::Left).within(0.42));
}

fn arrow_swatch(heading: Heading) -> Picture {
    let middle = centre(Cell::ORIGIN);
    let half = direction(heading) * 0.4;
    Picture::swatch(move |scene| scene.arrow(middle - half, middle + half, 0.11, scene.palette.ink))
}
