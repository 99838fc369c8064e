//! The solutions of a whole class, checked one after another.

use std::path::PathBuf;
use std::sync::Arc;

use super::code::read_code;
use crate::editor::jobs::{Job, Workers};
use crate::error::{Error, Result};
use crate::grid::Revision;
use crate::host::{CheckOn, Host, files_in};
use crate::judge::{self, Code, Language, Report, Submission, ToolPaths};
use crate::text::t;

#[derive(Default)]
pub struct ClassCheck {
    pub rows: Vec<ClassRow>,
    /// The row whose code and verdict are on show.
    pub chosen: Option<usize>,
    /// Nothing is run until that is asked for.
    is_running: bool,
    reading: Job<Revision, Vec<ClassRow>>,
    checking: Job<usize, Report>,
}

pub struct ClassRow {
    pub path: PathBuf,
    pub code: Result<Code>,
    /// An error says why it could not be run.
    pub outcome: Option<Result<Report>>,
}

impl ClassCheck {
    /// Files, or folders of them.
    pub fn of(host: Arc<dyn Host>, paths: Vec<PathBuf>) -> Self {
        let mut class = Self::default();
        class.reading.want(Revision::fresh(), move |progress| {
            let mut rows = Vec::new();
            for path in paths
                .iter()
                .flat_map(|path| files_in(&*host, path))
                .filter(|path| Language::of_path(path).is_some())
            {
                progress.check()?;
                let code = host
                    .read(&path)
                    .and_then(|bytes| read_code(&bytes, Some(&path)));
                rows.push(ClassRow {
                    path,
                    code,
                    outcome: None,
                });
            }
            if rows.is_empty() {
                return Err(Error::new(t!("error-no-sources")).in_file(&paths[0]).into());
            }
            Ok(rows)
        });
        class
    }

    pub fn run(&mut self) {
        self.is_running = true;
    }

    pub fn cancel(&mut self) {
        self.is_running = false;
        self.checking.cancel();
    }

    pub fn is_done(&self) -> bool {
        self.rows.iter().all(|row| row.outcome.is_some())
    }

    pub fn progress(&self) -> Option<f32> {
        if !self.is_running {
            return None;
        }
        let done = self.rows.iter().filter(|row| row.outcome.is_some()).count() as f32;
        Some((done + self.checking.progress().unwrap_or(0.0)) / self.rows.len() as f32)
    }

    /// An error says that there was nothing to read.
    pub fn update(&mut self, tool_paths: &ToolPaths, workers: &mut Workers) -> Result<()> {
        self.reading.poll(workers);
        if let Some((_, rows)) = self.reading.take() {
            self.rows = rows?;
        }
        self.checking.poll(workers);
        if let Some((index, outcome)) = self.checking.take() {
            self.rows[index].outcome = Some(outcome);
        }
        let next = self.rows.iter().position(|row| row.outcome.is_none());
        self.is_running &= next.is_some();
        if self.is_running
            && let Some(index) = next
            && !self.checking.is_wanted(&index)
        {
            let code = self.rows[index].code.clone();
            let tool_paths = tool_paths.clone();
            let host = workers.host.clone();
            self.checking.want(index, move |progress| {
                let code = Code {
                    tool_paths,
                    ..code?
                };
                let kind = judge::kind_of(&code.text)
                    .ok_or_else(|| Error::new(t!("check-not-detected")))?;
                host.check(&Submission::Source(code), &CheckOn::Trials(kind), progress)
            });
            self.checking.poll(workers);
            workers.is_busy = true;
        }
        Ok(())
    }
}
