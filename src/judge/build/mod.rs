//! Builds a submission together with the harness that calls it, with a file for each language.

mod builder;
mod cpp;
mod go;
mod java;
mod java_source;
mod javascript;
mod python;
mod typescript;

use std::ffi::OsString;
use std::path::Path;

use self::builder::Builder;
use super::advice::Advice;
use super::language::Language;
use super::source::{Code, without_fences};
use crate::kinds::KindId;
use crate::puzzle::{Halt, Progress};

pub use self::go::crash_in;
pub use self::python::record_instead;

#[derive(Default)]
pub struct Built {
    /// The command that runs it in its folder, which still needs the path of the answers file.
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub advice: Vec<Advice>,
}

pub fn build(code: &Code, kind: KindId, folder: &Path, progress: &Progress) -> Result<Built, Halt> {
    let mut code = code.clone();
    let mut advice = Vec::new();
    if let Some(text) = without_fences(&code.text) {
        code.text = text;
        advice.push(Advice::Fences);
    }
    let mut builder = Builder {
        code: &code,
        signature: &kind.info().signature,
        folder,
        progress,
        advice,
        environment: Vec::new(),
    };
    let words = match code.language {
        Language::Python => python::build(&mut builder)?,
        Language::Cpp => cpp::build(&mut builder)?,
        Language::Java => java::build(&mut builder)?,
        Language::JavaScript => javascript::build(&mut builder)?,
        Language::TypeScript => typescript::build(&mut builder)?,
        Language::Go => go::build(&mut builder)?,
    };
    Ok(Built {
        words,
        environment: builder.environment,
        advice: builder.advice,
    })
}
