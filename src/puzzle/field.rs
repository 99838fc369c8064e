//! A rule as data. One description serves the file, the window's controls and `--set`.

use std::ops::RangeInclusive;

use crate::error::{Error, Result, within};
use crate::grid::{Cell, Size};
use crate::text::{excerpt, named, t};

/// `FIELD=VALUE`, as someone typed it.
pub type Setting = (String, String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// As in the file.
    pub name: &'static str,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u32, RangeInclusive<u32>),
    /// A cell of a board of this size.
    Cell(Cell, Size),
    /// An index into the options, which are spelt as in the file.
    Choice(usize, &'static [&'static str]),
}

impl Value {
    /// `chosen` as one of `all`, which the file spells as `names`, in the same order.
    pub fn choice<T: PartialEq>(chosen: T, all: &[T], names: &'static [&'static str]) -> Self {
        let index = all.iter().position(|option| *option == chosen);
        Self::Choice(index.expect("every option is listed"), names)
    }
}

impl Field {
    pub fn new(name: &'static str, value: Value) -> Self {
        Self { name, value }
    }

    pub fn label(&self) -> String {
        named("field", self.name)
    }

    /// The value as the file spells it.
    pub fn literal(&self) -> String {
        match &self.value {
            Value::Number(number, _) => number.to_string(),
            Value::Cell(cell, _) => cell.to_string(),
            Value::Choice(chosen, options) => options[*chosen].to_owned(),
        }
    }

    /// This field with the value that someone typed.
    pub fn parsed(&self, text: &str) -> Result<Self> {
        let (field, typed) = (self.name, excerpt(text));
        let value = match &self.value {
            Value::Number(_, range) => {
                Value::Number(Self::number(field, text, range.clone())?, range.clone())
            }
            Value::Cell(_, size) => {
                let parts = text
                    .split([',', ' ', '(', ')', '[', ']'])
                    .filter(|part| !part.is_empty());
                let Some(&[row, col]) = parts
                    .map(str::parse)
                    .collect::<Result<Vec<i64>, _>>()
                    .ok()
                    .as_deref()
                else {
                    return Err(Error::new(t!(
                        "error-not-a-cell",
                        field = field,
                        value = typed
                    )));
                };
                Value::Cell(Self::cell(field, (row, col), *size)?, *size)
            }
            Value::Choice(_, options) => {
                let chosen = options
                    .iter()
                    .position(|option| Self::is_same_name(option, text))
                    .ok_or_else(|| {
                        Error::new(t!(
                            "error-not-a-choice",
                            field = field,
                            value = typed,
                            known = options.join(", ")
                        ))
                    })?;
                Value::Choice(chosen, options)
            }
        };
        Ok(Self { name: field, value })
    }

    /// Reads a whole number, with or without separators between groups of three digits.
    pub fn number(field: &'static str, text: &str, range: RangeInclusive<u32>) -> Result<u32> {
        let is_grouped = text
            .trim()
            .split([',', '_'])
            .skip(1)
            .all(|group| group.len() == 3);
        let number = text
            .trim()
            .replace([',', '_'], "")
            .parse::<i128>()
            .ok()
            .filter(|_| is_grouped);
        let not_a_number = || {
            Error::new(t!(
                "error-not-a-number",
                field = field,
                value = excerpt(text)
            ))
        };
        within(field, number.ok_or_else(not_a_number)?, range)
    }

    /// Holds the cell in `field` to the board.
    pub fn cell<N>(field: &'static str, (row, col): (N, N), size: Size) -> Result<Cell>
    where
        N: Copy + std::fmt::Display + TryInto<usize>,
    {
        let cell = row.try_into().ok().zip(col.try_into().ok()).map(Cell::from);
        cell.filter(|&cell| size.contains(cell)).ok_or_else(|| {
            let (cell, last) = (format!("({row}, {col})"), size.last().to_string());
            Error::new(t!(
                "error-off-the-board",
                field = field,
                cell = cell,
                last = last
            ))
            .in_field(field)
        })
    }

    /// `OffBoard`, `off-board` and `off_board` are one name.
    pub fn is_same_name(a: &str, b: &str) -> bool {
        let bare = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        bare(a) == bare(b)
    }
}
