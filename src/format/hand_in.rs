//! Reads hand-ins: one in a file, or any number among other text, as a form or a chat gives them.
//!
//! A hand-in that reads as it stands is never mended, so its name is exactly as it was typed.

use std::collections::HashSet;
use std::ops::Range;

use serde::Deserialize;

use super::decode::{decode, plain};
use super::pieces::{Piece, Pieces};
use super::ron_error::explain;
use super::ron_file::{NEWEST, parser};
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::puzzle::Attempt;
use crate::text::{cut_short, one_line, t};

pub const MOST_HAND_INS: usize = 5000;
/// In characters. A longer one is cut short.
pub const LONGEST_STUDENT: usize = 80;
/// A hand-in begins with a bracket and one of these.
const FIELDS: [&str; 4] = ["version:", "student:", "number:", "attempts:"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub student: String,
    /// Where each student does only the puzzle of their own number.
    pub number: Option<usize>,
    pub attempts: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// From 1.
    pub puzzle: usize,
    /// Of the board on which it was made.
    pub fingerprint: Option<String>,
    pub attempt: Attempt,
}

#[derive(Deserialize)]
#[serde(rename = "HandIn", deny_unknown_fields)]
struct HandInFile {
    version: Option<i64>,
    student: String,
    number: Option<usize>,
    attempts: Vec<EntryFile>,
}

#[derive(Deserialize)]
#[serde(rename = "Attempt", deny_unknown_fields)]
struct EntryFile {
    puzzle: usize,
    answer: AnswerFile,
    fingerprint: Option<String>,
    #[serde(default)]
    working: Vec<((i64, i64), String)>,
}

#[derive(Deserialize)]
#[serde(rename = "Answer")]
enum AnswerFile {
    Route(Vec<(i64, i64)>),
    Count(String),
    Rolls(Vec<i64>),
    NoRoute,
}

/// Whether it was meant as one, even if it is damaged. It looks only at the start of a long text.
pub fn looks_like_hand_in(bytes: &[u8]) -> bool {
    let Ok((text, _)) = decode(&bytes[..bytes.len().min(1 << 16)]) else {
        return false;
    };
    let packed: String = text.split_whitespace().collect();
    packed.contains("student:") && packed.contains("attempts:") && !packed.contains("board:")
}

/// Each hand-in of the text, or why it cannot be read. It is an error if there is none.
pub fn hand_ins(bytes: &[u8]) -> Result<Vec<Result<HandIn>>> {
    let (text, _) = decode(bytes)?;
    let mut found = Vec::new();
    let mut done = 0;
    let mut line = 1;
    while done < text.len() {
        if found.len() > MOST_HAND_INS {
            return Err(Error::new(t!(
                "error-too-many-hand-ins",
                most = MOST_HAND_INS
            )));
        }
        let (outcome, bytes) = next_in(&text, done);
        line += text[done..bytes.start].matches('\n').count();
        found.extend(outcome.map(|outcome| {
            outcome.map_err(|error| {
                let within = error.line().unwrap_or(1);
                error.on_line(line + within - 1)
            })
        }));
        line += text[bytes.clone()].matches('\n').count();
        done = bytes.end;
    }
    if found.is_empty() {
        return Err(Error::new(t!("error-no-hand-in")));
    }
    Ok(found)
}

/// What comes next, and the bytes that it takes. Other text gives nothing.
fn next_in(text: &str, from: usize) -> (Option<Result<HandIn>>, Range<usize>) {
    let start = next_start(text, from);
    if start > from {
        // The remains of one whose beginning is lost must not pass for chat.
        return match text[from..start]
            .find("(puzzle:")
            .or(text[from..start].find("attempts:"))
        {
            Some(at) => (
                Some(Err(Error::new(t!("error-hand-in-headless")))),
                from + at..start,
            ),
            None => (None, from..start),
        };
    }
    let next = next_start(text, start + 1);
    // A name may hold what looks like a start, so the reading is not cut off at the next one.
    let complaint = match parse(&text[start..]) {
        Ok((file, length)) => return (Some(file.build()), start..start + length),
        Err(complaint) => complaint,
    };
    let part = &text[start..next];
    for mended in [mend(part), mend(&part.replace("\"\"", "\""))] {
        if let Ok((file, _)) = parse(&mended) {
            return (Some(file.build()), start..next);
        }
    }
    (
        Some(Err(explain(part, parse(part).err().unwrap_or(complaint)))),
        start..next,
    )
}

/// The end of the text if there is none.
fn next_start(text: &str, from: usize) -> usize {
    for (at, _) in text[from..].match_indices('(') {
        // A line may have been wrapped even inside the first word.
        let letters = text[from + at + 1..]
            .chars()
            .take(80)
            .filter(|&letter| !letter.is_whitespace() && letter != '>');
        let begins_with = |field: &&str| letters.clone().take(field.len()).eq(field.chars());
        if FIELDS.iter().any(begins_with) {
            return from + at;
        }
    }
    text.len()
}

/// The hand-in with which the text begins, and its length.
fn parse(text: &str) -> Result<(HandInFile, usize), ron::error::SpannedError> {
    let mut reader = ron::Deserializer::from_str_with_options(text, &parser())?;
    let file = HandInFile::deserialize(&mut reader).map_err(|error| reader.span_error(error))?;
    Ok((file, text.len() - reader.remainder().len()))
}

/// Undoes curly quotes, the marks of a quoted mail, and lines that were wrapped anywhere at all.
fn mend(text: &str) -> String {
    let plain = plain(text);
    let lines: Vec<&str> = plain
        .lines()
        .map(|line| line.trim_start_matches(['>', ' ']))
        .collect();
    let mut mended = String::new();
    for piece in Pieces::new(&lines.join("\n")) {
        match piece {
            Piece::Code(code) => mended.extend(code.split_whitespace()),
            Piece::Text(quoted) => mended.push_str(quoted),
            Piece::Comment(_) => {}
        }
    }
    mended
}

impl HandInFile {
    fn build(self) -> Result<HandIn> {
        if let Some(version) = self.version
            && version > NEWEST
        {
            return Err(Error::new(t!(
                "error-newer",
                found = version,
                known = NEWEST
            )));
        }
        let mut attempts: Vec<Entry> = Vec::new();
        let mut tried = HashSet::new();
        for entry in self.attempts {
            if !tried.insert(entry.puzzle) {
                return Err(Error::new(t!("error-attempt-twice", puzzle = entry.puzzle)));
            }
            let attempt = match entry.answer {
                AnswerFile::Route(cells) => Attempt::Route(cells.into_iter().map(cell).collect()),
                AnswerFile::Count(total) => Attempt::Count(
                    total,
                    entry
                        .working
                        .into_iter()
                        .map(|(at, text)| (cell(at), text))
                        .collect(),
                ),
                AnswerFile::Rolls(faces) => Attempt::Rolls(faces),
                AnswerFile::NoRoute => Attempt::NoRoute,
            };
            let fingerprint = entry
                .fingerprint
                .map(|text| text.split_whitespace().collect());
            attempts.push(Entry {
                puzzle: entry.puzzle,
                fingerprint,
                attempt,
            });
        }
        let student: String = self
            .student
            .chars()
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .collect();
        Ok(HandIn {
            student: cut_short(&one_line(&student), LONGEST_STUDENT),
            number: self.number,
            attempts,
        })
    }
}

/// A step off the top or the left is an illegal move, and no fault of the file. It becomes a cell
/// that no board has.
fn cell((row, col): (i64, i64)) -> Cell {
    let index = |number: i64| usize::try_from(number).unwrap_or(usize::MAX);
    Cell::new(index(row), index(col))
}
