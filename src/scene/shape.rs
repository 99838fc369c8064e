//! The shapes that a display list holds, and the layers that they lie on.

use kurbo::{Point, Rect};

use super::colour::Colour;
use super::label::Label;
use super::raster::Raster;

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

#[derive(Clone)]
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

#[derive(Clone)]
pub struct SceneItem {
    pub layer: Layer,
    pub opacity: f64,
    pub shape: Shape,
}
