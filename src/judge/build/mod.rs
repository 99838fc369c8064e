//! Builds a submission together with the harness that calls it, with a file for each language.

mod builder;
mod cpp;
mod java;
mod javascript;
mod python;

use std::ffi::OsString;
use std::path::Path;

use self::builder::Builder;
use super::language::Language;
use super::tools::find_tool;
use crate::kinds::KindId;
use crate::puzzle::{Halt, Progress};

/// Builds the submission and its harness in `folder`. Returns the command that runs them there,
/// which still needs the path of the answers file.
pub fn build(
    language: Language,
    source: &str,
    kind: KindId,
    folder: &Path,
    progress: &Progress,
) -> Result<Vec<OsString>, Halt> {
    let builder = Builder {
        tool: find_tool(language, progress)?,
        signature: &kind.info().signature,
        folder,
        progress,
    };
    match language {
        Language::Python => python::build(source, &builder),
        Language::Cpp => cpp::build(source, &builder),
        Language::Java => java::build(source, &builder),
        Language::JavaScript => javascript::build(source, &builder),
    }
}
