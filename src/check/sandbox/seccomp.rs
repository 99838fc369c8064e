//! The system calls that confined code may make. Any other fails as if the kernel lacked it.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// For each call, the cases that are meant. With none, all are.
type SyscallRules = BTreeMap<i64, Vec<SeccompRule>>;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, which Landlock guards.
    SYS_openat, SYS_close, SYS_close_range, SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev,
    SYS_pwrite64, SYS_pwritev, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_fcntl, SYS_umask,
    SYS_dup, SYS_dup3, SYS_pipe2,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Its own threads and children.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_prctl, SYS_prlimit64, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_setsid, SYS_setpgid,
    // A pair of sockets is how Node.js talks to a child.
    SYS_socketpair, SYS_getsockname, SYS_getsockopt, SYS_setsockopt, SYS_shutdown, SYS_sendto, SYS_recvfrom,
    SYS_recvmsg,
    // Signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_kill, SYS_tkill, SYS_tgkill,
    // Time and waiting.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_times,
    SYS_setitimer, SYS_getitimer, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2,
    // Facts about itself.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_getpriority, SYS_getcpu, SYS_uname,
    SYS_sysinfo, SYS_getrandom,
];
/// These fail with a plain "not permitted". Landlock does not guard a file's mode, owner or times.
#[rustfmt::skip]
const DENIED: &[c_long] = &[
    SYS_socket, SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate, SYS_symlinkat,
    SYS_linkat, SYS_ptrace,
];

/// Older calls, which only some processors have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLD_ALLOWED: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_getrlimit,
    SYS_getpgrp, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_alarm, SYS_pause, SYS_time,
];
#[cfg(target_arch = "x86_64")]
const OLD_DENIED: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown, SYS_symlink, SYS_link];
/// `renameat` and `getrlimit`, which the `libc` crate does not name here.
#[cfg(not(target_arch = "x86_64"))]
const OLD_ALLOWED: &[c_long] = &[38, 163];
#[cfg(not(target_arch = "x86_64"))]
const OLD_DENIED: &[c_long] = &[];

/// To be applied in this order: of two that give an error, the later one is heard. `guards_signals` says
/// that Landlock does, which came with Linux 6.12.
pub fn filters(guards_signals: bool) -> Result<Vec<BpfProgram>, BackendError> {
    let mut allowed = always(&[ALLOWED, OLD_ALLOWED]);
    // It is needed for the filters that follow, and can only narrow what is allowed.
    allowed.insert(SYS_seccomp, Vec::new());
    for request in [
        TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ] {
        add(&mut allowed, SYS_ioctl, 1, SeccompCmpOp::Eq, request as _)?;
    }
    // Linkers reserve their output. The other modes would take room that no file's length shows.
    add(&mut allowed, SYS_fallocate, 1, SeccompCmpOp::Eq, 0)?;
    // These seem to succeed, and leave the process in the group that is killed at the end.
    let feigned = always(&[&[SYS_setsid, SYS_setpgid]]);

    let error = |number: c_int| SeccompAction::Errno(number as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(vec![
        SeccompFilter::new(allowed, error(ENOSYS), SeccompAction::Allow, processor)?.try_into()?,
        SeccompFilter::new(
            denied(guards_signals)?,
            SeccompAction::Allow,
            error(EPERM),
            processor,
        )?
        .try_into()?,
        SeccompFilter::new(feigned, SeccompAction::Allow, error(0), processor)?.try_into()?,
    ])
}

fn denied(guards_signals: bool) -> Result<SyscallRules, BackendError> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    /// The `libc` crate names it only for some C libraries.
    const F_SETOWN_EX: c_int = 15;

    let mut rules = always(&[DENIED, OLD_DENIED]);
    // One of a pair of datagram sockets could send to any address.
    for sort in [SOCK_DGRAM, SOCK_RAW] {
        add(&mut rules, SYS_socketpair, 1, MaskedEq(0xF), sort as u64)?;
    }
    // Before Linux 6.2, Landlock lets a file be emptied by whoever may read it.
    let empties = (MaskedEq((O_ACCMODE | O_TRUNC) as u64), O_TRUNC as u64);
    add(&mut rules, SYS_openat, 2, empties.0.clone(), empties.1)?;
    #[cfg(target_arch = "x86_64")]
    add(&mut rules, SYS_open, 1, empties.0, empties.1)?;

    // It may not slip out from under the first process, nor raise its limits or change another's.
    for flag in [
        CLONE_PARENT,
        CLONE_NEWUSER,
        CLONE_NEWPID,
        CLONE_NEWNS,
        CLONE_NEWNET,
    ] {
        add(&mut rules, SYS_clone, 0, MaskedEq(flag as u64), flag as u64)?;
    }
    for option in [PR_SET_CHILD_SUBREAPER, PR_SET_DUMPABLE, PR_SET_MM] {
        add(&mut rules, SYS_prctl, 0, Eq, option as u64)?;
    }
    add(&mut rules, SYS_prlimit64, 0, Ne, 0)?;
    for resource in [RLIMIT_FSIZE, RLIMIT_NPROC] {
        let is_it = SeccompCondition::new(1, SeccompCmpArgLen::Dword, Eq, resource as u64)?;
        let sets_it = SeccompCondition::new(2, SeccompCmpArgLen::Qword, Ne, 0)?;
        rules
            .entry(SYS_prlimit64)
            .or_default()
            .push(SeccompRule::new(vec![is_it, sets_it])?);
    }
    // A file can be set to send its owner a signal.
    for command in [F_SETOWN, F_SETOWN_EX, F_SETLEASE] {
        add(&mut rules, SYS_fcntl, 1, Eq, command as u64)?;
    }
    if !guards_signals {
        rules.extend(always(&[&[SYS_kill, SYS_tkill]]));
        // Go interrupts its own threads with this signal, which other programs ignore.
        add(&mut rules, SYS_tgkill, 2, Ne, SIGURG as u64)?;
    }
    Ok(rules)
}

fn always(lists: &[&[c_long]]) -> SyscallRules {
    lists
        .concat()
        .into_iter()
        .map(|call| (call, Vec::new()))
        .collect()
}

/// Adds the case in which the argument at this place compares so with the value.
fn add(
    rules: &mut SyscallRules,
    call: c_long,
    argument: u8,
    comparison: SeccompCmpOp,
    value: u64,
) -> Result<(), BackendError> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    rules
        .entry(call)
        .or_default()
        .push(SeccompRule::new(vec![condition])?);
    Ok(())
}
