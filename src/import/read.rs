//! Reads bytes as a puzzle file if they are one, and otherwise looks for boards in their text.

use super::pipeline;
use super::reading::{ImportHints, PuzzleReading};
use crate::error::{Error, Result};
use crate::file::{decode, puzzle_file, workbook_file};
use crate::limits::BrowserLimits;
use crate::model::{Puzzle, Workbook};
use crate::text::t;

/// Reads one puzzle. Where the text is unclear, the error names the option that settles it.
pub fn read(bytes: &[u8], hints: &ImportHints) -> Result<PuzzleReading> {
    let (text, encoding_remark) = decode(bytes)?;
    let mut reading = if puzzle_file::is_puzzle_file(&text) {
        chosen_from_file(&text, hints)?
    } else {
        pipeline::read(&text, hints)?
    };
    reading.remarks.extend(encoding_remark);
    reading.puzzle.apply(&hints.settings)?;
    Ok(reading)
}

/// For the library, which has no options to name.
pub fn read_only_puzzle(bytes: &[u8]) -> Result<Puzzle> {
    let (text, _) = decode(bytes)?;
    if puzzle_file::is_puzzle_file(&text) {
        workbook_file::read(&text)?.only_puzzle().cloned()
    } else {
        Ok(pipeline::read(&text, &ImportHints::default())?.puzzle)
    }
}

/// Reads every puzzle, or the one that the hints choose. Also returns what was skipped or assumed.
pub fn read_all(bytes: &[u8], hints: &ImportHints) -> Result<(Workbook, Vec<String>)> {
    if hints.board.is_some() {
        let reading = read(bytes, hints)?;
        return Ok((reading.puzzle.into(), reading.remarks));
    }
    let (text, encoding_remark) = decode(bytes)?;
    let mut remarks = Vec::new();
    let mut workbook = if puzzle_file::is_puzzle_file(&text) {
        workbook_file::read(&text)?
    } else {
        let readings = pipeline::read_all(&text, hints)?;
        for remark in readings.iter().flat_map(|reading| &reading.remarks) {
            if !remarks.contains(remark) {
                remarks.push(remark.clone());
            }
        }
        Workbook::of(readings.into_iter().map(|reading| reading.puzzle).collect())?
    };
    for index in 0..workbook.count() {
        let mut puzzle = workbook.puzzle(index).clone();
        let outcome = check_kind(hints, &puzzle).and_then(|()| puzzle.apply(&hints.settings));
        match outcome {
            Err(error) if workbook.count() > 1 => return Err(error.in_puzzle(index)),
            outcome => outcome?,
        }
        workbook.replace(index, puzzle);
    }
    remarks.extend(encoding_remark);
    Ok((workbook, remarks))
}

/// Every way to read the text, for someone to choose from. There is at least one.
pub fn readings(bytes: &[u8]) -> Result<Vec<PuzzleReading>> {
    let (text, encoding_remark) = decode(bytes)?;
    let mut readings = if puzzle_file::is_puzzle_file(&text) {
        vec![puzzle_file(&text)?]
    } else {
        pipeline::readings(&text)?
    };
    for reading in &mut readings {
        BrowserLimits::check_size(reading.puzzle.board.kind().size())?;
        reading.remarks.extend(encoding_remark.clone());
    }
    Ok(readings)
}

fn puzzle_file(text: &str) -> Result<PuzzleReading> {
    let workbook = workbook_file::read(text)?;
    Ok(PuzzleReading {
        puzzle: workbook.puzzle(0).clone(),
        remarks: Vec::new(),
        number: 1,
        doubt: None,
        shown_lines: Vec::new(),
        is_puzzle_file: true,

        workbook: Some(workbook),
    })
}

fn chosen_from_file(text: &str, hints: &ImportHints) -> Result<PuzzleReading> {
    let mut reading = puzzle_file(text)?;
    if let Some(workbook) = &reading.workbook {
        let count = workbook.count();
        if hints.board.is_none() && count > 1 {
            return Err(Error::new(t!("error-which-puzzle", count = count)));
        }
        let index = pipeline::index_of(hints.board, count)?;
        reading.puzzle = workbook.puzzle(index).clone();
        reading.number = index + 1;
    }
    check_kind(hints, &reading.puzzle)?;
    Ok(reading)
}

/// A puzzle file names its kind, so a hint can only agree or be wrong.
fn check_kind(hints: &ImportHints, puzzle: &Puzzle) -> Result<()> {
    let found = puzzle.board.id();
    match hints.kind {
        Some(asked) if asked != found => Err(Error::new(t!(
            "error-other-kind",
            found = found.info().id,
            asked = asked.info().id
        ))),
        _ => Ok(()),
    }
}
