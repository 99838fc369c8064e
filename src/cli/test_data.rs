//! Writes boards as a judge's test data: `01.in` and `01.out`, `02.in` and so on.

use std::fs;
use std::path::Path;

use super::input::Found;
use super::output::remark;
use crate::disk;
use crate::error::{Error, Result, io_error};
use crate::format::Form;
use crate::text::t;

/// Nothing is written unless every board can be.
pub fn write(boards: &[Found], folder: &Path) -> Result<()> {
    for found in boards {
        let fields = found.puzzle.board.changed_fields();
        if !fields.is_empty() {
            let fields: Vec<String> = fields
                .iter()
                .map(|field| format!("{}: {}", field.name, field.literal()))
                .collect();
            return Err(found.about(t!(
                "error-not-test-data",
                name = found.puzzle.name(),
                fields = fields.join("; ")
            )));
        }
    }
    fs::create_dir_all(folder).map_err(|error| io_error(&error, folder))?;
    // With numbers of one length, the files sort in their order.
    let digits = boards.len().to_string().len().max(2);
    let path_of = |number: usize, ending: &str| folder.join(format!("{number:0digits$}.{ending}"));
    for (index, found) in boards.iter().enumerate() {
        let answer = found
            .puzzle
            .board
            .answer()
            .map_or(-1, |answer| answer as i64);
        disk::write(
            &path_of(index + 1, "in"),
            Form::Text.write(&found.puzzle).as_bytes(),
        )?;
        disk::write(&path_of(index + 1, "out"), format!("{answer}\n").as_bytes())?;
    }
    let stale = path_of(boards.len() + 1, "in");
    if stale.exists() {
        remark(Error::new(t!("remark-stale-tests")).in_file(&stale));
    }
    Ok(())
}
