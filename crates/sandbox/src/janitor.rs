//! Cleans up after us, even when we are killed.
//!
//! No code of ours runs after `SIGKILL`, so a small shell script waits beside us. It is told which
//! programs are running; when its input closes, it ends them and removes every scratch folder.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

#[derive(Debug)]
pub(crate) struct Janitor {
    /// There is none on Windows.
    script: Option<Child>,
    groups: Mutex<Vec<u32>>,
    root: TempDir,
}

/// A running program, whose first process leads a process group. Dropping it ends them all.
pub(crate) struct Group<'a> {
    pub(crate) leader: Child,
    janitor: Option<&'a Janitor>,
}

impl Janitor {
    pub(crate) fn new() -> io::Result<Janitor> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let root = builder.prefix("recre-").tempdir()?;
        let script = cfg!(unix).then(|| start_script(root.path())).transpose()?;
        Ok(Janitor { script, groups: Mutex::default(), root })
    }

    /// The folder that holds the scratch folders.
    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(crate) fn adopt(&self, leader: Child) -> Group<'_> {
        self.update(|groups| groups.push(leader.id()));
        Group { leader, janitor: Some(self) }
    }

    fn update(&self, change: impl FnOnce(&mut Vec<u32>)) {
        let mut groups = self.groups.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut groups);
        if let Some(mut input) = self.script.as_ref().and_then(|script| script.stdin.as_ref()) {
            let groups: Vec<String> = groups.iter().map(u32::to_string).collect();
            // If someone ended the script, our own clean-up still runs.
            let _ = input.write_all((groups.join(" ") + "\n").as_bytes());
        }
    }
}

impl Group<'_> {
    /// Ends every process, and tells how the first one ended.
    pub(crate) fn end(&mut self) -> io::Result<ExitStatus> {
        // Until the leader is waited for, no other group can be given its number.
        if let Some(janitor) = self.janitor.take() {
            kill_group(&mut self.leader);
            janitor.update(|groups| groups.retain(|&group| group != self.leader.id()));
        }
        self.leader.wait()
    }

    /// Whether the first process has ended.
    #[cfg(unix)]
    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.leader)), only_look)?.is_some())
    }

    #[cfg(not(unix))]
    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }
}

impl Drop for Group<'_> {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        if let Some(script) = &mut self.script {
            // Waiting closes its input first.
            let _ = script.wait();
        }
    }
}

fn start_script(root: &Path) -> io::Result<Child> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", include_str!("janitor.sh"), "recre-janitor"]).arg(root).current_dir("/");
    // In a group of its own, it does not get the Ctrl-C meant for us.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

#[cfg(unix)]
fn kill_group(leader: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    // These fail only when nothing is left to kill.
    let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    let _ = leader.kill();
}

#[cfg(not(unix))]
fn kill_group(leader: &mut Child) {
    if matches!(leader.try_wait(), Ok(None)) {
        let mut whole_tree = Command::new("taskkill");
        let _ = whole_tree.args(["/F", "/T", "/PID", &leader.id().to_string()]).output();
        let _ = leader.kill();
    }
}
