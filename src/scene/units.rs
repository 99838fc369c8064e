//! From cells to points and rectangles in board units, and back.

use kurbo::{Point, Rect, Vec2};

use crate::grid::{Area, Cell, Heading, Size};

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
    let (x0, x1) = (area.cols.start as f64, area.cols.end as f64);
    let (y0, y1) = (area.rows.start as f64, area.rows.end as f64);
    Rect::new(x0, y0, x1, y1)
}

/// One step in this heading.
pub fn direction(heading: Heading) -> Vec2 {
    let (down, right) = heading.offset();
    Vec2::new(right as f64, down as f64)
}

/// The cell under a point, if it is on the board.
pub fn cell_at(point: Point, size: Size) -> Option<Cell> {
    let is_inside = area_rect(&size.area()).contains(point);
    is_inside.then(|| nearest_cell(point, size))
}

pub fn nearest_cell(point: Point, size: Size) -> Cell {
    size.nearest(point.y.floor() as isize, point.x.floor() as isize)
}

/// The cells of a board of this size that a rectangle touches.
pub fn area_in(rect: Rect, size: Size) -> Area {
    let Rect { x0, y0, x1, y1 } = rect.expand();
    // Casting turns a negative number into 0.
    let touched = Area {
        rows: y0 as usize..y1 as usize,
        cols: x0 as usize..x1 as usize,
    };
    touched.overlap(&size.area())
}
