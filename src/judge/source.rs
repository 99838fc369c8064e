//! Reads a submission's source code, and tells which kind of puzzle it solves.

use std::path::{Path, PathBuf};

use super::language::Language;
use super::tools::ToolPaths;
use crate::error::{Error, Result};
use crate::format::decode;
use crate::kinds::KindId;
use crate::text::t;

/// Source code as it was saved or pasted. Web pages put no-break and zero-width spaces in it,
/// which no compiler takes.
pub fn source_text(bytes: &[u8]) -> Result<String> {
    let (text, _) = decode(bytes)?;
    Ok(text.replace('\u{A0}', " ").replace('\u{200B}', ""))
}

/// Code that was copied from a README or a chat may stand between lines of three backticks. They
/// are left empty, so that every line keeps its number. `None` if it does not begin with one.
pub fn without_fences(source: &str) -> Option<String> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    if !is_fence(source) {
        return None;
    }
    let mut text = String::new();
    for line in source.lines() {
        if !is_fence(line) {
            text += line;
        }
        text.push('\n');
    }
    Some(text)
}

/// Tells the kind from the function's name or, where kinds share a name, from its parameters.
pub fn kind_of(source: &str) -> Option<KindId> {
    let mut sharing_a_name = Vec::new();
    for &kind in KindId::ALL {
        let function = kind.info().signature.function;
        if is_shared(function) {
            sharing_a_name.push(kind);
        } else if source.contains(function) {
            return Some(kind);
        }
    }
    for kind in sharing_a_name {
        let signature = &kind.info().signature;
        if let Some(list) = parameters_of(signature.function, source) {
            // A call with a matrix written out has commas too.
            let takes_size = list.matches(',').count() == 2 && !list.starts_with('[');
            if takes_size == signature.takes_size {
                return Some(kind);
            }
        }
    }
    None
}

/// Whether the judges of several kinds call a function of this name.
fn is_shared(function: &str) -> bool {
    let kinds = KindId::ALL
        .iter()
        .filter(|kind| kind.info().signature.function == function);
    kinds.count() > 1
}

/// What stands in the first brackets that follow the function's name, less Python's `self`.
fn parameters_of(function: &str, source: &str) -> Option<String> {
    for (at, _) in source.match_indices(function) {
        // JavaScript may have `name = function (` or `name = (`.
        let rest = source[at + function.len()..].trim_start();
        let rest = rest.trim_start_matches('=').trim_start();
        let rest = rest.trim_start_matches("function").trim_start();
        if let Some(inside) = rest.strip_prefix('(') {
            let list = inside.split(')').next()?;
            return Some(list.replace("self,", ""));
        }
    }
    None
}

/// A solution, with what it needs from round it.
#[derive(Clone, Debug)]
pub struct Code {
    pub language: Language,
    pub text: String,
    /// Its file, beside which its helpers lie. Pasted code has none.
    pub file: Option<PathBuf>,
    pub tool_paths: ToolPaths,
}

impl Code {
    /// The language is told by the file's ending, or else from the text.
    pub fn read(bytes: &[u8], file: Option<&Path>) -> Result<Self> {
        let text = source_text(bytes)?;
        let language = file
            .and_then(Language::of_path)
            .or_else(|| Language::of_source(&text))
            .ok_or_else(|| Error::new(t!("error-which-language")))?;
        Ok(Self {
            language,
            text,
            file: file.and_then(|file| std::path::absolute(file).ok()),
            tool_paths: ToolPaths::new(),
        })
    }

    pub fn folder(&self) -> Option<&Path> {
        self.file.as_deref()?.parent()
    }
}
