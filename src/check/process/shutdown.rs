//! Lets running checks clear away their processes and folders before the program ends.

use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;
use std::time::Duration;

/// The exit status that shells expect after Ctrl+C.
pub const INTERRUPTED: u8 = 130;

static CHECKS_RUNNING: AtomicUsize = AtomicUsize::new(0);
static IS_ENDING: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Held for as long as a check has processes or a folder to clear away.
pub struct ShutdownGuard(());

impl ShutdownGuard {
    pub fn begin() -> Self {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(stop_all_on_ctrl_c);
        CHECKS_RUNNING.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for ShutdownGuard {
    fn drop(&mut self) {
        CHECKS_RUNNING.fetch_sub(1, SeqCst);
    }
}

/// Stops every check and waits until each has cleared up. For when the program is about to end.
pub fn stop_all() {
    IS_ENDING.store(true, SeqCst);
    while CHECKS_RUNNING.load(SeqCst) > 0 {
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn is_ending() -> bool {
    IS_ENDING.load(SeqCst)
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(SeqCst)
}

/// Children have a process group of their own, so Ctrl+C does not reach them by itself.
fn stop_all_on_ctrl_c() {
    // It fails where a signal is being ignored, as `nohup` does with a hang-up, which must stay ignored.
    #[cfg(not(target_arch = "wasm32"))]
    if ctrlc::try_set_handler(interrupt).is_err() {
        #[cfg(unix)]
        interrupt_on_all_but_a_hang_up();
    }
}

#[cfg(unix)]
fn interrupt_on_all_but_a_hang_up() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) {
        thread::spawn(move || {
            if signals.forever().next().is_some() {
                interrupt();
            }
        });
    }
}

fn interrupt() {
    IS_INTERRUPTED.store(true, SeqCst);
    stop_all();
    std::process::exit(INTERRUPTED.into());
}
