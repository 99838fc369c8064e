//! Ends the processes that have left their group. Linux lets no confined process do that, so this is for
//! the others, which are known by a variable that they have inherited.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

const VARIABLE: &str = "PATHBOARD_CHECK";

/// The temporary folder tells one check from another.
pub fn mark(command: &mut Command, folder: &Path) {
    command.env(VARIABLE, folder);
}

pub fn kill_all(folder: &Path) {
    let Ok(mut system) = System::new() else {
        return;
    };
    let mut mark = OsString::from(format!("{VARIABLE}="));
    mark.push(folder);
    let wanted = ProcessRefreshKind::nothing()
        .with_environ(UpdateKind::Always)
        .without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    for process in system.processes().values() {
        if process.environ().contains(&mark) {
            process.kill();
        }
    }
}
