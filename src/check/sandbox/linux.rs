//! Landlock guards the files, and seccomp the rest. Neither needs root or any setting up.

use std::ffi::OsString;
use std::io;
use std::os::fd::BorrowedFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::access::SandboxAccess;
use super::seccomp;
use crate::check::process::{MAX_DISK_MIB, MAX_TASKS, run, tasks_on_system};

#[rustfmt::skip]
const SYSTEM_PATHS: &[&str] = &[
    "/bin", "/lib", "/lib64", "/nix/store", "/gnu/store",
    "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
    "/usr/local/bin", "/usr/local/include", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec",
    "/dev/random", "/dev/urandom", "/dev/zero",
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu",
];
/// Of `/etc`, only what starts so is readable.
const SETTINGS: [&str; 7] = [
    "ld.so",
    "ld-musl",
    "localtime",
    "python",
    "java",
    "clang",
    "crypto-policies",
];

pub fn command(words: &[OsString], access: &SandboxAccess) -> io::Result<Command> {
    command_for_abi(words, access, ABI::V6)
}

/// It uses as much of this version of Landlock as the kernel has.
#[expect(unsafe_code)]
pub fn command_for_abi(
    words: &[OsString],
    access: &SandboxAccess,
    abi: ABI,
) -> io::Result<Command> {
    let mut ruleset = Some(ruleset(access, abi).map_err(io::Error::other)?);
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let guards_signals = abi >= ABI::V6 && strict.scope(Scope::Signal).is_ok();
    let filters = seccomp::filters(guards_signals).map_err(io::Error::other)?;
    // These only back up the watch that `ResourceUsage` keeps, so they lie beyond its limits.
    let limits = [
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_FSIZE, (MAX_DISK_MIB + 1) << 20),
        (
            libc::RLIMIT_NPROC,
            tasks_on_system().map_or(u64::MAX, |tasks| (tasks + 4 * MAX_TASKS) as u64),
        ),
    ];

    let mut command = run::command(words, &[]);
    // SAFETY: between fork and exec the closure makes only system calls, on what was prepared above.
    // The descriptor is open when it is borrowed.
    unsafe {
        command.pre_exec(move || {
            let refused = || io::Error::from_raw_os_error(libc::EPERM);
            for (resource, value) in limits {
                // It fails only where the limit is lower already.
                libc::setrlimit(
                    resource,
                    &libc::rlimit {
                        rlim_cur: value as _,
                        rlim_max: value as _,
                    },
                );
            }
            // Whatever Pathboard was given open, or a driver has opened, is not passed on.
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            );
            // Orphans stay below this process, where they are counted.
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);

            let mut ruleset = ruleset.take().ok_or_else(refused)?;
            // It is left open, or the kernel could forget the folder and the rule with it.
            let own_entry = libc::open(c"/proc/self".as_ptr(), libc::O_PATH);
            if own_entry >= 0 {
                let rule =
                    PathBeneath::new(BorrowedFd::borrow_raw(own_entry), AccessFs::from_read(abi));
                ruleset = ruleset.add_rule(rule).map_err(|_| refused())?;
            }
            ruleset.restrict_self().map_err(|_| refused())?;
            for filter in &filters {
                seccompiler::apply_filter(filter).map_err(|_| refused())?;
            }
            Ok(())
        });
    }
    Ok(command)
}

fn ruleset(access: &SandboxAccess, abi: ABI) -> Result<RulesetCreated, RulesetError> {
    let mut readable: Vec<PathBuf> = SYSTEM_PATHS.iter().map(PathBuf::from).collect();
    for entry in std::fs::read_dir("/etc").into_iter().flatten().flatten() {
        let name = entry.file_name();
        if SETTINGS
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            readable.push(entry.path());
        }
    }
    readable.extend(access.toolchain.iter().chain(&access.own_files).cloned());
    let mut writable = vec![access.folder.clone(), "/dev/null".into()];
    writable.extend(access.cache.clone());

    // Pathboard itself uses files in the folder, and must not be led elsewhere by a link, or kept waiting.
    let special_files = AccessFs::MakeSym
        | AccessFs::MakeFifo
        | AccessFs::MakeSock
        | AccessFs::MakeChar
        | AccessFs::MakeBlock;
    let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(
            writable,
            AccessFs::from_all(abi) & !special_files,
        ))
}
