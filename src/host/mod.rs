//! The outside world, as the editor sees it: the clock, threads, files, processes and the
//! clipboard.
//!
//! `Host` is the whole interface. `Desktop` is the real one, and the tests have one in memory.

mod desktop;
mod interface;
#[cfg(test)]
mod memory;
mod messages;
mod settings;

pub use desktop::{Desktop, Places, Screen, fresh_seed};
pub use interface::{CheckOn, Copied, FileEntry, Host, PathRequest, Wanted, files_in, guarded};
#[cfg(test)]
pub use memory::Memory;
pub use messages::{Event, FileChange, Link, Obstacle, Orphan, Task};
pub use settings::{Look, OpenTab, Settings};
