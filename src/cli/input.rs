//! The reading options, which every subcommand that takes a file shares.

use std::path::Path;

use super::output::remark;
use super::values;
use crate::disk;
use crate::error::{Error, Result};
use crate::format::{self, Hints, Puzzle};
use crate::kinds::KindId;
use crate::puzzle::Setting;

/// What messages call standard input.
const STDIN: &str = "stdin";

#[derive(clap::Args)]
pub struct Input {
    #[arg(long)]
    kind: Option<KindId>,
    #[arg(long, value_name = "N")]
    board: Option<usize>,
    #[arg(long, value_name = "FIELD=VALUE", value_parser = values::setting)]
    set: Vec<Setting>,
}

impl Input {
    /// Reads a file, or standard input for `-`, and says what was skipped or assumed.
    pub fn read(&self, path: &Path) -> Result<Puzzle> {
        let bytes = bytes_of(path)?;
        let name = if is_stdin(path) {
            Path::new(STDIN)
        } else {
            path
        };
        let hints = Hints {
            kind: self.kind,
            board: self.board,
            settings: self.set.clone(),
        };
        let reading = format::read(&bytes, &hints).map_err(|error| error.in_file(name))?;
        for text in reading.remarks {
            // A remark names its file in the same way as an error.
            remark(Error::new(text).in_file(name));
        }
        Ok(reading.puzzle)
    }
}

pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    if is_stdin(path) {
        disk::read_stream(std::io::stdin(), Path::new(STDIN))
    } else {
        disk::read(path)
    }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}
