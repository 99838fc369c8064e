//! What a teacher draws over a board. Annotations are in board units, so they keep their places
//! at any zoom.

use crate::grid::{Cell, Size};
use crate::scene::{
    Colour, Label, Layer, Point, Rect, Scene, Stroke, area_rect, bounding_box, centre, square,
};
use crate::text::typeset;

/// In characters.
pub const MAX_LABEL_LENGTH: usize = 60;
const PEN: Colour = Colour::hex(0xE0218A);

#[derive(Clone, Debug, PartialEq)]
pub enum Annotation {
    /// A line through these points, of which there is at least one.
    Pen(Vec<Point>),
    /// All that lies outside it is dimmed.
    Spotlight(Rect),
    Label(Point, String),
    Ring(Cell),
}

impl Annotation {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Pen(points) => bounding_box(points),
            Self::Spotlight(rect) => *rect,
            Self::Label(at, _) => Rect::from_points(*at, *at),
            Self::Ring(cell) => square(centre(*cell), 0.5),
        }
    }

    /// Whether it lies off a board of this size. A note in the margin counts as on the board.
    pub fn is_off(&self, size: Size) -> bool {
        let margin = if let Self::Ring(_) = self {
            0.0
        } else {
            1.0 + size.rows.max(size.cols) as f64 / 4.0
        };
        let board = area_rect(&size.area());
        !self.bounds().overlaps(board.inflate(margin, margin))
    }

    pub fn draw(&self, scene: &mut Scene) {
        match self {
            Self::Pen(points) => draw_stroke(scene, points),
            Self::Spotlight(rect) => draw_spotlight(scene, *rect),
            Self::Label(at, text) => {
                let label = Label::new(typeset(text), *at, 1.4 * scene.tag_size(), Colour::WHITE);
                let plate = PEN.mixed(Colour::BLACK, 0.15);
                scene.on(Layer::Pointer).text(label.bold().on_plate(plate));
            }
            Self::Ring(cell) => draw_ring(scene, *cell),
        }
    }
}

fn draw_stroke(scene: &mut Scene, points: &[Point]) {
    let width = scene.pixels(4.0 * scene.text_scale);
    scene.on(Layer::Pointer);
    // A rim keeps it clear of whatever it crosses.
    for (width, colour) in [(1.7 * width, scene.palette.ground), (width, PEN)] {
        scene.line(points, width, colour);
        scene.disc(points[0], width / 2.0, colour);
        scene.disc(points[points.len() - 1], width / 2.0, colour);
    }
}

fn draw_spotlight(scene: &mut Scene, lit: Rect) {
    let all = scene.visible.union(lit);
    let shade = scene.palette.backdrop.faded(0.8);
    scene.on(Layer::Pointer);
    for part in [
        Rect { y1: lit.y0, ..all },
        Rect { y0: lit.y1, ..all },
        Rect::new(all.x0, lit.y0, lit.x0, lit.y1),
        Rect::new(lit.x1, lit.y0, all.x1, lit.y1),
    ] {
        if part.area() > 0.0 {
            scene.rect(part, 0.0, shade);
        }
    }
    scene.outline(lit, 0.0, Stroke::new(scene.pixels(2.0), scene.palette.ink));
}

/// It is wider than a road, and so shows round one.
fn draw_ring(scene: &mut Scene, cell: Cell) {
    let palette = scene.palette;
    let radius = scene.pixels(13.0).max(0.62);
    let width = scene.pixels(4.0).max(0.07);
    scene.on(Layer::Markers);
    for (width, colour) in [(1.8 * width, palette.ground), (width, palette.accent)] {
        let stroke = Stroke::new(width, colour);
        scene.circle(centre(cell), radius, Colour::CLEAR, stroke);
    }
}
