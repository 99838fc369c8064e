//! Runs one program under limits, and leaves nothing of it behind.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::memory::resident_mib;
use super::shutdown::is_ending;
use super::stream::Stream;
use crate::error::io_error;
use crate::puzzle::{Halt, Progress};

pub const MOST_MEMORY_MIB: u64 = 1024;
pub const MOST_OUTPUT_MIB: usize = 32;
const MOST_OUTPUT_BYTES: usize = MOST_OUTPUT_MIB * 1024 * 1024;

/// The pause between two looks at a process grows as it runs, so that a quick one is not kept
/// waiting and a slow one costs little.
const SHORTEST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// A command with nothing on its standard input. The first word is the program.
pub fn command(words: &[OsString], more: &[&str]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).args(more).stdin(Stdio::null());
    command
}

/// Runs the command to its end or to a limit. The limits on time and output start afresh whenever
/// the file `answers` changes in length. It fails only if the system cannot run the program.
pub fn run(
    command: Command,
    time_limit: Duration,
    answers: Option<&Path>,
    progress: &Progress,
) -> Result<Finished, Halt> {
    let program = PathBuf::from(command.get_program());
    let mut group = Group::spawn(command).map_err(|error| io_error(&error, &program))?;
    let stdout = Stream::follow(group.leader.stdout().take());
    let stderr = Stream::follow(group.leader.stderr().take());

    let began = Instant::now();
    let mut last_answer = Checkpoint::now(length_of(answers), 0);
    let ending = loop {
        if progress.is_cancelled() || is_ending() {
            return Err(Halt::Cancelled);
        }
        let answered_bytes = length_of(answers);
        let printed_bytes = stdout.total_bytes() + stderr.total_bytes();
        if answered_bytes != last_answer.answered_bytes {
            last_answer = Checkpoint::now(answered_bytes, printed_bytes);
        }

        match group.leader.try_wait() {
            Ok(Some(status)) => break Ending::Exited(status),
            Ok(None) => {}
            Err(error) => return Err(io_error(&error, &program).into()),
        }
        if printed_bytes - last_answer.printed_bytes > MOST_OUTPUT_BYTES {
            break Ending::TooMuchOutput;
        }
        if resident_mib(group.leader.id()) > MOST_MEMORY_MIB {
            break Ending::TooMuchMemory;
        }
        if last_answer.time.elapsed() > time_limit {
            break Ending::TimedOut;
        }
        thread::sleep((began.elapsed() / 10).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    };

    // The pipes close only once every process that holds them is dead.
    drop(group);
    Ok(Finished {
        ending,
        stdout: stdout.text(),
        stderr: stderr.text(),
    })
}

/// The moment from which time and output are counted.
struct Checkpoint {
    time: Instant,
    answered_bytes: u64,
    printed_bytes: usize,
}

impl Checkpoint {
    fn now(answered_bytes: u64, printed_bytes: usize) -> Self {
        Self {
            time: Instant::now(),
            answered_bytes,
            printed_bytes,
        }
    }
}

fn length_of(file: Option<&Path>) -> u64 {
    if let Some(path) = file
        && let Ok(metadata) = fs::metadata(path)
    {
        metadata.len()
    } else {
        0
    }
}

/// A process and all that it starts. Dropping it kills them all, however the run ends.
struct Group {
    leader: Box<dyn ChildWrapper>,
}

impl Group {
    fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut wrapped = CommandWrap::from(command);
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrapped
            .wrap(process_wrap::std::CreationFlags(
                windows::Win32::System::Threading::CREATE_NO_WINDOW,
            ))
            .wrap(process_wrap::std::JobObject);
        Ok(Self {
            leader: wrapped.spawn()?,
        })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.leader.start_kill().ok();
        self.leader.wait().ok();
    }
}
