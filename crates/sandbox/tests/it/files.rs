use std::fs;
use std::os::unix::fs::PermissionsExt;

use sandbox::Sandbox;

use crate::probe::{Probe, REFUSED, WORKED};

#[test]
fn the_files_of_others_are_out_of_reach() {
    let Some(probe) = Probe::new() else { return };
    let teacher = tempfile::tempdir().unwrap();
    let other_student = probe.sandbox.scratch().unwrap();
    let attempts = "read write remove move link truncate open-truncating chmod chown touch spy";
    for folder in [teacher.path(), other_student.path()] {
        for attempt in attempts.split(' ') {
            fs::write(folder.join("marks.csv"), "20").unwrap();
            probe.assert_guarded(attempt, folder.join("marks.csv").display());
        }
        probe.assert_guarded("list", folder.display());
        probe.assert_guarded("write", folder.join("new").display());
    }
}

#[test]
fn a_readable_file_cannot_be_changed_or_locked() {
    let Some(probe) = Probe::new() else { return };
    let shared = tempfile::tempdir().unwrap();
    let file = shared.path().join("library.py");
    for attempt in "write remove move link truncate open-truncating fchmod lock".split(' ') {
        fs::write(&file, "pass").unwrap();
        probe.assert_guarded_with(attempt, file.display(), |run| run.readable(shared.path()));
    }
    let scratch = probe.sandbox.scratch().unwrap();
    let reading = probe.program(&scratch, "read", file.display()).readable(shared.path());
    assert_eq!(probe.sandbox.run(&reading).unwrap().end, WORKED);
}

#[test]
fn the_scratch_folder_takes_plain_files_only() {
    let Some(probe) = Probe::new() else { return };
    let scratch = probe.sandbox.scratch().unwrap();
    for (attempt, name) in [("write", "a"), ("read", "a"), ("move", "a"), ("remove", "taken")] {
        let outcome = probe.sandbox.run(&probe.program(&scratch, attempt, name)).unwrap();
        assert_eq!(outcome.end, WORKED, "{attempt}");
    }
    for attempt in ["symlink", "mkdir", "mkfifo"] {
        probe.assert_guarded(attempt, "elsewhere");
    }
}

/// Older kernels' Landlock would let this through on any readable file.
#[test]
fn truncating_needs_the_file_to_be_opened_for_writing() {
    let Some(probe) = Probe::new() else { return };
    let scratch = probe.sandbox.scratch().unwrap();
    scratch.write("own", "text").unwrap();
    let program = probe.program(&scratch, "open-truncating", "own");
    assert_eq!(probe.sandbox.run(&program).unwrap().end, REFUSED);
    assert_eq!(Sandbox::unconfined().run(&program).unwrap().end, WORKED);
}

#[test]
fn root_has_no_power_over_permissions() {
    let Some(probe) = Probe::new() else { return };
    let scratch = probe.sandbox.scratch().unwrap();
    let file = scratch.write("closed", "").unwrap();
    for (mode, expected) in [(0o000, REFUSED), (0o400, WORKED)] {
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        let outcome = probe.sandbox.run(&probe.program(&scratch, "read", "closed")).unwrap();
        assert_eq!(outcome.end, expected);
    }
}

#[test]
fn other_users_cannot_enter_the_scratch_folders() {
    let scratch = Sandbox::new().unwrap().scratch().unwrap();
    let root = fs::metadata(scratch.path().parent().unwrap()).unwrap();
    assert_eq!(root.permissions().mode() & 0o777, 0o700);
    assert!(scratch.write("../outside", "").is_err());
}
