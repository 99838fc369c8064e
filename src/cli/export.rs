//! `pathboard export`.

use std::path::{Path, PathBuf};

use super::input::Input;
use super::{remark, with_progress};
use crate::disk;
use crate::error::{Error, Result};
use crate::export::{self, Document, Format, Layout, MOST_PIXELS, PER_PAGE, Paper};
use crate::format::Puzzle;
use crate::scene::Theme;
use crate::text::t;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(
        id = "picture",
        short = 'o',
        long = "out",
        value_name = "OUT.svg/.png/.pdf"
    )]
    out: PathBuf,
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    pages: Pages,
    #[command(flatten)]
    input: Input,
}

/// The options for worksheets.
#[derive(clap::Args)]
pub struct Pages {
    #[arg(long)]
    key: bool,
    #[arg(long)]
    game: bool,
    #[arg(long, value_name = "PAPER", value_parser = ["a4", "letter"], ignore_case = true)]
    paper: Option<String>,
    #[arg(long, value_name = "1|2|4|6", value_parser = per_page)]
    per_page: Option<usize>,
}

fn per_page(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|count| PER_PAGE.contains(count))
        .ok_or_else(|| t!("error-per-page"))
}

impl Pages {
    pub fn are_asked_for(&self) -> bool {
        self.key || self.game || self.paper.is_some() || self.per_page.is_some()
    }

    /// With `only_key`, every board is shown solved.
    pub fn write(&self, puzzles: &[Puzzle], only_key: bool, out: &Path) -> Result<()> {
        let paper = if self
            .paper
            .as_ref()
            .is_some_and(|paper| paper.eq_ignore_ascii_case("letter"))
        {
            Paper::Letter
        } else {
            Paper::A4
        };
        let layout = Layout {
            paper,
            per_page: self.per_page.unwrap_or(1),
            has_sheets: self.key || !only_key,
            has_key: self.key,
            is_game: self.game,
        };
        disk::write(
            out,
            &with_progress(|progress| layout.worksheets(puzzles, progress))?.bytes(Format::Pdf)?,
        )
    }
}

pub fn run(options: &Options) -> Result<()> {
    let format = Format::of_path(&options.out)?;
    if format != Format::Pdf && (options.files.len() > 1 || options.pages.are_asked_for()) {
        return Err(Error::new(t!("error-needs-pdf")));
    }
    let puzzles = options
        .files
        .iter()
        .map(|file| options.input.read(file))
        .collect::<Result<Vec<_>>>()?;
    if format == Format::Pdf {
        return options
            .pages
            .write(&puzzles, options.solution, &options.out);
    }
    if export::is_scaled(&puzzles[0]) {
        remark(t!("export-is-scaled", pixels = MOST_PIXELS));
    }
    let (overlaid, caption) = options
        .solution
        .then(|| with_progress(|progress| Ok(export::solved(&puzzles[0], progress)?)))
        .transpose()?
        .unzip();
    disk::write(
        &options.out,
        &Document::picture(
            &puzzles[0],
            &overlaid.unwrap_or_default(),
            caption,
            Theme::Light,
        )
        .bytes(format)?,
    )
}
