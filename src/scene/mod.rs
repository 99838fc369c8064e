//! The display list that every board, overlay and chart is drawn into.
//!
//! Positions are in board units: a cell is 1 x 1, x runs right and y runs down. The canvas and the SVG
//! writer both consume the list, so a picture on paper is the picture on screen.

mod colour;
pub mod fonts;
mod label;
mod trail;

use std::sync::Arc;

pub use colour::{Colour, Palette, Theme};
pub use kurbo::{Point, Rect, Vec2};
pub use label::{Align, Label, width_in_ems};
pub use trail::Trail;

use crate::grid::{Area, Cell, Heading, Revision, Size};

/// From back to front. A board and its overlays each draw on several layers, and so interleave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Ground,
    Tint,
    Terrain,
    Route,
    Markers,
    Labels,
    Pointer,
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub width: f64,
    pub colour: Colour,
}

impl Stroke {
    pub const NONE: Self = Self::new(0.0, Colour::CLEAR);

    pub const fn new(width: f64, colour: Colour) -> Self {
        Self { width, colour }
    }
}

/// A colour for each cell, asked for only where it is needed.
pub struct Raster {
    pub size: Size,
    pub colour: Box<dyn Fn(Cell) -> Colour>,
    /// Changes when any colour does.
    pub revision: Revision,
    /// Changes when a colour in the chunk around a cell does, so that a canvas can keep the rest.
    pub chunk_revision: Box<dyn Fn(Cell) -> Revision>,
}

impl Raster {
    /// The visible colours as rectangles, looking at every `stride`th cell. Equal neighbours in a row merge.
    pub fn runs(&self, area: &Area, stride: usize, mut draw: impl FnMut(Rect, Colour)) {
        for row in area.rows.clone().step_by(stride) {
            let colour_at = |col: usize| (col, (self.colour)(Cell::new(row, col)));
            let samples: Vec<(usize, Colour)> =
                area.cols.clone().step_by(stride).map(colour_at).collect();
            for run in samples
                .chunk_by(|a, b| a.1 == b.1)
                .filter(|run| !run[0].1.is_clear())
            {
                let block = Area::at(
                    Cell::new(row, run[0].0),
                    Size::new(stride, stride * run.len()),
                );
                draw(area_rect(&block.overlap(area)), run[0].1);
            }
        }
    }
}

pub enum Shape {
    /// The stroke is centred on the edge.
    Rect {
        rect: Rect,
        radius: f64,
        fill: Colour,
        stroke: Stroke,
    },
    Circle {
        centre: Point,
        radius: f64,
        fill: Colour,
        stroke: Stroke,
    },
    /// Convex only: that is all that the canvas can fill.
    Polygon {
        points: Vec<Point>,
        fill: Colour,
    },
    Line {
        points: Vec<Point>,
        stroke: Stroke,
    },
    /// A band between pairs of points, one on each edge.
    Ribbon {
        ribs: Vec<[Point; 2]>,
        fill: Colour,
        stroke: Stroke,
    },
    Text(Label),
    Raster(Raster),
}

pub struct Item {
    pub layer: Layer,
    pub opacity: f64,
    pub shape: Shape,
}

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
        let (palette, items) = (theme.palette(), Vec::new());
        Self {
            theme,
            palette,
            visible,
            zoom,
            crowded: false,
            layer: Layer::Ground,
            opacity: 1.0,
            items,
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
        let (base, side) = (centre - ahead * 0.6, ahead.turn_90() * 0.85);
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
        let stroke = Stroke::new(self.pixels(2.0).max(0.055), colour);
        // A rim keeps it clear of a tint as dark as itself.
        let rim = self.palette.ground.faded(f64::from(colour.0[3]) / 255.0);
        self.outline(
            square(centre(cell), side),
            0.1,
            Stroke::new(1.7 * stroke.width, rim),
        );
        self.outline(square(centre(cell), side), 0.1, stroke);
    }

    /// Draws the text, unless it is too small to read.
    pub fn text(&mut self, label: Label) {
        if !self.is_legible(label.size) {
            return;
        }
        if !label.plate.is_clear() {
            self.rect(
                label.bounds().inflate(label.size * 0.16, 0.0),
                label.size * 0.3,
                label.plate,
            );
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

/// A drawing that stands alone: a legend's swatch, a thumbnail, a row of dice, a chart.
#[derive(Clone)]
pub struct Picture {
    pub bounds: Rect,
    draw: Arc<dyn Fn(&mut Scene) + Send + Sync>,
}

impl Picture {
    pub fn new(bounds: Rect, draw: impl Fn(&mut Scene) + Send + Sync + 'static) -> Self {
        Self {
            bounds,
            draw: Arc::new(draw),
        }
    }

    /// A picture of the cell at the origin.
    pub fn swatch(draw: impl Fn(&mut Scene) + Send + Sync + 'static) -> Self {
        Self::new(cell_rect(Cell::ORIGIN), draw)
    }

    pub fn scene(&self, theme: Theme, zoom: f64) -> Scene {
        let mut scene = Scene::new(theme, self.bounds, zoom);
        (self.draw)(&mut scene);
        scene
    }
}

pub fn centre(cell: Cell) -> Point {
    Point::new(cell.col as f64 + 0.5, cell.row as f64 + 0.5)
}

pub fn square(centre: Point, side: f64) -> Rect {
    Rect::from_center_size(centre, (side, side))
}

pub fn cell_rect(cell: Cell) -> Rect {
    square(centre(cell), 1.0)
}

pub fn area_rect(area: &Area) -> Rect {
    Rect::new(
        area.cols.start as f64,
        area.rows.start as f64,
        area.cols.end as f64,
        area.rows.end as f64,
    )
}

/// One step in this heading.
pub fn direction(heading: Heading) -> Vec2 {
    let (down, right) = heading.offset();
    Vec2::new(right as f64, down as f64)
}

/// The cell under a point, if it is on the board.
pub fn cell_at(point: Point, size: Size) -> Option<Cell> {
    area_rect(&size.area())
        .contains(point)
        .then(|| nearest_cell(point, size))
}

pub fn nearest_cell(point: Point, size: Size) -> Cell {
    size.nearest(point.y.floor() as isize, point.x.floor() as isize)
}

/// The cells of a board of this size that a rectangle touches.
pub fn area_in(rect: Rect, size: Size) -> Area {
    let Rect { x0, y0, x1, y1 } = rect.expand();
    Area {
        rows: y0 as usize..y1 as usize,
        cols: x0 as usize..x1 as usize,
    }
    .overlap(&size.area())
}
