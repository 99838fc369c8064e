//! A colour for every cell of a board, as one shape however large the board is.

use std::rc::Rc;

use kurbo::Rect;

use super::colour::Colour;
use super::units::area_rect;
use crate::grid::{Area, Cell, Revision, Size};

/// A colour for each cell, asked for only where it is needed.
#[derive(Clone)]
pub struct Raster {
    pub size: Size,
    pub colour: Rc<dyn Fn(Cell) -> Colour>,
    /// Changes when any colour does.
    pub revision: Revision,
    /// Changes when a colour in the chunk around a cell does, so that a canvas can keep the rest.
    pub chunk_revision: Rc<dyn Fn(Cell) -> Revision>,
}

impl Raster {
    /// The visible colours as rectangles, looking at every `stride`th cell. Equal neighbours in a
    /// row merge.
    pub fn runs(&self, area: &Area, stride: usize, mut draw: impl FnMut(Rect, Colour)) {
        let mut samples = Vec::new();
        for row in area.rows.clone().step_by(stride) {
            samples.clear();
            for col in area.cols.clone().step_by(stride) {
                samples.push((self.colour)(Cell::new(row, col)));
            }

            let mut col = area.cols.start;
            for run in samples.chunk_by(|a, b| a == b) {
                let colour = run[0];
                let width = stride * run.len();
                if !colour.is_clear() {
                    let block = Area::at(Cell::new(row, col), Size::new(stride, width));
                    draw(area_rect(&block.overlap(area)), colour);
                }
                col += width;
            }
        }
    }
}
