//! The `pathboard` program, run as people and scripts run it.

mod check;
mod commands;
mod manual;
mod misbehaving;
mod released;
mod seeds;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run in. Its name has a space in it, and it holds the program's temporary folder too.
struct Desk(TempDir);

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Outcome {
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::with_prefix("my desk ").unwrap());
        std::fs::create_dir(desk.path("temporary")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pathboard"));
        command
            .args(arguments)
            .current_dir(&self.0)
            .stdin(Stdio::null());
        command
            .env("PATHBOARD_LANG", "en")
            .env("TMPDIR", self.path("temporary"));
        command
    }

    fn run(&self, line: &str) -> Outcome {
        finish(&mut self.command(&line.split_whitespace().collect::<Vec<_>>()))
    }
}

fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome {
        status: output.status.code().unwrap(),
        stdout,
        stderr,
    }
}

/// Whether submissions with this ending can be run here. If not, the test is skipped, except in CI.
fn has_toolchain(ending: &str) -> bool {
    let desk = Desk::new();
    desk.write(&format!("probe.{ending}"), "(");
    let message = desk.run(&format!("check race-track probe.{ending}")).stderr;
    let is_missing = message.contains("was not found (tried");
    assert!(
        !is_missing || std::env::var_os("PATHBOARD_SKIP_NOTHING").is_none(),
        "{message}"
    );
    if is_missing {
        // Not `eprintln!`, whose output is hidden when a test passes.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        write!(
            std::io::stderr().lock(),
            "\nSKIPPED .{ending} in {test}: {message}"
        )
        .unwrap();
    }
    !is_missing
}
