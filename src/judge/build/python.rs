//! Sets up a Python submission, which needs no compiling.

use std::ffi::OsString;

use super::builder::Builder;
use crate::puzzle::Halt;

const HARNESS: &str = include_str!("../../../assets/judge/harness.py");
const SOURCE_FILE: &str = "solution.py";

const RUN_ARGUMENTS: &[&str] = &["-X", "utf8", "-B", "harness.py"];

pub fn build(source: &str, builder: &Builder) -> Result<Vec<OsString>, Halt> {
    builder.write(SOURCE_FILE, source)?;
    builder.write("harness.py", HARNESS)?;
    Ok(builder.harness_command(&builder.tool, RUN_ARGUMENTS, SOURCE_FILE))
}
