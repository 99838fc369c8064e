//! A submission that is ready to run, and what it does with boards.
//!
//! The boards arrive on standard input. Source code runs inside a harness, which writes an answer
//! a line to a file, so that the submission may print what it likes. Any other command gets one
//! board, and the last line that it prints is its answer.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::advice::Advice;
use super::build::{self, Built, build};
use super::folder::Folder;
use super::process::{self, Finished};
use super::reply::{Reply, printed};
use super::shutdown::Busy;
use super::source::Code;
use crate::disk;
use crate::error::{Error, io_error};
use crate::format::{Form, Puzzle};
use crate::kinds::{Board, KindId};
use crate::puzzle::{Halt, Progress};
use crate::text::t;

pub const TIME_FOR_A_BOARD: Duration = Duration::from_secs(5);

const BOARDS_FILE: &str = "boards.txt";
const ANSWERS_FILE: &str = "answers.txt";

#[derive(Clone, Debug)]
pub enum Submission {
    Source(Code),
    /// Started once for each board, with no shell. It has at least one word.
    Command(Vec<OsString>),
}

/// What came of one process.
pub struct Run {
    /// They end with the first board that it did not get past.
    pub replies: Vec<Reply>,
    pub printed: String,
    pub advice: Vec<Advice>,
}

pub struct Program {
    built: Built,
    has_harness: bool,
    // Dropped in this order, so that the folder has gone before the program may end.
    folder: Folder,
    _busy: Busy,
}

impl Program {
    pub fn prepare(
        submission: &Submission,
        kind: KindId,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let busy = Busy::begin();
        let folder = Folder::new().map_err(|error| io_error(&error, &std::env::temp_dir()))?;
        let built = match submission {
            Submission::Source(code) => build(code, kind, folder.path(), progress)?,
            Submission::Command(words) => Built {
                words: words.clone(),
                ..Built::default()
            },
        };
        Ok(Self {
            built,
            has_harness: matches!(submission, Submission::Source(..)),
            folder,
            _busy: busy,
        })
    }

    /// Whether one process can take many boards.
    pub fn takes_batches(&self) -> bool {
        self.has_harness
    }

    /// Gives the boards to one process.
    pub fn run(&self, boards: &[Board], progress: &Progress) -> Result<Run, Halt> {
        let (finished, written) = self.run_raw(boards, progress)?;
        let mut advice = self.built.advice.clone();
        let mut lines = written.lines();
        advice.extend(Advice::from_harness(lines.next().unwrap_or_default()));
        let mut replies: Vec<Reply> = lines.take(boards.len()).map(Reply::read).collect();
        if !self.has_harness {
            replies.push(reply_of_command(&finished));
        } else if replies.len() < boards.len() {
            replies.push(Reply::of_failure(&finished));
        }
        Ok(Run {
            replies,
            printed: printed(&finished),
            advice,
        })
    }

    /// From now on a Python submission's harness writes a recording in place of its answers.
    pub fn record_instead(&mut self) {
        build::record_instead(&mut self.built.words);
    }

    /// Returns how the process ended, and all that its harness wrote.
    pub fn run_raw(
        &self,
        boards: &[Board],
        progress: &Progress,
    ) -> Result<(Finished, String), Halt> {
        let stdin = self
            .prepare_files(boards)
            .map_err(|error| io_error(&error, &self.path(BOARDS_FILE)))?;
        let finished = self.run_process(stdin, progress)?;
        let bytes = disk::read(&self.path(ANSWERS_FILE)).unwrap_or_default();
        // The harness writes a first line once the submission has loaded.
        if self.has_harness
            && bytes.is_empty()
            && let Reply::Crash(message) = Reply::of_failure(&finished)
        {
            return Err(Error::new(t!("error-compile", messages = message)).into());
        }
        Ok((finished, String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// Writes the boards and clears the last run's answers. Returns the boards, open for reading.
    fn prepare_files(&self, boards: &[Board]) -> io::Result<File> {
        let mut text = String::new();
        for board in boards {
            text += &Form::Text.write(&Puzzle::new(board.clone()));
        }
        fs::write(self.path(BOARDS_FILE), text)?;
        fs::write(self.path(ANSWERS_FILE), "")?;
        File::open(self.path(BOARDS_FILE))
    }

    fn run_process(&self, stdin: File, progress: &Progress) -> Result<Finished, Halt> {
        let mut command = process::command(&self.built.words, &[]);
        command.stdin(stdin).envs(self.built.environment.clone());
        if self.has_harness {
            command.arg(ANSWERS_FILE).current_dir(self.folder.path());
        }
        let answers = self.path(ANSWERS_FILE);
        match process::run(command, TIME_FOR_A_BOARD, Some(&answers), progress) {
            Err(Halt::Failed(cause)) => {
                let sentence = t!("error-cannot-start", cause = cause.to_string());
                Err(Error::new(sentence).into())
            }
            outcome => outcome,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn reply_of_command(finished: &Finished) -> Reply {
    if !finished.has_succeeded() {
        return Reply::of_failure(finished);
    }
    let last_line = finished.stdout.trim_end().lines().last();
    Reply::read(last_line.unwrap_or_default())
}
