//! `pathboard convert` writes a board in another form.

use std::path::PathBuf;

use super::input::Input;
use super::output::{remark, write_out};
use crate::disk;
use crate::error::{Error, Result};
use crate::format::{Form, has_extension};
use crate::text::t;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[arg(long, value_name = "FORM")]
    to: Form,
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

pub fn run(options: &Options) -> Result<()> {
    let puzzle = options.input.read(&options.file)?;
    // Only a puzzle file may be written over itself, and only as a puzzle file.
    let is_tidying = options.to == Form::Ron && has_extension(&options.file, "ron");
    if !is_tidying
        && let Some(out) = &options.out
        && disk::is_same_file(out, &options.file)
    {
        return Err(Error::new(t!("error-over-source")).in_file(&options.file));
    }
    if let Some(loss) = options.to.loss(&puzzle) {
        remark(loss);
    }
    write_out(options.out.as_deref(), &options.to.write(&puzzle))
}
