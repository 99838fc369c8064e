//! An AppContainer for each check. It may read what Windows opens to all apps, which includes the toolchains
//! in Program Files. The rights to a toolchain's own folder are never changed.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::thread;

use rappct::launch::launch_in_container_with_io;
use rappct::{
    AppContainerProfile, LaunchOptions, SecurityCapabilitiesBuilder, StdioConfig,
    derive_sid_from_name,
};
use windows::Win32::System::Threading::CREATE_NO_WINDOW;

use super::access::SandboxAccess;
use crate::check::install_paths::find_program;

/// The standard library cannot start a program in a container, so Pathboard starts itself with this to do that.
const LAUNCH: &str = "--launch-in-container";

/// Dropping it takes its rights back.
pub struct Container {
    profile: Option<AppContainerProfile>,
    /// As `icacls` names it.
    trustee: String,
    own_files: Option<PathBuf>,
}

impl Container {
    pub fn new(access: &SandboxAccess) -> io::Result<Self> {
        let profile =
            AppContainerProfile::ensure(&name_of(access), "Pathboard", None).map_err(failure)?;
        let container = Self {
            trustee: format!("*{}", profile.sid.as_string()),
            profile: Some(profile),
            own_files: access
                .own_files
                .clone()
                .filter(|own| !own.starts_with(&access.folder)),
        };
        let trustee = &container.trustee;
        let may_write = format!("{trustee}:(OI)(CI)M");
        icacls(
            &access.folder,
            &["/grant", &may_write, "/setintegritylevel", "(OI)(CI)L"],
        )?;
        if let Some(own) = &container.own_files {
            // On a drive with no rights to give, only its helpers are out of reach.
            icacls(own, &["/grant", &format!("{trustee}:(OI)(CI)RX")]).ok();
        }
        Ok(container)
    }
}

impl Drop for Container {
    fn drop(&mut self) {
        if let Some(own) = &self.own_files {
            icacls(own, &["/remove", &self.trustee]).ok();
        }
        if let Some(profile) = self.profile.take() {
            profile.delete().ok();
        }
    }
}

fn name_of(access: &SandboxAccess) -> String {
    access
        .folder
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn failure(error: rappct::AcError) -> io::Error {
    io::Error::other(error.to_string())
}

fn icacls(path: &Path, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new("icacls")
        .arg(path)
        .args(arguments)
        .creation_flags(CREATE_NO_WINDOW.0)
        .output()?;
    if output.status.success() {
        Ok(())
    } else {
        Err(io::ErrorKind::PermissionDenied.into())
    }
}

/// The `Container` for this access must exist.
pub fn command(words: &[OsString], access: &SandboxAccess) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(LAUNCH).arg(name_of(access)).args(words);
    Ok(command)
}

/// For the very start of the program. `None` unless it was started by `command`.
pub fn launch_if_asked() -> Option<ExitCode> {
    let arguments: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let [flag, container, program, rest @ ..] = &arguments[..] else {
        return None;
    };
    if flag != LAUNCH {
        return None;
    }
    match launch(container, program, rest) {
        Ok(status) => std::process::exit(status as i32),
        Err(error) => {
            eprintln!("{error}");
            Some(ExitCode::FAILURE)
        }
    }
}

/// Passes the three streams on, and returns the program's exit status.
fn launch(container: &str, program: &str, arguments: &[String]) -> io::Result<u32> {
    let exe = find_program(program.as_ref()).ok_or(io::ErrorKind::NotFound)?;
    let mut line = format!("\"{}\"", exe.display());
    for argument in arguments {
        line += " ";
        line += &quoted(argument);
    }
    let options = LaunchOptions {
        exe,
        cmdline: Some(line),
        cwd: Some(std::env::current_dir()?),
        env: Some(std::env::vars_os().collect()),
        stdio: StdioConfig::Pipe,
        ..LaunchOptions::default()
    };
    let sid = derive_sid_from_name(container).map_err(failure)?;
    // With no capabilities it has no network.
    let capabilities = SecurityCapabilitiesBuilder::new(&sid)
        .build()
        .map_err(failure)?;
    let mut child = launch_in_container_with_io(&capabilities, &options).map_err(failure)?;
    pass_on(Some(io::stdin()), child.stdin.take());
    let outputs = [
        pass_on(child.stdout.take(), Some(io::stdout())),
        pass_on(child.stderr.take(), Some(io::stderr())),
    ];
    for output in outputs {
        output.join().ok();
    }
    child.wait(None).map_err(failure)
}

fn pass_on(
    from: Option<impl Read + Send + 'static>,
    to: Option<impl Write + Send + 'static>,
) -> thread::JoinHandle<()> {
    thread::spawn(move || {
        if let (Some(mut from), Some(mut to)) = (from, to) {
            io::copy(&mut from, &mut to).and_then(|_| to.flush()).ok();
        }
    })
}

/// As the C runtime splits a command line: a backslash is special only before a quotation mark.
fn quoted(argument: &str) -> String {
    if !argument.is_empty() && !argument.contains([' ', '\t', '"']) {
        return argument.to_owned();
    }
    let mut parts = Vec::new();
    for part in argument.split('"') {
        let backslashes = &part[part.trim_end_matches('\\').len()..];
        parts.push(format!("{part}{backslashes}"));
    }
    format!("\"{}\"", parts.join("\\\""))
}
