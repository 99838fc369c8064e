//! Reads the values of options. An error is advice on what to type.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::export::PER_PAGE;
use crate::field::FieldSetting;
use crate::grid::Size;
use crate::kinds::KindId;
use crate::model::MAX_PUZZLES;
use crate::text::t;

/// Reads `FIELD=VALUE`.
pub fn setting(text: &str) -> Result<FieldSetting, String> {
    match text.split_once('=') {
        Some((field, value)) => Ok((field.trim().to_owned(), value.to_owned())),
        None => Err(t!("error-not-a-setting")),
    }
}

/// Reads `ROWSxCOLUMNS`.
pub fn size(text: &str) -> Result<Size, String> {
    if let Some((rows, cols)) = text.split_once(['x', 'X', '×'])
        && let Ok(rows) = rows.trim().parse()
        && let Ok(cols) = cols.trim().parse()
    {
        return Ok(Size::new(rows, cols));
    }
    Err(t!("error-not-a-size"))
}

pub fn positive_number(text: &str) -> Result<f64, String> {
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() && number > 0.0 => Ok(number),
        _ => Err(t!("error-not-positive")),
    }
}

pub fn boards_per_page(text: &str) -> Result<usize, String> {
    match text.parse() {
        Ok(count) if PER_PAGE.contains(&count) => Ok(count),
        _ => Err(t!("error-per-page")),
    }
}

pub fn boards_in_a_set(text: &str) -> Result<u32, String> {
    whole_number(text, 1..=MAX_PUZZLES as u32)
}

pub fn percent(text: &str) -> Result<u32, String> {
    whole_number(text, 0..=100)
}

fn whole_number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(t!("usage-range", low = range.start(), high = range.end())),
    }
}

impl ValueEnum for KindId {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.info().id))
    }
}
