//! What a kind supplies so that a table in someone's own code can be held against the truth.

use crate::grid::Cell;
use crate::progress::{Progress, Stopped};

/// One thing that a table may hold for each cell.
pub struct TableMeaning {
    pub sort: MeaningKind,
    /// Row by row. `None` where nothing can be said, as of a wall.
    pub values: Vec<Option<i64>>,
    /// A clause that gives the right value of a cell, such as "the cheapest way there costs 2,300".
    pub clause: fn(i64) -> String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeaningKind {
    /// The least of something, from the start. Where a table has several for a cell, its least counts.
    Least,
    /// The same, to the goal.
    LeastToGo,
    /// A count, modulo this number. Each cell's comes from those before it, or with `is_backwards`
    /// after it. With `is_partial` it is of one direction only, which takes a second table.
    Count {
        modulus: i64,
        is_backwards: bool,
        is_partial: bool,
    },
}

pub trait Traced {
    /// Always the same ones in the same order, the most usual first.
    fn meanings(&self, progress: &Progress) -> Result<Vec<TableMeaning>, Stopped>;

    /// How many states a search may keep apart for one cell, each perhaps in a table of its own.
    fn states_per_cell(&self) -> i64 {
        1
    }

    /// The cells of a best way from the start to this one, if there are such ways.
    fn best_way_to(&self, _: Cell, _: &Progress) -> Result<Vec<Cell>, Stopped> {
        Ok(Vec::new())
    }

    /// Where code names a cell by one number, from 1: the cell. `None` where it uses rows and columns.
    fn cell_numbered(&self, _number: i64) -> Option<Cell> {
        None
    }
}
