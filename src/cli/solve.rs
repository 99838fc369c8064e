//! `pathboard solve`.

use std::path::PathBuf;

use super::input::Input;
use super::{print_blocks, print_line, remark};
use crate::error::Result;
use crate::puzzle::{Block, Detail, Overlays, Progress};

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
    let algorithm = options
        .algorithm
        .as_deref()
        .map_or(Ok(kind.default_algorithm()), |id| kind.algorithm(id))?;
    let solved = Progress::unattended(|progress| board.solve(algorithm, Detail::Answer, progress));
    if !options.json {
        print_line(solved.solution.answer().unwrap_or(-1))?;
    }
    Progress::unattended(|progress| solved.solution.complete(progress));
    if !options.json {
        return print_blocks(&solved.panel(&Overlays::default()));
    }
    // The JSON is the same in every language, so the reasons go beside it.
    let why_none = solved
        .solution
        .panel(&Overlays::default())
        .first()
        .and_then(Block::plain);
    why_none
        .filter(|_| solved.solution.answer().is_none())
        .into_iter()
        .chain(solved.verdict())
        .for_each(remark);
    print_line(solved.json())
}
