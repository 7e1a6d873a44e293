//! Running with no sandbox, on any system: only the clock and the output are watched.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::{End, Outcome, Program};

/// The clock stands in for processor time, so leave room for a busy machine.
const CLOCK_FACTOR: u32 = 4;
const TICK: Duration = Duration::from_millis(1);
/// How long to wait for the last output, in case a process that escaped holds the pipes open.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

/// The number of a stream, and bytes read from it.
type Chunk = (usize, Vec<u8>);

pub(crate) fn run(program: &Program<'_>) -> io::Result<Outcome> {
    let mut command = program.command();
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut group = program.scratch.janitor.adopt(command.spawn()?);

    let (limits, input) = (program.limits, program.input.clone());
    if let Some(mut stdin) = group.leader.stdin.take() {
        thread::spawn(move || stdin.write_all(&input));
    }
    let (sender, chunks) = mpsc::channel();
    forward(group.leader.stdout.take(), 0, limits.output, sender.clone());
    forward(group.leader.stderr.take(), 1, limits.output, sender);

    let allowed = limits.cpu_time.saturating_mul(CLOCK_FACTOR).saturating_add(limits.idle_time);
    let started = Instant::now();
    let mut streams = [Vec::new(), Vec::new()];
    let overflows = |streams: &[Vec<u8>]| streams.iter().any(|bytes| bytes.len() > limits.output);
    let mut late = false;
    while !(late || overflows(&streams) || group.has_ended()?) {
        match chunks.recv_timeout(TICK) {
            Ok((stream, bytes)) => streams[stream].extend(bytes),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK),
            Err(RecvTimeoutError::Timeout) => {}
        }
        late = started.elapsed() > allowed;
    }
    let status = group.end()?;
    while let Ok((stream, bytes)) = chunks.recv_timeout(LAST_OUTPUT) {
        streams[stream].extend(bytes);
    }

    let end = match (overflows(&streams), late) {
        (true, _) => End::TooMuchOutput,
        (false, true) => End::OutOfTime,
        (false, false) => End::of(status),
    };
    streams.iter_mut().for_each(|bytes| bytes.truncate(limits.output));
    let [stdout, stderr] = streams;
    Ok(Outcome { end, stdout, stderr })
}

/// Sends on what comes out of a pipe, up to one byte past the limit.
fn forward(pipe: Option<impl Read + Send + 'static>, id: usize, limit: usize, to: Sender<Chunk>) {
    let Some(pipe) = pipe else { return };
    thread::spawn(move || {
        let mut pipe = pipe.take((limit as u64).saturating_add(1));
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if to.send((id, buffer[..length].to_vec())).is_err() {
                return;
            }
        }
    });
}
