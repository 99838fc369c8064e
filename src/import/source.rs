//! The text that is imported, and the regions of it that the readers see.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::kind::RawRow;
use crate::text::t;

/// Room for a jump from every square of the largest board, double-spaced.
const MAX_LINES: usize = 2_100_000;

pub struct SourceText<'a> {
    pub text: &'a str,
    line_starts: Vec<usize>,
    /// In order, the lines that hold more than spaces and punctuation.
    content_lines: Vec<usize>,
}

impl<'a> SourceText<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut source = Self {
            text,
            line_starts: Vec::new(),
            content_lines: Vec::new(),
        };
        let mut start = 0;
        for line in text.split('\n') {
            source.line_starts.push(start);
            start += line.len() + 1;
            if line.contains(|letter: char| letter.is_alphanumeric() || "#.".contains(letter)) {
                source.content_lines.push(source.line_starts.len());
            }
            check_line_count(source.line_starts.len())?;
        }
        Ok(source)
    }

    /// From 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// Without its line ending.
    pub fn bytes_of(&self, line: usize) -> Range<usize> {
        let next = self.line_starts.get(line);
        let end = next.map_or(self.text.len(), |next| next - 1);
        self.line_starts[line - 1]..end
    }

    /// The first and last line of each stretch that says something and holds none of the rows.
    pub fn skipped_by(&self, rows: &[RawRow]) -> Vec<(usize, usize)> {
        let mut stretches = Vec::new();
        let mut note_gap = |after: usize, before: usize| {
            let first = self.content_lines.partition_point(|&line| line <= after);
            let end = self.content_lines.partition_point(|&line| line < before);
            if first < end {
                stretches.push((self.content_lines[first], self.content_lines[end - 1]));
            }
        };
        let mut last_used = 0;
        for row in rows {
            note_gap(last_used, row.line);
            last_used = last_used.max(self.line_at(row.bytes.end));
        }
        note_gap(last_used, usize::MAX);
        stretches
    }
}

pub fn check_line_count(count: usize) -> Result<()> {
    if count > MAX_LINES {
        return Err(Error::new(t!("error-too-many-lines", most = MAX_LINES)));
    }
    Ok(())
}

/// Pieces of the source, joined into a text of their own.
pub struct SourceRegion<'a> {
    pub text: String,
    source: &'a SourceText<'a>,
    /// Where each piece starts: here, and in the source.
    pieces: Vec<(usize, usize)>,
}

impl<'a> SourceRegion<'a> {
    pub fn new(source: &'a SourceText<'a>) -> Self {
        Self {
            text: String::new(),
            source,
            pieces: vec![(0, 0)],
        }
    }

    pub fn push(&mut self, piece: &str, source_byte: usize) {
        self.pieces.push((self.text.len(), source_byte));
        self.text += piece;
    }

    pub fn line_at(&self, byte: usize) -> usize {
        self.source.line_at(self.source_byte(byte))
    }

    /// An empty row for these bytes of the region.
    pub fn row_at(&self, bytes: Range<usize>) -> RawRow {
        let mut row = RawRow::default();
        self.place(&mut row, bytes);
        row
    }

    pub fn place(&self, row: &mut RawRow, bytes: Range<usize>) {
        row.line = self.line_at(bytes.start);
        row.bytes = self.source_byte(bytes.start)..self.source_byte(bytes.end);
    }

    fn source_byte(&self, byte: usize) -> usize {
        let index = self.pieces.partition_point(|&(start, _)| start <= byte) - 1;
        let (start, source_start) = self.pieces[index];
        (source_start + byte - start).min(self.source.text.len())
    }
}
