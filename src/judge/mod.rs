//! Checks someone's own solution: finds a board on which it is wrong, shrinks it, and names the
//! mistake.
//!
//! The code runs with the user's own rights, unsandboxed. Only an explicit request gets here;
//! nothing in a puzzle file can.

mod advice;
mod build;
mod check;
mod examiner;
mod failure;
mod folder;
mod group;
mod language;
mod outline;
mod usage;

mod naming;
mod process;
mod program;
mod reply;
mod report;
mod shrinking;
mod shutdown;
mod source;
mod stream;
mod tools;
mod trace;
mod trials;

pub use check::{USUAL_SEED, check, check_board};
pub use failure::Failure;
pub use language::Language;
pub use program::Submission;
pub use report::{Report, table_row};
pub use shutdown::{INTERRUPTED, is_interrupted, stop_all};
pub use source::{Code, kind_of, source_text};
pub use tools::{TOOLCHAINS, ToolPaths};
pub use trace::{Moment, Trace, trace};
pub use trials::defeats;
