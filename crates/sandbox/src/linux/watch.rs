//! The limits that apply to all of a program's processes together.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use rustix::process::Pid;

use super::census::{self, Member};
use crate::{End, Limits};

pub(super) const TICK: Duration = Duration::from_millis(20);

/// The clock only stops a program that got less than a thirtieth of a processor.
const CLOCK_FACTOR: u32 = 30;
const CLOCK_MARGIN: Duration = Duration::from_secs(20);

const MOST_FILES: usize = 1000;

pub(super) struct Watch<'a> {
    group: Pid,
    scratch: &'a Path,
    limits: Limits,
    last_look: Instant,
    cpu_time: Duration,
    idle_time: Duration,
    clock_time: Duration,
    /// Whether the program has shown no sign of life since the last look, that one included.
    quiet: bool,
}

impl<'a> Watch<'a> {
    pub(super) fn new(group: Pid, scratch: &'a Path, limits: Limits) -> Watch<'a> {
        Watch {
            group,
            scratch,
            limits,
            last_look: Instant::now(),
            cpu_time: Duration::ZERO,
            idle_time: Duration::ZERO,
            clock_time: Duration::ZERO,
            quiet: false,
        }
    }

    /// The program may have been waiting for us, which is not being idle.
    pub(super) fn note_activity(&mut self) {
        self.quiet = false;
    }

    /// The limit that the program has passed, if any. Looks at most once a tick.
    pub(super) fn check(&mut self) -> io::Result<Option<End>> {
        if self.last_look.elapsed() < TICK {
            return Ok(None);
        }
        let members = census::of(self.group)?;
        self.count_time(&members);
        let memory: u64 = members.iter().map(|member| census::memory_of(member.pid)).sum();
        let limits = self.limits;
        let clock = limits.cpu_time.saturating_mul(CLOCK_FACTOR).saturating_add(limits.idle_time);
        let passed = [
            (memory > limits.memory + limits.memory / 2, End::OutOfMemory),
            (self.disk_is_full(&members), End::TooMuchDisk),
            (self.cpu_time > limits.cpu_time, End::OutOfTime),
            (self.idle_time > limits.idle_time, End::Asleep),
            (self.clock_time > clock.saturating_add(CLOCK_MARGIN), End::Overdue),
        ];
        Ok(passed.into_iter().find_map(|(passed, end)| passed.then_some(end)))
    }

    /// Counts the scratch folder, and the files that `members` have removed but still hold open.
    pub(super) fn disk_is_full(&self, members: &[Member]) -> bool {
        let open = members.iter().flat_map(|member| files_in(format!("/proc/{}/fd", member.pid)));
        let sizes: HashMap<u64, u64> = files_in(self.scratch)
            .take(MOST_FILES + 1)
            .chain(open.filter(|file| file.is_file() && file.nlink() == 0))
            .map(|file| (file.ino(), file.len()))
            .collect();
        sizes.len() > MOST_FILES || sizes.values().sum::<u64>() > self.limits.disk.saturating_mul(2)
    }

    fn count_time(&mut self, members: &[Member]) {
        // A long gap means that we were not running ourselves: suspended, or short of a processor.
        let elapsed = self.last_look.elapsed().min(5 * TICK);
        self.last_look = Instant::now();
        self.clock_time += elapsed;

        let cpu_time = members.iter().map(|member| member.cpu_time).sum();
        let asleep = cpu_time == self.cpu_time && !members.iter().any(|member| member.busy);
        if asleep && self.quiet {
            self.idle_time += elapsed;
        }
        self.quiet = asleep;
        self.cpu_time = cpu_time;
    }
}

fn files_in(folder: impl AsRef<Path>) -> impl Iterator<Item = fs::Metadata> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| fs::metadata(entry.ok()?.path()).ok())
}
