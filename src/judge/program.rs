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

use tempfile::TempDir;

use super::build::build;
use super::language::Language;
use super::process::{self, Finished};
use super::reply::{Reply, printed};
use super::shutdown::Busy;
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
    Source(Language, String),
    /// Started once for each board, with no shell. It has at least one word.
    Command(Vec<OsString>),
}

/// What came of one process.
pub struct Run {
    /// They end with the first board that it did not get past.
    pub replies: Vec<Reply>,
    pub printed: String,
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
        let busy = Busy::begin();
        let folder = tempfile::Builder::new()
            .prefix("pathboard-")
            .tempdir()
            .map_err(|error| io_error(&error, &std::env::temp_dir()))?;
        let words = match submission {
            Submission::Source(language, source) => {
                build(*language, source, kind, folder.path(), progress)?
            }
            Submission::Command(words) => words.clone(),
        };
        Ok(Self {
            words,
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
        let stdin = self
            .prepare_files(boards)
            .map_err(|error| io_error(&error, &self.path(BOARDS_FILE)))?;
        let finished = self.run_process(stdin, progress)?;
        let replies = if self.has_harness {
            self.replies_of_harness(boards.len(), &finished)?
        } else {
            vec![reply_of_command(&finished)]
        };
        Ok(Run {
            replies,
            printed: printed(&finished),
        })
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
        let mut command = process::command(&self.words, &[]);
        command.stdin(stdin);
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

    fn replies_of_harness(
        &self,
        board_count: usize,
        finished: &Finished,
    ) -> Result<Vec<Reply>, Error> {
        let bytes = fs::read(self.path(ANSWERS_FILE)).unwrap_or_default();
        let written = String::from_utf8_lossy(&bytes);
        let failure = Reply::of_failure(finished);
        // The harness writes a first line once the submission has loaded.
        if written.is_empty()
            && let Reply::Crash(message) = failure
        {
            return Err(Error::new(t!("error-compile", messages = message)));
        }
        let answers = written.lines().skip(1).take(board_count);
        let mut replies: Vec<Reply> = answers.map(Reply::read).collect();
        if replies.len() < board_count {
            replies.push(failure);
        }
        Ok(replies)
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
