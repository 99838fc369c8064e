//! The lines of a region, without their comments, and what each is to a reader of rows.

use crate::error::Result;
use crate::import::candidate::{MAX_ROW_LENGTH, too_large};
use crate::import::source::{SourceRegion, check_line_count};
use crate::import::words::{has_long_word, is_look_alike, value_of};
use crate::kind::{RawRow, RawValue};

#[derive(Clone, Copy)]
pub struct LineText<'a> {
    pub text: &'a str,
    pub start: usize,
}

/// Lines that hold only a comment are left out, so that they part nothing.
pub fn texts<'a>(region: &'a SourceRegion) -> Result<Vec<LineText<'a>>> {
    let mut texts = Vec::new();
    let mut start = 0;
    let mut is_in_comment = false;
    for raw in region.text.split('\n') {
        is_in_comment |= raw.trim_start().starts_with("/*");
        let text = without_comment(raw);
        let is_comment = is_in_comment || (text.trim().is_empty() && text.len() < raw.len());
        let is_markdown_rule =
            raw.contains("--") && raw.chars().all(|letter| "|-: ".contains(letter));
        if !is_comment && !is_markdown_rule {
            texts.push(LineText { text, start });
        }
        is_in_comment &= !raw.contains("*/");
        start += raw.len() + 1;
        check_line_count(texts.len())?;
    }
    Ok(texts)
}

fn without_comment(mut line: &str) -> &str {
    for mark in ["//", " <-", "←"] {
        line = line.split(mark).next().unwrap_or(line);
    }
    if let Some((before, aside)) = line.split_once(" (")
        && aside.starts_with(char::is_alphabetic)
        && aside.trim_end().ends_with(')')
        && !before.contains(char::is_lowercase)
    {
        line = before;
    }
    // In art a `#` is a wall, so it starts a comment only beside numbers or words.
    let Some((before, after)) = line.split_once('#') else {
        return line;
    };
    let follows_numbers = before.contains(|letter: char| letter.is_ascii_digit())
        && before.ends_with(' ')
        && !before.contains(char::is_alphabetic);
    let opens_words = before.trim().is_empty()
        && after.trim_start_matches('#').starts_with(' ')
        && after.contains(|letter: char| letter.is_alphanumeric() && !"SEGOoxX".contains(letter));
    if follows_numbers || opens_words {
        before
    } else {
        line
    }
}

/// How a line is cut into values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineCut {
    /// At a delimiter, so that a cell can be blank.
    Delimited,
    Spaced,
    /// Each character is a value.
    Packed,
    /// Not at all: it is nothing to this reader.
    Whole,
}

#[derive(Clone)]
pub struct SourceLine<'a> {
    pub text: &'a str,
    pub cut: LineCut,
    pub row: RawRow,
    /// Where its second value starts in the text, for when the first is a label.
    pub label_length: usize,
    pub follows_blank: bool,
    cells: usize,
    look_alikes: usize,
    strange: usize,
}

impl<'a> SourceLine<'a> {
    pub fn new<'f>(
        region: &SourceRegion,
        LineText { text, start }: LineText<'a>,
        cut: LineCut,
        fields: impl Iterator<Item = &'f str>,
    ) -> Result<Self> {
        let row = region.row_at(start..start + text.len());
        let mut line = Self {
            text,
            cut,
            row,
            label_length: 0,
            follows_blank: false,
            cells: 0,
            look_alikes: 0,
            strange: 0,
        };
        for field in fields.take(MAX_ROW_LENGTH + 1) {
            if line.row.values.is_empty() {
                line.label_length = text.find(field).unwrap_or(0) + field.len() + 1;
            }
            // In a sheet, `001` is a row of digits in one field, and no number.
            let has_leading_zero = matches!(field.trim_start().as_bytes(), [b'0', b'0'..=b'9', ..]);
            let value = if has_leading_zero {
                RawValue::Strange
            } else {
                value_of(field)
            };
            match value {
                RawValue::Number(_) | RawValue::Art(_) => line.cells += 1,
                RawValue::Strange if is_look_alike(field) => line.look_alikes += 1,
                RawValue::Strange => line.strange += 1,
                RawValue::End(_) | RawValue::Blank => {}
            }
            line.row.push(value, field);
        }
        if line.width() > MAX_ROW_LENGTH && line.strange == 0 {
            return Err(too_large(line.row.line));
        }
        Ok(line)
    }

    pub fn whole(region: &SourceRegion, text: LineText<'a>) -> Result<Self> {
        Self::new(region, text, LineCut::Whole, std::iter::empty())
    }

    pub fn width(&self) -> usize {
        self.row.values.len()
    }

    pub fn is_blank(&self) -> bool {
        self.cut != LineCut::Delimited && self.width() == 0 && self.text.trim().is_empty()
    }

    /// A row of a sheet with nothing in it.
    pub fn is_empty(&self) -> bool {
        self.cut == LineCut::Delimited && self.row.count(|value| value != RawValue::Blank) == 0
    }

    pub fn label(&self) -> Option<&str> {
        match self.row.strange.first() {
            Some((0, text)) => Some(text),
            _ => None,
        }
    }

    /// A title, or a labelled row of blank cells.
    pub fn is_bare_label(&self) -> bool {
        self.cut == LineCut::Delimited
            && self.label().is_some()
            && self.row.count(|value| value != RawValue::Blank) == 1
    }

    /// Mostly cells. A word in the first column of a sheet does not count against it.
    pub fn is_row(&self) -> bool {
        let is_labelled = self.cut == LineCut::Delimited
            && self.cells > 0
            && self.label().is_some_and(|label| !is_look_alike(label));
        let strange = if is_labelled {
            self.strange - 1
        } else {
            self.strange
        };
        let is_only_ends = self.cut != LineCut::Whole
            && self.strange == 0
            && self.row.count(|value| matches!(value, RawValue::End(_))) > 0;
        self.cells + self.look_alikes > strange || is_only_ends
    }

    /// Too faulty to pass for a row by itself, but one if it is as wide as the row beside it.
    pub fn could_continue(&self, row: &Self) -> bool {
        let is_alike = self.cut == row.cut && self.width() == row.width() && row.is_row();
        let is_long = |text: &str| text.chars().count() > 1;
        let is_heading = self.text.contains(':')
            || (self.cut == LineCut::Spaced && self.label().is_some_and(is_long));
        let is_word = self.cut == LineCut::Packed
            && 2 * self.cells < self.width()
            && self.text.contains(char::is_alphabetic);
        let is_title =
            self.row.line < row.row.line && self.row.strange.iter().any(|(_, text)| is_long(text));
        is_alike && self.cells > 0 && !is_heading && !is_word && !is_title
    }

    pub fn is_ellipsis(&self) -> bool {
        let has_only_dots = self.text.chars().all(|letter| ".⋮,;| \t".contains(letter));
        has_only_dots && (self.text.contains('⋮') || self.text.matches('.').count() > 1)
    }

    /// Digits that could be one number, such as a sample's answer.
    pub fn is_number(&self) -> bool {
        let digits = self.text.trim();
        self.cut == LineCut::Packed
            && (digits.len() == 1 || !digits.starts_with('0'))
            && digits.parse::<u64>().is_ok()
    }

    /// The one or two numbers of a size line or a count.
    pub fn sizes(&self) -> Option<Vec<usize>> {
        let mut sizes = Vec::new();
        let is_separator = |letter: char| letter.is_whitespace() || ",;xX×".contains(letter);
        for part in self.text.split(is_separator) {
            if part.is_empty() {
                continue;
            }
            if part.starts_with(['0', '+']) || sizes.len() == 2 {
                return None;
            }
            sizes.push(part.parse().ok()?);
        }
        // Blanks beside the numbers make a row of a sheet.
        let has_blanks = self.row.values.contains(&RawValue::Blank);
        (!sizes.is_empty() && !has_blanks).then_some(sizes)
    }
}

/// A line of code that holds one string or a matrix, or that opens a bracketed row. Other readers have those.
pub fn is_code(text: &str) -> bool {
    let text = text
        .trim()
        .trim_end_matches([',', ';', '+', ')', ']', '}', ' ']);
    let is_one_string = text.len() > 3
        && ['"', '\'']
            .iter()
            .any(|&quote| text.starts_with(quote) && text[1..].find(quote) == Some(text.len() - 2));
    let inside = text.trim_start_matches(['[', '{', '(']);
    let opens_a_row =
        inside.len() < text.len() && !inside.trim_start().starts_with(char::is_alphabetic);
    // A string of words is the title of a sheet.
    (is_one_string && !has_long_word(text)) || opens_a_row || text.contains("[[")
}
