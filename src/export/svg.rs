//! Writes a display list as SVG.

use std::collections::BTreeMap;

use crate::scene::{Colour, Item, Label, Point, Raster, Scene, Shape, Stroke, Theme};

/// A raster with more cells than this a side is sampled.
const MOST_SAMPLES: usize = 1024;

pub fn page((width, height): (f64, f64), theme: Theme, body: &str) -> String {
    let (width, height) = (width.ceil(), height.ceil());
    let paper = fill(if theme == Theme::Dark {
        theme.palette().backdrop
    } else {
        Colour::WHITE
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Inter, NanumBarunGothic, sans-serif\" stroke-linejoin=\"round\">\n\
         <rect width=\"{width}\" height=\"{height}\"{paper}/>\n{body}</svg>\n"
    )
}

/// Text stays text. Control characters, which XML cannot hold, become spaces.
fn escaped(text: &str) -> String {
    let plain = text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'),
        " ",
    );
    plain
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn paint(attribute: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    match alpha {
        0 => format!(" {attribute}=\"none\""),
        255 => format!(" {attribute}=\"#{red:02x}{green:02x}{blue:02x}\""),
        _ => format!(
            " {attribute}=\"#{red:02x}{green:02x}{blue:02x}\" {attribute}-opacity=\"{:.2}\"",
            f64::from(alpha) / 255.0
        ),
    }
}

fn fill(colour: Colour) -> String {
    paint("fill", colour)
}

/// Maps board units to the page.
#[derive(Clone, Copy)]
pub struct Pen {
    /// Where the board's origin lies on the page.
    pub origin: Point,
    pub scale: f64,
}

impl Pen {
    pub const PAGE: Self = Self {
        origin: Point::ZERO,
        scale: 1.0,
    };

    fn at(self, point: Point) -> Point {
        self.origin + point.to_vec2() * self.scale
    }

    fn points(self, points: impl IntoIterator<Item = Point>) -> String {
        points
            .into_iter()
            .map(|point| self.at(point))
            .map(|at| format!("{:.2},{:.2}", at.x, at.y))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn stroke(self, stroke: Stroke) -> String {
        if stroke.width > 0.0 {
            format!(
                "{} stroke-width=\"{:.2}\"",
                paint("stroke", stroke.colour),
                stroke.width * self.scale
            )
        } else {
            String::new()
        }
    }

    pub fn scene(self, scene: Scene) -> String {
        let element = |Item { opacity, shape, .. }: Item| match self.shape(shape) {
            element if opacity < 1.0 => format!("<g opacity=\"{opacity:.2}\">{element}</g>\n"),
            element => element + "\n",
        };
        scene.into_items().into_iter().map(element).collect()
    }

    pub fn shape(self, shape: Shape) -> String {
        match shape {
            Shape::Rect {
                rect,
                radius,
                fill: inside,
                stroke,
            } => {
                let (Point { x, y }, size, radius) = (
                    self.at(rect.origin()),
                    rect.size() * self.scale,
                    radius * self.scale,
                );
                let (width, height, look) =
                    (size.width, size.height, fill(inside) + &self.stroke(stroke));
                format!(
                    "<rect x=\"{x:.2}\" y=\"{y:.2}\" width=\"{width:.2}\" height=\"{height:.2}\" rx=\"{radius:.2}\"{look}/>"
                )
            }
            Shape::Circle {
                centre,
                radius,
                fill: inside,
                stroke,
            } => {
                let (Point { x, y }, radius) = (self.at(centre), radius * self.scale);
                format!(
                    "<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\"{}{}/>",
                    fill(inside),
                    self.stroke(stroke)
                )
            }
            Shape::Polygon {
                points,
                fill: inside,
            } => {
                format!(
                    "<polygon points=\"{}\"{}/>",
                    self.points(points),
                    fill(inside)
                )
            }
            Shape::Line { points, stroke } => {
                format!(
                    "<polyline points=\"{}\" fill=\"none\"{}/>",
                    self.points(points),
                    self.stroke(stroke)
                )
            }
            Shape::Ribbon {
                ribs,
                fill: inside,
                stroke,
            } => {
                let outline = ribs
                    .iter()
                    .map(|rib| rib[0])
                    .chain(ribs.iter().rev().map(|rib| rib[1]));
                format!(
                    "<polygon points=\"{}\"{}{}/>",
                    self.points(outline),
                    fill(inside),
                    self.stroke(stroke)
                )
            }
            Shape::Text(label) => self.text(&label),
            Shape::Raster(raster) => self.raster(&raster),
        }
    }

    fn text(self, label: &Label) -> String {
        // From the middle of a line of capitals to its baseline, in ems.
        const DROP: f64 = 0.36;
        let (Point { x, y }, size) = (
            self.at(label.at + (0.0, DROP * label.size)),
            label.size * self.scale,
        );
        let (anchor, weight) = (
            ["start", "middle", "end"][label.align as usize],
            if label.bold { 600 } else { 400 },
        );
        let (ink, text) = (fill(label.colour), escaped(&label.text));
        format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\"{ink}>{text}</text>"
        )
    }

    /// One path for each colour, so that neighbouring cells have no seam between them.
    fn raster(self, raster: &Raster) -> String {
        let mut paths: BTreeMap<[u8; 4], String> = BTreeMap::new();
        raster.runs(
            &raster.size.area(),
            raster
                .size
                .rows
                .max(raster.size.cols)
                .div_ceil(MOST_SAMPLES),
            |rect, colour| {
                *paths.entry(colour.0).or_default() += &format!(
                    "M{} {}H{}V{}H{}z",
                    rect.x0, rect.y0, rect.x1, rect.y1, rect.x0
                );
            },
        );
        let paths: String = paths
            .into_iter()
            .map(|(colour, path)| format!("<path d=\"{path}\"{}/>", fill(Colour(colour))))
            .collect();
        format!(
            "<g transform=\"translate({:.2} {:.2}) scale({})\">{paths}</g>",
            self.origin.x, self.origin.y, self.scale
        )
    }
}
