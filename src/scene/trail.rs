//! A long line of cells that is cheap to draw at any zoom.

use kurbo::{ParamCurve, Point, QuadBez, Rect, Vec2};

use super::display_list::Scene;
use super::units::{area_rect, centre};
use crate::grid::{Area, Cell};

/// So many legs share one bounding box. A leg is the straight line from one point to the next.
const LEGS_PER_SEGMENT: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// The two ends and every bend between them.
    points: Vec<Point>,
    /// How many steps lead to each of the points.
    steps: Vec<u32>,
    segments: Vec<TrailSegment>,
}

pub struct Bend {
    pub at: Point,
    /// Towards the outside of the bend: one unit across, and one up or down.
    pub outwards: Vec2,
}

/// A cell of a trail, with the steps that lead to it and the bends before it.
pub struct TrailCell {
    pub cell: Cell,
    pub steps: u64,
    pub bends: u64,
}

/// A part of the trail that is passed over as a whole when it is out of sight.
#[derive(Clone, Debug)]
struct TrailSegment {
    /// The places of its ends in `points`. Neighbours share an end, so that they join up.
    first: usize,
    last: usize,
    bounds: Rect,
}

impl Trail {
    pub fn new(cells: &[Cell]) -> Self {
        let mut points = Vec::new();
        let mut steps = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            let is_end = at == 0 || at + 1 == cells.len();
            if is_end || is_bend(cells[at - 1], cell, cells[at + 1]) {
                points.push(centre(cell));
                steps.push(at as u32);
            }
        }

        let legs = points.len().saturating_sub(1);
        let mut segments = Vec::new();
        for first in (0..legs).step_by(LEGS_PER_SEGMENT) {
            let last = legs.min(first + LEGS_PER_SEGMENT);
            let bounds = bounding_box(&points[first..=last]);
            segments.push(TrailSegment {
                first,
                last,
                bounds,
            });
        }
        Self {
            points,
            steps,
            segments,
        }
    }

    pub fn first_cell(&self) -> Option<Cell> {
        let first = self.points.first()?;
        Some(Cell::new(first.y as usize, first.x as usize))
    }

    fn segments_in(&self, sight: Rect) -> impl Iterator<Item = &TrailSegment> {
        let segments = self.segments.iter();
        segments.filter(move |segment| segment.bounds.overlaps(sight))
    }

    pub fn visible_bends(&self, scene: &Scene) -> Vec<Bend> {
        let sight = scene.visible.inflate(1.0, 1.0);
        let mut bends = Vec::new();
        for segment in self.segments_in(sight) {
            for index in segment.first + 1..=segment.last {
                let at = self.points[index];
                if scene.shows(at)
                    && let Some(&next) = self.points.get(index + 1)
                {
                    let outwards =
                        (at - self.points[index - 1]).normalize() + (at - next).normalize();
                    bends.push(Bend { at, outwards });
                }
            }
        }
        bends
    }

    /// The cells in an area that it passes, less the one on which it starts.
    pub fn cells_in(&self, area: &Area) -> Vec<TrailCell> {
        let sight = area_rect(area);
        let mut passed = Vec::new();
        for segment in self.segments_in(sight) {
            for leg in segment.first..segment.last {
                if Rect::from_points(self.points[leg], self.points[leg + 1]).overlaps(sight) {
                    passed.extend(self.cells_of_leg(leg));
                }
            }
        }
        passed.retain(|step| area.contains(step.cell));
        passed
    }

    fn cells_of_leg(&self, leg: usize) -> Vec<TrailCell> {
        let from = self.points[leg];
        let way = (self.points[leg + 1] - from).normalize();
        let mut passed = Vec::new();
        for steps in self.steps[leg] + 1..=self.steps[leg + 1] {
            let at = from + way * f64::from(steps - self.steps[leg]);
            passed.push(TrailCell {
                cell: Cell::new(at.y as usize, at.x as usize),
                steps: steps.into(),
                bends: leg as u64,
            });
        }
        passed
    }

    /// The visible parts as lines: with rounded bends close up, and without what is too fine to
    /// see from afar.
    pub fn lines(&self, scene: &Scene) -> Vec<Vec<Point>> {
        let sight = scene.visible.inflate(1.0, 1.0);
        let finest = scene.pixels(3.0);
        let mut lines = Vec::new();
        for segment in self.segments_in(sight) {
            let ends = [self.points[segment.first], self.points[segment.last]];
            let is_tiny = segment.bounds.size().max_side() < 2.0 * finest;
            let points = if is_tiny {
                &ends[..]
            } else {
                &self.points[segment.first..=segment.last]
            };
            for leg in points.windows(2) {
                if Rect::from_points(leg[0], leg[1]).overlaps(sight) {
                    add_leg(&mut lines, leg[0], leg[1], finest);
                }
            }
        }
        if scene.shows_shapes() {
            lines.iter().map(|line| rounded(line)).collect()
        } else {
            lines
        }
    }
}

fn is_bend(before: Cell, cell: Cell, after: Cell) -> bool {
    before.offset_to(cell) != cell.offset_to(after)
}

/// There must be at least one point.
pub fn bounding_box(points: &[Point]) -> Rect {
    let mut bounds = Rect::from_points(points[0], points[0]);
    for &point in points {
        bounds = bounds.union_pt(point);
    }
    bounds
}

/// Carries on the last line if it ends where the leg starts, and otherwise starts a new one.
fn add_leg(lines: &mut Vec<Vec<Point>>, from: Point, to: Point, finest: f64) {
    if let Some(line) = lines.last_mut()
        && line.last() == Some(&from)
    {
        extend(line, to, finest);
    } else {
        lines.push(vec![from, to]);
    }
}

/// Adds a point, in place of the last one if that ends a leg shorter than `finest`.
fn extend(line: &mut Vec<Point>, point: Point, finest: f64) {
    let last_leg = line[line.len() - 1] - line[line.len() - 2];
    if last_leg.hypot2() < finest * finest {
        line.pop();
    }
    line.push(point);
}

fn rounded(line: &[Point]) -> Vec<Point> {
    const RADIUS: f64 = 0.42;
    const PIECES: u8 = 6;
    let mut points = vec![line[0]];
    for three in line.windows(3) {
        let bend = three[1];
        let start = bend + (three[0] - bend).normalize() * RADIUS;
        let end = bend + (three[2] - bend).normalize() * RADIUS;
        let curve = QuadBez::new(start, bend, end);
        for piece in 0..=PIECES {
            points.push(curve.eval(f64::from(piece) / f64::from(PIECES)));
        }
    }
    points.push(line[line.len() - 1]);
    points
}
