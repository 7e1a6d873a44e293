//! The processes of a group and what they use, read from `/proc`.

use std::time::Duration;
use std::{fs, io};

use rustix::process::Pid;

pub(super) struct Member {
    pub(super) pid: i32,
    pub(super) threads: usize,
    /// Its own, and that of the children that it has waited for.
    pub(super) cpu_time: Duration,
    /// Running, waiting for a processor or waiting for the disk.
    pub(super) busy: bool,
}

pub(super) fn of(group: Pid) -> io::Result<Vec<Member>> {
    let members = numbers_in("/proc")?.filter(|&pid| group_of(pid) == Some(group.as_raw_pid()));
    Ok(members.filter_map(member).collect())
}

pub(super) fn group_of(pid: i32) -> Option<i32> {
    // SAFETY: the call takes only a number. (rustix's form cannot return the kernel's group, 0.)
    Some(unsafe { libc::getpgid(pid) }).filter(|&group| group >= 0)
}

/// Bytes that the process really holds, page tables and swap included.
pub(super) fn memory_of(pid: i32) -> u64 {
    // A first thread that has ended shows no memory, though the others may go on.
    let mut threads = numbers_in(&format!("/proc/{pid}/task")).into_iter().flatten();
    threads.find_map(|thread| memory_in(&read(&format!("/proc/{thread}/status"))?)).unwrap_or(0)
}

fn memory_in(status: &str) -> Option<u64> {
    let kibibytes = |name: &str| {
        let value = status.lines().find_map(|line| line.strip_prefix(name))?;
        value.trim().strip_suffix(" kB")?.parse::<u64>().ok()
    };
    let parts = ["RssAnon:", "RssShmem:", "VmPTE:", "VmSwap:"];
    parts.into_iter().map(|name| Some(kibibytes(name)? << 10)).sum()
}

/// `None` if the process has just gone.
fn member(pid: i32) -> Option<Member> {
    let stat = read(&format!("/proc/{pid}/stat"))?;
    let fields = fields_from_state(&stat)?;
    let ticks: u64 = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u64>().ok()).sum();
    let threads = fields.get(17)?.parse::<usize>().ok()?.max(1);
    Some(Member {
        pid,
        threads,
        cpu_time: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        busy: is_busy(&fields) || (threads > 1 && has_a_busy_thread(pid)),
    })
}

fn has_a_busy_thread(pid: i32) -> bool {
    let threads = numbers_in(&format!("/proc/{pid}/task")).into_iter().flatten();
    threads
        .filter_map(|thread| read(&format!("/proc/{pid}/task/{thread}/stat")))
        .any(|stat| fields_from_state(&stat).is_some_and(|fields| is_busy(&fields)))
}

fn is_busy(fields: &[&str]) -> bool {
    matches!(fields.first(), Some(&("R" | "D")))
}

/// The process chooses its name, which may hold spaces and brackets: skip to the last bracket.
fn fields_from_state(stat: &str) -> Option<Vec<&str>> {
    Some(stat.rsplit_once(')')?.1.split_whitespace().collect())
}

/// The name need not be UTF-8 either.
fn read(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into_owned())
}

fn numbers_in(folder: &str) -> io::Result<impl Iterator<Item = i32> + use<>> {
    Ok(fs::read_dir(folder)?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok()))
}
