//! Runs one program under limits, and leaves nothing of it behind.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::puzzle::{Progress, Stop};

pub const MOST_MEMORY_MIB: u64 = 1024;
pub const MOST_OUTPUT_MIB: usize = 32;
/// So much of the end of each stream is kept.
const KEPT_BYTES: usize = 6000;

static CHECKS_RUNNING: AtomicUsize = AtomicUsize::new(0);
static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Held for as long as a check has processes or a folder to clear away.
pub struct Busy(());

impl Busy {
    pub fn begin() -> Self {
        static HANDLER: Once = Once::new();
        // Children have a process group of their own, so Ctrl+C does not reach them by itself.
        HANDLER.call_once(|| {
            ctrlc::set_handler(|| {
                stop_all();
                std::process::exit(130);
            })
            .ok();
        });
        CHECKS_RUNNING.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        CHECKS_RUNNING.fetch_sub(1, SeqCst);
    }
}

/// Stops every check and waits until each has cleared up. For when the program is about to end.
pub fn stop_all() {
    IS_ENDING.store(true, SeqCst);
    while CHECKS_RUNNING.load(SeqCst) > 0 {
        thread::sleep(Duration::from_millis(5));
    }
}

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

#[derive(Default)]
struct Tail {
    bytes: VecDeque<u8>,
    total: usize,
    is_closed: bool,
}

#[derive(Clone, Default)]
struct Stream(Arc<Mutex<Tail>>);

impl Stream {
    fn follow(pipe: Option<impl Read + Send + 'static>) -> Self {
        let stream = Self::default();
        let shared = stream.clone();
        thread::spawn(move || {
            let (mut pipe, mut buffer) = (pipe, vec![0; 1 << 16]);
            while let Some(length) = pipe
                .as_mut()
                .and_then(|pipe| pipe.read(&mut buffer).ok())
                .filter(|&length| length > 0)
            {
                shared.with(|tail| {
                    tail.total += length;
                    tail.bytes.extend(&buffer[..length]);
                    tail.bytes
                        .drain(..tail.bytes.len().saturating_sub(KEPT_BYTES));
                });
            }
            shared.with(|tail| tail.is_closed = true);
        });
        stream
    }

    fn with<T>(&self, look: impl FnOnce(&mut Tail) -> T) -> T {
        look(
            &mut self
                .0
                .lock()
                .unwrap_or_else(|poisoned| poisoned.into_inner()),
        )
    }

    /// A process that has left its group could hold the pipe open for ever, so this waits only a moment.
    fn text(&self) -> String {
        let began = Instant::now();
        while !self.with(|tail| tail.is_closed) && began.elapsed() < Duration::from_millis(500) {
            thread::sleep(Duration::from_micros(200));
        }
        self.with(|tail| String::from_utf8_lossy(tail.bytes.make_contiguous()).into_owned())
    }
}

/// Kills the whole group, grandchildren too, however the run ends.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        self.0.start_kill().ok();
        self.0.wait().ok();
    }
}

/// The resident memory of a process and all below it. Only Linux tells this so simply; elsewhere it is 0.
fn resident_mib(process: u32) -> u64 {
    let read = |path: &std::path::Path| std::fs::read_to_string(path).unwrap_or_default();
    let folder = std::path::Path::new("/proc").join(process.to_string());
    let status = read(&folder.join("status"));
    let own = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    });
    let children: String = folder
        .join("task")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|task| read(&task.path().join("children")))
        .collect();
    own.unwrap_or(0) / 1024
        + children
            .split_whitespace()
            .filter_map(|child| child.parse().ok())
            .map(resident_mib)
            .sum::<u64>()
}

/// The limits on time and output start afresh whenever `headway` returns a new number.
pub fn run(
    mut command: Command,
    patience: Duration,
    headway: impl Fn() -> u64,
    progress: &Progress,
) -> Result<io::Result<Finished>, Stop> {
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
    let mut group = match wrapped.spawn() {
        Ok(child) => Group(child),
        Err(error) => return Ok(Err(error)),
    };
    let streams = [
        Stream::follow(group.0.stdout().take()),
        Stream::follow(group.0.stderr().take()),
    ];
    let printed = || {
        streams
            .iter()
            .map(|stream| stream.with(|tail| tail.total))
            .sum::<usize>()
    };
    let (began, mut mark) = (Instant::now(), (headway(), Instant::now(), 0));
    let ending = loop {
        progress.check().and(if IS_ENDING.load(SeqCst) {
            Err(Stop)
        } else {
            Ok(())
        })?;
        if headway() != mark.0 {
            mark = (headway(), Instant::now(), printed());
        }
        match group.0.try_wait() {
            Ok(Some(status)) => break Ending::Exited(status),
            Err(error) => return Ok(Err(error)),
            _ if printed() - mark.2 > MOST_OUTPUT_MIB << 20 => break Ending::TooMuchOutput,
            _ if resident_mib(group.0.id()) > MOST_MEMORY_MIB => break Ending::TooMuchMemory,
            _ if mark.1.elapsed() > patience => break Ending::TimedOut,
            _ => thread::sleep(
                (began.elapsed() / 10).clamp(Duration::from_micros(500), Duration::from_millis(10)),
            ),
        }
    };
    drop(group);
    let [stdout, stderr] = streams.map(|stream| stream.text());
    Ok(Ok(Finished {
        ending,
        stdout,
        stderr,
    }))
}
