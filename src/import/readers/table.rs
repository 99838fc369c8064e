//! Cuts lines at one delimiter, as a spreadsheet or a Markdown table has them.

use super::line::{LineCut, LineText, SourceLine, is_code};
use crate::error::Result;
use crate::import::candidate::MAX_ROW_LENGTH;
use crate::import::source::SourceRegion;
use crate::import::words::{ANSWER, has_word};
use crate::kind::RawValue;

pub const DELIMITERS: [u8; 4] = [b'\t', b',', b';', b'|'];

/// Excel leaves out the commas at the ends of rows, alike for each block of this many.
const EXCEL_BLOCK: usize = 16;

pub fn lines<'a>(
    region: &SourceRegion,
    texts: &[LineText<'a>],
    delimiter: u8,
) -> Result<Vec<SourceLine<'a>>> {
    let is_record = |text: &str| {
        text.as_bytes().contains(&delimiter) && !is_code(text) && !is_an_answer(text, delimiter)
    };
    let mut records = String::new();
    for LineText { text, .. } in texts {
        if is_record(text) {
            push_record(&mut records, text, delimiter);
        }
    }
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(records.as_bytes());

    let mut lines = Vec::new();
    let mut record = csv::StringRecord::new();
    for &text in texts {
        if is_record(text.text) && reader.read_record(&mut record).unwrap_or(false) {
            let fields = record.iter();
            lines.push(SourceLine::new(region, text, LineCut::Delimited, fields)?);
        } else {
            lines.push(SourceLine::whole(region, text)?);
        }
    }
    pad_short_blocks(&mut lines);
    Ok(lines)
}

/// A label and one value, as a judge prints what it expected and what it got.
fn is_an_answer(text: &str, delimiter: u8) -> bool {
    text.split_once(char::from(delimiter))
        .is_some_and(|(label, value)| {
            !value.contains(char::from(delimiter)) && has_word(label, ANSWER)
        })
}

/// Each line must give exactly one record, so a quote that is not closed on its line is dropped.
fn push_record(records: &mut String, text: &str, delimiter: u8) {
    let mut text = text.trim_matches(' ');
    if delimiter == b'|'
        && let Some(inside) = text
            .strip_prefix('|')
            .and_then(|rest| rest.strip_suffix('|'))
    {
        text = inside;
    }
    // The space keeps an empty line a record.
    if leaves_quote_open(text, delimiter) {
        *records += &text.replace('"', "");
    } else {
        *records += text;
    }
    *records += " \n";
}

/// A quote counts only at the start of a field, and two in a row stand for one.
fn leaves_quote_open(text: &str, delimiter: u8) -> bool {
    let mut is_open = false;
    let mut may_open = true;
    for byte in text.bytes() {
        if byte == b'"' && (is_open || may_open) {
            is_open = !is_open;
            may_open = true;
        } else {
            may_open = byte == delimiter;
        }
    }
    is_open
}

/// Only where every block is as wide all the way down. Any other ragged sheet is refused.
fn pad_short_blocks(mut lines: &mut [SourceLine]) {
    while let [rest @ .., last] = lines
        && last.is_blank()
    {
        let length = rest.len();
        lines = &mut lines[..length];
    }
    for block in lines.chunks(EXCEL_BLOCK) {
        let width = block[0].width();
        let is_ragged = |line: &SourceLine| line.cut != LineCut::Delimited || line.width() != width;
        if block.iter().any(is_ragged) {
            return;
        }
    }
    let width = lines.iter().map(SourceLine::width).max().unwrap_or(0);
    if lines.len() <= MAX_ROW_LENGTH {
        for line in lines {
            line.row.values.resize(width, RawValue::Blank);
        }
    }
}
