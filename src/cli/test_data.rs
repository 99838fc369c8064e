//! Writes boards as a judge's test data: `01.in` and `01.out`, `02.in` and so on.

use std::fs;
use std::path::{Path, PathBuf};

use super::input::{Found, files_in};
use super::output::remark;
use crate::disk;
use crate::error::{Error, Result, io_error};
use crate::format::{Form, has_extension};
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
    let stale = stale_files(folder, boards.len(), digits);
    if let Some(first) = stale.first() {
        remark(Error::new(t!("remark-stale-tests", count = stale.len())).in_file(first));
    }
    Ok(())
}

/// The numbered tests in the folder that are not of this set, in order. A judge would run them too.
fn stale_files(folder: &Path, count: usize, digits: usize) -> Vec<PathBuf> {
    let mut stale = files_in(folder);
    stale.retain(|file| {
        let is_test = has_extension(file, "in") || has_extension(file, "out");
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let Ok(number) = name.parse::<usize>() else {
            return false;
        };
        let is_new = name.len() == digits && (1..=count).contains(&number);
        is_test && !is_new && file.parent() == Some(folder)
    });
    stale
}
