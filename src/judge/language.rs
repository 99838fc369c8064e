//! The languages that a submission may be in: telling them apart, finding their tools, and building.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::process::{self, Finished};
use crate::disk;
use crate::error::{Error, io_error};
use crate::kinds::KindId;
use crate::puzzle::{Halt, Progress, Signature};
use crate::text::t;

const BUILD_PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Cpp,
    Java,
    JavaScript,
}

/// Tells the kind from the function's name or, where kinds share a name, from its parameters.
pub fn kind_of(source: &str) -> Option<KindId> {
    let mut sharing_a_name = Vec::new();
    for &kind in KindId::ALL {
        let function = kind.info().signature.function;
        let namesakes = KindId::ALL
            .iter()
            .filter(|other| other.info().signature.function == function);
        if namesakes.count() > 1 {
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

/// What stands in the first brackets that follow the function's name, less Python's `self`.
fn parameters_of(function: &str, source: &str) -> Option<String> {
    for (at, _) in source.match_indices(function) {
        // JavaScript may have `name = function (` or `name = (`.
        let rest = source[at + function.len()..]
            .trim_start()
            .trim_start_matches('=');
        let rest = rest
            .trim_start()
            .trim_start_matches("function")
            .trim_start();
        if let Some(inside) = rest.strip_prefix('(') {
            let list = inside.split(')').next()?;
            return Some(list.replace("self,", ""));
        }
    }
    None
}

impl Language {
    pub fn name(self) -> &'static str {
        ["Python", "C++", "Java", "JavaScript"][self as usize]
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn of_source(source: &str) -> Option<Self> {
        let has_any = |marks: &[&str]| marks.iter().any(|mark| source.contains(mark));
        let is_defined =
            |kind: &KindId| source.contains(&format!("def {}", kind.info().signature.function));
        if KindId::ALL.iter().any(is_defined) {
            Some(Self::Python)
        } else if has_any(&["#include", "vector<"]) {
            Some(Self::Cpp)
        } else if has_any(&["int[][]", "int [][]", "import java"]) {
            Some(Self::Java)
        } else if has_any(&["function", "=>", "const ", "let "]) {
            Some(Self::JavaScript)
        } else {
            None
        }
    }

    /// The setting that points at its tool, and the usual names of that tool.
    fn tool(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Python => ("PATHBOARD_PYTHON", &["python3", "py -3", "python"]),
            Self::Cpp => ("PATHBOARD_CXX", &["c++", "g++", "clang++"]),
            Self::Java => ("PATHBOARD_JAVAC", &["javac"]),
            Self::JavaScript => ("PATHBOARD_NODE", &["node", "nodejs"]),
        }
    }

    /// Finds the tool by running it, since on Windows `python3` is often a stub that only fails.
    pub fn find_tool(self, progress: &Progress) -> Result<Vec<OsString>, Halt> {
        let (setting, names) = self.tool();
        let usual = names
            .iter()
            .map(|name| name.split(' ').map(OsString::from).collect());
        let set = std::env::var_os(setting).filter(|path| !path.is_empty());
        let candidates: Vec<Vec<OsString>> =
            set.map_or_else(|| usual.collect(), |path| vec![vec![path]]);
        // Python is asked for its own path, since a version manager's stand-in can take longer than a board does.
        let question: &[&str] = if self == Self::Python {
            &["-c", "import sys; print(sys.executable)"]
        } else {
            &["--version"]
        };
        for tool in &candidates {
            let probe = process::run(command(tool, question), BUILD_PATIENCE, || 0, progress)?;
            if let Some(probe) = probe.ok().filter(Finished::has_succeeded) {
                let own_path = Path::new(probe.stdout.trim());
                return Ok(if own_path.is_file() {
                    vec![own_path.into()]
                } else {
                    tool.clone()
                });
            }
        }
        let tried = candidates
            .iter()
            .map(|tool| tool[0].to_string_lossy())
            .collect::<Vec<_>>()
            .join(", ");
        Err(Error::new(t!(
            "error-no-toolchain",
            language = self.name(),
            tried = tried,
            setting = setting
        ))
        .into())
    }

    /// Builds the submission and its harness in `folder`. Returns the command that runs them there, which
    /// still needs the path of the answers file.
    pub fn build(
        self,
        source: &str,
        kind: KindId,
        folder: &Path,
        progress: &Progress,
    ) -> Result<Vec<OsString>, Halt> {
        let tool = self.find_tool(progress)?;
        let Signature {
            function,
            takes_size,
            ..
        } = kind.info().signature;
        let write = |name: &str, text: &str| {
            let path = folder.join(name);
            path.parent()
                .map_or(Ok(()), std::fs::create_dir_all)
                .map_err(|error| io_error(&error, &path))?;
            disk::write(&path, text.as_bytes())
        };
        let compile = |arguments: &[&str]| -> Result<(), Halt> {
            let mut compiler = command(&tool, arguments);
            // The compiler's own temporary files go when the folder does.
            compiler.current_dir(folder).env("TMPDIR", folder);
            let built = process::run(compiler, BUILD_PATIENCE, || 0, progress)?
                .map_err(|error| io_error(&error, Path::new(&tool[0])))?;
            if built.has_succeeded() {
                Ok(())
            } else {
                Err(Error::new(t!("error-compile", messages = built.stderr.trim())).into())
            }
        };
        let file = [
            "solution.py",
            "solution.cpp",
            "Solution.java",
            "solution.js",
        ][self as usize];
        let (program, arguments): (Vec<OsString>, &[&str]) = match self {
            Self::Python => {
                write(file, source).and(write(
                    "harness.py",
                    include_str!("../../assets/judge/harness.py"),
                ))?;
                (tool, &["-X", "utf8", "-B", "harness.py"])
            }
            Self::JavaScript => {
                write(file, source).and(write(
                    "harness.js",
                    include_str!("../../assets/judge/harness.js"),
                ))?;
                (
                    tool,
                    &[
                        "--max-old-space-size=768",
                        "--stack-size=4000",
                        "harness.js",
                    ],
                )
            }
            Self::Java => {
                write(file, &java_unit(source)).and(write(
                    "PathboardHarness.java",
                    include_str!("../../assets/judge/PathboardHarness.java"),
                ))?;
                write(
                    "javafx/util/Pair.java",
                    include_str!("../../assets/judge/Pair.java"),
                )?;
                compile(&[
                    "-encoding",
                    "UTF-8",
                    "-nowarn",
                    "-Xmaxerrs",
                    "8",
                    "-d",
                    ".",
                    file,
                    "PathboardHarness.java",
                    "javafx/util/Pair.java",
                ])?;
                let java = Path::new(&tool[0]).with_file_name("java").into();
                (
                    vec![java],
                    &[
                        "-Xmx768m",
                        "-Xss256m",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        ".",
                        "PathboardHarness",
                    ],
                )
            }
            Self::Cpp => {
                write(
                    "bits/stdc++.h",
                    include_str!("../../assets/judge/bits/stdc++.h"),
                )?;
                write(file, source).and(write("unit.cpp", &cpp_unit(source, kind)))?;
                write(
                    "harness.cpp",
                    include_str!("../../assets/judge/harness.cpp"),
                )?;
                compile(&[
                    "-O2",
                    "-std=c++20",
                    "-w",
                    "-fmax-errors=3",
                    "-idirafter",
                    ".",
                    "-o",
                    "program.exe",
                    "unit.cpp",
                    "harness.cpp",
                ])?;
                (vec![folder.join("program.exe").into()], &[])
            }
        };
        let for_harness = [file, function, if takes_size { "1" } else { "0" }];
        Ok(program
            .into_iter()
            .chain(arguments.iter().chain(&for_harness).map(OsString::from))
            .collect())
    }
}

pub fn command(words: &[OsString], more: &[&str]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).args(more).stdin(Stdio::null());
    command
}

/// LeetCode's imports go on the first line, so that the user's line numbers hold. A package line is blanked, and
/// no class is public, since the file can be named for only one.
fn java_unit(source: &str) -> String {
    let lines = source
        .lines()
        .map(|line| match line.strip_prefix("public ") {
            Some(class) if class.starts_with("class ") => class,
            _ if line.trim_start().starts_with("package ") => "",
            _ => line,
        });
    let imports = [
        "java.util",
        "java.util.function",
        "java.util.stream",
        "java.math",
        "javafx.util",
    ]
    .map(|package| format!("import {package}.*; "))
    .concat();
    imports + &lines.collect::<Vec<_>>().join("\n")
}

/// LeetCode includes everything unasked. Programmers does not, and its solutions may have globals named `map` or `y1`.
fn cpp_unit(source: &str, kind: KindId) -> String {
    let Signature {
        function,
        takes_size,
        includes_everything,
        ..
    } = kind.info().signature;
    let prelude = if includes_everything || !source.contains("#include") {
        "#include <bits/stdc++.h>\nusing namespace std;\n"
    } else {
        ""
    };
    let object = if source.contains("class Solution") || source.contains("struct Solution") {
        "(new Solution())->"
    } else {
        ""
    };
    let size = if takes_size {
        "pathboard_m, pathboard_n, "
    } else {
        ""
    };
    format!(
        "{prelude}#include <vector>\n#define main pathboard_main\n#include \"solution.cpp\"\n#undef int\n\
         long long pathboard_call(int pathboard_m, int pathboard_n, std::vector<std::vector<int>>& pathboard_board) {{\n\
         return {object}{function}({size}pathboard_board);\n}}\n"
    )
}
