//! The system calls that a program may make, as seccomp filters.
//!
//! A call that is not listed fails with `ENOSYS`, which also makes the C library fall back from
//! newer calls whose arguments a filter cannot see (`clone3`, `openat2`).

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Ge, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;
type Result<T> = std::result::Result<T, BackendError>;

#[derive(Debug)]
pub(super) struct Filters {
    /// Refuses what is not listed.
    pub(super) allowed: BpfProgram,
    /// Sends forks and signals to the referee.
    pub(super) referred: BpfProgram,
    /// The same, and large allocations too: for programs whose address space cannot be capped.
    pub(super) referred_with_memory: BpfProgram,
}

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Descriptors that it already has.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_getdents64, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_eventfd2,
    // Paths: Landlock has its say on those that read or change a file.
    SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_umask, SYS_unlinkat, SYS_renameat2, SYS_execve,
    // Its own memory, threads and children.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity, SYS_wait4, SYS_waitid,
    SYS_exit, SYS_exit_group,
    // Its own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_getitimer,
    SYS_nanosleep, SYS_clock_nanosleep,
    // Questions.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrandom,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getgroups, SYS_uname, SYS_sysinfo,
];

/// Older forms of the same calls, which ARM64 never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_OLD: &[c_long] = &[
    SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_stat, SYS_lstat, SYS_access,
    SYS_readlink, SYS_creat, SYS_unlink, SYS_rename, SYS_renameat, SYS_arch_prctl, SYS_alarm,
    SYS_pause, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
];
/// `renameat`, which the `libc` crate does not name there.
#[cfg(target_arch = "aarch64")]
const HARMLESS_OLD: &[c_long] = &[38];

#[cfg(target_arch = "x86_64")]
pub(super) const FORKS: &[c_long] = &[SYS_clone, SYS_fork, SYS_vfork];
#[cfg(target_arch = "aarch64")]
pub(super) const FORKS: &[c_long] = &[SYS_clone];

/// Each takes its target as first argument.
pub(super) const SIGNALS: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];

/// What a fork or a new thread may ask for: no namespace, and no other parent than the caller.
#[rustfmt::skip]
const CLONE_FLAGS: c_int = CSIGNAL | CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_VFORK
    | CLONE_THREAD | CLONE_SYSVSEM | CLONE_SETTLS | CLONE_PARENT_SETTID | CLONE_CHILD_SETTID
    | CLONE_CHILD_CLEARTID | CLONE_DETACHED;

const LARGE_ALLOCATION: u64 = 1 << 20;

impl Filters {
    pub(super) fn new() -> Result<Filters> {
        let referred = always(&[FORKS, SIGNALS]);
        let mut with_memory = referred.clone();
        let large = SeccompCondition::new(1, SeccompCmpArgLen::Qword, Ge, LARGE_ALLOCATION)?;
        let not_just_reserved = condition(3, masked(MAP_NORESERVE), 0)?;
        with_memory.insert(SYS_mmap, vec![SeccompRule::new(vec![large, not_just_reserved])?]);
        Ok(Filters {
            allowed: compile(
                allowed()?,
                SeccompAction::Errno(ENOSYS as u32),
                SeccompAction::Allow,
            )?,
            referred: refer(referred)?,
            referred_with_memory: refer(with_memory)?,
        })
    }
}

fn allowed() -> Result<Rules> {
    let mut rules = always(&[HARMLESS, HARMLESS_OLD, FORKS, SIGNALS]);
    rules.insert(SYS_clone, any_of(0, masked(!CLONE_FLAGS), &[0])?);
    // Its own limits only.
    rules.insert(SYS_prlimit64, any_of(0, Eq, &[0])?);
    rules.insert(SYS_prctl, any_of(0, Eq, &[PR_SET_NAME, PR_GET_NAME])?);
    // No lock, lease or owner: they would hold up or signal other processes.
    let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    rules.insert(SYS_fcntl, any_of(1, Eq, &commands)?);
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    rules.insert(SYS_ioctl, any_of(1, Eq, &requests.map(|request| request as c_int))?);
    // Shared anonymous memory can be kept while unmapped, where no limit counts it.
    let sharing = masked(MAP_SHARED | MAP_ANONYMOUS);
    rules.insert(SYS_mmap, any_of(3, sharing, &[0, MAP_SHARED, MAP_ANONYMOUS])?);
    rules.insert(SYS_openat, opening(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, opening(1)?);
    Ok(rules)
}

/// Before Linux 6.2, Landlock lets a file that is opened only for reading be truncated.
fn opening(flags: u8) -> Result<Vec<SeccompRule>> {
    let modes = [O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC];
    any_of(flags, masked(O_WRONLY | O_RDWR | O_TRUNC), &modes)
}

fn always(lists: &[&[c_long]]) -> Rules {
    lists.concat().into_iter().map(|call| (call, Vec::new())).collect()
}

fn any_of(argument: u8, test: SeccompCmpOp, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    let rule = |&value| SeccompRule::new(vec![condition(argument, test.clone(), value)?]);
    values.iter().map(rule).collect()
}

fn condition(argument: u8, test: SeccompCmpOp, value: c_int) -> Result<SeccompCondition> {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value.cast_unsigned().into())
}

fn masked(bits: c_int) -> SeccompCmpOp {
    MaskedEq(bits.cast_unsigned().into())
}

/// seccompiler has no action for notifying a listener, so compile with another and swap it.
fn refer(rules: Rules) -> Result<BpfProgram> {
    let mut program = compile(rules, SeccompAction::Allow, SeccompAction::Trace(0))?;
    for instruction in &mut program {
        if u32::from(instruction.code) == BPF_RET | BPF_K && instruction.k == SECCOMP_RET_TRACE {
            instruction.k = SECCOMP_RET_USER_NOTIF;
        }
    }
    Ok(program)
}

fn compile(rules: Rules, otherwise: SeccompAction, listed: SeccompAction) -> Result<BpfProgram> {
    SeccompFilter::new(rules, otherwise, listed, std::env::consts::ARCH.try_into()?)?.try_into()
}
