//! Feeds and drains a running entry from one thread. No pipe ever blocks, and the run ends when the entry does, even if
//! something that it started still holds a pipe.

use std::io;
use std::ops::ControlFlow::{self, Continue};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;

use crate::halt::Halt;
use crate::judge::{Ending, Input, Run};
use crate::run::meter::Meter;
use crate::run::signals;
use crate::run::streams::{PIECE, Streams};
use crate::run::system::{Processes, Tree};

/// Each pipe is dropped when it is at its end.
pub(super) struct Pipes<'a> {
    streams: Streams<'a>,
    stdin: Option<OwnedFd>,
    stdout: Option<OwnedFd>,
    stderr: Option<OwnedFd>,
}

impl<'a> Pipes<'a> {
    pub fn new(
        input: Input<'a>,
        stdin: Option<OwnedFd>,
        [stdout, stderr]: [OwnedFd; 2],
        output_limit: u64,
    ) -> io::Result<Self> {
        stdin.iter().chain([&stdout, &stderr]).try_for_each(|end| rustix::io::ioctl_fionbio(end, true))?;
        Ok(Self { streams: Streams::new(input, output_limit), stdin, stdout: Some(stdout), stderr: Some(stderr) })
    }

    /// Goes on until one of `ends` is ready to be read, or else until the run is to be cut short, and says why.
    pub fn tend(
        &mut self,
        ends: &[BorrowedFd],
        meter: &mut Meter,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Option<Ending>, Halt> {
        loop {
            self.write_replies();
            let streams = self.stdout.iter().chain(&self.stderr).map(AsFd::as_fd);
            let stdin = self.stdin.as_ref().filter(|_| !self.streams.replies.bytes.is_empty()).map(AsFd::as_fd);
            let ready =
                wait_for(&ends.iter().copied().chain(streams).collect::<Vec<_>>(), stdin, Some(Processes::TICK))?;
            signals::check()?;
            if ready[..ends.len()].contains(&true) {
                return Ok(None);
            }
            if let Some(ending) =
                self.read().break_value().or_else(|| meter.check()).or(is_moot().then_some(Ending::Stopped))
            {
                return Ok(Some(ending));
            }
        }
    }

    fn write_replies(&mut self) {
        let replies = &mut self.streams.replies;
        while let Some(stdin) = self.stdin.as_ref().filter(|_| !replies.bytes.is_empty()) {
            match rustix::io::write(stdin, replies.bytes.as_slices().0) {
                Ok(written) => drop(replies.bytes.drain(..written)),
                Err(Errno::AGAIN | Errno::INTR) => break,
                // A program need not read its input.
                Err(_) => self.stdin = None,
            }
        }
        if replies.bytes.is_empty() && replies.are_last {
            self.stdin = None;
        }
    }

    /// Passes on a piece of each stream, and says whether there was any.
    fn read(&mut self) -> ControlFlow<Ending, bool> {
        // Read in this order and heard in the other, what was written to standard error first also comes first.
        let (output, errors) = (read_piece(&mut self.stdout), read_piece(&mut self.stderr));
        self.streams.hear(&output, &errors).map_continue(|()| output.len() + errors.len() > 0)
    }

    /// Takes what is left in the pipes. A process that could not be killed may write for ever, so the reads are counted.
    pub fn drain(&mut self, with_output: bool) -> Option<Ending> {
        if !with_output {
            self.stdout = None;
        }
        (0..1024).map(|_| self.read()).find(|read| *read != Continue(true))?.break_value()
    }

    pub fn into_run(self, ending: Ending, meter: &Meter) -> Run {
        self.streams.into_run(ending, meter)
    }
}

fn read_piece(pipe: &mut Option<OwnedFd>) -> Vec<u8> {
    let mut piece = Vec::with_capacity(PIECE);
    let read = pipe.as_ref().map(|pipe| rustix::io::read(pipe, rustix::buffer::spare_capacity(&mut piece)));
    if !matches!(read, Some(Ok(1..) | Err(Errno::AGAIN | Errno::INTR))) {
        *pipe = None;
    }
    piece
}

/// Waits until something can be read or written, the time is up, or a signal comes. Says which of `to_read` are ready.
pub(super) fn wait_for(
    to_read: &[BorrowedFd],
    to_write: Option<BorrowedFd>,
    timeout: Option<Duration>,
) -> io::Result<Vec<bool>> {
    let reads = to_read.iter().map(|fd| PollFd::new(fd, PollFlags::IN));
    let mut wanted: Vec<PollFd> = reads.chain(to_write.iter().map(|fd| PollFd::new(fd, PollFlags::OUT))).collect();
    match rustix::event::poll(&mut wanted, timeout.and_then(|timeout| Timespec::try_from(timeout).ok()).as_ref()) {
        Ok(_) | Err(Errno::INTR) => Ok(wanted[..to_read.len()].iter().map(|fd| !fd.revents().is_empty()).collect()),
        Err(error) => Err(error.into()),
    }
}
