//! Sets up a Python submission, which needs no compiling.

use std::ffi::OsString;

use super::builder::ProgramBuilder;
use crate::check::toolchain;
use crate::progress::WorkError;

const HARNESS: &str = include_str!("../../../assets/judge/harness.py");
const TRACER: &str = include_str!("../../../assets/judge/tracer.py");
const SOURCE_FILE: &str = "solution.py";

const HARNESS_FILE: &str = "pathboard/harness.py";
const TRACER_FILE: &str = "pathboard/tracer.py";

pub fn build(builder: &mut ProgramBuilder) -> Result<Vec<OsString>, WorkError> {
    let python = builder.find(&toolchain::PYTHON)?;
    builder.write(SOURCE_FILE, &builder.code.text)?;
    builder.write(HARNESS_FILE, HARNESS)?;
    builder.write(TRACER_FILE, TRACER)?;
    if let Some(folder) = builder.code.folder() {
        builder.set_env("PATHBOARD_BESIDE", folder);
    }
    Ok(builder.harness_command(&python, &["-X", "utf8", "-B", HARNESS_FILE], SOURCE_FILE))
}

/// Turns the command that answers boards into the one that records how.
pub fn record_instead(words: &mut [OsString]) {
    for word in words {
        if word == HARNESS_FILE {
            *word = TRACER_FILE.into();
        }
    }
}
