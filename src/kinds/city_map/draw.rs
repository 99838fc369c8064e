//! How a city map looks: streets, buildings and signs, and the count in every cell.

use std::sync::Arc;

use super::numbers::Count;
use super::table::{Sum, Table};
use super::{CityMap, INFO};
use crate::grid::{Area, Cell, Heading, Revision, Size};
use crate::puzzle::{ASIDE, Block, Key, Tile, draw_ground, end_keys, tint_swatch};
use crate::scene::{
    Align, Colour, Label, Layer, Picture, Point, Scene, Stroke, Theme, Vec2, area_rect, cell_rect,
    centre, direction, square,
};
use crate::text::t;

pub fn board(map: &CityMap, scene: &mut Scene) {
    let size = map.cells.size();
    draw_ground(scene, size);
    if scene.shows_shapes() {
        draw_street_corners(scene, size);
        for cell in map.cells.visible(scene, Tile::Wall) {
            draw_building(scene, cell);
        }
        for cell in map.cells.visible(scene, Tile::StraightOnly) {
            let (aside, radius) = if scene.crowded {
                (ASIDE, 0.16)
            } else {
                (0.0, 0.3)
            };
            let is_end = !scene.crowded && map.cells.end_at(cell).is_some();
            let (aside, radius) = if is_end {
                (0.34, 0.15)
            } else {
                (aside, radius)
            };
            draw_sign(scene, centre(cell) + Vec2::new(aside, -aside), radius);
        }
    } else {
        map.cells.draw_flat(scene);
    }
    map.cells.draw_ends(scene, None, 1.0);
}

/// Each cell is a crossroads: a small block stands wherever four cells meet.
fn draw_street_corners(scene: &mut Scene, size: Size) {
    if scene.crowded || scene.zoom < 26.0 {
        return;
    }
    let (seen, board) = (scene.area(size), area_rect(&size.area()));
    let colour = scene.palette.ground.mixed(scene.palette.grid, 0.6);
    for corner in (Area {
        rows: seen.rows.start..seen.rows.end + 1,
        cols: seen.cols.start..seen.cols.end + 1,
    })
    .cells()
    {
        scene.on(Layer::Terrain).rect(
            square(cell_rect(corner).origin(), 0.34).intersect(board),
            0.05,
            colour,
        );
    }
}

fn draw_building(scene: &mut Scene, cell: Cell) {
    let palette = scene.palette;
    scene
        .on(Layer::Terrain)
        .rect(square(centre(cell), 0.92), 0.08, palette.wall);
    if scene.zoom >= 20.0 {
        for window in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let glass = palette.wall.mixed(palette.ground, 0.3);
            scene.rect(
                square(centre(cell) + Vec2::from(window) * 0.16, 0.18),
                0.02,
                glass,
            );
        }
    }
}

/// Two arrows that cross and do not turn.
fn draw_sign(scene: &mut Scene, at: Point, radius: f64) {
    let stroke = Stroke::new(radius * 0.1, Colour::WHITE);
    let blue = scene.palette.sign;
    scene.on(Layer::Markers).circle(at, radius, blue, stroke);
    for way in [Heading::Right, Heading::Down].map(direction) {
        scene.arrow(
            at - way * radius * 0.66,
            at + way * radius * 0.8,
            radius * 0.17,
            Colour::WHITE,
        );
    }
}

pub fn board_legend() -> Vec<Key> {
    let building = Picture::swatch(|scene| draw_building(scene, Cell::ORIGIN));
    let sign = Picture::swatch(|scene| draw_sign(scene, centre(Cell::ORIGIN), 0.48));
    let tiles = [
        Key::new(building, INFO.tile_name(Tile::Wall)),
        Key::new(sign, INFO.tile_name(Tile::StraightOnly)),
    ];
    end_keys(None).into_iter().chain(tiles).collect()
}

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
    pub fn new(map: &CityMap, table: Table, is_on_route: Option<Arc<Vec<bool>>>) -> Self {
        Self {
            map: map.clone(),
            table: Arc::new(table),
            is_on_route,
            is_under_a_road: false,
            revision: Revision::fresh(),
        }
    }

    fn is_faded(&self, cell: Cell) -> bool {
        self.is_on_route
            .as_ref()
            .is_some_and(|is_on| !is_on[self.table.size.index(cell)])
    }

    fn tint(&self, cell: Cell, theme: Theme) -> Colour {
        match self.table.count(cell) {
            Some(count) if !count.is_zero() && !self.is_faded(cell) => {
                theme.ramp(count.log10() / self.table.highest.log10().max(0.3))
            }
            _ => Colour::CLEAR,
        }
    }

    /// The two sides of a cell, where they say more than its count does.
    fn sides(&self, cell: Cell) -> Option<[Count; 2]> {
        self.table
            .sides(cell)
            .filter(|_| self.table.sum != Sum::OneSided && cell != self.map.cells.start)
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (theme, counts) = (scene.theme, self.clone());
        scene.tint(self.table.size, self.revision, move |cell| {
            counts.tint(cell, theme)
        });
        if !scene.is_legible(0.34) {
            return;
        }
        scene.on(Layer::Labels);
        for cell in scene
            .area(self.table.size)
            .cells()
            .filter(|&cell| !self.map.cells.is_wall(cell))
        {
            let Some(count) = self.table.count(cell) else {
                continue;
            };
            let (tint, middle) = (self.tint(cell, theme), centre(cell));
            let ink = if tint.is_clear() {
                scene.palette.faint_ink
            } else {
                tint.ink()
            };
            let fitted = |text: String| Label::new(text, middle, 0.34, ink).within(0.86);
            let label = Some(fitted(count.compact()))
                .filter(|label| scene.is_legible(label.size) || count.is_zero())
                .unwrap_or_else(|| fitted(count.terse()));
            let label = if self.is_under_a_road {
                label.on_plate(if tint.is_clear() {
                    scene.palette.ground
                } else {
                    tint
                })
            } else {
                label
            };
            scene.text(if self.is_faded(cell) {
                label
            } else {
                label.bold()
            });
            if let Some(sides) = self
                .sides(cell)
                .filter(|_| scene.is_legible(0.11) && !count.is_zero())
            {
                let places = [
                    (Heading::Right, Vec2::new(-0.37, 0.33)),
                    (Heading::Down, Vec2::new(-0.37, -0.33)),
                ];
                for (side, (heading, place)) in sides
                    .into_iter()
                    .zip(places)
                    .filter(|(side, _)| !side.is_zero())
                {
                    let (at, way) = (middle + place, direction(heading));
                    scene.arrow(at - way * 0.065, at + way * 0.075, 0.02, ink);
                    let label = Label::new(side.compact(), at + Vec2::new(0.1, 0.0), 0.155, ink);
                    scene.text(label.aligned(Align::Left).within(0.42));
                }
            }
        }
    }

    pub fn legend(&self) -> Vec<Block> {
        let meaning = match self.table.sum {
            Sum::Modulo(modulus) => t!("city-legend-counts-modulo", modulus = modulus),
            _ => t!("city-legend-counts"),
        };
        let arrow = |heading, meaning| {
            let (middle, way) = (centre(Cell::ORIGIN), direction(heading) * 0.4);
            Key::new(
                Picture::swatch(move |scene| {
                    scene.arrow(middle - way, middle + way, 0.11, scene.palette.ink)
                }),
                meaning,
            )
        };
        let mut keys = Vec::new();
        if self.table.sum != Sum::OneSided {
            keys.extend([
                arrow(Heading::Right, t!("city-from-left")),
                arrow(Heading::Down, t!("city-from-above")),
            ]);
        }
        if self.is_on_route.is_some() {
            keys.push(Key::new(
                tint_swatch(|scene| scene.palette.ground),
                t!("city-legend-faded"),
            ));
        }
        let (low, high) = (
            Count(1).compact(),
            self.table.highest.max(Count(2)).compact(),
        );
        vec![Block::Ramp { meaning, low, high }, Block::Legend(keys)]
    }

    pub fn describe(&self, cell: Cell) -> Option<String> {
        let count = self
            .table
            .count(cell)
            .filter(|_| !self.map.cells.is_wall(cell))?
            .spelt();
        Some(match self.sides(cell) {
            Some([left, above]) => {
                t!(
                    "city-cell-sum",
                    count = count,
                    left = left.spelt(),
                    above = above.spelt()
                )
            }
            None => count,
        })
    }
}
