//! Confines someone's code with the system's own means. It may read its toolchain and its own files,
//! and write in its temporary folder. It reaches no network and no other process.

mod access;
mod launch;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod probe;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg(windows)]
mod windows;

pub use self::access::{Confinement, is_denial};
pub use self::launch::Sandbox;
pub use self::probe::can_confine;
#[cfg(windows)]
pub use self::windows::launch_if_asked;

#[cfg(target_os = "linux")]
use self::linux as system;
#[cfg(target_os = "macos")]
use self::macos as system;
#[cfg(windows)]
use self::windows as system;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod system {
    use std::ffi::OsString;
    use std::io;
    use std::process::Command;

    pub fn command(_: &[OsString], _: &super::access::SandboxAccess) -> io::Result<Command> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
