//! Writes a CSV file that a spreadsheet opens rightly.

use crate::error::{Error, Result};

/// Without it, Excel takes the file for the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn csv_file(rows: &[Vec<String>]) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).map_err(failed)?;
    }
    writer.into_inner().map_err(failed)
}

fn failed(cause: impl ToString) -> Error {
    Error::new(cause.to_string())
}

/// An apostrophe keeps a spreadsheet from taking it for a formula, a number, a date or a truth value.
pub fn as_text(text: &str) -> String {
    let lower = text.trim().to_lowercase();
    let is_formula = lower.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠']);
    let is_truth_value = lower == "true" || lower == "false";
    let mut words = lower
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty());
    let is_number_or_date = lower.contains(char::is_numeric) && words.all(is_part_of_a_value);
    if is_formula || is_truth_value || is_number_or_date {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// As `may` is in `May 1`, `pm` in `3 PM`, and `e` in `1e5`.
fn is_part_of_a_value(word: &str) -> bool {
    const NAMES: &str = "january february march april may june july august september october \
        november december monday tuesday wednesday thursday friday saturday sunday";
    const MARKS: &str = "am pm a p m e t z 년 월 일 시 분 초 오전 오후";
    let is_name = word.len() >= 3 && NAMES.split(' ').any(|name| name.starts_with(word));
    is_name || MARKS.split(' ').any(|mark| mark == word)
}
