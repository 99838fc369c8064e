//! Measures what a process and all below it take of the machine.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub const MAX_DISK_MIB: u64 = 256;
/// Processes and threads together.
pub const MAX_TASKS: usize = 256;
/// An empty file takes room too.
const MIN_ENTRY_BYTES: u64 = 32 << 10;

/// Finding what lies below a process takes a look at all of them, so it is done only this often.
const POLL_INTERVAL: Duration = Duration::from_millis(60);

pub struct ResourceUsage {
    pub memory_mib: u64,
    pub processor_time: Duration,
    pub tasks: usize,
    /// In files that are open but in no folder.
    pub unnamed_bytes: u64,
    leader: Pid,
    system: Option<System>,
    last_look: Instant,
    tasks_at_last_look: Option<usize>,
}

impl ResourceUsage {
    pub fn of(process: u32) -> Self {
        Self {
            memory_mib: 0,
            processor_time: Duration::ZERO,
            tasks: 1,
            unnamed_bytes: 0,
            leader: Pid::from_u32(process),
            system: System::new().ok(),
            last_look: Instant::now(),
            tasks_at_last_look: tasks_on_system(),
        }
    }

    pub fn is_outdated(&self) -> bool {
        self.last_look.elapsed() >= POLL_INTERVAL
    }

    /// Whether processes are being made so fast that the next look cannot wait. They may be anyone's.
    pub fn is_surging(&self) -> bool {
        tasks_on_system() > self.tasks_at_last_look.map(|tasks| tasks + MAX_TASKS / 4)
    }

    pub fn update(&mut self) {
        self.tasks_at_last_look = tasks_on_system();
        // On a system that cannot be asked, the limit by the clock is all there is.
        let Some(system) = &mut self.system else {
            return;
        };
        let wanted = ProcessRefreshKind::nothing()
            .with_memory()
            .with_cpu()
            .without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        self.last_look = Instant::now();

        let mut bytes = 0;
        let mut milliseconds = 0;
        let mut family = vec![self.leader];
        let mut counted = 0;
        while let Some(&member) = family.get(counted) {
            counted += 1;
            for (&id, process) in system.processes() {
                if id == member {
                    bytes += process.memory();
                    milliseconds += process.accumulated_cpu_time();
                } else if process.parent() == Some(member) && !family.contains(&id) {
                    family.push(id);
                }
            }
        }
        self.memory_mib = bytes >> 20;
        // A child that has ended takes its time with it.
        self.processor_time = self.processor_time.max(Duration::from_millis(milliseconds));
        self.tasks = family.iter().map(|&member| threads_of(member)).sum();
        self.unnamed_bytes = family.iter().map(|&member| unnamed_bytes_of(member)).sum();
    }
}

/// This and the next two functions read `/proc`, so they learn something only on Linux.
pub fn tasks_on_system() -> Option<usize> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok()
}

fn threads_of(process: Pid) -> usize {
    fs::read_dir(format!("/proc/{process}/task")).map_or(1, Iterator::count)
}

fn unnamed_bytes_of(process: Pid) -> u64 {
    let mut bytes = 0;
    let open_files = fs::read_dir(format!("/proc/{process}/fd"));
    for entry in open_files.into_iter().flatten().flatten() {
        let path = entry.path();
        if fs::read_link(&path).is_ok_and(|file| file.to_string_lossy().ends_with(" (deleted)")) {
            bytes += fs::metadata(path).map_or(0, |data| data.len());
        }
    }
    bytes
}

/// Whether the files in the folder, with so many bytes more, are past the limit.
pub fn is_over_disk_limit(folder: &Path, mut bytes: u64) -> bool {
    let mut waiting = vec![folder.to_owned()];
    while let Some(folder) = waiting.pop() {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => continue,
            // One that cannot be listed could hold anything.
            Err(_) => return true,
        };
        for entry in entries.flatten() {
            let Ok(data) = entry.metadata() else {
                continue;
            };
            bytes += data.len().max(MIN_ENTRY_BYTES);
            if bytes > MAX_DISK_MIB << 20 {
                return true;
            }
            if data.is_dir() {
                waiting.push(entry.path());
            }
        }
    }
    false
}
