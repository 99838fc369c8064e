//! The options for worksheets, which `export` and `generate` share.

use std::path::Path;

use super::output::{remark, with_progress};
use super::values;
use crate::disk;
use crate::error::{Error, Result};
use crate::export::{Cover, Format, Layout, Paper, booklet};
use crate::format::{LONGEST_TITLE, Puzzle};
use crate::text::{cut_short, t};

#[derive(clap::Args)]
pub struct PageOptions {
    #[arg(long)]
    key: bool,
    #[arg(long)]
    game: bool,
    #[arg(long, value_name = "PAPER", value_parser = Paper::ALL.map(Paper::id), ignore_case = true)]
    paper: Option<String>,
    #[arg(long, value_name = "1|2|4|6", value_parser = values::boards_per_page)]
    per_page: Option<usize>,
    #[arg(long, value_name = "TITLE")]
    cover: Option<String>,
    #[arg(long)]
    page_numbers: bool,
    #[arg(long)]
    skip_large: bool,
}

/// How the boards are shown. With `--key` they are shown both ways, whichever this is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Boards {
    Unsolved,
    Solved,
}

impl PageOptions {
    pub fn are_asked_for(&self) -> bool {
        self.key
            || self.game
            || self.paper.is_some()
            || self.per_page.is_some()
            || self.cover.is_some()
            || self.page_numbers
            || self.skip_large
    }

    /// For boards that are still to be made, all as large as this one.
    pub fn check_size(&self, template: &Puzzle) -> Result<()> {
        self.printable(
            self.layout(Boards::Unsolved),
            std::slice::from_ref(template),
        )?;
        Ok(())
    }

    fn layout(&self, boards: Boards) -> Layout {
        let paper = self.paper.as_deref().and_then(Paper::from_id);
        Layout {
            paper: paper.unwrap_or(Paper::A4),
            per_page: self.per_page.unwrap_or(1),
            has_sheets: self.key || boards == Boards::Unsolved,
            has_key: self.key,
            has_page_numbers: self.page_numbers,
            has_name_line: true,
            is_game: self.game,
        }
    }

    pub fn write(&self, puzzles: &[Puzzle], boards: Boards, out: &Path) -> Result<()> {
        let layout = self.layout(boards);
        let puzzles = self.printable(layout, puzzles)?;
        let cover = self.cover.as_ref().map(|title| Cover {
            title: cut_short(title, LONGEST_TITLE),
            notes: String::new(),
        });
        let document =
            with_progress(|progress| booklet(layout, cover.as_ref(), &puzzles, progress))?;
        disk::write(out, &document.bytes(Format::Pdf)?)
    }

    /// Names every board that is too large, and refuses unless they may be left out.
    fn printable(&self, layout: Layout, puzzles: &[Puzzle]) -> Result<Vec<Puzzle>> {
        let too_large = layout.too_large(puzzles);
        let mut lines: Vec<String> = too_large.iter().map(|(_, why)| why.to_string()).collect();
        let is_any_left = too_large.len() < puzzles.len();
        let may_skip = self.skip_large && is_any_left;
        if !too_large.is_empty() && !may_skip {
            if is_any_left {
                lines.push(t!("error-skip-large"));
            }
            return Err(Error::new(lines.join("\n")));
        }
        let mut kept = puzzles.to_vec();
        for (index, _) in too_large.iter().rev() {
            kept.remove(*index);
        }
        for line in lines {
            remark(t!("remark-left-out", why = line));
        }
        Ok(kept)
    }
}
