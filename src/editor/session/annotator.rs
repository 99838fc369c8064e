//! Turns what the pointer does into annotations over a board.

use crate::error::{Error, Result};
use crate::kind::PointerEvent;
use crate::model::MAX_ANNOTATIONS;
use crate::scene::{Point, Rect};
use crate::text::t;
use crate::views::Annotation;

/// In a longer stroke, each new point replaces the last.
const MAX_POINTS: usize = 2000;
/// In pixels. A point that is nearer to the last adds nothing to a stroke.
const MIN_STRIDE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnnotationTool {
    Pen,
    Spotlight,
    Label,
}

#[derive(Default)]
pub struct Annotator {
    pub tool: Option<AnnotationTool>,
    /// Where the pointer has been since it was pressed.
    points: Vec<Point>,
    /// Where a label has been asked for, until its text is asked for in turn.
    pub label_at: Option<Point>,
}

impl Annotator {
    /// Choosing the tool that is in hand puts it down.
    pub fn choose(&mut self, tool: AnnotationTool) {
        self.tool = (self.tool != Some(tool)).then_some(tool);
        self.points.clear();
    }

    /// Returns an annotation once it is finished. `zoom` is in pixels to a cell.
    pub fn point(&mut self, pointer: PointerEvent, zoom: f64) -> Option<Annotation> {
        match pointer {
            PointerEvent::Press { at, erases: false } => self.points = vec![rounded(at)],
            PointerEvent::Press { .. } => self.points.clear(),
            PointerEvent::Drag(at) => {
                if self.points.last()?.distance(at) * zoom >= MIN_STRIDE {
                    self.points.truncate(MAX_POINTS - 1);
                    self.points.push(rounded(at));
                }
            }
            PointerEvent::Release => {
                if self.tool == Some(AnnotationTool::Label) {
                    self.label_at = self.points.last().copied();
                }
                let annotation = self.unfinished();
                self.points.clear();
                return annotation;
            }
        }
        None
    }

    /// The annotation that is being drawn.
    pub fn unfinished(&self) -> Option<Annotation> {
        let first = *self.points.first()?;
        let last = *self.points.last()?;
        match self.tool? {
            AnnotationTool::Pen => Some(Annotation::Pen(self.points.clone())),
            // Whole cells, so that a click lights one.
            AnnotationTool::Spotlight => {
                let Rect { x0, y0, x1, y1 } = Rect::from_points(first, last);
                let cells = Rect::new(x0.floor(), y0.floor(), x1.floor() + 1.0, y1.floor() + 1.0);
                Some(Annotation::Spotlight(cells))
            }
            AnnotationTool::Label => None,
        }
    }
}

/// There is one spotlight at a time.
pub fn add_annotation(annotations: &mut Vec<Annotation>, annotation: Annotation) -> Result<()> {
    if matches!(annotation, Annotation::Spotlight(_)) {
        annotations.retain(|other| !matches!(other, Annotation::Spotlight(_)));
    }
    if annotations.len() >= MAX_ANNOTATIONS {
        let reason = t!("error-too-many-marks", most = MAX_ANNOTATIONS);
        return Err(Error::new(reason));
    }
    annotations.push(annotation);
    Ok(())
}

/// To a hundredth of a cell, which keeps the file short.
fn rounded(point: Point) -> Point {
    let round = |value: f64| (100.0 * value).round() / 100.0;
    Point::new(round(point.x), round(point.y))
}
