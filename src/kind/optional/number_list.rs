//! A board's contents as rows of numbers, which Design mode shows as a table to type in.

use std::ops::{Range, RangeInclusive};

pub trait NumberList {
    fn title(&self) -> String;

    fn column_names(&self) -> Vec<String>;

    /// What each number may be.
    fn number_range(&self) -> RangeInclusive<u32>;

    fn row_count(&self) -> usize;

    /// Only the rows that are wanted, since there can be a million.
    fn rows(&self, wanted: Range<usize>) -> Vec<ListRow>;
}

pub struct ListRow {
    /// Names the row in a `ListEdit`.
    pub key: u32,
    pub numbers: Vec<u32>,
    /// For screen readers: one for each number.
    pub number_names: Vec<String>,
    pub remove_label: String,
    pub note: String,
}

/// What was done in the table. It goes to the kind's drawing tool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEdit {
    /// With the text that was typed in each column.
    Add(Vec<String>),
    Change {
        key: u32,
        numbers: Vec<u32>,
    },
    Remove {
        key: u32,
    },
    Select {
        key: u32,
    },
}
