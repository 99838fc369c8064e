//! The steps that the builds of all languages share.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::disk;
use crate::error::{Error, io_error};
use crate::judge::process;
use crate::judge::tools::TIME_FOR_A_TOOL;
use crate::puzzle::{Halt, Progress, Signature};
use crate::text::t;

pub struct Builder<'a> {
    /// The words that start the interpreter or the compiler.
    pub tool: Vec<OsString>,
    pub signature: &'a Signature,
    pub folder: &'a Path,
    pub progress: &'a Progress,
}

impl Builder<'_> {
    /// Writes a file in the folder. Its name may have subfolders in it.
    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.folder.join(name);
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent).map_err(|error| io_error(&error, &path))?;
        }
        disk::write(&path, text.as_bytes())
    }

    /// Runs the tool in the folder. If it fails, the error quotes its messages.
    pub fn compile(&self, arguments: &[&str]) -> Result<(), Halt> {
        let mut compiler = process::command(&self.tool, arguments);
        // The compiler's own temporary files go when the folder does.
        compiler.current_dir(self.folder).env("TMPDIR", self.folder);
        let finished = process::run(compiler, TIME_FOR_A_TOOL, None, self.progress)?;
        if !finished.has_succeeded() {
            let messages = finished.stderr.trim();
            return Err(Error::new(t!("error-compile", messages = messages)).into());
        }
        Ok(())
    }

    /// Adds to `program` its own arguments, and then those that every harness takes: the
    /// submission's file, the function to call, and 1 if that function takes the board's size.
    pub fn harness_command(
        &self,
        program: &[OsString],
        arguments: &[&str],
        source_file: &str,
    ) -> Vec<OsString> {
        let takes_size = if self.signature.takes_size { "1" } else { "0" };
        let mut words = program.to_vec();
        for argument in arguments {
            words.push(argument.into());
        }
        words.push(source_file.into());
        words.push(self.signature.function.into());
        words.push(takes_size.into());
        words
    }
}
