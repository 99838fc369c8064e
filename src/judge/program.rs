//! A submission that is ready to run, and what it does with boards.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::language::{Language, command};
use super::process::{self, Busy, Ending, Finished};
use crate::error::{Error, io_error};
use crate::format::{Form, Puzzle};
use crate::kinds::{Board, KindId};
use crate::puzzle::{Halt, Progress};
use crate::text::{excerpt, t};

/// For each board.
pub const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub enum Submission {
    Source(Language, String),
    /// Started once for each board, with no shell. It has at least one word.
    Command(Vec<OsString>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    /// What it gave in place of a whole number.
    Other(String),
    /// With its message.
    Crash(String),
    TooMuchOutput,
    TooMuchMemory,
    Timeout,
}

impl Reply {
    fn read(line: &str) -> Self {
        let whole = line.trim().strip_suffix(".0").unwrap_or(line.trim());
        whole
            .parse()
            .map_or_else(|_| Self::Other(excerpt(line.trim())), Self::Number)
    }

    fn of_failure(finished: &Finished) -> Self {
        match finished.ending {
            Ending::TimedOut => Self::Timeout,
            Ending::TooMuchOutput => Self::TooMuchOutput,
            Ending::TooMuchMemory => Self::TooMuchMemory,
            Ending::Exited(_)
                if ["OutOfMemoryError", "heap out of memory"]
                    .iter()
                    .any(|sign| finished.stderr.contains(sign)) =>
            {
                Self::TooMuchMemory
            }
            Ending::Exited(status) if status.success() && !finished.stderr.trim().is_empty() => {
                Self::Crash(last_lines(&finished.stderr))
            }
            Ending::Exited(status) => {
                Self::Crash(last_lines(&format!("{}\n{status}", finished.stderr.trim())))
            }
        }
    }
}

pub fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.trim().lines().collect();
    lines[lines.len().saturating_sub(16)..].join("\n")
}

/// The end of both streams, for debugging.
fn printed(finished: &Finished) -> String {
    [last_lines(&finished.stdout), last_lines(&finished.stderr)]
        .join("\n")
        .trim()
        .to_owned()
}

pub struct Program {
    words: Vec<OsString>,
    has_harness: bool,
    // Dropped in this order, so that the folder has gone before the program may end.
    folder: TempDir,
    _busy: Busy,
}

impl Program {
    pub fn prepare(
        submission: &Submission,
        kind: KindId,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let _busy = Busy::begin();
        let folder = tempfile::Builder::new()
            .prefix("pathboard-")
            .tempdir()
            .map_err(|error| io_error(&error, &std::env::temp_dir()))?;
        let (words, has_harness) = match submission {
            Submission::Source(language, source) => {
                (language.build(source, kind, folder.path(), progress)?, true)
            }
            Submission::Command(words) => (words.clone(), false),
        };
        Ok(Self {
            words,
            has_harness,
            folder,
            _busy,
        })
    }

    /// Whether one process can take many boards.
    pub fn takes_batches(&self) -> bool {
        self.has_harness
    }

    /// Starts one process. Returns its replies, which end with the first board that it does not get past,
    /// and what it printed.
    pub fn run(&self, boards: &[Board], progress: &Progress) -> Result<(Vec<Reply>, String), Halt> {
        let (input, answers) = (
            self.folder.path().join("boards.txt"),
            self.folder.path().join("answers.txt"),
        );
        let text: String = boards
            .iter()
            .map(|board| Form::Text.write(&Puzzle::new(board.clone())))
            .collect();
        let stdin = fs::write(&input, text)
            .and(fs::write(&answers, ""))
            .and(File::open(&input))
            .map_err(|error| io_error(&error, &input))?;
        let mut child = command(&self.words, &[]);
        child.stdin(stdin);
        if self.has_harness {
            child.arg("answers.txt").current_dir(self.folder.path());
        }
        let headway = || fs::metadata(&answers).map_or(0, |about| about.len());
        let finished = process::run(child, PATIENCE, headway, progress)?.map_err(|error| {
            Error::new(t!(
                "error-cannot-start",
                cause = io_error(&error, Path::new(&self.words[0])).to_string()
            ))
        })?;

        if !self.has_harness {
            let last_line = finished
                .stdout
                .trim_end()
                .lines()
                .last()
                .unwrap_or_default();
            return Ok((
                vec![if finished.has_succeeded() {
                    Reply::read(last_line)
                } else {
                    Reply::of_failure(&finished)
                }],
                printed(&finished),
            ));
        }
        let written = String::from_utf8_lossy(&fs::read(&answers).unwrap_or_default()).into_owned();
        let mut replies: Vec<Reply> = written
            .lines()
            .skip(1)
            .take(boards.len())
            .map(Reply::read)
            .collect();
        match Reply::of_failure(&finished) {
            // The harness writes a first line once the submission has loaded.
            Reply::Crash(message) if written.is_empty() => {
                return Err(Error::new(t!("error-compile", messages = message)).into());
            }
            failure => replies.extend((replies.len() < boards.len()).then_some(failure)),
        }
        Ok((replies, printed(&finished)))
    }
}
