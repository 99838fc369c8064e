//! `pathboard export` writes a picture of one board, or worksheets of several.

use std::path::PathBuf;

use super::input::Input;
use super::output::{remark, with_progress};
use super::pages::{Boards, PageOptions};
use crate::disk;
use crate::error::{Error, Result};
use crate::export::{self, Format, MOST_PIXELS, Pages};
use crate::format::Puzzle;
use crate::puzzle::Overlaid;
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
    pages: PageOptions,
    #[command(flatten)]
    input: Input,
}

pub fn run(options: &Options) -> Result<()> {
    let format = Format::of_path(&options.out)?;
    let needs_pages = options.files.len() > 1 || options.pages.are_asked_for();
    if needs_pages && format != Format::Pdf {
        return Err(Error::new(t!("error-needs-pdf")));
    }
    let mut puzzles = Vec::new();
    for file in &options.files {
        puzzles.push(options.input.read(file)?);
    }
    if format == Format::Pdf {
        write_worksheets(&puzzles, options)
    } else {
        write_picture(&puzzles[0], format, options)
    }
}

fn write_worksheets(puzzles: &[Puzzle], options: &Options) -> Result<()> {
    let boards = if options.solution {
        Boards::Solved
    } else {
        Boards::Unsolved
    };
    options.pages.write(puzzles, boards, &options.out)
}

fn write_picture(puzzle: &Puzzle, format: Format, options: &Options) -> Result<()> {
    if export::is_scaled(puzzle) {
        remark(t!("export-is-scaled", pixels = MOST_PIXELS));
    }
    let picture = if options.solution {
        let (solution, caption) = with_progress(|progress| Ok(export::solved(puzzle, progress)?))?;
        Pages::picture(puzzle, &solution, Some(caption), Theme::Light)
    } else {
        Pages::picture(puzzle, &Overlaid::default(), None, Theme::Light)
    };
    disk::write(&options.out, &picture.bytes(format)?)
}
