//! What the importer offers to a kind: plain rows of values, which the kind accepts or declines.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::field::FieldSetting;
use crate::grid::{Cell, Size};
use crate::kind::info::KindInfo;
use crate::text::{excerpt, t};
use crate::tiles::{Endpoint, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawValue {
    Number(i32),
    Art(Tile),
    End(Endpoint),
    /// An empty cell of a spreadsheet.
    Blank,
    /// Anything else. The row keeps the text.
    Strange,
}

impl RawValue {
    pub fn number(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it shows that its line is a row. `S` and `E` do not, since they are letters too.
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Number(_) | Self::Art(_))
    }
}

#[derive(Clone, Debug, Default)]
pub struct RawRow {
    pub values: Vec<RawValue>,
    /// The text of the first two strange values, by column. The first may turn out to be a label.
    pub strange: Vec<(usize, String)>,
    pub line: usize,
    /// Where it stands in the text.
    pub bytes: Range<usize>,
}

impl RawRow {
    pub fn push(&mut self, value: RawValue, text: &str) {
        if value == RawValue::Strange && self.strange.len() < 2 {
            self.strange.push((self.values.len(), excerpt(text.trim())));
        }
        self.values.push(value);
    }

    pub fn keep_columns(&mut self, columns: Range<usize>) {
        self.values.truncate(columns.end);
        self.values.drain(..columns.start.min(self.values.len()));
        self.strange.retain(|(col, _)| columns.contains(col));
        for (col, _) in &mut self.strange {
            *col -= columns.start;
        }
    }

    pub fn count(&self, test: impl Fn(RawValue) -> bool) -> usize {
        self.values.iter().filter(|&&value| test(value)).count()
    }

    pub fn quote(&self, col: usize) -> String {
        match self.values[col] {
            RawValue::Number(number) => number.to_string(),
            RawValue::Art(tile) => tile.symbol().to_string(),
            RawValue::End(Endpoint::Start) => "S".to_owned(),
            RawValue::End(Endpoint::Goal) => "E".to_owned(),
            RawValue::Blank | RawValue::Strange => {
                match self.strange.iter().find(|(at, _)| *at == col) {
                    Some((_, text)) => text.clone(),
                    None => String::new(),
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawShape {
    /// A value for each cell.
    Matrix,
    /// A row for each jump: where it starts, and where it ends.
    Pairs,
}

#[derive(Clone, Debug)]
pub struct RawBoard {
    pub shape: RawShape,
    /// At least one.
    pub rows: Vec<RawRow>,
    /// For pairs: the board's size if the text states one, or why that is unclear.
    pub stated_size: Result<Option<Size>>,
}

impl RawBoard {
    pub fn count(&self, test: impl Fn(RawValue) -> bool) -> usize {
        self.rows.iter().map(|row| row.count(&test)).sum()
    }

    pub fn width(&self) -> usize {
        self.rows[0].values.len()
    }

    /// Its size, if it is a rectangle without strange values that this kind has room for.
    pub fn checked_size(&self, kind: &KindInfo) -> Result<Size> {
        if self.shape == RawShape::Pairs {
            return Err(Error::new(t!("error-only-jumps")).on_line(self.rows[0].line));
        }
        // A stray word makes a row too long as well, and is the better thing to name.
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(&(col, _)) = row.strange.first() {
                return Err(self.strange_value(Cell::new(index, col), kind));
            }
        }
        for (index, row) in self.rows.iter().enumerate() {
            if row.values.len() != self.width() {
                let cause = t!(
                    "error-ragged",
                    row = index.to_string(),
                    found = row.values.len(),
                    expected = self.width()
                );
                return Err(Error::new(cause).on_line(row.line));
            }
        }
        let size = Size::new(self.rows.len(), self.width());
        kind.check_size(size)
            .map_err(|error| error.on_line(self.rows[0].line))?;
        Ok(size)
    }

    pub fn strange_value(&self, cell: Cell, kind: &KindInfo) -> Error {
        let row = &self.rows[cell.row];
        let last = self.rows.len() * self.width();
        let cause = t!(
            "error-strange-value",
            cell = cell.to_string(),
            value = row.quote(cell.col),
            kind = kind.id,
            last = last
        );
        Error::new(cause).on_line(row.line)
    }
}

type ImportFn<K> = fn(&RawBoard, Option<&[FieldSetting]>, &mut Vec<String>) -> Result<K>;

/// How a kind makes a board of what the importer has found.
pub struct BoardImporter<K> {
    /// How many of the values are typical of this kind. Of the kinds that accept a raw board, those
    /// with the most are offered. If none accepts it, the one with the most says why.
    pub likeness: fn(&RawBoard) -> usize,
    /// With no settings there is nobody to give a size. What is assumed is added to the remarks.
    pub import: ImportFn<K>,
}
