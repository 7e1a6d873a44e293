use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use sandbox::{End, Program, Sandbox};

use crate::probe::{Probe, WORKED};

#[test]
fn other_processes_are_out_of_reach() {
    let Some(probe) = Probe::new() else { return };
    let mut cat = Command::new("cat");
    cat.stdin(Stdio::piped()).process_group(0);
    // Without privileges, so that the kernel does not protect it from a root that has lost its own.
    let none = CapabilitySet::empty();
    let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
    let drop_privileges = move || {
        rustix::thread::set_no_new_privs(true)?;
        Ok(set_capabilities(None, sets)?)
    };
    // SAFETY: the closure only makes system calls.
    let mut bystander = unsafe { cat.pre_exec(drop_privileges) }.spawn().unwrap();

    let pid = bystander.id();
    for attempt in "kill tkill tgkill sigqueue pidfd fcntl-owner prlimit renice".split(' ') {
        probe.assert_guarded(attempt, pid);
    }
    probe.assert_guarded("kill", format!("-{pid}"));
    probe.assert_guarded("read", format!("/proc/{pid}/cmdline"));
    probe.assert_guarded("ioctl-async", "");
    assert!(bystander.wait().unwrap().success());
}

#[test]
fn a_program_may_signal_its_own_processes() {
    let Some(probe) = Probe::new() else { return };
    assert_eq!(probe.run("kill-child", "", |_| {}), WORKED);
    assert_eq!(probe.run("abort", "", |_| {}), End::Signalled(libc::SIGABRT));
}

#[test]
fn a_program_cannot_slip_out_of_sight() {
    let Some(probe) = Probe::new() else { return };
    for attempt in ["new-session", "new-group", "sibling", "hide"] {
        probe.assert_guarded(attempt, "");
    }
}

#[test]
fn our_open_files_are_not_passed_on() {
    let Some(probe) = Probe::new() else { return };
    let file = tempfile::tempfile().unwrap();
    let inheritable = rustix::io::dup(&file).unwrap();
    probe.assert_guarded("descriptor", inheritable.as_raw_fd());
}

#[test]
fn our_environment_is_not_passed_on() {
    let sandbox = Sandbox::new().unwrap();
    let scratch = sandbox.scratch().unwrap();
    let outcome = sandbox.run(&Program::new("/usr/bin/env", &scratch).env("DICE", "6")).unwrap();
    let listing = String::from_utf8(outcome.stdout).unwrap();
    let names: Vec<&str> = listing.lines().filter_map(|line| line.split('=').next()).collect();
    assert_eq!(names, ["DICE", "HOME", "LANG", "PATH", "TMPDIR"]);
    assert!(std::env::vars_os().any(|(name, _)| !names.iter().any(|&known| name == known)));
}
