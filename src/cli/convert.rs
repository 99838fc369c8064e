//! `pathboard convert`.

use std::path::PathBuf;

use super::input::Input;
use super::{remark, write_out};
use crate::error::Result;
use crate::format::Form;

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
    options.to.loss(&puzzle).into_iter().for_each(remark);
    write_out(options.out.as_deref(), &options.to.write(&puzzle))
}
