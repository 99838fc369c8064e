//! `pathboard convert`.

use std::path::PathBuf;

use super::input::Input;
use super::{remark, write_out};
use crate::disk;
use crate::error::{Error, Result};
use crate::format::Form;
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
    let is_tidying = options.to == Form::Ron && disk::has_extension(&options.file, "ron");
    if !is_tidying
        && options
            .out
            .as_ref()
            .is_some_and(|out| disk::is_same_file(out, &options.file))
    {
        return Err(Error::new(t!("error-over-source")).in_file(&options.file));
    }
    options.to.loss(&puzzle).into_iter().for_each(remark);
    write_out(options.out.as_deref(), &options.to.write(&puzzle))
}
