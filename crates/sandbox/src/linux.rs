//! The sandbox proper. It uses no namespace, since many distributions keep them for root.
//!
//! - `files`: Landlock decides what may be read and written.
//! - `calls`: seccomp lets a list of system calls through, and refers a few to the `referee`.
//! - `confine`: puts both in place, with resource limits, between `fork` and `exec`.
//! - `watch`: measures what the program's processes use together, from their `census`.

mod calls;
mod census;
mod confine;
mod files;
mod pipes;
mod referee;
mod watch;

use std::io;
use std::os::fd::OwnedFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use crate::{End, Limits, Outcome, Program, Unavailable};
use pipes::Pipes;
use referee::Referee;
use watch::Watch;

/// With the half as much again that several processes may hold, this stays under 1 GiB.
const MOST_MEMORY: u64 = 640 << 20;

/// Output gathers for this long between two reads, so that each line does not wake us.
const BREATH: Timespec = Timespec { tv_sec: 0, tv_nsec: 1_000_000 };

/// What is prepared once for all runs.
#[derive(Debug)]
pub(crate) struct Guards {
    filters: calls::Filters,
}

impl Guards {
    pub(crate) fn new() -> Result<Guards, Unavailable> {
        if !files::landlock_works() {
            return Err(Unavailable::Landlock);
        }
        let filters = calls::Filters::new();
        Ok(Guards {
            filters: filters.map_err(|error| Unavailable::Trial(io::Error::other(error)))?,
        })
    }

    pub(crate) fn run(&self, program: &Program<'_>) -> io::Result<Outcome> {
        let limits = Limits { memory: program.limits.memory.min(MOST_MEMORY), ..program.limits };
        let (leader, mailbox) = confine::spawn(program, limits, &self.filters)?;
        let mut group = program.scratch.janitor.adopt(leader);
        let pid = Pid::from_child(&group.leader);
        let exit = pidfd_open(pid, PidfdFlags::empty())?;
        let mut referee = Referee::new(confine::receive_listener(&mailbox)?, pid, limits);
        let mut pipes = Pipes::new(&mut group.leader, &program.input, limits.output)?;
        let mut watch = Watch::new(pid, program.scratch.path(), limits);

        let stopped = supervise(&exit, &mut referee, &mut pipes, &mut watch)?;
        let status = group.end()?;
        referee.wait_until_all_are_gone();
        pipes.exchange();

        // A limit passed just before the end counts too, or the outcome would depend on timing.
        let end = stopped
            .or(pipes.overflowed().then_some(End::TooMuchOutput))
            .or_else(|| watch.disk_is_full(&[]).then_some(End::TooMuchDisk))
            .unwrap_or(End::of(status));
        let [stdout, stderr] = pipes.into_output();
        Ok(Outcome { end, stdout, stderr })
    }
}

/// Serves the program until its first process ends (`None`) or it passes a limit.
fn supervise(
    exit: &OwnedFd,
    referee: &mut Referee,
    pipes: &mut Pipes<'_>,
    watch: &mut Watch<'_>,
) -> io::Result<Option<End>> {
    let tick = Timespec { tv_sec: 0, tv_nsec: watch::TICK.subsec_nanos().into() };
    let mut just_served = false;
    loop {
        let mut waited = vec![PollFd::new(exit, PollFlags::IN), referee.poll_fd()];
        if !just_served {
            waited.extend(pipes.poll_fds());
        }
        let patience = if just_served { &BREATH } else { &tick };
        let events = retry_on_intr(|| poll(&mut waited, Some(patience)))?;
        let [ended, asked] = [0, 1].map(|index| waited[index].revents().contains(PollFlags::IN));
        let hung_up = waited[1].revents().contains(PollFlags::HUP);
        if ended {
            return Ok(None);
        }
        if asked {
            referee.answer()?;
        } else if hung_up {
            // Every process is on its way out, and the listener would wake us again at once.
            retry_on_intr(|| poll(&mut [PollFd::new(exit, PollFlags::IN)], Some(&tick)))?;
        }
        just_served = events > 0;
        if events > 0 {
            pipes.exchange();
            watch.note_activity();
        }
        if pipes.overflowed() {
            return Ok(Some(End::TooMuchOutput));
        }
        if let Some(end) = watch.check()? {
            return Ok(Some(end));
        }
    }
}
