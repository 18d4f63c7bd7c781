//! Feeds, drains and times a child from one thread. No pipe ever blocks, and the child's exit ends the run even if
//! something that it started still holds a pipe.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};

use super::group::Group;
use super::{cause, signals};
use crate::judge::{Ending, Halt, Input, Limits, Memory, Replies, Request, Run};

/// How often the group's time and memory are looked at. A quick program is done before the first look.
const TICK: Duration = Duration::from_millis(15);
/// How much of the end of standard error is kept.
const STDERR_KEPT: usize = 4096;

pub(super) fn run(words: &[OsString], Request { input, limits, is_moot }: Request) -> Result<Run, Halt> {
    let check_signal = || signals::caught().map_or(Ok(()), |signal| Err(Halt::Interrupted(signal)));
    check_signal()?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(|error| Halt::Cannot {
        message: format!("cannot start {}: {}", crate::text::quoted(&words[0].to_string_lossy()), cause(&error)),
        help: Some(
            "after `--` give the program and its arguments as separate words, as in `-- python3 entry.py` or `-- ./entry`"
                .into(),
        ),
    })?;
    let pipes = Pipes::new(&mut child, input, limits.output);
    let (mut group, mut pipes) = (Group::of(child), pipes?);
    let exit: Option<OwnedFd> = cfg_select! {
        target_os = "linux" => rustix::process::pidfd_open(group.leader, rustix::process::PidfdFlags::empty()).ok(),
        _ => None,
    };
    let mut meter = Meter::new(limits);

    let cut_short = loop {
        pipes.wait(exit.as_ref().map(AsFd::as_fd), if exit.is_some() { TICK } else { Duration::from_millis(1) })?;
        pipes.read_errors();
        if let Break(ending) = pipes.read_output() {
            break Some(ending);
        }
        check_signal()?;
        if group.has_exited()? {
            break None;
        }
        if let Some(ending) = meter.look(&group).or(is_moot().then_some(Ending::Stopped)) {
            break Some(ending);
        }
    };

    let wait4::ResUse { status, rusage } = group.end()?;
    let unheard = pipes.drain(!matches!(cut_short, Some(Ending::Stopped | Ending::Output)));
    meter.cpu = meter.cpu.max(rusage.utime + rusage.stime);
    meter.memory = meter.memory.max(if rusage.maxrss > own_peak() { rusage.maxrss } else { 0 });
    let natural = match (status.code(), status.signal().unwrap_or(0)) {
        (Some(0), _) => Ending::Done,
        (Some(code), _) => Ending::Failed(code),
        (None, signal) => {
            let name = signal_hook::low_level::signal_name(signal).map(|name| format!(" ({name})"));
            Ending::Killed(format!("signal {signal}{}", name.unwrap_or_default()))
        }
    };
    Ok(Run {
        ending: cut_short.or(unheard).or(meter.broken_limit()).unwrap_or(natural),
        cpu: meter.cpu,
        memory: Memory { seen: meter.memory, at_most: meter.memory.max(rusage.maxrss) },
        stderr: String::from_utf8_lossy(pipes.errors.make_contiguous()).into(),
        output: pipes.output,
    })
}

/// This process's peak resident bytes, from which the system starts to count a child's.
fn own_peak() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    1024 * kib.unwrap_or(0u64)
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
    feed: Replies,
    input: Input<'a>,
    output: Vec<u8>,
    output_left: u64,
    errors: VecDeque<u8>,
    buffer: Vec<u8>,
}

impl<'a> Pipes<'a> {
    fn new(child: &mut std::process::Child, input: Input<'a>, output_left: u64) -> io::Result<Self> {
        let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let ends =
            [stdin.as_ref().map(AsFd::as_fd), stdout.as_ref().map(AsFd::as_fd), stderr.as_ref().map(AsFd::as_fd)];
        ends.iter().flatten().try_for_each(|end| rustix::io::ioctl_fionbio(end, true))?;
        let feed = match input {
            Input::Text(text) => Replies { bytes: text.as_bytes().to_vec().into(), are_last: true },
            Input::Talk(_) => Replies::default(),
        };
        Ok(Self {
            stdin,
            stdout,
            stderr,
            feed,
            input,
            output: Vec::new(),
            output_left,
            errors: VecDeque::new(),
            buffer: vec![0; 1 << 14],
        })
    }

    /// Writes what can be written, then waits.
    fn wait(&mut self, exit: Option<std::os::fd::BorrowedFd>, timeout: Duration) -> io::Result<()> {
        while let Some(stdin) = self.stdin.as_mut().filter(|_| !self.feed.bytes.is_empty()) {
            match stdin.write(self.feed.bytes.as_slices().0) {
                Ok(written) => drop(self.feed.bytes.drain(..written)),
                Err(error) if is_transient(&error) => break,
                // A program need not read its input.
                Err(_) => self.stdin = None,
            }
        }
        if self.feed.bytes.is_empty() && self.feed.are_last {
            self.stdin = None;
        }
        let stdin = self.stdin.as_ref().filter(|_| !self.feed.bytes.is_empty()).map(AsFd::as_fd);
        let (stdout, stderr) = (self.stdout.as_ref().map(AsFd::as_fd), self.stderr.as_ref().map(AsFd::as_fd));
        let wanted = [(stdin, PollFlags::OUT), (stdout, PollFlags::IN), (stderr, PollFlags::IN), (exit, PollFlags::IN)];
        let mut wanted: Vec<_> =
            wanted.into_iter().filter_map(|(fd, flags)| Some(PollFd::from_borrowed_fd(fd?, flags))).collect();
        match rustix::event::poll(&mut wanted, Timespec::try_from(timeout).ok().as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Passes on one piece of output, and says whether there was one.
    fn read_output(&mut self) -> ControlFlow<Ending, bool> {
        let piece = read_some(&mut self.stdout, &mut self.buffer);
        let allowed = (piece.len() as u64).min(self.output_left);
        self.output_left -= allowed;
        match &mut self.input {
            Input::Text(_) => self.output.extend(&piece[..allowed as usize]),
            Input::Talk(listener) => {
                listener.hear(&piece[..allowed as usize], &mut self.feed).map_break(|()| Ending::Stopped)?
            }
        }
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
        if !with_output {
            return None;
        }
        std::iter::repeat_with(|| self.read_output()).find(|read| *read != Continue(true))?.break_value()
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
