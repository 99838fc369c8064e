//! The table of counts with one cell picked out, which both a step and a Why show.

use std::collections::HashSet;

use crate::grid::{Axis, Cell};
use crate::kinds::city_map::counts::{CountTable, CountsBySide, RouteCount};
use crate::kinds::city_map::draw::count_map::CountMap;
use crate::kinds::city_map::routes::Towards;
use crate::kinds::city_map::rules::CityMap;
use crate::scene::{Layer, Scene, Trail, Vec2, centre};
use crate::text::t;
use crate::views::{OverlaySelection, PanelBlock, View, draw_focus, draw_road_under_numbers};

pub struct CellView {
    pub counts: CountMap,
    pub cell: Cell,
    pub cell_meaning: String,
    /// An arrow leads from each of these into the cell.
    pub senders: Vec<Cell>,
    /// With its meaning.
    pub road: Option<(Trail, String)>,
    pub blocks: Vec<PanelBlock>,
}

impl View for CellView {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        let palette = scene.palette;
        self.counts.draw_tints(scene);
        let mut on_road = HashSet::new();
        if let Some((road, meaning)) = &self.road {
            on_road = draw_road_under_numbers(scene, road, self.counts.table.size, meaning.clone());
        }
        draw_focus(scene, self.cell, self.cell_meaning.clone());
        // Tags would come and go as the cell moves on, so small cells are read through the lens.
        if scene.crowded {
            scene.on(Layer::Pointer);
            for &sender in &self.senders {
                let from = centre(sender);
                let to = centre(self.cell);
                // From the left it lies low, clear of a long number.
                let is_from_left = sender.row == self.cell.row;
                let below = if is_from_left { 0.27 } else { 0.0 };
                let at = from.midpoint(to) + Vec2::new(0.0, below);
                scene.arrowhead(at, to - from, 0.15, palette.ground);
                scene.arrowhead(at, to - from, 0.11, palette.route);
            }
            self.counts.draw_numbers(scene, &on_road);
        }
    }

    fn focus_cell(&self) -> Option<Cell> {
        Some(self.cell)
    }

    fn panel(&self) -> Vec<PanelBlock> {
        self.blocks.clone()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.counts.describe(cell)
    }
}

/// The neighbours that send routes into a cell.
pub fn senders(map: &CityMap, cell: Cell, sides: CountsBySide<RouteCount>) -> Vec<Cell> {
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
pub fn sum_table(table: &CountTable, senders: &[Cell], cell: Cell) -> PanelBlock {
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
            sides.horizontal.in_full(),
            sides.vertical.in_full(),
            table.sum.of(sides).in_full(),
        ];
        rows.push((Some(listed), texts));
    }
    PanelBlock::Table { header, rows }
}
