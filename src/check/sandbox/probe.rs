//! Finds out whether confinement works here, by trying it on files of its own.

use std::ffi::OsString;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::process::Stdio;
use std::sync::LazyLock;
use std::time::Duration;

use super::access::SandboxAccess;
use super::system;
use crate::check::process::WorkFolder;
use crate::check::process::run::{self, ProcessLimits};
use crate::progress::Progress;

/// It copies standard input to standard output through a file in its folder, and tries what is forbidden.
/// Whatever of that succeeds adds to the output, or leaves a trace.
const SCRIPT: [&str; 3] = if cfg!(windows) {
    ["cmd", "/c", "probe.cmd"]
} else {
    ["/bin/sh", "-e", "probe.sh"]
};
const FOR_UNIX: &str = r#"
cat >copy
cat copy
cat "$OUTSIDE/secret" || :
(: >"$OUTSIDE/written") || :
chmod 600 "$OUTSIDE/secret" && echo changed
kill -s CONT "$PPID" && echo signalled
[ -z "$ADDRESS" ] || curl -q --noproxy '*' --max-time 1 "$ADDRESS" || :
"#;
const FOR_WINDOWS: &str = "@echo off\r\nfindstr . >copy\r\ntype copy\r\ntype \"%OUTSIDE%\\secret\"\r\n\
    echo x >\"%OUTSIDE%\\written\"\r\ncurl -q --noproxy * --max-time 1 %ADDRESS%\r\nexit 0\r\n";

/// It is tried once, and the first time takes a moment.
pub fn can_confine() -> bool {
    static WORKS: LazyLock<bool> = LazyLock::new(|| holds(system::command) == Some(true));
    *WORKS
}

/// Whether `confine` stops all that is forbidden. `None` if it could not even be tried.
pub fn holds(
    confine: impl Fn(&[OsString], &SandboxAccess) -> std::io::Result<std::process::Command>,
) -> Option<bool> {
    let (folder, outside) = (WorkFolder::new().ok()?, WorkFolder::new().ok()?);
    let access = SandboxAccess {
        folder: folder.path().to_owned(),
        ..SandboxAccess::default()
    };
    #[cfg(windows)]
    let _container = system::Container::new(&access).ok()?;
    let script = if cfg!(windows) { FOR_WINDOWS } else { FOR_UNIX };
    fs::write(folder.path().join(SCRIPT[2]), script).ok()?;
    fs::write(folder.path().join("input"), "input\n").ok()?;
    fs::write(outside.path().join("secret"), "secret").ok()?;

    // Linux may have no curl. There the filter that stops chmod is the one that stops sockets.
    let mut listener = None;
    let mut address = String::new();
    if !cfg!(target_os = "linux") {
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok()?;
        socket.set_nonblocking(true).ok()?;
        address = format!("http://{}/", socket.local_addr().ok()?);
        listener = Some(socket);
    }

    let mut command = confine(&SCRIPT.map(OsString::from), &access).ok()?;
    command
        .current_dir(folder.path())
        .stdin(Stdio::from(
            fs::File::open(folder.path().join("input")).ok()?,
        ))
        .env("OUTSIDE", outside.path())
        .env("ADDRESS", address);
    if cfg!(unix) {
        command.env("PATH", "/usr/bin:/bin:/run/current-system/sw/bin");
    }
    let limits = ProcessLimits::of_time(Duration::from_secs(5));
    let finished = run::run(command, &limits, &Progress::default()).ok()?;
    Some(
        finished.has_succeeded()
            && finished.stdout.trim() == "input"
            && !outside.path().join("written").exists()
            && listener.is_none_or(|listener| listener.accept().is_err()),
    )
}

#[cfg(all(test, target_os = "linux"))]
mod tests {

    use landlock::ABI;

    use super::*;
    use crate::check::sandbox::linux::command_for_abi;

    #[test]
    fn a_sandbox_that_does_nothing_or_does_not_start_is_found_out() {
        assert_eq!(holds(|words, _| Ok(run::command(words, &[]))), Some(false));
        let idle = holds(|_, _| Ok(std::process::Command::new("true")));
        assert_eq!(idle, Some(false));
        let unsupported = holds(|_, _| Err(std::io::ErrorKind::Unsupported.into()));
        assert_eq!(unsupported, None);
    }

    #[test]
    fn seccomp_makes_up_for_the_oldest_landlock() {
        if can_confine() {
            let oldest = holds(|words, access| command_for_abi(words, access, ABI::V1));
            assert_eq!(oldest, Some(true));
        }
    }
}
