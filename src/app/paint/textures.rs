//! Draws large rasters as tiles of texture, and keeps only the tiles that are in view.

use std::collections::HashMap;

use super::painter::ShapePainter;
use super::tile::{RasterId, RasterTexture, TILE, TextureKey, corners};
use crate::grid::{Area, CHUNK};
use crate::scene::{Colour, Raster};

/// Once a frame has looked at so many cells, other tiles wait for the next.
const MAX_WORK_PER_FRAME: usize = 120_000;

#[derive(Default)]
pub struct TextureCache {
    /// Tiles move from the first map to the second as they are drawn. What is left behind is
    /// dropped.
    last_frame: HashMap<TextureKey, RasterTexture>,
    this_frame: HashMap<TextureKey, RasterTexture>,
    /// A board may appear over a few frames. Once it has been seen whole, a gap would flicker.
    has_been_whole: bool,
    has_gaps: bool,
}

impl TextureCache {
    pub fn end_frame(&mut self) {
        self.has_been_whole = !self.this_frame.is_empty() && !self.has_gaps;
        self.has_gaps = false;
        self.last_frame = std::mem::take(&mut self.this_frame);
    }

    pub(super) fn draw(
        &mut self,
        brush: &ShapePainter,
        raster: &Raster,
        id: RasterId,
        seen: &Area,
    ) {
        let context = brush.painter.ctx();
        let stride = stride_for(brush);
        let mut work = 0;
        for corner in corners(seen, TILE * stride) {
            let key = TextureKey {
                raster: id,
                board: raster.size,
                stride,
                corner,
            };
            let has_time = work < MAX_WORK_PER_FRAME;
            let mut tile = match self.last_frame.remove(&key) {
                Some(tile) => tile,
                None if has_time || self.has_been_whole => {
                    work += key.work();
                    RasterTexture::new(context, raster, key)
                }
                None => {
                    self.has_gaps = true;
                    context.request_repaint();
                    continue;
                }
            };
            if tile.is_outdated(raster) {
                if has_time {
                    work += tile.refresh(raster);
                } else {
                    context.request_repaint();
                }
            }
            tile.draw(brush.painter, brush.placement, brush.tint(Colour::WHITE));
            self.this_frame.insert(key, tile);
        }
    }
}

/// Cells to a texel's side. It is a power of two up to `CHUNK`, so a chunk is whole texels.
fn stride_for(brush: &ShapePainter) -> usize {
    let pixels_per_cell = brush.placement.zoom * f64::from(brush.painter.pixels_per_point());
    let cells_per_pixel = (1.0 / pixels_per_cell).ceil() as usize;
    cells_per_pixel.next_power_of_two().min(CHUNK)
}
