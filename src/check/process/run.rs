//! Runs one program under limits, and leaves nothing of it behind.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::shutdown::is_ending;
use super::stream::OutputStream;
use super::tree::ProcessTree;
use super::usage::{MAX_TASKS, ResourceUsage, is_over_disk_limit};
use crate::error::io_error;
use crate::progress::{Progress, WorkError};

pub const MAX_MEMORY_MIB: u64 = 1024;
/// A time limit is on processor time, so that a busy machine slows no verdict. Code that sleeps or
/// waits is stopped after this many times as long by the clock.
pub const CLOCK_FACTOR: u32 = 4;
pub const MAX_OUTPUT_MIB: usize = 32;
const MAX_OUTPUT_BYTES: usize = MAX_OUTPUT_MIB * 1024 * 1024;

/// The pause between two looks at a process grows as it runs, so that a quick one is not kept
/// waiting and a slow one costs little.
const MIN_PAUSE: Duration = Duration::from_micros(500);
const MAX_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProcessEnding {
    Exited(ExitStatus),
    TimedOut,
    Exceeded(Resource),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Output,
    Memory,
    Disk,
    Processes,
}

impl Resource {
    pub fn id(self) -> &'static str {
        match self {
            Self::Output => "output",
            Self::Memory => "memory",
            Self::Disk => "disk",
            Self::Processes => "processes",
        }
    }
}

pub struct ProcessLimits<'a> {
    pub time: Duration,
    /// The limits on time and output start afresh whenever this file changes in length.
    pub answers: Option<&'a Path>,
    /// Where it writes. Without one, its files and its processes are not counted.
    pub folder: Option<&'a Path>,
}

impl ProcessLimits<'_> {
    pub fn of_time(time: Duration) -> Self {
        Self {
            time,
            answers: None,
            folder: None,
        }
    }

    fn is_over_disk(&self, unnamed_bytes: u64) -> bool {
        self.folder
            .is_some_and(|folder| is_over_disk_limit(folder, unnamed_bytes))
    }

    fn exceeded_by(&self, usage: &ResourceUsage) -> Option<Resource> {
        if self.folder.is_some() && usage.tasks > MAX_TASKS {
            Some(Resource::Processes)
        } else if usage.memory_mib > MAX_MEMORY_MIB {
            Some(Resource::Memory)
        } else if self.is_over_disk(usage.unnamed_bytes) {
            Some(Resource::Disk)
        } else {
            None
        }
    }
}

pub struct FinishedProcess {
    pub ending: ProcessEnding,
    pub stdout: String,
    pub stderr: String,
    /// The start of standard error. `stdout` and `stderr` keep only the end of each stream.
    pub stderr_start: String,
}

impl FinishedProcess {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, ProcessEnding::Exited(status) if status.success())
    }
}

/// A command with nothing on its standard input. The first word is the program.
pub fn command(words: &[OsString], more: &[&str]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).args(more).stdin(Stdio::null());
    command
}

/// Runs the command to its end or to a limit. It fails only if the system cannot run the program.
pub fn run(
    command: Command,
    limits: &ProcessLimits,
    progress: &Progress,
) -> Result<FinishedProcess, WorkError> {
    let (time_limit, answers) = (limits.time, limits.answers);
    let program = PathBuf::from(command.get_program());
    let mut tree = ProcessTree::spawn(command).map_err(|error| io_error(&error, &program))?;
    let stdout = OutputStream::follow(tree.leader.stdout().take());
    let stderr = OutputStream::follow(tree.leader.stderr().take());

    let began = Instant::now();
    let mut usage = ResourceUsage::of(tree.leader.id());
    let mut last_answer = Checkpoint::now(length_of(answers), 0, &usage);
    let mut ending = loop {
        if progress.is_cancelled() || is_ending() {
            return Err(WorkError::Cancelled);
        }
        let answered_bytes = length_of(answers);
        let printed_bytes = stdout.total_bytes() + stderr.total_bytes();
        if answered_bytes != last_answer.answered_bytes {
            last_answer = Checkpoint::now(answered_bytes, printed_bytes, &usage);
        }

        match tree.leader.try_wait() {
            Ok(Some(status)) => break ProcessEnding::Exited(status),
            Ok(None) => {}
            Err(error) => return Err(io_error(&error, &program).into()),
        }
        if printed_bytes - last_answer.printed_bytes > MAX_OUTPUT_BYTES {
            break ProcessEnding::Exceeded(Resource::Output);
        }
        // A flood of processes would outrun the look at them, unless they are held still.
        let is_surging = limits.folder.is_some() && usage.is_surging();
        if is_surging || usage.is_outdated() {
            tree.set_paused(is_surging);
            usage.update();
            if let Some(resource) = limits.exceeded_by(&usage) {
                break ProcessEnding::Exceeded(resource);
            }
            tree.set_paused(false);
        }
        let by_the_clock = last_answer.time.elapsed();
        // Several threads can use more time than the clock shows.
        let worked = by_the_clock.min(usage.processor_time - last_answer.processor_time);
        if worked > time_limit || by_the_clock > CLOCK_FACTOR * time_limit {
            break ProcessEnding::TimedOut;
        }
        thread::sleep((began.elapsed() / 10).clamp(MIN_PAUSE, MAX_PAUSE));
    };

    // The pipes close only once every process that holds them is dead.
    drop(tree);
    if limits.is_over_disk(0) {
        ending = ProcessEnding::Exceeded(Resource::Disk);
    }
    Ok(FinishedProcess {
        ending,
        stdout: stdout.text(),
        stderr: stderr.text(),
        stderr_start: stderr.start(),
    })
}

/// The moment from which time and output are counted.
struct Checkpoint {
    time: Instant,
    processor_time: Duration,
    answered_bytes: u64,
    printed_bytes: usize,
}

impl Checkpoint {
    fn now(answered_bytes: u64, printed_bytes: usize, usage: &ResourceUsage) -> Self {
        Self {
            time: Instant::now(),
            processor_time: usage.processor_time,
            answered_bytes,
            printed_bytes,
        }
    }
}

fn length_of(file: Option<&Path>) -> u64 {
    let metadata = file.and_then(|path| fs::metadata(path).ok());
    metadata.map_or(0, |metadata| metadata.len())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn waiting_is_not_work_until_the_clock_runs_out() {
        let limits = ProcessLimits {
            time: Duration::from_secs(1),
            answers: None,
            folder: None,
        };
        let ending_after = |seconds| {
            let sleep = command(&["sleep".into()], &[seconds]);
            run(sleep, &limits, &Progress::default()).unwrap().ending
        };
        assert!(matches!(ending_after("1.2"), ProcessEnding::Exited(_)));
        assert!(matches!(ending_after("600"), ProcessEnding::TimedOut));
    }
}
