use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, fs};

const NOBODY: u32 = 65534;

/// Root and ordinary users meet different rules, so root runs the whole suite again as nobody.
#[test]
fn every_guard_holds_for_an_ordinary_user() {
    if !rustix::process::geteuid().is_root() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    let copy = folder.path().join("tests");
    // Were we to write the copy, a fork in another thread could hold it open, and so busy.
    assert!(
        Command::new("cp").arg(env::current_exe().unwrap()).arg(&copy).status().unwrap().success()
    );

    let mut tests = Command::new(copy);
    let output =
        tests.uid(NOBODY).gid(NOBODY).current_dir("/").env_remove("TMPDIR").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("memory_is_capped ... ok"), "{report}");
}
