//! What a submission gives for one board: an answer, or the way in which it broke down.

use serde_json::{Value, json};

use super::languages;
use super::process::run::{FinishedProcess, ProcessEnding, Resource};
use crate::text::excerpt;

/// So many lines at the end of a stream are shown.
const LINES_SHOWN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgramReply {
    Number(i64),
    /// What it gave in place of a whole number.
    Other(String),
    /// With its message.
    Crash(String),
    Exceeded(Resource),
    Timeout,
}

impl ProgramReply {
    /// Reads one answer. `900.0` counts as `900`.
    pub fn read(line: &str) -> Self {
        let line = line.trim();
        let whole = line.strip_suffix(".0").unwrap_or(line);
        match whole.parse() {
            Ok(number) => Self::Number(number),
            Err(_) => Self::Other(excerpt(line)),
        }
    }

    /// Whether it returned something, right or not.
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Other(_))
    }

    pub fn has_hit_a_limit(&self) -> bool {
        matches!(self, Self::Timeout | Self::Exceeded(_))
    }

    /// What it returned, or null.
    pub fn json(&self) -> Value {
        match self {
            Self::Number(number) => json!(number),
            Self::Other(text) => json!(text),
            _ => Value::Null,
        }
    }

    /// The reply for a board that the process did not answer.
    pub fn of_failure(finished: &FinishedProcess) -> Self {
        let status = match finished.ending {
            ProcessEnding::TimedOut => return Self::Timeout,
            ProcessEnding::Exceeded(resource) => return Self::Exceeded(resource),
            ProcessEnding::Exited(status) => status,
        };
        let stderr = finished.stderr.trim();
        // Java and Node.js stop at a memory limit of their own, which is set below ours.
        if stderr.contains("OutOfMemoryError") || stderr.contains("heap out of memory") {
            Self::Exceeded(Resource::Memory)
        } else if stderr.contains("File too large") {
            Self::Exceeded(Resource::Disk)
        } else if let Some(message) = languages::crash_in(&finished.stderr_start) {
            Self::Crash(message)
        } else if status.success() && !stderr.is_empty() {
            Self::Crash(last_lines(stderr))
        } else {
            Self::Crash(last_lines(&format!("{stderr}\n{status}")))
        }
    }
}

/// The end of both streams, for debugging.
pub fn printed(finished: &FinishedProcess) -> String {
    let stdout = last_lines(&finished.stdout);
    let stderr = last_lines(&finished.stderr);
    format!("{stdout}\n{stderr}").trim().to_owned()
}

fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.trim().lines().collect();
    let first_shown = lines.len().saturating_sub(LINES_SHOWN);
    lines[first_shown..].join("\n")
}
