//! The reading options, which every subcommand that takes a file shares.

use std::path::Path;

use super::{args, remark};
use crate::disk;
use crate::error::{Error, Result};
use crate::format::{self, Hints, Puzzle};
use crate::kinds::KindId;

#[derive(clap::Args)]
pub struct Input {
    #[arg(long)]
    kind: Option<KindId>,
    #[arg(long, value_name = "N")]
    board: Option<usize>,
    #[arg(long, value_name = "FIELD=VALUE", value_parser = args::setting)]
    set: Vec<(String, String)>,
}

impl Input {
    /// Reads a file, or standard input for `-`, and says what was skipped or assumed.
    pub fn read(&self, path: &Path) -> Result<Puzzle> {
        let (bytes, name) = (
            bytes_of(path)?,
            if path == Path::new("-") {
                Path::new("stdin")
            } else {
                path
            },
        );
        let hints = Hints {
            kind: self.kind,
            board: self.board,
            settings: self.set.clone(),
        };
        let reading = format::read(&bytes, &hints).map_err(|error| error.in_file(name))?;
        for text in reading.remarks {
            remark(Error::new(text).in_file(name));
        }
        Ok(reading.puzzle)
    }
}

pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    if path == Path::new("-") {
        disk::read_stream(std::io::stdin(), Path::new("stdin"))
    } else {
        disk::read(path)
    }
}
