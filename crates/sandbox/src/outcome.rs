//! What a run gave.

use std::process::ExitStatus;

/// What a program wrote, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub end: End,
    /// Its standard output, cut at [`Limits::output`](crate::Limits::output).
    pub stdout: Vec<u8>,
    /// Its standard error, cut likewise.
    pub stderr: Vec<u8>,
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// By itself, with this status.
    Exited(i32),
    /// By this signal, as in a crash.
    Signalled(i32),
    /// It used up its processor time.
    OutOfTime,
    /// It stayed asleep or blocked for too long.
    Asleep,
    /// Its processes together held too much memory.
    OutOfMemory,
    /// It wrote too much on standard output or standard error.
    TooMuchOutput,
    /// It put too much in its scratch folder.
    TooMuchDisk,
    /// The clock ran out before any limit did. The machine may be overloaded, so this says nothing
    /// about the program.
    Overdue,
}

impl End {
    pub(crate) fn of(status: ExitStatus) -> End {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            let out_of_time = signal == rustix::process::Signal::XCPU.as_raw();
            return if out_of_time { End::OutOfTime } else { End::Signalled(signal) };
        }
        End::Exited(status.code().unwrap_or(-1))
    }
}
