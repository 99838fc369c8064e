//! A process and all that it starts, which end when Pathboard does, however that happens.

use std::io;
use std::process::{Child, Command, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it kills them all.
pub struct ProcessTree {
    pub leader: Box<dyn ChildWrapper>,
    /// It waits on a pipe that only Pathboard holds. If Pathboard is killed the pipe closes, and it
    /// kills the group. That needs nothing of the submission, which may be in an endless loop.
    watcher: Option<Child>,
    is_paused: bool,
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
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
        let leader = wrapped.spawn()?;
        let watcher = watcher_of(leader.id())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok();
        Ok(Self {
            leader,
            watcher,
            is_paused: false,
        })
    }

    /// It does nothing where there are no signals.
    pub fn set_paused(&mut self, is_paused: bool) {
        if self.is_paused != is_paused {
            self.is_paused = is_paused;
            #[cfg(unix)]
            {
                use signal_hook::consts::{SIGCONT, SIGSTOP};
                self.leader
                    .signal(if is_paused { SIGSTOP } else { SIGCONT })
                    .ok();
            }
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.leader.start_kill().ok();
        // Before the group's number is free, and could be another's.
        if let Some(watcher) = &mut self.watcher {
            watcher.kill().ok();
            watcher.wait().ok();
        }
        self.leader.wait().ok();
    }
}

#[cfg(unix)]
fn watcher_of(group: u32) -> Command {
    use std::os::unix::process::CommandExt;

    let mut command = Command::new("/bin/sh");
    command
        .args(["-c", &format!("read line; kill -s KILL -- -{group}")])
        .process_group(0);
    command
}

#[cfg(windows)]
fn watcher_of(leader: u32) -> Command {
    use std::os::windows::process::CommandExt;

    let mut command = Command::new("cmd");
    command.raw_arg(format!(
        "/d /c \"set /p line= & taskkill /t /f /pid {leader}\""
    ));
    command.creation_flags(windows::Win32::System::Threading::CREATE_NO_WINDOW.0);
    command
}

/// A browser starts no programs, so this one is never started either.
#[cfg(not(any(unix, windows)))]
fn watcher_of(_: u32) -> Command {
    Command::new("")
}
