//! Finds the interpreter or the compiler of a language on this computer.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::language::Language;
use super::process;
use crate::error::Error;
use crate::puzzle::{Halt, Progress};
use crate::text::t;

/// How long a tool may take to answer, or to compile.
pub const TIME_FOR_A_TOOL: Duration = Duration::from_secs(120);

/// The words that start the language's tool. It is found by running it, since on Windows
/// `python3` is often a stub that only fails.
pub fn find_tool(language: Language, progress: &Progress) -> Result<Vec<OsString>, Halt> {
    let mut tried = Vec::new();
    for tool in candidates(language) {
        tried.push(tool[0].to_string_lossy().into_owned());
        let command = process::command(&tool, test_arguments(language));
        let finished = match process::run(command, TIME_FOR_A_TOOL, None, progress) {
            Ok(finished) => finished,
            Err(Halt::Failed(_)) => continue,
            Err(Halt::Cancelled) => return Err(Halt::Cancelled),
        };
        if !finished.has_succeeded() {
            continue;
        }
        let own_path = Path::new(finished.stdout.trim());
        if own_path.is_file() {
            return Ok(vec![own_path.into()]);
        }
        return Ok(tool);
    }
    let sentence = t!(
        "error-no-toolchain",
        language = language.name(),
        tried = tried.join(", "),
        setting = variable(language)
    );
    Err(Error::new(sentence).into())
}

/// The tool that the user has chosen, or else the usual ones. Each is a list of words.
fn candidates(language: Language) -> Vec<Vec<OsString>> {
    if let Some(path) = std::env::var_os(variable(language))
        && !path.is_empty()
    {
        return vec![vec![path]];
    }
    let mut candidates = Vec::new();
    for name in usual_names(language) {
        candidates.push(name.split(' ').map(OsString::from).collect());
    }
    candidates
}

/// The environment variable that points at the tool.
fn variable(language: Language) -> &'static str {
    match language {
        Language::Python => "PATHBOARD_PYTHON",
        Language::Cpp => "PATHBOARD_CXX",
        Language::Java => "PATHBOARD_JAVAC",
        Language::JavaScript => "PATHBOARD_NODE",
    }
}

fn usual_names(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => &["python3", "py -3", "python"],
        Language::Cpp => &["c++", "g++", "clang++"],
        Language::Java => &["javac"],
        Language::JavaScript => &["node", "nodejs"],
    }
}

/// Python is asked for its own path, since a version manager's stand-in can take longer to start
/// than a board does to solve.
fn test_arguments(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => &["-c", "import sys; print(sys.executable)"],
        Language::Cpp | Language::Java | Language::JavaScript => &["--version"],
    }
}
