//! Where cells go when a board is resized, flipped or rotated, or gains or loses a row or a column.

use std::ops::Range;

use super::geometry::{Area, Cell, Heading, Size};

/// The part of the board that stays put in a resize: a cell of a 3 x 3 grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResizeAnchor(pub Cell);

impl ResizeAnchor {
    /// How far down and to the right the old cells move: by none, half or all of the growth.
    pub fn offset(self, from: Size, to: Size) -> (isize, isize) {
        let Self(anchor) = self;
        let (more_rows, more_cols) = from.last().offset_to(to.last());
        let down = more_rows * anchor.row as isize / 2;
        let right = more_cols * anchor.col as isize / 2;
        (down, right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FlipLeftRight,
    FlipUpDown,
    Clockwise,
    Anticlockwise,
}

impl Turn {
    pub fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            Self::FlipLeftRight | Self::FlipUpDown => self,
        }
    }

    pub fn size(self, size: Size) -> Size {
        match self {
            Self::FlipLeftRight | Self::FlipUpDown => size,
            Self::Clockwise | Self::Anticlockwise => Size::new(size.cols, size.rows),
        }
    }

    /// Where a cell of a board of this size goes.
    pub fn cell(self, cell: Cell, size: Size) -> Cell {
        let mirrored = Cell::new(size.rows - 1 - cell.row, size.cols - 1 - cell.col);
        match self {
            Self::FlipLeftRight => Cell::new(cell.row, mirrored.col),
            Self::FlipUpDown => Cell::new(mirrored.row, cell.col),
            Self::Clockwise => Cell::new(cell.col, mirrored.row),
            Self::Anticlockwise => Cell::new(mirrored.col, cell.row),
        }
    }

    pub fn heading(self, heading: Heading) -> Heading {
        match (self, heading) {
            (Self::Clockwise, _) => heading.clockwise(),
            (Self::Anticlockwise, _) => heading.clockwise().opposite(),
            (Self::FlipLeftRight, Heading::Left | Heading::Right) => heading.opposite(),
            (Self::FlipUpDown, Heading::Up | Heading::Down) => heading.opposite(),
            _ => heading,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowsOrColumns {
    Rows,
    Columns,
}

impl RowsOrColumns {
    /// The ones that an area lies on.
    pub fn of(self, area: &Area) -> Range<usize> {
        match self {
            Self::Rows => area.rows.clone(),
            Self::Columns => area.cols.clone(),
        }
    }
}

/// Rows or columns that are taken out of a board, and empty ones that are put in their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splice {
    pub lines: RowsOrColumns,
    pub at: usize,
    pub removed: usize,
    pub added: usize,
}

impl Splice {
    pub fn inverse(self) -> Self {
        Self {
            removed: self.added,
            added: self.removed,
            ..self
        }
    }

    pub fn size(self, size: Size) -> Size {
        match self.lines {
            RowsOrColumns::Rows => Size::new(size.rows - self.removed + self.added, size.cols),
            RowsOrColumns::Columns => Size::new(size.rows, size.cols - self.removed + self.added),
        }
    }

    /// Where a cell goes, unless it is taken out.
    pub fn cell(self, cell: Cell) -> Option<Cell> {
        match self.lines {
            RowsOrColumns::Rows => Some(Cell::new(self.index(cell.row)?, cell.col)),
            RowsOrColumns::Columns => Some(Cell::new(cell.row, self.index(cell.col)?)),
        }
    }

    fn index(self, index: usize) -> Option<usize> {
        if index < self.at {
            Some(index)
        } else if index < self.at + self.removed {
            None
        } else {
            Some(index - self.removed + self.added)
        }
    }
}
