//! Finds the size that is stated beside a list of jumps, as `ROWS = 8` or `Board: 6x6` does.

use super::words::words_of;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::t;

/// Words that may stand round the one that names a size, as in `NUM_BOARD_ROWS`.
const FILLERS: &[&str] = &[
    "board", "grid", "num", "number", "of", "total", "n", "max", "count", "last", "final",
];
/// In `ROWS: usize = 8`, this stands between the name and the number.
const TYPES: &[&str] = &["int", "usize", "number", "i32", "u32", "i64", "u64"];
/// The size of one of these is not the board's.
const OTHER_THINGS: &[&str] = &[
    "cell", "tile", "square", "dice", "die", "font", "window", "screen",
];
/// A longer side, that the jumps leave almost empty, is in pixels.
const MAX_LIKELY_SIDE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatedDimension {
    Rows(usize),
    Columns(usize),
    Squares(usize),
}

/// What a list of jumps says of itself, by which a bare `size` or `n` is understood.
#[derive(Clone, Copy)]
pub struct JumpSummary {
    pub count: usize,
    pub highest_square: usize,
}

/// A word or a number, with the marks and spaces before it.
struct SizeWord<'a> {
    gap: &'a str,
    text: &'a str,
}

pub fn statements_in(text: &str, jumps: JumpSummary) -> Vec<StatedDimension> {
    let mut found = Vec::new();
    for line in text.lines() {
        let tokens = tokens_of(line);
        for (index, token) in tokens.iter().enumerate() {
            if let Ok(number @ 1..) = token.text.parse::<u32>() {
                let (before, after) = (&tokens[..=index], &tokens[index + 1..]);
                found.extend(statements_at(number as usize, before, after, jumps));
            }
        }
    }
    found.retain(|stated| match *stated {
        StatedDimension::Rows(side) | StatedDimension::Columns(side) => {
            side <= MAX_LIKELY_SIDE || side.saturating_mul(side) <= 100 * jumps.highest_square
        }
        StatedDimension::Squares(_) => true,
    });
    found
}

/// `before` ends with the number itself.
fn statements_at(
    number: usize,
    before: &[SizeWord],
    after: &[SizeWord],
    jumps: JumpSummary,
) -> Vec<StatedDimension> {
    let sides = |rows, cols| vec![StatedDimension::Rows(rows), StatedDimension::Columns(cols)];
    let is_times = |token: &SizeWord| ["x", "X", "×", "by"].contains(&token.text);
    if let [times, second, ..] = after
        && is_times(times)
        && let Ok(columns @ 1..) = second.text.parse::<u32>()
    {
        return sides(number, columns as usize);
    }
    let unit = after.first().filter(|unit| unit.gap.trim().is_empty());
    match unit.map(|unit| unit.text.to_lowercase()).as_deref() {
        Some("rows" | "행") => return vec![StatedDimension::Rows(number)],
        Some("columns" | "열") => return vec![StatedDimension::Columns(number)],
        // A ladder climbs so many squares too.
        Some("squares" | "칸") if number >= jumps.highest_square => {
            return vec![StatedDimension::Squares(number)];
        }
        _ => {}
    }
    // As in `size = 8 * 8` and `size = 7.5`.
    let goes_on = after.first().is_some_and(|next| {
        ["*", "+", "-", "/", "."].contains(&next.gap.trim())
            && next.text.starts_with(char::is_numeric)
    });
    let Some(name) = name_before(before).filter(|_| !goes_on) else {
        return Vec::new();
    };
    let is_side = number < jumps.highest_square;
    match name.as_str() {
        "rows" | "height" | "세로" => vec![StatedDimension::Rows(number)],
        "cols" | "columns" | "width" | "가로" => vec![StatedDimension::Columns(number)],
        // It often counts the jumps.
        "n" if number == jumps.count || number.saturating_mul(number) < jumps.highest_square => {
            Vec::new()
        }
        "size" | "side" | "n" | "크기" if is_side => sides(number, number),
        "size" | "n" | "크기" | "squares" | "cells" => vec![StatedDimension::Squares(number)],
        _ => Vec::new(),
    }
}

/// The one telling word of the name that the last token is given to.
fn name_before(tokens: &[SizeWord]) -> Option<String> {
    let (number, mut before) = tokens.split_last()?;
    if !number.gap.chars().all(|mark| " \t:=,\"'|".contains(mark)) {
        return None;
    }
    if let [rest @ .., last] = before
        && TYPES.contains(&last.text)
    {
        before = rest;
    }
    let (name, earlier) = before.split_last()?;
    let owner = earlier.last().map(|word| word.text.to_lowercase());
    if owner.is_some_and(|word| OTHER_THINGS.contains(&word.as_str())) {
        return None;
    }
    let words = words_of(name.text);
    let telling: Vec<&String> = words
        .iter()
        .filter(|word| !FILLERS.contains(&word.as_str()))
        .collect();
    match telling[..] {
        [] if words == ["n"] => Some("n".to_owned()),
        // `ROW_COUNT` and `LAST_SQUARE` are sizes, and a bare `row` is not.
        [word]
            if words.len() > 1 && ["row", "col", "column", "square"].contains(&word.as_str()) =>
        {
            Some(format!("{word}s"))
        }
        [word] => Some(word.clone()),
        _ => None,
    }
}

fn tokens_of(line: &str) -> Vec<SizeWord<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(|letter: char| letter.is_alphanumeric() || letter == '×') {
        let (gap, from_start) = rest.split_at(start);
        let follows_digits = gap.is_empty() && !tokens.is_empty();
        let after = if from_start.starts_with(|letter: char| letter.is_ascii_digit()) {
            from_start.trim_start_matches(|letter: char| letter.is_ascii_digit())
        } else if let Some(after) = from_start.strip_prefix('×') {
            after
        } else if follows_digits {
            from_start.trim_start_matches(|letter: char| {
                letter.is_alphanumeric() && !letter.is_ascii_digit()
            })
        } else {
            from_start.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_')
        };
        tokens.push(SizeWord {
            gap,
            text: &from_start[..from_start.len() - after.len()],
        });
        rest = after;
    }
    tokens
}

/// It is an error if the statements do not agree.
pub fn size_from(statements: &[StatedDimension]) -> Result<Option<Size>> {
    let unclear = || Error::new(t!("error-sizes-differ"));
    let (mut rows, mut columns, mut squares) = (None, None, None);
    for &stated in statements {
        let (known, number) = match stated {
            StatedDimension::Rows(number) => (&mut rows, number),
            StatedDimension::Columns(number) => (&mut columns, number),
            // An array for the usual board has one place more, so that it can count from 1.
            StatedDimension::Squares(101) => (&mut squares, 100),
            StatedDimension::Squares(number) => (&mut squares, number),
        };
        if *known.get_or_insert(number) != number {
            return Err(unclear());
        }
    }
    let size = match (rows, columns, squares) {
        (None, None, None) => return Ok(None),
        (Some(rows), Some(columns), _) => Size::new(rows, columns),
        (Some(rows), None, Some(squares)) => Size::new(rows, squares / rows),
        (None, Some(columns), Some(squares)) => Size::new(squares / columns, columns),
        (Some(side), None, None) | (None, Some(side), None) => Size::new(side, side),
        // The shape changes no answer, so it is the one that is nearest to a square.
        (None, None, Some(squares)) => {
            let rows = (1..=squares.isqrt())
                .rfind(|&rows| squares.is_multiple_of(rows))
                .unwrap_or(1);
            Size::new(rows, squares / rows)
        }
    };
    if squares.is_some_and(|squares| Some(squares) != size.rows.checked_mul(size.cols)) {
        return Err(unclear());
    }
    Ok(Some(size))
}
