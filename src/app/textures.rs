//! Large rasters as tiles of texture. Only visible tiles exist, and only chunks that changed are coloured again.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Painter, TextureHandle, TextureOptions, pos2};

use super::paint::Placement;
use super::style::colour;
use crate::grid::{Area, CHUNK, Cell, Revision, Size};
use crate::scene::{Layer, Raster, Theme, area_rect};

/// The side of a tile, in texels.
const TILE: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TileKey {
    look: (Layer, Theme),
    board: Size,
    /// Cells to a texel's side.
    stride: usize,
    corner: Cell,
}

struct Tile {
    texture: TextureHandle,
    revision: Revision,
    chunks: Vec<Revision>,
}

#[derive(Default)]
pub struct Textures {
    /// Tiles move from the first map to the second as they are drawn. What is left behind is dropped.
    last_frame: HashMap<TileKey, Tile>,
    this_frame: HashMap<TileKey, Tile>,
}

impl Textures {
    pub fn end_frame(&mut self) {
        self.last_frame = std::mem::take(&mut self.this_frame);
    }

    pub fn draw(
        &mut self,
        painter: &Painter,
        placement: Placement,
        raster: &Raster,
        seen: &Area,
        look: (Layer, Theme),
        tint: Color32,
    ) {
        let cells_a_pixel = 1.0 / (placement.zoom * f64::from(painter.pixels_per_point()));
        let stride = (cells_a_pixel.ceil() as usize)
            .next_power_of_two()
            .min(CHUNK);
        let span = TILE * stride;
        let mut may_recolour = true;
        for row in (seen.rows.start / span * span..seen.rows.end).step_by(span) {
            for col in (seen.cols.start / span * span..seen.cols.end).step_by(span) {
                let key = TileKey {
                    look,
                    board: raster.size,
                    stride,
                    corner: Cell::new(row, col),
                };
                let area = Area::at(key.corner, Size::new(span, span)).overlap(&raster.size.area());
                let mut tile = self.last_frame.remove(&key).unwrap_or_else(|| Tile {
                    texture: painter.ctx().load_texture(
                        "tile",
                        image(raster, &area, key),
                        TextureOptions::NEAREST,
                    ),
                    revision: raster.revision,
                    chunks: chunks(&area).map(&raster.chunk_revision).collect(),
                });
                if tile.revision != raster.revision
                    && !tile.refresh(raster, &area, key, &mut may_recolour)
                {
                    painter.ctx().request_repaint();
                }
                let covered = |cells: usize, texels: usize| cells as f32 / (texels * stride) as f32;
                let [across, down] = tile.texture.resolution();
                let uv = egui::Rect::from_min_max(
                    pos2(0.0, 0.0),
                    pos2(
                        covered(area.cols.len(), across),
                        covered(area.rows.len(), down),
                    ),
                );
                painter.image(
                    tile.texture.id(),
                    placement.screen_rect(area_rect(&area)),
                    uv,
                    tint,
                );
                self.this_frame.insert(key, tile);
            }
        }
    }
}

impl Tile {
    /// Colouring a whole tile takes a good part of a frame, so only one is done in each. Says whether it is up to date.
    fn refresh(
        &mut self,
        raster: &Raster,
        area: &Area,
        key: TileKey,
        may_recolour: &mut bool,
    ) -> bool {
        let now: Vec<Revision> = chunks(area).map(&raster.chunk_revision).collect();
        let changed: Vec<Cell> = chunks(area)
            .zip(now.iter().zip(&self.chunks))
            .filter(|(_, (a, b))| a != b)
            .map(|(cell, _)| cell)
            .collect();
        if 2 * changed.len() <= now.len() {
            for corner in changed {
                let chunk = Area::at(corner, Size::new(CHUNK, CHUNK)).overlap(area);
                let at = [corner.col - key.corner.col, corner.row - key.corner.row]
                    .map(|cells| cells / key.stride);
                self.texture
                    .set_partial(at, image(raster, &chunk, key), TextureOptions::NEAREST);
            }
        } else if std::mem::take(may_recolour) {
            self.texture
                .set(image(raster, area, key), TextureOptions::NEAREST);
        } else {
            return false;
        }
        (self.revision, self.chunks) = (raster.revision, now);
        true
    }
}

/// The top left cell of each chunk in the area.
fn chunks(area: &Area) -> impl Iterator<Item = Cell> {
    area.rows.clone().step_by(CHUNK).flat_map(|row| {
        area.cols
            .clone()
            .step_by(CHUNK)
            .map(move |col| Cell::new(row, col))
    })
}

fn image(raster: &Raster, area: &Area, TileKey { stride, look, .. }: TileKey) -> ColorImage {
    // Tints change slowly across the board. Walls do not, so a texel of them mixes one cell from each of its
    // rows and columns: a wall one cell thick then shows at any zoom.
    let samples = if look.0 == Layer::Tint {
        1
    } else {
        stride.min(8)
    };
    let texel = |row: usize, col: usize| {
        let cells = (0..samples).map(|sample| {
            Cell::new(
                row + sample * stride / samples,
                col + (sample * 3 % samples) * stride / samples,
            )
        });
        let tints = cells
            .filter(|&cell| area.contains(cell))
            .map(|cell| colour((raster.colour)(cell)).to_array());
        let sums = tints.fold([0; 4], |sums: [usize; 4], tint| {
            std::array::from_fn(|at| sums[at] + usize::from(tint[at]))
        });
        let [red, green, blue, alpha] = sums.map(|sum| (sum / samples) as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    };
    let rows = area.rows.clone().step_by(stride);
    let pixels = rows
        .flat_map(|row| {
            area.cols
                .clone()
                .step_by(stride)
                .map(move |col| texel(row, col))
        })
        .collect();
    ColorImage::new(
        [
            area.cols.len().div_ceil(stride),
            area.rows.len().div_ceil(stride),
        ],
        pixels,
    )
}
