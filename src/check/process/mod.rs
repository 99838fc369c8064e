//! Runs a child process under limits of time, memory and output, and leaves nothing of it behind.

pub mod run;
mod shutdown;
pub mod strays;
mod stream;
mod tree;
mod usage;
mod work_folder;

#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
pub use self::shutdown::stop_all;
pub use self::shutdown::{INTERRUPTED, ShutdownGuard, is_interrupted};
#[cfg(target_os = "linux")]
pub use self::usage::tasks_on_system;
pub use self::usage::{MAX_DISK_MIB, MAX_TASKS};
pub use self::work_folder::WorkFolder;
