//! Decides on the calls that a filter cannot judge alone, while the caller waits.
//!
//! It only ever looks at numbers held in registers, which the caller cannot change afterwards.

use std::os::fd::{AsRawFd, OwnedFd};
use std::{io, mem};

use libc::{c_int, c_long, seccomp_data, seccomp_notif, seccomp_notif_resp};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::Pid;

use super::{calls, census};
use crate::Limits;

pub(super) struct Referee {
    listener: OwnedFd,
    group: Pid,
    limits: Limits,
    /// The last count of processes and threads, plus the forks granted since.
    tasks_at_most: usize,
}

impl Referee {
    pub(super) fn new(listener: OwnedFd, group: Pid, limits: Limits) -> Referee {
        Referee { listener, group, limits, tasks_at_most: 1 }
    }

    pub(super) fn poll_fd(&self) -> PollFd<'_> {
        PollFd::new(&self.listener, PollFlags::IN)
    }

    /// Answers one waiting call.
    pub(super) fn answer(&mut self) -> io::Result<()> {
        let listener = self.listener.as_raw_fd();
        // SAFETY: the structure holds only numbers, and the kernel wants it zeroed.
        let mut request: seccomp_notif = unsafe { mem::zeroed() };
        // SAFETY: this request fills in a `seccomp_notif`.
        if unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut request) } < 0 {
            return unless_caller_left(io::Error::last_os_error());
        }
        let (error, flags) = match self.refusal(&request.data, request.pid.cast_signed())? {
            Some(error) => (-error, 0),
            None => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
        };
        let mut reply = seccomp_notif_resp { id: request.id, val: 0, error, flags };
        // SAFETY: this request reads a `seccomp_notif_resp`.
        if unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut reply) } < 0 {
            return unless_caller_left(io::Error::last_os_error());
        }
        Ok(())
    }

    /// Killed processes take a moment to go. The listener hangs up when the last one has.
    pub(super) fn wait_until_all_are_gone(&self) {
        let mut hang_up = [PollFd::new(&self.listener, PollFlags::empty())];
        let _ = retry_on_intr(|| poll(&mut hang_up, Some(&Timespec { tv_sec: 2, tv_nsec: 0 })));
    }

    /// The error to return to the caller, if the call may not go on.
    fn refusal(&mut self, call: &seccomp_data, caller: c_int) -> io::Result<Option<c_int>> {
        let number = c_long::from(call.nr);
        Ok(if calls::FORKS.contains(&number) {
            (!self.has_room_for_a_task()?).then_some(libc::EAGAIN)
        } else if calls::SIGNALS.contains(&number) {
            self.refusal_to_signal(call.args[0] as c_int)
        } else {
            let wanted = census::memory_of(caller).saturating_add(call.args[1]);
            (wanted > self.limits.memory).then_some(libc::ENOMEM)
        })
    }

    fn has_room_for_a_task(&mut self) -> io::Result<bool> {
        if self.tasks_at_most >= self.limits.processes {
            self.tasks_at_most = census::of(self.group)?.iter().map(|member| member.threads).sum();
        }
        let has_room = self.tasks_at_most < self.limits.processes;
        self.tasks_at_most += usize::from(has_room);
        Ok(has_room)
    }

    fn refusal_to_signal(&self, target: c_int) -> Option<c_int> {
        let own = self.group.as_raw_pid();
        let group = match target {
            0 => Some(own),
            ..0 => target.checked_neg(),
            _ => census::group_of(target),
        };
        // To the program, other processes do not exist.
        (group != Some(own)).then_some(libc::ESRCH)
    }
}

/// The caller may be killed or interrupted while it waits.
fn unless_caller_left(error: io::Error) -> io::Result<()> {
    if matches!(error.raw_os_error(), Some(libc::ENOENT | libc::EINTR)) {
        Ok(())
    } else {
        Err(error)
    }
}
