//! Nothing is left behind, however the run ends.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use sandbox::{Limits, Program, Sandbox};

use crate::probe::{Probe, WORKED};

const PROBE_VARIABLE: &str = "SANDBOX_TEST_PROBE";

#[test]
fn no_process_outlives_a_run() {
    let Some(probe) = Probe::new() else { return };
    let scratch = probe.sandbox.scratch().unwrap();
    assert_eq!(probe.sandbox.run(&probe.program(&scratch, "leave-child", "")).unwrap().end, WORKED);
    assert!(!pids_in(scratch.path()).unwrap().iter().any(is_alive));
}

#[test]
fn no_folder_outlives_the_sandbox() {
    let scratch = Sandbox::new().unwrap().scratch().unwrap();
    let file = scratch.write("notes", "").unwrap();
    let root = scratch.path().parent().unwrap().to_owned();
    assert!(file.exists());
    drop(scratch);
    assert!(!root.exists());
}

/// The test starts itself again, to be the grader that gets killed.
#[test]
fn nothing_outlives_a_grader_that_is_killed() {
    if let Some(probe) = env::var_os(PROBE_VARIABLE) {
        let sandbox = Sandbox::new().unwrap();
        let scratch = sandbox.scratch().unwrap();
        let mut limits = Limits::default();
        limits.idle_time = Duration::from_secs(30);
        sandbox.run(&Program::new(probe, &scratch).arg("stay-with-child").limits(limits)).unwrap();
        return;
    }
    let Some(probe) = Probe::new() else { return };
    let temporary = tempfile::tempdir().unwrap();
    let mut grader = Command::new(env::current_exe().unwrap());
    grader.arg("nothing_outlives_a_grader_that_is_killed").stdout(Stdio::null());
    grader.env(PROBE_VARIABLE, &probe.path).env("TMPDIR", temporary.path());
    let mut grader = grader.spawn().unwrap();

    let pids = eventually(|| {
        entries(temporary.path()).flat_map(|root| entries(&root)).find_map(|path| pids_in(&path))
    });
    assert!(pids.iter().all(is_alive));
    grader.kill().unwrap();
    grader.wait().unwrap();
    let killed = Instant::now();
    eventually(|| (!pids.iter().any(is_alive)).then_some(()));
    assert!(killed.elapsed() < Duration::from_secs(8), "they only ended by themselves");
    eventually(|| entries(temporary.path()).next().is_none().then_some(()));
}

fn pids_in(folder: &Path) -> Option<Vec<u32>> {
    let line = fs::read_to_string(folder.join("pids")).ok()?;
    line.strip_suffix('\n')?.split(' ').map(|pid| pid.parse().ok()).collect()
}

/// A process that has ended has no program any more, even before it is waited for.
fn is_alive(pid: &u32) -> bool {
    fs::read_link(format!("/proc/{pid}/exe")).is_ok()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[track_caller]
fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    for _ in 0..2000 {
        if let Some(value) = found() {
            return value;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}
