//! Puts a display list on the screen.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, StrokeKind, vec2};

use super::style::{bold, colour};
use super::textures::Textures;
use crate::scene::{Align, Colour, Item, Point, Raster, Rect, Scene, Shape, Stroke};

/// Up to this many cells, a raster is drawn as plain rectangles, and needs no texture.
const MOST_PLAIN_CELLS: usize = 1600;

/// Where the board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// A point of the board, and where on the screen it is.
    pub anchor: (Point, Pos2),
    pub zoom: f64,
}

impl Placement {
    pub fn screen_from_board(self, point: Point) -> Pos2 {
        let offset = (point - self.anchor.0) * self.zoom;
        self.anchor.1 + vec2(offset.x as f32, offset.y as f32)
    }

    pub fn board_from_screen(self, position: Pos2) -> Point {
        let offset = position - self.anchor.1;
        self.anchor.0
            + (
                f64::from(offset.x) / self.zoom,
                f64::from(offset.y) / self.zoom,
            )
    }

    pub fn screen_rect(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(
            self.screen_from_board(rect.origin()),
            self.screen_from_board(Point::new(rect.x1, rect.y1)),
        )
    }

    pub fn board_rect(self, rect: egui::Rect) -> Rect {
        Rect::from_points(
            self.board_from_screen(rect.min),
            self.board_from_screen(rect.max),
        )
    }
}

/// With no `textures`, as for a thumbnail, a large raster is only sampled.
pub fn paint(
    painter: &Painter,
    placement: Placement,
    scene: Scene,
    mut textures: Option<&mut Textures>,
) {
    let (theme, visible) = (scene.theme, scene.visible);
    for Item {
        layer,
        opacity,
        shape,
    } in scene.into_items()
    {
        let brush = Brush {
            painter,
            placement,
            opacity,
        };
        let Shape::Raster(raster) = shape else {
            brush.draw(shape);
            continue;
        };
        let area = crate::scene::area_in(visible, raster.size);
        match textures
            .as_deref_mut()
            .filter(|_| area.size().count() > MOST_PLAIN_CELLS)
        {
            Some(textures) => textures.draw(
                painter,
                placement,
                &raster,
                &area,
                (layer, theme),
                brush.tint(Colour::WHITE),
            ),
            None => brush.draw_plain(&raster, &area),
        }
    }
}

struct Brush<'a> {
    painter: &'a Painter,
    placement: Placement,
    opacity: f64,
}

impl Brush<'_> {
    fn tint(&self, tint: Colour) -> Color32 {
        colour(tint.faded(self.opacity))
    }

    fn length(&self, length: f64) -> f32 {
        (length * self.placement.zoom) as f32
    }

    fn stroke(&self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new(self.length(stroke.width), self.tint(stroke.colour))
    }

    fn points(&self, points: impl IntoIterator<Item = Point>) -> Vec<Pos2> {
        points
            .into_iter()
            .map(|point| self.placement.screen_from_board(point))
            .collect()
    }

    fn draw(&self, shape: Shape) {
        let (painter, at) = (self.painter, |point: Point| {
            self.placement.screen_from_board(point)
        });
        match shape {
            Shape::Rect {
                rect,
                radius,
                fill,
                stroke,
            } => {
                // Far outside the view, coordinates are too large to keep their precision.
                let rect = self
                    .placement
                    .screen_rect(rect)
                    .intersect(painter.clip_rect().expand(500.0));
                if rect.is_positive() {
                    painter.rect(
                        rect,
                        self.length(radius),
                        self.tint(fill),
                        self.stroke(stroke),
                        StrokeKind::Middle,
                    );
                }
            }
            Shape::Circle {
                centre,
                radius,
                fill,
                stroke,
            } => {
                // egui puts a circle's stroke outside its radius.
                painter.circle(
                    at(centre),
                    self.length(radius - stroke.width / 2.0),
                    self.tint(fill),
                    self.stroke(stroke),
                );
            }
            Shape::Polygon { points, fill } => {
                painter.add(egui::Shape::convex_polygon(
                    self.points(points),
                    self.tint(fill),
                    egui::Stroke::NONE,
                ));
            }
            Shape::Line { points, stroke } => {
                _ = painter.line(self.points(points), self.stroke(stroke))
            }
            Shape::Ribbon { ribs, fill, stroke } => {
                let mut mesh = Mesh::default();
                ribs.iter()
                    .flatten()
                    .for_each(|&point| mesh.colored_vertex(at(point), self.tint(fill)));
                (2..mesh.vertices.len() as u32)
                    .for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
                painter.add(mesh);
                for side in 0..2 {
                    painter.line(
                        self.points(ribs.iter().map(|rib| rib[side])),
                        self.stroke(stroke),
                    );
                }
            }
            Shape::Text(label) => {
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
                painter.text(
                    at(label.at),
                    align,
                    label.text,
                    font,
                    self.tint(label.colour),
                );
            }
            Shape::Raster(_) => {}
        }
    }

    fn draw_plain(&self, raster: &Raster, area: &crate::grid::Area) {
        let stride = 1 + (area.size().count().saturating_sub(1) / (2 * MOST_PLAIN_CELLS)).isqrt();
        let mut mesh = Mesh::default();
        raster.runs(area, stride, |rect, tint| {
            mesh.add_colored_rect(
                self.placement
                    .screen_rect(rect)
                    .round_to_pixels(self.painter.pixels_per_point()),
                self.tint(tint),
            );
        });
        self.painter.add(mesh);
    }
}
