//! Numbers for cells that are too small to hold them: tags that keep clear of each other and of a
//! view's subject, and the callout at the pointer.

use kurbo::{Point, Rect, Vec2};

use super::colour::Colour;
use super::display_list::Scene;
use super::label::Label;
use super::shape::{Layer, Stroke};
use super::units::{area_rect, centre, nearest_cell};
use crate::grid::{Area, Cell, Size};

/// In pixels, at the usual text size.
const TAG_TEXT: f64 = 13.0;
const SPOT_SPACING: f64 = 125.0;
/// The places that a spot tries, in steps from the middle of its block, the nearest first.
const SPOT_OFFSETS: [isize; 5] = [0, 1, -1, 2, -2];

impl Scene {
    /// The size of a tag's text, in board units.
    pub fn tag_size(&self) -> f64 {
        self.pixels(TAG_TEXT * self.text_scale)
    }

    /// Keeps later tags off a rectangle.
    pub fn claim(&mut self, rect: Rect) {
        self.claims.push(rect);
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        !self.claims.iter().any(|claim| claim.overlaps(rect))
    }

    /// Writes on a plate at a point, unless the place is taken. Says whether it did.
    pub fn tag(&mut self, text: String, at: Point, fill: Colour) -> bool {
        let label = Label::new(text, at, self.tag_size(), fill.ink()).bold();
        let plate = plate_of(&label);
        let is_free = self.is_free(plate);
        if is_free {
            self.claim(plate);
            self.draw_tag(label, fill, Layer::Labels);
        }
        is_free
    }

    /// Writes in the first free place round a cell that is on the board. Says whether there was one.
    pub fn tag_beside(&mut self, text: &str, cell: Cell, size: Size, fill: Colour) -> bool {
        let plate = plate_of(&Label::new(text, centre(cell), self.tag_size(), fill));
        let gap = self.pixels(12.0).max(0.55);
        let across = plate.width() / 2.0 + gap;
        let down = plate.height() / 2.0 + gap;
        let board = area_rect(&size.area());
        let sides = [(0, -1), (-1, 0), (1, 0), (0, 1)];
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
        for (x, y) in [sides, corners].concat() {
            let offset = Vec2::new(f64::from(x) * across, f64::from(y) * down);
            if board.contains_rect(plate + offset)
                && self.tag(text.to_owned(), centre(cell) + offset, fill)
            {
                return true;
            }
        }
        false
    }

    /// Tags a few cells that are spread evenly, like the heights on a map. The blocks are counted
    /// from the board's corner, so that the tags stay put while the view pans.
    pub fn spot_tags(&mut self, size: Size, text_of: impl Fn(Cell) -> Option<String>) {
        let side = (self.pixels(SPOT_SPACING * self.text_scale).round() as usize).max(2);
        let seen = self.area(size);
        for row in (seen.rows.start / side * side..seen.rows.end).step_by(side) {
            for col in (seen.cols.start / side * side..seen.cols.end).step_by(side) {
                let block = Area::at(Cell::new(row, col), Size::new(side, side));
                let block = block.overlap(&size.area());
                // A sliver at the edge would put its tag right beside the last.
                let is_sliver = (row > 0 && 2 * block.rows.len() <= side)
                    || (col > 0 && 2 * block.cols.len() <= side);
                if !is_sliver {
                    self.spot_tag(size, &block, &text_of);
                }
            }
        }
    }

    fn spot_tag(&mut self, size: Size, block: &Area, text_of: &impl Fn(Cell) -> Option<String>) {
        let middle = nearest_cell(area_rect(block).center(), size);
        let step = block.rows.len().div_ceil(8) as isize;
        let board = area_rect(&size.area());
        for down in SPOT_OFFSETS {
            for right in SPOT_OFFSETS {
                let Some(cell) = size.shift(middle, (down * step, right * step)) else {
                    continue;
                };
                let Some(text) = text_of(cell) else {
                    continue;
                };
                let fill = self.palette.ground;
                let plate = plate_of(&Label::new(&text, centre(cell), self.tag_size(), fill));
                if board.contains_rect(plate) && self.tag(text, centre(cell), fill) {
                    return;
                }
            }
        }
    }

    /// Says something of a cell, above it and in front of everything. It stays within the part of the
    /// board that is in sight, since rulers and panels lie beyond that.
    pub fn callout(&mut self, text: String, cell: Cell, size: Size) {
        let margin = self.pixels(4.0);
        let room = self
            .visible
            .intersect(area_rect(&size.area()).inflate(1.0, 1.0))
            .inset(-margin);
        let fill = self.palette.ground;
        let mut label =
            Label::new(text, centre(cell), self.tag_size(), fill.ink()).within(0.9 * room.width());
        let plate = plate_of(&label);
        let rise = self.pixels(12.0).max(0.6) + plate.height() / 2.0;
        let has_room_above = plate.y0 - rise >= room.y0.max(0.0) + self.pixels(16.0);
        label.at.y += if has_room_above { -rise } else { rise };
        label.at.x += (room.x0.max(0.0) - plate.x0).max(0.0);
        label.at.x -= (label.at.x + plate.width() / 2.0 - room.x1).max(0.0);
        self.draw_tag(label, fill, Layer::Pointer);
    }

    fn draw_tag(&mut self, label: Label, fill: Colour, layer: Layer) {
        let stroke = Stroke::new(self.pixels(1.0), fill.mixed(fill.ink(), 0.4));
        self.on(layer);
        self.bordered_rect(plate_of(&label), 0.35 * label.size, fill, stroke);
        self.text(label);
    }
}

fn plate_of(label: &Label) -> Rect {
    label.bounds().inflate(0.25 * label.size, 0.1 * label.size)
}
