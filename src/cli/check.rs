//! `pathboard check` looks for a small board on which someone's own solution is wrong.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::input::bytes_of;
use super::output::{print_blocks, print_line, remark, with_progress};
use crate::error::{Error, Result};
use crate::judge::{self, Language, Submission};
use crate::kinds::KindId;
use crate::text::t;

#[derive(clap::Args)]
pub struct Options {
    #[arg(id = "kind_of_puzzle", value_name = "KIND")]
    kind: KindId,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    json: bool,
    #[arg(
        id = "counterexample",
        short = 'o',
        long = "out",
        value_name = "OUT.ron"
    )]
    out: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let submission = match &options.source {
        Some(path) => read_source(path, options.kind)?,
        None => Submission::Command(options.command.clone()),
    };
    let seed = options.seed.unwrap_or(judge::USUAL_SEED);
    let report = with_progress(|progress| judge::check(&submission, options.kind, seed, progress))?;

    if let Some(warning) = report.warning() {
        remark(warning);
    }
    if options.json {
        print_line(report.json())?;
    } else {
        print_blocks(&report.blocks())?;
    }
    let Some(failure) = report.failure else {
        return Ok(ExitCode::SUCCESS);
    };
    if let Some(out) = &options.out {
        failure.puzzle().save(out)?;
    }
    Ok(ExitCode::FAILURE)
}

/// Reads a solution, and remarks on it if it seems to be for another kind than the one asked for.
fn read_source(path: &Path, asked: KindId) -> Result<Submission> {
    let bytes = bytes_of(path)?;
    let source = judge::source_text(&bytes).map_err(|error| error.in_file(path))?;
    let Some(language) = Language::of_path(path).or_else(|| Language::of_source(&source)) else {
        return Err(Error::new(t!("error-which-language")).in_file(path));
    };
    if let Some(found) = judge::kind_of(&source)
        && found != asked
    {
        remark(t!(
            "check-other-kind",
            found = found.info().id,
            asked = asked.info().id
        ));
    }
    Ok(Submission::Source(language, source))
}
