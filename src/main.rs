//! The `pathboard` program.

// On Windows, no console opens behind the editor.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    borrow_the_console();
    pathboard::run()
}

/// A program with no console of its own prints to the one that started it, if there is one.
#[cfg(windows)]
#[expect(unsafe_code)]
fn borrow_the_console() {
    use windows::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and with no console to borrow it only fails.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) }.ok();
}
