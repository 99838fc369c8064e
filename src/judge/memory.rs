//! Measures a process's memory through `/proc`. Only Linux tells it so simply; elsewhere it is 0.

use std::fs;
use std::path::Path;

/// The resident memory of a process and all below it.
pub fn resident_mib(process: u32) -> u64 {
    let folder = Path::new("/proc").join(process.to_string());
    let mut total = own_kib(&folder).unwrap_or(0) / 1024;
    for child in children(&folder) {
        total += resident_mib(child);
    }
    total
}

/// Reads a line such as `VmRSS:  1234 kB`.
fn own_kib(folder: &Path) -> Option<u64> {
    let status = fs::read_to_string(folder.join("status")).ok()?;
    let amount = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    let number = amount.split_whitespace().next()?;
    number.parse().ok()
}

/// Each thread lists the processes that it has started.
fn children(folder: &Path) -> Vec<u32> {
    let Ok(threads) = fs::read_dir(folder.join("task")) else {
        return Vec::new();
    };
    let mut children = Vec::new();
    for thread in threads.flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for word in list.split_whitespace() {
            if let Ok(child) = word.parse() {
                children.push(child);
            }
        }
    }
    children
}
