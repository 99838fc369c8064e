//! The list of shapes to draw, which also tells whoever draws what is in view and how large.

use kurbo::{Point, Rect, Vec2};

use super::colour::{Colour, Palette, Theme};
use super::label::Label;
use super::raster::Raster;
use super::shape::{Item, Layer, Shape, Stroke};
use super::units::{area_in, centre, square};
use crate::grid::{Area, Cell, Revision, Size};

pub struct Scene {
    pub theme: Theme,
    pub palette: &'static Palette,
    pub visible: Rect,
    /// Pixels to a cell.
    pub zoom: f64,
    /// An overlay writes in the cells, so markers and signs keep to the corners.
    pub crowded: bool,
    layer: Layer,
    opacity: f64,
    items: Vec<Item>,
}

impl Scene {
    pub fn new(theme: Theme, visible: Rect, zoom: f64) -> Self {
        Self {
            theme,
            palette: theme.palette(),
            visible,
            zoom,
            crowded: false,
            layer: Layer::Ground,
            opacity: 1.0,
            items: Vec::new(),
        }
    }

    /// Everything drawn, from back to front.
    pub fn into_items(mut self) -> Vec<Item> {
        self.items.sort_by_key(|item| item.layer);
        self.items
    }

    /// Chooses the layer for what is drawn next.
    pub fn on(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }

    pub fn faded(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) {
        let before = self.opacity;
        self.opacity *= opacity;
        draw(self);
        self.opacity = before;
    }

    /// A length on the screen, in board units.
    pub fn pixels(&self, pixels: f64) -> f64 {
        pixels / self.zoom
    }

    /// Whether cells are large enough for more than a flat colour.
    pub fn shows_shapes(&self) -> bool {
        self.zoom >= 14.0
    }

    /// Whether text of this size would be large enough to read.
    pub fn is_legible(&self, size: f64) -> bool {
        size * self.zoom >= 7.0
    }

    pub fn shows(&self, point: Point) -> bool {
        self.visible.inflate(1.0, 1.0).contains(point)
    }

    /// The cells of a board of this size that can be seen.
    pub fn area(&self, size: Size) -> Area {
        area_in(self.visible, size)
    }

    pub fn add(&mut self, shape: Shape) {
        self.items.push(Item {
            layer: self.layer,
            opacity: self.opacity,
            shape,
        });
    }

    pub fn rect(&mut self, rect: Rect, radius: f64, fill: Colour) {
        self.add(Shape::Rect {
            rect,
            radius,
            fill,
            stroke: Stroke::NONE,
        });
    }

    pub fn outline(&mut self, rect: Rect, radius: f64, stroke: Stroke) {
        self.add(Shape::Rect {
            rect,
            radius,
            fill: Colour::CLEAR,
            stroke,
        });
    }

    pub fn circle(&mut self, centre: Point, radius: f64, fill: Colour, stroke: Stroke) {
        self.add(Shape::Circle {
            centre,
            radius,
            fill,
            stroke,
        });
    }

    pub fn disc(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.circle(centre, radius, fill, Stroke::NONE);
    }

    pub fn polygon(&mut self, points: impl Into<Vec<Point>>, fill: Colour) {
        self.add(Shape::Polygon {
            points: points.into(),
            fill,
        });
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, width: f64, colour: Colour) {
        self.add(Shape::Line {
            points: points.into(),
            stroke: Stroke::new(width, colour),
        });
    }

    /// A triangle around `centre` that points along `direction`, `radius` to its tip.
    pub fn arrowhead(&mut self, centre: Point, direction: Vec2, radius: f64, fill: Colour) {
        let ahead = direction.normalize() * radius;
        let base = centre - ahead * 0.6;
        let side = ahead.turn_90() * 0.85;
        self.polygon([centre + ahead, base + side, base - side], fill);
    }

    pub fn arrow(&mut self, from: Point, to: Point, width: f64, colour: Colour) {
        let head = to - (to - from).normalize() * width * 2.0;
        self.line([from, head], width, colour);
        self.arrowhead(head, to - from, width * 2.0, colour);
    }

    /// Frames a cell, so that it can be found at any zoom.
    pub fn frame(&mut self, cell: Cell, colour: Colour) {
        let side = self.pixels(9.0).max(0.94);
        let rect = square(centre(cell), side);
        let width = self.pixels(2.0).max(0.055);
        // A rim keeps it clear of a tint as dark as itself.
        let rim = self.palette.ground.faded(f64::from(colour.alpha()) / 255.0);
        self.outline(rect, 0.1, Stroke::new(1.7 * width, rim));
        self.outline(rect, 0.1, Stroke::new(width, colour));
    }

    /// Draws the text, unless it is too small to read.
    pub fn text(&mut self, label: Label) {
        if !self.is_legible(label.size) {
            return;
        }
        if !label.plate.is_clear() {
            let plate = label.bounds().inflate(label.size * 0.16, 0.0);
            self.rect(plate, label.size * 0.3, label.plate);
        }
        self.add(Shape::Text(label));
    }

    /// Tints every cell. The colours must not change while `revision` stays the same.
    pub fn tint(
        &mut self,
        size: Size,
        revision: Revision,
        colour: impl Fn(Cell) -> Colour + 'static,
    ) {
        let raster = Raster {
            size,
            colour: Box::new(colour),
            revision,
            chunk_revision: Box::new(move |_| revision),
        };
        self.on(Layer::Tint).add(Shape::Raster(raster));
    }
}
