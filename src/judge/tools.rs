//! Finds the interpreters and the compilers on this computer.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::process;
use crate::error::Error;
use crate::puzzle::{Halt, Progress};
use crate::text::t;

/// How long a tool may take to answer, or to compile.
pub const TIME_FOR_A_TOOL: Duration = Duration::from_secs(120);

/// The paths that were typed in the window, by each tool's `variable`.
pub type ToolPaths = BTreeMap<String, String>;

pub struct Toolchain {
    pub language: &'static str,
    /// The environment variable that points at it.
    pub variable: &'static str,
    /// Each is a command, with any arguments.
    pub usual_names: &'static [&'static str],
    /// Arguments with which it only has to succeed.
    test: &'static [&'static str],
}

/// It is asked for its own path, since a version manager's stand-in can take longer to start than a
/// board does to solve.
pub const PYTHON: Toolchain = Toolchain {
    language: "Python",
    variable: "PATHBOARD_PYTHON",
    usual_names: &["python3", "py -3", "python"],
    test: &["-c", "import sys; print(sys.executable)"],
};
pub const CPP: Toolchain = Toolchain {
    language: "C++",
    variable: "PATHBOARD_CXX",
    usual_names: &["c++", "g++", "clang++"],
    test: &["--version"],
};
/// Java 8 knows no `--version`.
pub const JAVA: Toolchain = Toolchain {
    language: "Java",
    variable: "PATHBOARD_JAVAC",
    usual_names: &["javac"],
    test: &["-version"],
};
pub const NODE: Toolchain = Toolchain {
    language: "JavaScript",
    variable: "PATHBOARD_NODE",
    usual_names: &["node", "nodejs"],
    test: &["--version"],
};
pub const TYPESCRIPT: Toolchain = Toolchain {
    language: "TypeScript",
    variable: "PATHBOARD_TSC",
    usual_names: &["tsc", "tsc.cmd"],
    test: &["--version"],
};
pub const GO: Toolchain = Toolchain {
    language: "Go",
    variable: "PATHBOARD_GO",
    usual_names: &["go"],
    test: &["version"],
};

pub const TOOLCHAINS: [&Toolchain; 6] = [&PYTHON, &CPP, &JAVA, &NODE, &TYPESCRIPT, &GO];

impl Toolchain {
    /// The words that start it. It is found by running it, since on Windows `python3` is often a
    /// stub that only fails.
    pub fn find(&self, paths: &ToolPaths, progress: &Progress) -> Result<Vec<OsString>, Halt> {
        let mut tried = Vec::new();
        for tool in self.candidates(paths) {
            tried.push(tool[0].to_string_lossy().into_owned());
            let finished = match process::run(
                process::command(&tool, self.test),
                TIME_FOR_A_TOOL,
                None,
                progress,
            ) {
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
        Err(Error::new(t!(
            "error-no-toolchain",
            language = self.language,
            tried = tried.join(", "),
            setting = self.variable
        ))
        .into())
    }

    /// The one that the user has chosen, or else the usual ones. Each is a list of words.
    fn candidates(&self, paths: &ToolPaths) -> Vec<Vec<OsString>> {
        let typed = paths
            .get(self.variable)
            .map(|path| OsString::from(path.trim().trim_matches('"')));
        let chosen = [typed, std::env::var_os(self.variable)]
            .into_iter()
            .flatten()
            .find(|path| !path.is_empty());
        let Some(chosen) = chosen else {
            return self
                .usual_names
                .iter()
                .map(|name| name.split(' ').map(OsString::from).collect())
                .collect();
        };
        // It is to be run in another folder.
        if Path::new(&chosen).components().count() > 1
            && let Ok(absolute) = std::path::absolute(&chosen)
        {
            return vec![vec![absolute.into()]];
        }
        vec![vec![chosen]]
    }
}
