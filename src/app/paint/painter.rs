//! Turns each shape of a display list into egui's shapes.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, StrokeKind};

use super::placement::ScreenPlacement;
use crate::app::style::{bold, colour};
use crate::grid::Area;
use crate::scene::{Align, Colour, Label, Point, Raster, Rect, Stroke};

/// Up to this many cells, a raster is drawn as plain rectangles, and needs no texture.
pub const MAX_PLAIN_CELLS: usize = 1600;
/// The least side of the square that one sample stands for, in points.
const MIN_SAMPLE_SIDE: f64 = 2.0;

pub struct ShapePainter<'a> {
    pub painter: &'a Painter,
    pub placement: ScreenPlacement,
    pub opacity: f64,
}

impl ShapePainter<'_> {
    pub fn rect(&self, rect: Rect, radius: f64, fill: Colour, stroke: Stroke) {
        // Far outside the view, coordinates are too large to keep their precision.
        let near_view = self.painter.clip_rect().expand(500.0);
        let rect = self.placement.screen_rect(rect).intersect(near_view);
        if rect.is_positive() {
            let (fill, stroke) = (self.tint(fill), self.stroke(stroke));
            let radius = self.length(radius);
            self.painter
                .rect(rect, radius, fill, stroke, StrokeKind::Middle);
        }
    }

    pub fn circle(&self, centre: Point, radius: f64, fill: Colour, stroke: Stroke) {
        // egui puts a circle's stroke outside its radius.
        let radius = self.length(radius - stroke.width / 2.0);
        let centre = self.point(centre);
        self.painter
            .circle(centre, radius, self.tint(fill), self.stroke(stroke));
    }

    pub fn polygon(&self, points: &[Point], fill: Colour) {
        let polygon =
            egui::Shape::convex_polygon(self.points(points), self.tint(fill), egui::Stroke::NONE);
        self.painter.add(polygon);
    }

    pub fn line(&self, points: &[Point], stroke: Stroke) {
        self.painter.line(self.points(points), self.stroke(stroke));
    }

    pub fn ribbon(&self, ribs: &[[Point; 2]], fill: Colour, stroke: Stroke) {
        let fill = self.tint(fill);
        let points = ribs.as_flattened().iter();
        let corners = points.map(|&point| (self.point(point), fill));
        self.painter.add(strip(corners));
        for side in 0..2 {
            let edge = ribs.iter().map(|rib| self.point(rib[side])).collect();
            self.painter.line(edge, self.stroke(stroke));
        }
    }

    pub fn text(&self, label: Label) {
        // Whole sizes only, or zooming would fill the font atlas.
        let size = self.length(label.size).round().clamp(1.0, 160.0);
        let font = if label.bold {
            bold(size)
        } else {
            FontId::proportional(size)
        };
        let align = match label.align {
            Align::Left => Align2::LEFT_CENTER,
            Align::Centre => Align2::CENTER_CENTER,
            Align::Right => Align2::RIGHT_CENTER,
        };
        let at = self.point(label.at);
        let ink = self.tint(label.colour);
        self.painter.text(at, align, label.text, font, ink);
    }

    /// Draws the cells as rectangles, and only a sample of them if there are too many.
    pub fn plain_raster(&self, raster: &Raster, area: &Area) {
        let cells = area.size().count();
        let mut stride = 1 + (cells.saturating_sub(1) / (2 * MAX_PLAIN_CELLS)).isqrt();
        if stride > 1 {
            // A thumbnail is drawn in every frame, and a finer sample would show no more.
            stride = stride.max((MIN_SAMPLE_SIDE / self.placement.zoom) as usize);
        }
        let pixels_per_point = self.painter.pixels_per_point();
        let mut mesh = Mesh::default();
        raster.runs(area, stride, |rect, fill| {
            let rect = self.placement.screen_rect(rect);
            mesh.add_colored_rect(rect.round_to_pixels(pixels_per_point), self.tint(fill));
        });
        self.painter.add(mesh);
    }

    pub fn tint(&self, tint: Colour) -> Color32 {
        colour(tint.faded(self.opacity))
    }

    fn length(&self, length: f64) -> f32 {
        (length * self.placement.zoom) as f32
    }

    fn stroke(&self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new(self.length(stroke.width), self.tint(stroke.colour))
    }

    fn point(&self, point: Point) -> Pos2 {
        self.placement.screen_from_board(point)
    }

    fn points(&self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.point(point)).collect()
    }
}

/// A band of triangles, whose corners lie on its two edges by turns.
pub fn strip(corners: impl IntoIterator<Item = (Pos2, Color32)>) -> Mesh {
    let mut mesh = Mesh::default();
    for (position, tint) in corners {
        mesh.colored_vertex(position, tint);
    }
    for last in 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(last - 2, last - 1, last);
    }
    mesh
}
