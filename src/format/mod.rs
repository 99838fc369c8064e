//! Puzzles as text: the RON file, the importer, and the forms that judges take.

mod decode;
#[cfg(any(test, fuzzing))]
pub mod every_way;
mod forms;
mod import;
mod pieces;
mod puzzle;
mod reading;
mod recipe;
mod ron_error;
mod ron_file;
mod tokens;

pub use decode::{MOST_BYTES, decode, too_many_bytes};
pub use forms::Form;
pub use puzzle::{LONGEST_NOTES, LONGEST_TITLE, Puzzle};
pub use reading::{Hints, Reading, ShownLine};

use std::path::Path;

use crate::error::{Error, Result};
use crate::kinds::KindId;
use crate::text::t;

/// Reads one puzzle. Where the text is unclear, the error names the option that settles it.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Reading> {
    let (text, encoding_remark) = decode(bytes)?;
    let mut reading = if ron_file::is_puzzle_file(&text) {
        let reading = puzzle_file(&text)?;
        check_hints(hints, reading.puzzle.board.id())?;
        reading
    } else {
        import::read(&text, hints)?
    };
    reading.remarks.extend(encoding_remark);
    reading.puzzle.apply(&hints.settings)?;
    Ok(reading)
}

/// Every way to read the text, for someone to choose from. There is at least one.
pub fn readings(bytes: &[u8]) -> Result<Vec<Reading>> {
    let (text, encoding_remark) = decode(bytes)?;
    let mut readings = if ron_file::is_puzzle_file(&text) {
        vec![puzzle_file(&text)?]
    } else {
        import::readings(&text)?
    };
    for reading in &mut readings {
        reading.remarks.extend(encoding_remark.clone());
    }
    Ok(readings)
}

fn puzzle_file(text: &str) -> Result<Reading> {
    Ok(Reading {
        puzzle: ron_file::read(text)?,
        remarks: Vec::new(),
        number: 1,
        doubt: None,
        shown_lines: Vec::new(),
        is_puzzle_file: true,
        has_comments: pieces::has_comments(text),
    })
}

/// A puzzle file holds one board and names its kind, so a hint can only agree or be wrong.
fn check_hints(hints: &Hints, found: KindId) -> Result<()> {
    if let Some(asked) = hints.kind
        && asked != found
    {
        return Err(Error::new(t!(
            "error-other-kind",
            found = found.info().id,
            asked = asked.info().id
        )));
    }
    import::index_of(hints.board, 1)?;
    Ok(())
}

/// In any case of letters, since people type `.RON` and `.PNG` too.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests;
