//! Finds the interpreters and the compilers on this computer.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::install_paths::{find_program, installation_of, search_path};
use super::process::run::{self, FinishedProcess, ProcessLimits};
use crate::error::Error;
use crate::progress::{Progress, WorkError};
use crate::text::t;

/// How long a tool may take to answer, or to compile.
pub const TOOL_TIME_LIMIT: Duration = Duration::from_secs(120);

/// The paths that were typed in the window, by each tool's `variable`.
pub type ToolPaths = BTreeMap<String, String>;

pub struct Toolchain {
    pub language: &'static str,
    /// The environment variable that points at it.
    pub variable: &'static str,
    /// Each is a command, with any arguments.
    pub usual_names: &'static [&'static str],
    /// Arguments with which it has to succeed.
    pub(super) test: &'static [&'static str],
    /// Reads the output of `test` for its real path, and then any other folders that it reads. A version
    /// manager's stand-in is slow to start, and would need far more of the home folder.
    own_paths: fn(&FinishedProcess) -> Vec<PathBuf>,
}

/// A toolchain as it is installed here.
pub struct InstalledTool {
    pub toolchain: &'static Toolchain,
    /// The words that start it.
    pub words: Vec<OsString>,
    /// All that it may need to read, besides the system's own folders.
    pub paths: Vec<PathBuf>,
    /// A `PATH` with its own folder first.
    pub search_path: OsString,
}

pub const PYTHON: Toolchain = Toolchain {
    language: "Python",
    variable: "PATHBOARD_PYTHON",
    usual_names: &["python3", "py -3", "python"],
    test: &[
        "-X",
        "utf8",
        "-c",
        "import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep=chr(10))",
    ],
    own_paths: printed_paths,
};
pub const CPP: Toolchain = Toolchain {
    language: "C++",
    variable: "PATHBOARD_CXX",
    usual_names: &["c++", "g++", "clang++"],
    test: &["--version"],
    own_paths: |_| Vec::new(),
};
/// Java 8 knows no `--version`, and its home is the `jre` inside the JDK.
pub const JAVA: Toolchain = Toolchain {
    language: "Java",
    variable: "PATHBOARD_JAVAC",
    usual_names: &["javac"],
    test: &[
        "-J-XshowSettings:properties",
        "-J-XX:-UsePerfData",
        "-version",
    ],
    own_paths: |finished| {
        let mut lines = finished.stderr_start.lines();
        let home = lines.find_map(|line| line.trim().strip_prefix("java.home = "));
        Vec::from_iter(home.map(|home| Path::new(home.trim_end_matches("jre")).join("bin/javac")))
    },
};
pub const NODE: Toolchain = Toolchain {
    language: "JavaScript",
    variable: "PATHBOARD_NODE",
    usual_names: &["node", "nodejs"],
    test: &["-p", "process.execPath"],
    own_paths: printed_paths,
};
pub const TYPESCRIPT: Toolchain = Toolchain {
    language: "TypeScript",
    variable: "PATHBOARD_TSC",
    usual_names: &["tsc", "tsc.cmd"],
    test: &["--version"],
    own_paths: |_| Vec::new(),
};
pub const GO: Toolchain = Toolchain {
    language: "Go",
    variable: "PATHBOARD_GO",
    usual_names: &["go"],
    test: &["env", "GOROOT"],
    own_paths: |finished| vec![Path::new(finished.stdout.trim()).join("bin/go")],
};

#[cfg(feature = "gui")]
pub const TOOLCHAINS: [&Toolchain; 6] = [&PYTHON, &CPP, &JAVA, &NODE, &TYPESCRIPT, &GO];

fn printed_paths(finished: &FinishedProcess) -> Vec<PathBuf> {
    let paths = finished.stdout.lines().map(PathBuf::from);
    paths.filter(|path| path.is_absolute()).collect()
}

impl Toolchain {
    /// It is found by running it, since on Windows `python3` is often a stub that only fails.
    pub fn find(
        &'static self,
        paths: &ToolPaths,
        progress: &Progress,
    ) -> Result<InstalledTool, WorkError> {
        let mut tried = Vec::new();
        for mut words in self.candidates(paths) {
            tried.push(words[0].to_string_lossy().into_owned());
            let Some(found) = find_program(Path::new(&words[0])) else {
                continue;
            };
            words[0] = found.clone().into();
            let mut command = run::command(&words, self.test);
            // Go would download the version that a `go.mod` in the current folder asks for.
            command
                .env("PATH", search_path(&found))
                .env("GOTOOLCHAIN", "local");
            let finished =
                match run::run(command, &ProcessLimits::of_time(TOOL_TIME_LIMIT), progress) {
                    Ok(finished) if finished.has_succeeded() => finished,
                    Ok(_) | Err(WorkError::Failed(_)) => continue,
                    Err(WorkError::Cancelled) => return Err(WorkError::Cancelled),
                };
            let mut paths = (self.own_paths)(&finished);
            if let Some(own) = paths.first().and_then(|path| find_program(path)) {
                words = vec![own.into()];
            }
            let program = PathBuf::from(&words[0]);
            for path in [&found, &program] {
                paths.push(installation_of(path));
                paths.extend(path.canonicalize().map(|real| installation_of(&real)));
            }
            return Ok(InstalledTool {
                toolchain: self,
                words,
                paths,
                search_path: search_path(&program),
            });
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
        if let Some(chosen) = chosen {
            return vec![vec![chosen]];
        }
        let words_of = |name: &&str| name.split(' ').map(OsString::from).collect();
        self.usual_names.iter().map(words_of).collect()
    }
}
