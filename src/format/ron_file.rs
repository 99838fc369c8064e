//! Reads and writes the puzzle file, format version 1.

use ron::extensions::Extensions;
use serde::Deserialize;

use super::decode::{decode, plain};
use super::pieces::tidy;
use super::puzzle::Puzzle;
use super::ron_error::explain;
use super::tokens::{Tokens, line_of};
use crate::error::{Culprit, Error, Result};
use crate::kinds::{BoardFile, KindId};
use crate::text::t;

const VERSION: i64 = 1;

/// A puzzle file is told from other text by this many tokens at its start.
const OPENING_TOKENS: usize = 60;

#[derive(Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct PuzzleFile {
    version: Option<i64>,
    title: Option<String>,
    notes: Option<String>,
    board: BoardFile,
}

impl Puzzle {
    /// Reads the text of a puzzle file.
    pub fn from_ron(text: &str) -> Result<Self> {
        let (text, _) = decode(text.as_bytes())?;
        read(&text)
    }

    /// The text of its puzzle file, which is always the same for the same puzzle.
    pub fn to_ron(&self) -> String {
        write(self)
    }
}

/// Whether the text means to be a puzzle file, however broken it is. An empty one does.
pub fn is_puzzle_file(text: &str) -> bool {
    let mut opening = Vec::new();
    for token in Tokens::new(text).take(OPENING_TOKENS) {
        let is_invisible = plain(token.text).is_empty();
        if !is_invisible {
            opening.push(token.text);
        }
    }
    text.trim().is_empty() || opens_a_puzzle(&opening) || opening.windows(4).any(opens_a_board)
}

fn opens_a_puzzle(tokens: &[&str]) -> bool {
    match *tokens {
        ["#", "!", "[", "enable" | "type" | "schema", ..] | ["Puzzle", "(", ..] => true,
        ["("] | ["(", ")"] => true,
        ["(", "version" | "title" | "notes", ..] => true,
        ["(", field] => field.starts_with(char::is_alphabetic),
        ["(", _, ":", value, ..] => value != "[",
        _ => false,
    }
}

/// Whether the tokens are `Kind(field:` or `Kind((field`.
fn opens_a_board(tokens: &[&str]) -> bool {
    let ([name, "(", _, ":"] | [name, "(", "(", "cells" | "width" | "height"]) = *tokens else {
        return false;
    };
    KindId::ALL.iter().any(|kind| kind.name_in_file() == name)
}

pub fn read(text: &str) -> Result<Puzzle> {
    let text = tidy(text);
    if text.trim().is_empty() {
        return Err(Error::new(t!("error-empty")));
    }
    parse(&text).map_err(|error| with_line(error, &text))
}

fn parse(text: &str) -> Result<Puzzle> {
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    let parser = ron::Options::default().with_default_extension(extensions);
    let file: PuzzleFile = match parser.from_str(text) {
        Ok(file) => file,
        Err(complaint) => {
            // A newer file may hold anything, so its version comes before any other complaint.
            check_version(stated_version(text))?;
            return Err(explain(text, complaint));
        }
    };
    check_version(file.version)?;
    Puzzle::new(file.board.build()?)
        .with_title(file.title.unwrap_or_default())?
        .with_notes(file.notes.unwrap_or_default())
}

/// Adds the line of the field at fault or, if the text leaves that field out, of the board.
fn with_line(error: Error, text: &str) -> Error {
    const BOARD: Culprit = Culprit {
        field: "board",
        item: None,
    };
    let Some(culprit) = error.culprit() else {
        return error;
    };
    match line_of(text, culprit).or_else(|| line_of(text, BOARD)) {
        Some(line) => error.on_line(line),
        None => error,
    }
}

/// Finds `version: N` in a text that does not parse. One inside a further bracket does not count.
fn stated_version(text: &str) -> Option<i64> {
    let mut depth = 0;
    let mut two_before = "";
    let mut one_before = "";
    for token in Tokens::new(text) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth > 1 {
            continue;
        }
        if two_before == "version" {
            return version_number(token.text);
        }
        two_before = one_before;
        one_before = token.text;
    }
    None
}

/// A number too large to hold is newer than any other.
fn version_number(word: &str) -> Option<i64> {
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(word.parse().unwrap_or(i64::MAX))
}

fn check_version(version: Option<i64>) -> Result<()> {
    let found = version.unwrap_or(1);
    if found == VERSION {
        return Ok(());
    }
    let cause = if found > VERSION {
        t!("error-newer", found = found.to_string(), known = VERSION)
    } else {
        t!("error-no-such-version", found = found.to_string())
    };
    Err(Error::new(cause).in_field("version"))
}

fn write(puzzle: &Puzzle) -> String {
    let mut text = format!("(\n    version: {VERSION},\n");
    if !puzzle.title.is_empty() {
        text += &format!("    title: \"{}\",\n", escaped(&puzzle.title));
    }
    if !puzzle.notes.is_empty() {
        text += &format!("    notes: \"{}\",\n", escaped(&puzzle.notes));
    }
    text += &format!("    board: {}(\n", puzzle.board.id().name_in_file());
    let kind = puzzle.board.kind();
    for line in kind.file_lines() {
        text += "        ";
        text += &line;
        text += "\n";
    }
    for field in kind.fields() {
        text += &format!("        {}: {},\n", field.name, field.literal());
    }
    text + "    ),\n)\n"
}

/// The `ron` crate's own escaping follows Unicode tables that change between Rust versions, and
/// the bytes of a file must not.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if letter.is_control() || letter == '"' || letter == '\\' {
            escaped.extend(letter.escape_default());
        } else {
            escaped.push(letter);
        }
    }
    escaped
}
