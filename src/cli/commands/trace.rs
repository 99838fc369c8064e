//! `pathboard trace` runs someone's Python on one board, and says where it first goes wrong.

use std::path::PathBuf;

use super::check::{SandboxArgs, read_source};
use crate::check;
use crate::cli::input::InputArgs;
use crate::cli::output::{print_blocks, print_line, with_progress};
use crate::error::Result;
use crate::kinds::KindId;
use crate::text::t;

#[derive(clap::Args)]
pub struct TraceArgs {
    #[arg(id = "kind_of_puzzle", value_name = "KIND")]
    kind: KindId,
    #[arg(id = "python", value_name = "SOURCE")]
    source: PathBuf,
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    sandbox: SandboxArgs,
}

pub fn run(options: &TraceArgs) -> Result<()> {
    let code = read_source(&options.source, options.kind)?;
    let code = options.sandbox.applied_to(code);
    let puzzle = options.input.of_kind(options.kind).read(&options.file)?;
    let trace = with_progress(|progress| check::trace(&code, &puzzle.board, progress))?;
    if options.json {
        return print_line(trace.json());
    }
    print_blocks(&trace.blocks())?;
    if !trace.table_names().is_empty() {
        print_line(t!("trace-tables", names = trace.table_names().join(", ")))?;
    }
    Ok(())
}
