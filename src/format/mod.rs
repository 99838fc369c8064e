//! Puzzles as text: the RON file, the importer, and the forms that judges take.

mod decode;
mod forms;
mod import;
mod pieces;
mod puzzle;
mod recipe;
mod ron_file;

pub use decode::{MOST_BYTES, decode, too_many_bytes};
pub use forms::Form;
pub use puzzle::{LONGEST_NOTES, LONGEST_TITLE, Puzzle};

use self::import::Import;
use crate::error::{Error, Result};
use crate::kinds::KindId;
use crate::text::t;

/// What the text itself may leave open.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub kind: Option<KindId>,
    /// From 1.
    pub board: Option<usize>,
    /// `FIELD=VALUE`, applied after reading.
    pub settings: Vec<(String, String)>,
}

/// A puzzle, and what is known about the text that it came from.
#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// What was skipped or assumed, a sentence each.
    pub remarks: Vec<String>,
    /// Which of the text's boards this is, from 1.
    pub number: usize,
    /// Only a puzzle file may be saved over.
    pub is_puzzle_file: bool,
    pub has_comments: bool,
}

enum Source {
    PuzzleFile(Reading),
    Other(Import),
}

fn recognise(bytes: &[u8]) -> Result<Source> {
    let (text, remark) = decode(bytes)?;
    let remarks = remark.into_iter().collect();
    if text.trim().is_empty() {
        Err(Error::new(t!("error-empty")))
    } else if ron_file::is_puzzle_file(&text) {
        let (puzzle, has_comments) = (ron_file::read(&text)?, pieces::has_comments(&text));
        Ok(Source::PuzzleFile(Reading {
            puzzle,
            remarks,
            number: 1,
            is_puzzle_file: true,
            has_comments,
        }))
    } else {
        Import::find(&text, remarks).map(Source::Other)
    }
}

/// Reads one puzzle. Where the text is unclear, the error names the option that settles it.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Reading> {
    let mut reading = match recognise(bytes)? {
        Source::Other(import) => import.read(hints)?,
        Source::PuzzleFile(reading) => {
            let found = reading.puzzle.board.id();
            if let Some(asked) = hints.kind.filter(|&asked| asked != found) {
                return Err(Error::new(t!(
                    "error-other-kind",
                    found = found.info().id,
                    asked = asked.info().id
                )));
            }
            import::choose(hints.board, 1)?;
            reading
        }
    };
    reading.puzzle.apply(&hints.settings)?;
    Ok(reading)
}

/// Every way to read the text, for someone to choose from. There is at least one.
pub fn readings(bytes: &[u8]) -> Result<Vec<Reading>> {
    match recognise(bytes)? {
        Source::PuzzleFile(reading) => Ok(vec![reading]),
        Source::Other(import) => import.readings(),
    }
}

#[cfg(test)]
mod tests;
