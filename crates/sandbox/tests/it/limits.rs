use std::time::Duration;

use sandbox::{End, Limits};

use crate::probe::{Probe, REFUSED, WORKED};

/// The attempt ends as `expected` under the tight limit, and works under the default ones.
#[track_caller]
fn assert_capped(probe: &Probe, name: &str, amount: u32, tight: fn(&mut Limits), expected: End) {
    assert_eq!(probe.run(name, amount, tight), expected, "{name} {amount}, capped");
    let patient = |limits: &mut Limits| limits.idle_time = Duration::from_secs(30);
    assert_eq!(probe.run(name, amount, patient), WORKED, "{name} {amount}");
}

#[test]
fn processor_time_is_capped_for_all_processes_together() {
    let Some(probe) = Probe::new() else { return };
    let tight = |limits: &mut Limits| limits.cpu_time = Duration::from_millis(80);
    assert_capped(&probe, "work", 400, tight, End::OutOfTime);
    assert_capped(&probe, "work-in-turn", 8, tight, End::OutOfTime);
    probe.assert_guarded("spin-unwatched", "");
}

#[test]
fn sleeping_and_working_are_counted_apart() {
    let Some(probe) = Probe::new() else { return };
    let impatient = |limits: &mut Limits| limits.idle_time = Duration::from_millis(60);
    assert_capped(&probe, "sleep", 1500, impatient, End::Asleep);
    assert_eq!(probe.run("doze", 2000, impatient), End::Asleep);
    assert_eq!(probe.run("work-in-turn", 5, impatient), WORKED);
    let little_work = |limits: &mut Limits| limits.cpu_time = Duration::from_millis(80);
    assert_eq!(probe.run("sleep", 300, little_work), WORKED);
}

#[test]
fn memory_is_capped() {
    let Some(probe) = Probe::new() else { return };
    let tight = |limits: &mut Limits| limits.memory = 24 << 20;
    assert_capped(&probe, "memory", 30, tight, REFUSED);
    assert_capped(&probe, "memory-together", 64, tight, End::OutOfMemory);
    assert_eq!(probe.run("memory-at-once", 1024, |limits| limits.memory = u64::MAX), REFUSED);
    for attempt in ["memory-shared", "memory-file"] {
        probe.assert_guarded(attempt, "");
    }
}

#[test]
fn memory_is_capped_under_the_address_sanitizer() {
    let Some(probe) = Probe::sanitized() else { return };
    let tight = |limits: &mut Limits| limits.memory = 32 << 20;
    assert_capped(&probe, "memory", 64, tight, REFUSED);
    assert_capped(&probe, "memory-reserved", 64, tight, End::OutOfMemory);

    let scratch = probe.sandbox.scratch().unwrap();
    let overflow = probe.program(&scratch, "overflow", 4).env("ASAN_OPTIONS", "exitcode=23");
    let outcome = probe.sandbox.run(&overflow).unwrap();
    assert_eq!(outcome.end, End::Exited(23));
    assert!(String::from_utf8_lossy(&outcome.stderr).contains("heap-buffer-overflow"));
}

#[test]
fn processes_and_threads_are_capped_while_they_live() {
    let Some(probe) = Probe::new() else { return };
    let tight = |limits: &mut Limits| limits.processes = 4;
    for kind in ["processes", "threads"] {
        assert_capped(&probe, kind, 4, tight, REFUSED);
        assert_eq!(probe.run(kind, 3, tight), WORKED);
    }
    assert_eq!(probe.run("forks-in-turn", 50, tight), WORKED);
}

#[test]
fn output_is_capped() {
    let Some(probe) = Probe::new() else { return };
    let tight = |limits: &mut Limits| limits.output = 8 << 10;
    for stream in ["stdout", "stderr"] {
        assert_capped(&probe, stream, 9, tight, End::TooMuchOutput);
        assert_capped(&probe, stream, 1000, tight, End::TooMuchOutput);
        assert_eq!(probe.run(stream, 8, tight), WORKED);
    }
}

#[test]
fn the_disk_is_capped() {
    let Some(probe) = Probe::new() else { return };
    let tight = |limits: &mut Limits| limits.disk = 64 << 10;
    assert_capped(&probe, "big-file", 65, tight, REFUSED);
    assert_capped(&probe, "files", 3, tight, End::TooMuchDisk);
    assert_capped(&probe, "hidden-files", 3, tight, End::TooMuchDisk);
    assert_eq!(probe.run("empty-files", 1001, |_| {}), End::TooMuchDisk);
    assert_eq!(probe.run("empty-files", 1000, |_| {}), WORKED);
}

#[test]
fn limits_cannot_be_raised() {
    let Some(probe) = Probe::new() else { return };
    for attempt in ["raise-limit", "descriptors"] {
        probe.assert_guarded(attempt, "");
    }
    assert_eq!(probe.run("core", "", |_| {}), REFUSED);
}
