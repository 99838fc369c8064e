//! A long line of cells that is cheap to draw at any zoom.

use kurbo::{ParamCurve, Point, QuadBez, Rect};

use super::{Scene, centre};
use crate::grid::Cell;

/// So many legs share one bounding box.
const STRETCH: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// The two ends and every bend between them.
    points: Vec<Point>,
    bounds: Vec<Rect>,
}

impl Trail {
    pub fn new(cells: &[Cell]) -> Self {
        let is_straight =
            |at: usize| cells[at - 1].offset_to(cells[at]) == cells[at].offset_to(cells[at + 1]);
        let kept =
            (0..cells.len()).filter(|&at| at == 0 || at + 1 == cells.len() || !is_straight(at));
        let mut trail = Self {
            points: kept.map(|at| centre(cells[at])).collect(),
            bounds: Vec::new(),
        };
        let around = |points: &[Point]| {
            points
                .iter()
                .fold(Rect::from_points(points[0], points[0]), |rect, &point| {
                    rect.union_pt(point)
                })
        };
        trail.bounds = trail.stretches().map(around).collect();
        trail
    }

    /// Neighbouring stretches share a point, so that they join up.
    fn stretches(&self) -> impl Iterator<Item = &[Point]> {
        let last = self.points.len().saturating_sub(1);
        (0..last)
            .step_by(STRETCH)
            .map(move |first| &self.points[first..=last.min(first + STRETCH)])
    }

    fn in_sight<'a>(
        &'a self,
        scene: &Scene,
    ) -> impl Iterator<Item = (&'a [Point], Rect)> + use<'a> {
        let sight = scene.visible.inflate(1.0, 1.0);
        self.stretches()
            .zip(self.bounds.iter().copied())
            .filter(move |(_, bounds)| bounds.overlaps(sight))
    }

    /// The visible bends.
    pub fn bends(&self, scene: &Scene) -> Vec<Point> {
        let points = self.in_sight(scene).flat_map(|(points, _)| &points[1..]);
        points
            .filter(|&point| scene.shows(*point) && Some(point) != self.points.last())
            .copied()
            .collect()
    }

    /// The visible parts as lines: with rounded bends close up, and without what is too fine to see from afar.
    pub fn lines(&self, scene: &Scene) -> Vec<Vec<Point>> {
        let sight = scene.visible.inflate(1.0, 1.0);
        let finest = scene.pixels(3.0);
        let mut lines: Vec<Vec<Point>> = Vec::new();
        let mut tip = None;
        for (points, bounds) in self.in_sight(scene) {
            let ends = [points[0], points[points.len() - 1]];
            let points = if bounds.size().max_side() < 2.0 * finest {
                &ends[..]
            } else {
                points
            };
            for leg in points
                .windows(2)
                .filter(|leg| Rect::from_points(leg[0], leg[1]).overlaps(sight))
            {
                match lines.last_mut().filter(|_| tip == Some(leg[0])) {
                    Some(line) => extend(line, leg[1], finest),
                    None => lines.push(leg.to_vec()),
                }
                tip = Some(leg[1]);
            }
        }
        if scene.shows_shapes() {
            lines.iter().map(|line| rounded(line)).collect()
        } else {
            lines
        }
    }
}

/// Adds a point, in place of the last one if that ends a leg shorter than `finest`.
fn extend(line: &mut Vec<Point>, point: Point, finest: f64) {
    if line[line.len() - 2].distance_squared(line[line.len() - 1]) < finest * finest {
        line.pop();
    }
    line.push(point);
}

fn rounded(line: &[Point]) -> Vec<Point> {
    const RADIUS: f64 = 0.42;
    const PIECES: u8 = 6;
    let mut points = vec![line[0]];
    for bend in line.windows(3) {
        let near = |end: Point| bend[1] + (end - bend[1]).normalize() * RADIUS;
        let curve = QuadBez::new(near(bend[0]), bend[1], near(bend[2]));
        points.extend((0..=PIECES).map(|piece| curve.eval(f64::from(piece) / f64::from(PIECES))));
    }
    points.push(line[line.len() - 1]);
    points
}
