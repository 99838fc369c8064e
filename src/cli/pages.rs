//! The options for worksheets, which `export` and `generate` share.

use std::path::Path;

use super::output::with_progress;
use super::values;
use crate::disk;
use crate::error::Result;
use crate::export::{Format, Layout, Paper};
use crate::format::Puzzle;

#[derive(clap::Args)]
pub struct PageOptions {
    #[arg(long)]
    key: bool,
    #[arg(long)]
    game: bool,
    #[arg(long, value_name = "PAPER", value_parser = ["a4", "letter"], ignore_case = true)]
    paper: Option<String>,
    #[arg(long, value_name = "1|2|4|6", value_parser = values::boards_per_page)]
    per_page: Option<usize>,
}

/// How the boards are shown. With `--key` they are shown both ways, whichever this is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boards {
    Unsolved,
    Solved,
}

impl PageOptions {
    pub fn are_asked_for(&self) -> bool {
        self.key || self.game || self.paper.is_some() || self.per_page.is_some()
    }

    pub fn write(&self, puzzles: &[Puzzle], boards: Boards, out: &Path) -> Result<()> {
        let paper = match &self.paper {
            Some(name) if name.eq_ignore_ascii_case("letter") => Paper::Letter,
            _ => Paper::A4,
        };
        let layout = Layout {
            paper,
            per_page: self.per_page.unwrap_or(1),
            has_sheets: self.key || boards == Boards::Unsolved,
            has_key: self.key,
            is_game: self.game,
        };
        let document = with_progress(|progress| layout.worksheets(puzzles, progress))?;
        disk::write(out, &document.bytes(Format::Pdf)?)
    }
}
