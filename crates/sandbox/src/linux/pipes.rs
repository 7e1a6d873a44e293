//! A program's three standard streams, served without ever blocking.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::process::Child;

use rustix::event::{PollFd, PollFlags};

/// A pipe is `None` once it is closed.
pub(super) struct Pipes<'a> {
    stdin: Option<File>,
    unsent: &'a [u8],
    outputs: [(Option<File>, Vec<u8>); 2],
    limit: usize,
}

impl<'a> Pipes<'a> {
    pub(super) fn new(child: &mut Child, input: &'a [u8], limit: usize) -> io::Result<Pipes<'a>> {
        let outputs = [unblock(child.stdout.take())?, unblock(child.stderr.take())?];
        let outputs = outputs.map(|pipe| (pipe, Vec::new()));
        Ok(Pipes { stdin: unblock(child.stdin.take())?, unsent: input, outputs, limit })
    }

    pub(super) fn poll_fds(&self) -> impl Iterator<Item = PollFd<'_>> {
        let outputs = self.outputs.iter().flat_map(|(pipe, _)| pipe);
        let input = self.stdin.iter().map(|pipe| PollFd::new(pipe, PollFlags::OUT));
        outputs.map(|pipe| PollFd::new(pipe, PollFlags::IN)).chain(input)
    }

    /// Sends and reads all that can be right now.
    pub(super) fn exchange(&mut self) {
        if let Some(stdin) = &mut self.stdin {
            match stdin.write(self.unsent) {
                Ok(sent) if sent < self.unsent.len() => self.unsent = &self.unsent[sent..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                _ => self.stdin = None,
            }
        }
        for (slot, bytes) in &mut self.outputs {
            let Some(pipe) = slot else { continue };
            let room = self.limit.saturating_add(1) - bytes.len();
            let read = pipe.take(room as u64).read_to_end(bytes);
            let may_give_more = read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
            if !may_give_more {
                *slot = None;
            }
        }
    }

    pub(super) fn overflowed(&self) -> bool {
        self.outputs.iter().any(|(_, bytes)| bytes.len() > self.limit)
    }

    pub(super) fn into_output(self) -> [Vec<u8>; 2] {
        self.outputs.map(|(_, mut bytes)| {
            bytes.truncate(self.limit);
            bytes
        })
    }
}

fn unblock(pipe: Option<impl Into<OwnedFd>>) -> io::Result<Option<File>> {
    let Some(pipe) = pipe.map(Into::into) else { return Ok(None) };
    rustix::io::ioctl_fionbio(&pipe, true)?;
    Ok(Some(File::from(pipe)))
}
