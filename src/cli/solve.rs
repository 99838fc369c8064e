//! `pathboard solve` prints a board's answer, then a few lines about it.

use std::path::PathBuf;

use super::input::Input;
use super::output::{print_blocks, print_line, remark};
use crate::error::Result;
use crate::puzzle::{Block, Detail, Progress, Solved};

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[arg(long, value_name = "ID")]
    algorithm: Option<String>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

pub fn run(options: &Options) -> Result<()> {
    let puzzle = options.input.read(&options.file)?;
    let board = &puzzle.board;
    let kind = board.id();
    let algorithm = match &options.algorithm {
        Some(id) => kind.algorithm(id)?,
        None => kind.default_algorithm(),
    };
    let solved = Progress::unattended(|progress| board.solve(algorithm, Detail::Answer, progress));
    if options.json {
        print_json(&solved)
    } else {
        print_text(&solved)
    }
}

fn print_text(solved: &Solved) -> Result<()> {
    // The answer goes out first, since the rest can take longer to work out.
    print_line(solved.solution.answer().unwrap_or(-1))?;
    Progress::unattended(|progress| solved.solution.complete(progress));
    print_blocks(&solved.panel())
}

/// The JSON is the same in every language, so the reasons go beside it, as remarks.
fn print_json(solved: &Solved) -> Result<()> {
    Progress::unattended(|progress| solved.solution.complete(progress));
    if solved.solution.answer().is_none() {
        let panel = solved.solution.panel();
        if let Some(why_none) = panel.first().and_then(Block::plain) {
            remark(why_none);
        }
    }
    if let Some(verdict) = solved.verdict() {
        remark(verdict);
    }
    print_line(solved.json())
}
