//! Feeds, drains and times a child from one thread. No pipe ever blocks, and the child's exit ends the run even if
//! something that it started still holds a pipe.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use super::group::Group;
use super::{Ending, Feed, Listener, Memory, Run, check_signal, sys};
use crate::judge::{Judge, JudgeError, Limits};

/// How often the group's time and memory are looked at. A quick program is done before the first look.
const TICK: Duration = Duration::from_millis(15);
/// How much of the end of standard error is kept.
const STDERR_KEPT: usize = 4096;

/// Runs the judge's command until it ends, breaks a limit, or `listener` or `is_moot` stops it.
pub(in crate::judge) fn run(
    judge: &Judge,
    feed: Feed,
    listener: Listener,
    is_moot: &dyn Fn() -> bool,
) -> Result<Run, JudgeError> {
    check_signal()?;
    let mut command = Command::new(&judge.command[0]);
    command
        .args(&judge.command[1..])
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let start_failed = |source| JudgeError::Start { program: judge.command[0].to_string_lossy().into(), source };
    let mut child = command.spawn().map_err(start_failed)?;
    let mut group = Group::of(child.id());
    let mut pipes = Pipes::new(&mut child, feed, listener, judge.limits.output)?;
    let exit = sys::exit_notice(group.leader);
    let mut meter = Meter::new(judge.limits);

    let cut_short = loop {
        let timeout = if exit.is_some() { TICK } else { Duration::ZERO };
        let [_, has_output, has_errors, exited] = pipes.wait(exit.as_ref().map(AsFd::as_fd), timeout)?;
        if has_errors {
            pipes.read_errors();
        }
        if has_output && let Break(ending) = pipes.read_output() {
            break Some(ending);
        }
        check_signal()?;
        if exited || exit.is_none() && sys::has_exited(group.leader)? {
            break None;
        }
        if let Some(ending) = meter.look(&group).or(is_moot().then_some(Ending::Stopped)) {
            break Some(ending);
        }
    };

    let (status, cpu, reported) = group.end()?;
    let unheard = pipes.drain(!matches!(cut_short, Some(Ending::Stopped | Ending::Output)));
    meter.cpu = meter.cpu.max(cpu);
    meter.memory = meter.memory.max(if reported > sys::own_peak() { reported } else { 0 });
    let natural = status.code().map_or(Ending::Signalled(status.signal().unwrap_or(0)), Ending::Exited);
    Ok(Run {
        ending: cut_short.or(unheard).or(meter.broken_limit()).unwrap_or(natural),
        cpu: meter.cpu,
        memory: Memory { seen: meter.memory, at_most: meter.memory.max(reported) },
        stderr: String::from_utf8_lossy(pipes.errors.make_contiguous()).into(),
    })
}

struct Meter {
    limits: Limits,
    began: Instant,
    looked: Duration,
    cpu: Duration,
    /// The processor time when half of the clock had run.
    cpu_at_half: Duration,
    memory: u64,
}

impl Meter {
    fn new(limits: Limits) -> Self {
        Self {
            limits,
            began: Instant::now(),
            looked: Duration::ZERO,
            cpu: Duration::ZERO,
            cpu_at_half: Duration::ZERO,
            memory: 0,
        }
    }

    fn look(&mut self, group: &Group) -> Option<Ending> {
        let (now, clock) = (self.began.elapsed(), self.limits.clock());
        if now < self.looked + TICK {
            return None;
        }
        let (cpu, memory) = group.usage();
        (self.looked, self.cpu, self.memory) = (now, self.cpu.max(cpu), self.memory.max(memory));
        if now < clock / 2 {
            self.cpu_at_half = self.cpu;
        }
        self.broken_limit().or((now > clock).then(|| Ending::Clock { idle: self.cpu - self.cpu_at_half < clock / 40 }))
    }

    fn broken_limit(&self) -> Option<Ending> {
        (self.memory > self.limits.memory)
            .then_some(Ending::Memory)
            .or((self.cpu > self.limits.cpu).then_some(Ending::Cpu))
    }
}

/// Each pipe is dropped when it is at its end.
struct Pipes<'a> {
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    feed: Feed,
    listener: Listener<'a>,
    output_left: u64,
    errors: VecDeque<u8>,
    buffer: Vec<u8>,
}

impl<'a> Pipes<'a> {
    fn new(child: &mut std::process::Child, feed: Feed, listener: Listener<'a>, output_left: u64) -> io::Result<Self> {
        let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let ends =
            [stdin.as_ref().map(AsFd::as_fd), stdout.as_ref().map(AsFd::as_fd), stderr.as_ref().map(AsFd::as_fd)];
        ends.iter().flatten().try_for_each(sys::set_nonblocking)?;
        Ok(Self {
            stdin,
            stdout,
            stderr,
            feed,
            listener,
            output_left,
            errors: VecDeque::new(),
            buffer: vec![0; 1 << 14],
        })
    }

    /// Writes what can be written, then waits. Says which of input, output, errors and `exit` are ready.
    fn wait(&mut self, exit: Option<std::os::fd::BorrowedFd>, timeout: Duration) -> io::Result<[bool; 4]> {
        while let Some(stdin) = self.stdin.as_mut().filter(|_| !self.feed.bytes.is_empty()) {
            match stdin.write(self.feed.bytes.as_slices().0) {
                Ok(written) => drop(self.feed.bytes.drain(..written)),
                Err(error) if is_transient(&error) => break,
                // A program need not read its input.
                Err(_) => self.stdin = None,
            }
        }
        if self.feed.bytes.is_empty() && self.feed.is_last {
            self.stdin = None;
        }
        let stdin = self.stdin.as_ref().filter(|_| !self.feed.bytes.is_empty()).map(AsFd::as_fd);
        let (stdout, stderr) = (self.stdout.as_ref().map(AsFd::as_fd), self.stderr.as_ref().map(AsFd::as_fd));
        sys::poll([(stdin, true), (stdout, false), (stderr, false), (exit, false)], timeout)
    }

    /// Passes on one piece of output, and says whether there was one.
    fn read_output(&mut self) -> ControlFlow<Ending, bool> {
        let piece = read_some(&mut self.stdout, &mut self.buffer);
        let allowed = (piece.len() as u64).min(self.output_left);
        self.output_left -= allowed;
        (self.listener)(&piece[..allowed as usize], &mut self.feed).map_break(|()| Ending::Stopped)?;
        if piece.len() as u64 > allowed { Break(Ending::Output) } else { Continue(!piece.is_empty()) }
    }

    fn read_errors(&mut self) -> bool {
        let piece = read_some(&mut self.stderr, &mut self.buffer);
        self.errors.extend(&piece[piece.len().saturating_sub(STDERR_KEPT)..]);
        self.errors.drain(..self.errors.len().saturating_sub(STDERR_KEPT));
        !piece.is_empty()
    }

    /// Takes what is left in the pipes. A process that left the group could write for ever, so the reads are counted.
    fn drain(&mut self, with_output: bool) -> Option<Ending> {
        let _ = (0..128).all(|_| self.read_errors());
        let mut reads = std::iter::repeat_with(|| self.read_output());
        with_output.then(|| reads.find(|read| *read != Continue(true)))??.break_value()
    }
}

fn read_some<'b>(pipe: &mut Option<impl Read>, buffer: &'b mut [u8]) -> &'b [u8] {
    match pipe.as_mut().map(|pipe| pipe.read(buffer)) {
        Some(Ok(length @ 1..)) => return &buffer[..length],
        Some(Err(error)) if is_transient(&error) => {}
        _ => *pipe = None,
    }
    &[]
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
