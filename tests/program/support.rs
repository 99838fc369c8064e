//! Runs the program in a folder of its own, and collects what it prints.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run in. Its name has a space in it, and it holds the program's temporary folder too.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::with_prefix("my folder ").unwrap());
        fs::create_dir(folder.path("temporary")).unwrap();
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pathboard"));
        command
            .args(arguments)
            .current_dir(&self.0)
            .stdin(Stdio::null())
            .env("PATHBOARD_LANG", "en")
            .env("TMPDIR", self.path("temporary"));
        command
    }

    /// Runs the program with the words of the line as its arguments.
    pub fn run(&self, line: &str) -> Outcome {
        let arguments: Vec<&str> = line.split_whitespace().collect();
        finish(&mut self.command(&arguments))
    }

    pub fn assert_no_temporary_files(&self) {
        assert_eq!(self.path("temporary").read_dir().unwrap().count(), 0);
    }
}

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(json) => json,
            Err(_) => panic!("{}{}", self.stdout, self.stderr),
        }
    }
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The source code of a right solution.
pub fn submission(name: &str) -> String {
    fs::read_to_string(format!("tests/submissions/{name}")).unwrap()
}

/// Whether submissions with this ending can be run here. If not, the test is skipped, except in CI.
pub fn has_toolchain(ending: &str) -> bool {
    // Asking starts a compiler, so it is done once.
    static ANSWERS: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    let ask = || {
        let folder = Folder::new();
        folder.write(&format!("probe.{ending}"), "(");
        folder
            .run(&format!("check race-track probe.{ending}"))
            .stderr
    };
    let message = ANSWERS
        .lock()
        .unwrap()
        .entry(ending.to_owned())
        .or_insert_with(ask)
        .clone();
    if !message.contains("was not found (tried") {
        return true;
    }
    skip(&format!(".{ending}"), &message);
    false
}

/// As `has_toolchain`, and whether this system can confine them, which a class needs.
pub fn can_confine(ending: &str) -> bool {
    let message = Folder::new().run("check race-track a b").stderr;
    if message.contains("--unconfined") {
        skip("the sandbox", &message);
        return false;
    }
    has_toolchain(ending)
}

fn skip(what: &str, message: &str) {
    let may_skip = std::env::var_os("PATHBOARD_SKIP_NOTHING").is_none();
    assert!(may_skip, "{message}");

    let thread = std::thread::current();
    let test = thread.name().unwrap_or_default();
    // Not `eprintln!`, whose output is hidden when a test passes.
    let mut stderr = io::stderr().lock();
    write!(stderr, "\nSKIPPED {what} in {test}: {message}").unwrap();
}
