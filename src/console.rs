//! On Windows this lies beside the editor as `pathboard.com`, which a console finds first.
//!
//! A console does not wait for a windowed program, so its prompt would return before a subcommand's
//! output. This is a console program that runs the windowed one, and waits for it.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let program =
        env::current_exe()?.with_file_name(format!("pathboard{}", env::consts::EXE_SUFFIX));
    let mut child = Command::new(program).args(&arguments).spawn()?;

    let opens_the_editor = arguments
        .iter()
        .all(|argument| Path::new(argument).is_file());
    if opens_the_editor {
        return Ok(ExitCode::SUCCESS);
    }
    // Ctrl+C reaches the child too, which has clearing up to do.
    signal_hook::flag::register(signal_hook::consts::SIGINT, Default::default())?;
    let status = child
        .wait()?
        .code()
        .and_then(|code| u8::try_from(code).ok());
    Ok(status.map_or(ExitCode::FAILURE, ExitCode::from))
}
