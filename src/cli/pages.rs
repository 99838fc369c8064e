//! The options for worksheets, which `export` and `generate` share.

use std::path::{Path, PathBuf};

use super::output::{remark, with_progress};
use super::overwrite::OverwriteArgs;
use super::values;
use crate::error::{Error, Result};
use crate::export::{Booklet, ExportFormat, PaperSize, SvgPages, WorksheetLayout, booklet};
use crate::file::disk;
use crate::file::folders::has_extension;
use crate::model::{MAX_TITLE_LENGTH, Puzzle, check_length};
use crate::text::t;

#[derive(clap::Args)]
pub struct WorksheetArgs {
    #[arg(long)]
    key: bool,
    #[arg(long, value_name = "KEY.pdf", conflicts_with = "key")]
    key_file: Option<PathBuf>,
    #[arg(long)]
    game: bool,
    #[arg(long, value_name = "PAPER", value_parser = PaperSize::ALL.map(PaperSize::id), ignore_case = true)]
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

impl WorksheetArgs {
    pub fn are_asked_for(&self) -> bool {
        self.key
            || self.key_file.is_some()
            || self.game
            || self.paper.is_some()
            || self.per_page.is_some()
            || self.cover.is_some()
            || self.page_numbers
            || self.skip_large
    }

    /// What can be refused before any work is done. `out` is where the worksheets go.
    pub fn check(&self, out: &Path, overwrite: &OverwriteArgs) -> Result<()> {
        let cover = self.cover.as_deref().unwrap_or_default();
        check_length("--cover", cover, MAX_TITLE_LENGTH)?;
        if let Some(key) = &self.key_file
            && (!has_extension(key, "pdf") || key == out || disk::is_same_file(key, out))
        {
            return Err(Error::new(t!("error-key-file")).in_file(key));
        }
        overwrite.check(self.key_file.as_deref())
    }

    /// For boards that are still to be made, all as large as this one.
    pub fn check_size(&self, template: &Puzzle) -> Result<()> {
        self.printable(self.layout(false), std::slice::from_ref(template))?;
        Ok(())
    }

    fn layout(&self, is_solved: bool) -> WorksheetLayout {
        let paper = self.paper.as_deref().and_then(PaperSize::from_id);
        let has_key = self.key || self.key_file.is_some();
        WorksheetLayout {
            paper: paper.unwrap_or(PaperSize::A4),
            per_page: self.per_page.unwrap_or(1),
            has_sheets: has_key || !is_solved,
            has_key,
            has_page_numbers: self.page_numbers,
            has_name_line: true,
            is_game: self.game,
        }
    }

    /// With a key, the boards are shown both unsolved and solved, whatever `is_solved` says.
    pub fn write(&self, puzzles: &[Puzzle], is_solved: bool, out: &Path) -> Result<()> {
        let layout = self.layout(is_solved);
        let puzzles = self.printable(layout, puzzles)?;
        let Booklet { mut sheets, key } =
            with_progress(|progress| booklet(layout, self.cover.as_deref(), &puzzles, progress))?;
        match &self.key_file {
            Some(path) => disk::write(path, &SvgPages::new(key).bytes(ExportFormat::Pdf)?)?,
            None => sheets.extend(key),
        }
        disk::write(out, &SvgPages::new(sheets).bytes(ExportFormat::Pdf)?)
    }

    /// Names every board that is too large, and refuses unless they may be left out.
    fn printable(&self, layout: WorksheetLayout, puzzles: &[Puzzle]) -> Result<Vec<Puzzle>> {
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
