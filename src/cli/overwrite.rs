//! Whether `-o` may replace a file. It is asked before any work is done.

use std::path::Path;

use crate::error::{Error, Result};
use crate::export::ExportFormat;
use crate::text::t;

#[derive(clap::Args)]
pub struct OverwriteArgs {
    #[arg(long)]
    pub force: bool,
}

impl OverwriteArgs {
    /// A picture, a PDF or a page can be made again. Any other file is kept, unless forced.
    pub fn check(&self, out: Option<&Path>) -> Result<()> {
        let Some(out) = out else {
            return Ok(());
        };
        // The shell has made the file behind `/dev/stdout` just for this.
        let is_stream = out == Path::new("-") || out == Path::new("/dev/stdout");
        if self.force || is_stream || !out.is_file() {
            return Ok(());
        }
        // A link with a picture's name may lead to something else.
        let target = out.canonicalize().unwrap_or_default();
        if ExportFormat::of_path(out).is_ok() && ExportFormat::of_path(&target).is_ok() {
            return Ok(());
        }
        Err(Error::new(t!("error-file-exists")).in_file(out))
    }
}
