//! Reads and writes the puzzle file, format version 1.

use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::Deserialize;

use super::Puzzle;
use super::pieces::{line_of, tidy, tokens};
use crate::error::{Culprit, Error, Result};
use crate::kinds::{BoardFile, KindId};
use crate::text::{excerpt, t};

const VERSION: i64 = 1;

#[derive(Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct PuzzleFile {
    version: Option<i64>,
    title: Option<String>,
    notes: Option<String>,
    board: BoardFile,
}

/// Whether the text means to be a puzzle file, however broken it is.
pub fn is_puzzle_file(text: &str) -> bool {
    let is_visible = |token: &&str| !super::decode::plain(token).is_empty();
    let start: Vec<&str> = tokens(text)
        .map(|(_, token)| token)
        .take(60)
        .filter(is_visible)
        .collect();
    let names_a_kind = |token: &str| KindId::ALL.iter().any(|kind| kind.name_in_file() == token);
    let opens_as_one = match start[..] {
        ["("] | ["(", ")"] | ["(", "version" | "title" | "notes", ..] | ["Puzzle", "(", ..] => true,
        ["(", field] => field.starts_with(char::is_alphabetic),
        ["(", _, ":", value, ..] => value != "[",
        _ => false,
    };
    opens_as_one
        || start
            .windows(4)
            .any(|run| matches!(run, [kind, "(", _, ":"] if names_a_kind(kind)))
}

pub fn read(text: &str) -> Result<Puzzle> {
    let text = tidy(text);
    if text.trim().is_empty() {
        return Err(Error::new(t!("error-empty")));
    }
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    let parsed = ron::Options::default()
        .with_default_extension(extensions)
        .from_str::<PuzzleFile>(&text);
    let built = match parsed {
        Ok(file) => check_version(file.version).and_then(|()| {
            let puzzle = Puzzle::new(file.board.build()?);
            puzzle
                .with_title(file.title.unwrap_or_default())?
                .with_notes(file.notes.unwrap_or_default())
        }),
        // A newer file may hold anything, so its version comes before any other complaint.
        Err(error) => check_version(stated_version(&text)).and(Err(explain(&text, error))),
    };
    built.map_err(|error| {
        let board = Culprit {
            field: "board",
            item: None,
        };
        match error
            .culprit()
            .and_then(|culprit| line_of(&text, culprit).or_else(|| line_of(&text, board)))
        {
            Some(line) => error.on_line(line),
            None => error,
        }
    })
}

fn stated_version(text: &str) -> Option<i64> {
    let mut depth = 0;
    let mut outermost = tokens(text).map(|(_, token)| token).filter(|token| {
        depth +=
            i64::from(["(", "[", "{"].contains(token)) - i64::from([")", "]", "}"].contains(token));
        depth <= 1
    });
    outermost.find(|&token| token == "version")?;
    let digits = outermost
        .nth(1)
        .filter(|value| value.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some(digits.parse().unwrap_or(i64::MAX))
}

fn check_version(version: Option<i64>) -> Result<()> {
    let cause = match version.unwrap_or(1) {
        VERSION => return Ok(()),
        found if found > VERSION => t!("error-newer", found = found.to_string(), known = VERSION),
        found => t!("error-no-such-version", found = found.to_string()),
    };
    Err(Error::new(cause).in_field("version"))
}

/// Puts the parser's complaint in our own words.
fn explain(text: &str, SpannedError { code, span }: SpannedError) -> Error {
    use ron::Error as Ron;
    let line_text = |line: usize| text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let from_end: String = line_text(span.end.line)
        .chars()
        .skip(span.end.col.saturating_sub(1))
        .take(60)
        .collect();
    let is_at_end = from_end.trim().is_empty()
        && text
            .lines()
            .skip(span.end.line)
            .all(|line| line.trim().is_empty());
    let near = excerpt(
        line_text(span.end.line)
            .chars()
            .skip(span.end.col.saturating_sub(24))
            .collect::<String>()
            .trim(),
    );
    let cause = match code {
        Ron::Message(message) => message,
        Ron::NoSuchStructField {
            expected, found, ..
        } => {
            t!(
                "error-no-such-field",
                field = excerpt(&found),
                known = expected.join(", ")
            )
        }
        Ron::NoSuchEnumVariant {
            expected, found, ..
        } => {
            t!(
                "error-no-such-word",
                word = excerpt(&found),
                known = expected.join(", ")
            )
        }
        Ron::MissingStructField { field, .. } => t!("error-missing-field", field = field),
        Ron::DuplicateStructField { field, .. } => t!("error-field-twice", field = field),
        Ron::ExpectedStringEnd => t!("error-open-string"),
        Ron::IntegerOutOfBounds => t!("error-huge-number", near = near),
        Ron::InvalidValueForType { found, .. } if found.contains("integer") => {
            t!("error-huge-number", near = near)
        }
        Ron::ExceededRecursionLimit => t!("error-too-deep"),
        Ron::Eof | Ron::UnclosedBlockComment => t!("error-cut-short"),
        _ if is_at_end => t!("error-cut-short"),
        other => {
            let wanted = match other {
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
            };
            t!("error-syntax", near = near, wanted = wanted)
        }
    };
    Error::new(cause).on_line(span.end.line.min(text.trim_end().lines().count()))
}

pub fn write(puzzle: &Puzzle) -> String {
    let kind = puzzle.board.kind();
    let mut text = format!("(\n    version: {VERSION},\n");
    for (name, value) in [("title", &puzzle.title), ("notes", &puzzle.notes)] {
        if !value.is_empty() {
            text += &format!("    {name}: \"{}\",\n", escaped(value));
        }
    }
    text += &format!("    board: {}(\n", puzzle.board.id().name_in_file());
    let rules = kind
        .fields()
        .into_iter()
        .map(|field| format!("{}: {},", field.name, field.literal()));
    for line in kind.file_lines().into_iter().chain(rules) {
        text.extend(["        ", &line, "\n"]);
    }
    text + "    ),\n)\n"
}

/// The crate's own escaping follows Unicode tables that change between Rust versions, and the bytes must not.
fn escaped(text: &str) -> String {
    let needs_escape = |letter: char| letter.is_control() || letter == '"' || letter == '\\';
    text.chars()
        .map(|letter| {
            if needs_escape(letter) {
                letter.escape_default().collect()
            } else {
                letter.to_string()
            }
        })
        .collect()
}
