//! The command line. Results go to standard output, and everything else to standard error.

mod analyse;
mod args;
mod check;
mod convert;
mod export;
mod generate;
mod input;
mod solve;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;

use self::args::{Arguments, Subcommand};
use crate::disk;
use crate::error::{Error, Result, io_error};
use crate::puzzle::{Block, Halt, Progress};
use crate::text::{Language, t};

/// Runs a subcommand, or else `open_editor` with the files that were named.
pub fn run(open_editor: impl FnOnce(Vec<PathBuf>) -> Result<()>) -> ExitCode {
    Language::preferred(None).activate();

    let done = |result: Result<()>| result.map(|()| ExitCode::SUCCESS);
    let result = Arguments::from_environment().and_then(|arguments| match arguments.subcommand {
        None => done(open_editor(arguments.files)),
        Some(Subcommand::Solve(options)) => done(solve::run(&options)),
        Some(Subcommand::Analyse(options)) => done(analyse::run(&options)),
        Some(Subcommand::Generate(options)) => generate::run(&options),
        Some(Subcommand::Export(options)) => done(export::run(&options)),
        Some(Subcommand::Check(options)) => check::run(&options),
        Some(Subcommand::Convert(options)) => done(convert::run(&options)),
    });
    result.unwrap_or_else(|error| {
        remark(error);
        ExitCode::from(2)
    })
}

/// Writes to standard output. A reader that has had enough, such as `head`, is no error.
fn print(text: impl Display) -> Result<()> {
    let mut out = io::stdout().lock();
    match out
        .write_all(text.to_string().as_bytes())
        .and_then(|()| out.flush())
    {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(io_error(&error, Path::new("stdout")))
        }
        _ => Ok(()),
    }
}

fn print_line(text: impl Display) -> Result<()> {
    print(format_args!("{text}\n"))
}

fn print_blocks(blocks: &[Block]) -> Result<()> {
    blocks
        .iter()
        .filter_map(Block::plain)
        .try_for_each(print_line)
}

/// Writes a line to standard error. If even that fails, there is nowhere left to say so.
fn remark(text: impl Display) {
    writeln!(io::stderr(), "pathboard: {text}").ok();
}

/// To the file, or with none or `-` to standard output.
fn write_out(path: Option<&Path>, text: &str) -> Result<()> {
    match path.filter(|&path| path != Path::new("-")) {
        Some(path) => disk::write(path, text.as_bytes()),
        None => print(text),
    }
}

/// Runs slow work, and shows on a terminal how far it has got.
fn with_progress<T>(work: impl FnOnce(&Progress) -> Result<T, Halt>) -> Result<T> {
    let (progress, (running, ended)) = (&Progress::default(), mpsc::channel::<()>());
    let outcome = std::thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(400))
                == Err(mpsc::RecvTimeoutError::Timeout)
                && io::stderr().is_terminal()
            {
                write!(io::stderr(), "{:3.0}%\r", 100.0 * progress.fraction()).ok();
            }
        });
        let _running = running;
        work(progress)
    });
    outcome.map_err(|halt| match halt {
        Halt::Cancelled => Error::new(t!("interrupted")),
        Halt::Failed(error) => error,
    })
}
