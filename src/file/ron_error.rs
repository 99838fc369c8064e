//! Puts the RON parser's complaints in our own words.

use ron::Error as Ron;
use ron::error::{Position, SpannedError};

use crate::error::Error;
use crate::text::{excerpt, t};

pub fn explain(text: &str, error: SpannedError) -> Error {
    let place = error.span.end;
    let near = words_near(text, place);
    let cause = match error.code {
        Ron::Message(message) => message,
        Ron::NoSuchStructField {
            expected, found, ..
        } => t!(
            "error-no-such-field",
            field = excerpt(&found),
            known = expected.join(", ")
        ),
        Ron::NoSuchEnumVariant {
            expected, found, ..
        } => t!(
            "error-no-such-word",
            word = excerpt(&found),
            known = expected.join(", ")
        ),
        Ron::MissingStructField { field, .. } => t!("error-missing-field", field = field),
        Ron::DuplicateStructField { field, .. } => t!("error-field-twice", field = field),
        Ron::ExpectedStringEnd => t!("error-open-string"),
        Ron::IntegerOutOfBounds if follows_minus(text, place) => {
            t!("error-negative-number", near = near)
        }
        Ron::IntegerOutOfBounds => t!("error-huge-number", near = near),
        Ron::InvalidValueForType { found, .. } if found.contains("integer") => {
            t!("error-huge-number", near = near)
        }
        Ron::ExceededRecursionLimit => t!("error-too-deep"),
        Ron::Eof | Ron::UnclosedBlockComment => t!("error-cut-short"),
        _ if is_at_end(text, place) => t!("error-cut-short"),
        other => t!("error-syntax", near = near, wanted = wanted(&other)),
    };
    // The parser may stop in the blank lines after the text.
    let last_line = text.trim_end().lines().count();
    Error::new(cause).on_line(place.line.min(last_line))
}

/// What should have come next, as the message `error-syntax` names it.
fn wanted(complaint: &Ron) -> &'static str {
    match complaint {
        Ron::ExpectedComma
        | Ron::ExpectedStructLikeEnd
        | Ron::ExpectedArrayEnd
        | Ron::ExpectedMapEnd => "comma",
        Ron::ExpectedInteger | Ron::InvalidIntegerDigit { .. } => "number",
        Ron::ExpectedString | Ron::InvalidEscape(_) => "string",
        Ron::ExpectedMapColon => "colon",
        Ron::ExpectedArray => "rows",
        Ron::ExpectedMap => "jumps",
        Ron::ExpectedStructLike | Ron::ExpectedDifferentLength { .. } => "cell",
        Ron::ExpectedIdentifier => "name",
        Ron::TrailingCharacters => "end",
        _ => "other",
    }
}

/// A quotation that starts a little before the place.
fn words_near(text: &str, place: Position) -> String {
    let start = place.col.saturating_sub(24);
    let words: String = line_at(text, place).chars().skip(start).collect();
    excerpt(words.trim())
}

/// Whether the number that ends at the place is negative.
fn follows_minus(text: &str, place: Position) -> bool {
    let letters = line_at(text, place).chars();
    let before: String = letters.take(place.col.saturating_sub(1)).collect();
    before
        .trim_end_matches(|letter: char| letter.is_ascii_digit())
        .ends_with('-')
}

/// Whether only white space follows the place. On its own line, this looks a short way ahead.
fn is_at_end(text: &str, place: Position) -> bool {
    let start = place.col.saturating_sub(1);
    let mut letters_ahead = line_at(text, place).chars().skip(start).take(60);
    let mut lines_below = text.lines().skip(place.line);
    letters_ahead.all(char::is_whitespace) && lines_below.all(|line| line.trim().is_empty())
}

/// The parser counts lines and columns from 1.
fn line_at(text: &str, place: Position) -> &str {
    let index = place.line.saturating_sub(1);
    text.lines().nth(index).unwrap_or_default()
}
