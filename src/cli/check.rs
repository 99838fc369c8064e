//! `pathboard check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{print_blocks, print_line, remark, with_progress};
use crate::disk;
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

fn read_source(path: &Path) -> Result<Submission> {
    let source =
        judge::source_text(&super::input::bytes_of(path)?).map_err(|error| error.in_file(path))?;
    let language = Language::of_path(path).or_else(|| Language::of_source(&source));
    Ok(Submission::Source(
        language.ok_or_else(|| Error::new(t!("error-which-language")).in_file(path))?,
        source,
    ))
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let submission = options.source.as_deref().map_or_else(
        || Ok(Submission::Command(options.command.clone())),
        read_source,
    )?;
    if let Submission::Source(_, source) = &submission
        && let Some(found) = judge::kind_of(source).filter(|&found| found != options.kind)
    {
        remark(t!(
            "check-other-kind",
            found = found.info().id,
            asked = options.kind.info().id
        ));
    }
    let report = with_progress(|progress| {
        judge::check(
            &submission,
            options.kind,
            options.seed.unwrap_or(judge::USUAL_SEED),
            progress,
        )
    })?;
    report.warning().into_iter().for_each(remark);
    if options.json {
        print_line(report.json())?
    } else {
        print_blocks(&report.blocks())?
    }
    let Some(failure) = report.failure else {
        return Ok(ExitCode::SUCCESS);
    };
    options
        .out
        .iter()
        .try_for_each(|out| disk::write(out, failure.puzzle().to_ron().as_bytes()))?;
    Ok(ExitCode::FAILURE)
}
