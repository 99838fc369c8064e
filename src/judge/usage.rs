//! Measures the memory and the processor time of a process and all below it.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding what lies below a process takes a look at all of them, so it is done only this often.
const BETWEEN_LOOKS: Duration = Duration::from_millis(60);

pub struct Usage {
    pub memory_mib: u64,
    pub processor_time: Duration,
    leader: Pid,
    system: Option<System>,
    last_look: Instant,
}

impl Usage {
    pub fn of(process: u32) -> Self {
        Self {
            memory_mib: 0,
            processor_time: Duration::ZERO,
            leader: Pid::from_u32(process),
            system: System::new().ok(),
            last_look: Instant::now(),
        }
    }

    pub fn update(&mut self) {
        if self.last_look.elapsed() < BETWEEN_LOOKS {
            return;
        }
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
    }
}
