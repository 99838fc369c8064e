//! Documents and their files: opening, saving, closing, recovery copies and changes from outside.
//!
//! The host does the reading and writing. These send it tasks, and act on its events.

mod autosave;
mod close;
pub mod code_file;
pub mod my_puzzles;
mod open;
pub mod outside_changes;
pub mod saving;
pub mod saving_work;
mod tab_state;

pub use self::autosave::Autosave;
pub use self::close::CloseState;
pub use self::open::FileOpener;
