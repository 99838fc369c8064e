//! A cell's routes in two groups: those that run along its row, and those along its column.

use crate::grid::Axis;

/// Counted from the start, these come from the left and from above. Counted from the goal, they
/// leave to the right and downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CountsBySide<T> {
    pub horizontal: T,
    pub vertical: T,
}

impl<T: Copy> CountsBySide<T> {
    pub fn new(horizontal: T, vertical: T) -> Self {
        Self {
            horizontal,
            vertical,
        }
    }

    pub fn along(self, axis: Axis) -> T {
        match axis {
            Axis::Horizontal => self.horizontal,
            Axis::Vertical => self.vertical,
        }
    }
}
