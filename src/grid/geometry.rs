//! Places, sizes and directions on a board.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The fewest steps to `other` on an empty board.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The heading that leads to `other`, if that is one step away.
    pub fn heading_to(self, other: Self) -> Option<Heading> {
        Heading::ALL
            .into_iter()
            .find(|heading| self.offset_to(other) == heading.offset())
    }

    /// The change of row and of column that leads to `other`.
    pub fn offset_to(self, other: Self) -> (isize, isize) {
        let down = other.row as isize - self.row as isize;
        let right = other.col as isize - self.col as isize;
        (down, right)
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.col)
    }
}

/// A direction on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Heading {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Heading {
    /// Clockwise, so that `heading as usize` indexes it.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    /// The change of row and of column in one step.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    pub(crate) fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    pub(crate) fn axis(self) -> Axis {
        match self {
            Self::Left | Self::Right => Axis::Horizontal,
            Self::Up | Self::Down => Axis::Vertical,
        }
    }

    /// Quarter turns from this heading to `other`: 0, 1 or 2.
    pub(crate) fn turns_to(self, other: Self) -> u8 {
        if other == self {
            0
        } else if other == self.opposite() {
            2
        } else {
            1
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub fn other(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// Away from the top left, then towards it.
    pub fn headings(self) -> [Heading; 2] {
        match self {
            Self::Horizontal => [Heading::Right, Heading::Left],
            Self::Vertical => [Heading::Down, Heading::Up],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn count(self) -> usize {
        self.rows * self.cols
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The bottom right cell.
    pub fn last(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// The cell's place in a flat vector, row by row.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub fn area(self) -> Area {
        Area {
            rows: 0..self.rows,
            cols: 0..self.cols,
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.area().cells()
    }

    /// The cell moved by so many rows and columns, unless that is off the board.
    pub fn shift(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let row = cell.row.checked_add_signed(down)?;
        let col = cell.col.checked_add_signed(right)?;
        let moved = Cell::new(row, col);
        self.contains(moved).then_some(moved)
    }

    pub fn step(self, cell: Cell, heading: Heading) -> Option<Cell> {
        self.shift(cell, heading.offset())
    }

    /// The cell of the board that is nearest to a row and a column.
    pub fn nearest(self, row: isize, col: isize) -> Cell {
        let row = (row.max(0) as usize).min(self.rows - 1);
        let col = (col.max(0) as usize).min(self.cols - 1);
        Cell::new(row, col)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} × {}", self.rows, self.cols)
    }
}

/// A rectangle of cells. It may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Area {
    /// The rectangle with `a` and `b` in opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            rows: a.row.min(b.row)..a.row.max(b.row) + 1,
            cols: a.col.min(b.col)..a.col.max(b.col) + 1,
        }
    }

    pub fn at(corner: Cell, size: Size) -> Self {
        Self {
            rows: corner.row..corner.row + size.rows,
            cols: corner.col..corner.col + size.cols,
        }
    }

    pub fn corner(&self) -> Cell {
        Cell::new(self.rows.start, self.cols.start)
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.len(), self.cols.len())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn overlap(&self, other: &Self) -> Self {
        Self {
            rows: overlap(&self.rows, &other.rows),
            cols: overlap(&self.cols, &other.cols),
        }
    }

    /// Row by row, left to right.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols.clone();
        self.rows
            .clone()
            .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}
