//! Turns what the pointer does into marks over a board.

use crate::error::{Error, Result};
use crate::format::MOST_MARKS;
use crate::puzzle::{Mark, Pointer};
use crate::scene::{Point, Rect};
use crate::text::t;

/// A longer stroke goes on as its last point.
const MOST_POINTS: usize = 2000;
/// In pixels. A point that is nearer to the last adds nothing to a stroke.
const LEAST_STRIDE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkTool {
    Pen,
    Spotlight,
    Label,
}

#[derive(Default)]
pub struct Marker {
    pub tool: Option<MarkTool>,
    /// Where the pointer has been since it was pressed.
    points: Vec<Point>,
    /// Where a label has been asked for, until its text is asked for in turn.
    pub label_at: Option<Point>,
}

impl Marker {
    /// Choosing the tool that is in hand puts it down.
    pub fn choose(&mut self, tool: MarkTool) {
        self.tool = if self.tool == Some(tool) {
            None
        } else {
            Some(tool)
        };
        self.points.clear();
    }

    /// Returns a mark once it is finished. `zoom` is in pixels to a cell.
    pub fn point(&mut self, pointer: Pointer, zoom: f64) -> Option<Mark> {
        match pointer {
            Pointer::Press { at, erases: false } => self.points = vec![rounded(at)],
            Pointer::Press { .. } => self.points.clear(),
            Pointer::Drag(at) => {
                if self.points.last()?.distance(at) * zoom >= LEAST_STRIDE {
                    self.points.truncate(MOST_POINTS - 1);
                    self.points.push(rounded(at));
                }
            }
            Pointer::Release => {
                if self.tool == Some(MarkTool::Label) {
                    self.label_at = self.points.last().copied();
                }
                let mark = self.unfinished();
                self.points.clear();
                return mark;
            }
        }
        None
    }

    /// The mark that is being drawn.
    pub fn unfinished(&self) -> Option<Mark> {
        let first = *self.points.first()?;
        let last = *self.points.last()?;
        match self.tool? {
            MarkTool::Pen => Some(Mark::Pen(self.points.clone())),
            // Whole cells, so that a click lights one.
            MarkTool::Spotlight => {
                let dragged = Rect::from_points(first, last);
                Some(Mark::Spotlight(Rect::new(
                    dragged.x0.floor(),
                    dragged.y0.floor(),
                    dragged.x1.floor() + 1.0,
                    dragged.y1.floor() + 1.0,
                )))
            }
            MarkTool::Label => None,
        }
    }
}

/// There is one spotlight at a time.
pub fn add_mark(marks: &mut Vec<Mark>, mark: Mark) -> Result<()> {
    if matches!(mark, Mark::Spotlight(_)) {
        marks.retain(|other| !matches!(other, Mark::Spotlight(_)));
    }
    if marks.len() >= MOST_MARKS {
        return Err(Error::new(t!("error-too-many-marks", most = MOST_MARKS)));
    }
    marks.push(mark);
    Ok(())
}

/// To a hundredth of a cell, which keeps the file short.
fn rounded(point: Point) -> Point {
    Point::new(
        (100.0 * point.x).round() / 100.0,
        (100.0 * point.y).round() / 100.0,
    )
}
