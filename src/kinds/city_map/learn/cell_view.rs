//! The table of counts with one cell picked out, which both a step and a Why show.

use crate::grid::{Axis, Cell};
use crate::kinds::city_map::count::Count;
use crate::kinds::city_map::draw::count_map::CountMap;
use crate::kinds::city_map::routes::Towards;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::sides::Sides;
use crate::kinds::city_map::table::Table;
use crate::puzzle::{Block, Overlays, View, draw_road};
use crate::scene::{Layer, Scene, Trail, Vec2, centre};
use crate::text::t;

pub struct CellView {
    pub counts: CountMap,
    pub cell: Cell,
    /// An arrow leads from each of these into the cell.
    pub senders: Vec<Cell>,
    pub road: Trail,
    pub blocks: Vec<Block>,
}

impl View for CellView {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let palette = scene.palette;
        self.counts.draw(scene);
        draw_road(scene, &self.road, Vec2::ZERO, palette.route.faded(0.55));
        scene.on(Layer::Pointer).frame(self.cell, palette.accent);
        for &sender in &self.senders {
            let from = centre(sender);
            let to = centre(self.cell);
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

/// The neighbours that send routes into a cell.
pub fn senders(map: &CityMap, cell: Cell, sides: Sides<Count>) -> Vec<Cell> {
    if cell == map.cells.start {
        return Vec::new();
    }
    let mut senders = Vec::new();
    for axis in [Axis::Horizontal, Axis::Vertical] {
        if !sides.along(axis).is_zero()
            && let Some(behind) = map.cells.size().step(cell, Towards::Start.heading(axis))
        {
            senders.push(behind);
        }
    }
    senders
}

/// The two sides and the count of each sender, and then of the cell.
pub fn sum_table(table: &Table, senders: &[Cell], cell: Cell) -> Block {
    let header = vec![
        t!("city-column-cell"),
        t!("city-column-left"),
        t!("city-column-above"),
        t!("city-column-count"),
    ];
    let mut rows = Vec::new();
    for &listed in senders.iter().chain([&cell]) {
        let sides = table.sides_or_zero(listed);
        let texts = vec![
            listed.to_string(),
            sides.horizontal.compact(),
            sides.vertical.compact(),
            table.sum.of(sides).compact(),
        ];
        rows.push((Some(listed), texts));
    }
    Block::Table { header, rows }
}
