//! Says what a reading made of the text: the lines that it skipped, and the parts that it used.

use super::reading::ExcerptLine;
use super::source::SourceText;
use crate::kind::RawRow;
use crate::text::t;

const MAX_STRETCHES_NAMED: usize = 8;
const LINES_SHOWN_AROUND: usize = 3;
const MAX_LINES_SHOWN: usize = 40;
const MAX_SHOWN_LINE_LENGTH: usize = 400;

pub fn remarks(source: &SourceText, rows: &[RawRow]) -> Vec<String> {
    let mut remarks = Vec::new();
    let stretches = source.skipped_by(rows);
    let mut names = Vec::new();
    for &(first, last) in stretches.iter().take(MAX_STRETCHES_NAMED) {
        names.push(if first == last {
            first.to_string()
        } else {
            format!("{first}–{last}")
        });
    }
    if stretches.len() > names.len() {
        names.push("…".to_owned());
    }
    match stretches[..] {
        [] => {}
        [(first, last)] if first == last => {
            remarks.push(t!("remark-line-skipped", line = first.to_string()))
        }
        _ => remarks.push(t!("remark-lines-skipped", lines = names.join(", "))),
    }

    let first = &rows[0];
    let before = source.bytes_of(first.line).start..first.bytes.start;
    let backwards = source.text.get(before).unwrap_or_default().chars().rev();
    let mut nearest = backwards.take(MAX_SHOWN_LINE_LENGTH);
    if nearest.any(char::is_alphabetic) {
        remarks.push(t!("remark-text-around", line = first.line.to_string()));
    }
    remarks
}

/// The first lines of the rows, with a few around them.
pub fn shown_lines(source: &SourceText, rows: &[RawRow]) -> Vec<ExcerptLine> {
    let first = rows[0].line.saturating_sub(LINES_SHOWN_AROUND).max(1);
    let last = (rows[rows.len() - 1].line + LINES_SHOWN_AROUND).min(source.line_count());
    let mut lines = Vec::new();
    for number in (first..=last).take(MAX_LINES_SHOWN) {
        let bytes = source.bytes_of(number);
        let whole = &source.text[bytes.clone()];
        let text = &whole[..whole.floor_char_boundary(MAX_SHOWN_LINE_LENGTH)];
        let offset_of = |byte: usize| text.floor_char_boundary(byte.saturating_sub(bytes.start));
        let mut used = Vec::new();
        let from = rows.partition_point(|row| row.bytes.end <= bytes.start);
        for row in rows[from..]
            .iter()
            .take_while(|row| row.bytes.start < bytes.start + text.len())
        {
            used.push(offset_of(row.bytes.start)..offset_of(row.bytes.end));
        }
        lines.push(ExcerptLine {
            number,
            text: text.to_owned(),
            used,
        });
    }
    lines.pop_if(|line| line.text.is_empty());
    lines
}
