//! Sets up a JavaScript submission for Node.js, which needs no compiling.

use std::ffi::OsString;

use super::builder::Builder;
use crate::puzzle::Halt;

const HARNESS: &str = include_str!("../../../assets/judge/harness.js");
const SOURCE_FILE: &str = "solution.js";

const RUN_ARGUMENTS: &[&str] = &[
    "--max-old-space-size=768",
    "--stack-size=4000",
    "harness.js",
];

pub fn build(source: &str, builder: &Builder) -> Result<Vec<OsString>, Halt> {
    builder.write(SOURCE_FILE, source)?;
    builder.write("harness.js", HARNESS)?;
    Ok(builder.harness_command(&builder.tool, RUN_ARGUMENTS, SOURCE_FILE))
}
