//! The judge's end of a warm runtime, as `../warm/README.md` describes it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::keeper::Keeper;
use super::pipes::{Pipes, wait_for};
use super::{holding, input_file, roomy_pipe};
use crate::halt::Halt;
use crate::judge::{Ending, Input, Limits, Memory, Request, Run};
use crate::run::setup::Setup;
use crate::run::system::Usage;

/// A moot case is given this long to end, since stopping it costs the runtime.
const GRACE: Duration = Duration::from_millis(200);

pub(super) struct Server {
    keeper: Keeper,
    /// The runtime's own standard input: a file, or the pipe `input` in the folder.
    stdin: File,
    streams: [OwnedFd; 2],
    go: File,
    done: File,
    folder: TempDir,
    /// What it had used when it was first ready, and when it last was; nothing before that.
    at_start: Usage,
    so_far: Usage,
    cases_left: usize,
}

impl Server {
    /// Starts it, for input of the kind that `request` has.
    pub fn start(setup: &Setup, words: &[OsString], scratch: &Path, request: &Request) -> Result<Self, Halt> {
        let folder = TempDir::with_prefix_in("warm-", scratch.parent().unwrap_or(scratch))?;
        let [go, done, input] = ["go", "done", "input"].map(|name| folder.path().join(name));
        for path in [&go, &done, &input] {
            make_pipe(path)?;
        }
        let stdin = match request.input {
            Input::Text(_) | Input::Arguments(_) => input_file()?,
            Input::Talk(_) => {
                // Opened to block, it would wait here for a writer.
                let pipe = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(&input)?;
                rustix::io::ioctl_fionbio(&pipe, false).map(|()| pipe).map_err(io::Error::from)?
            }
        };
        let words = [words, &[go.clone().into(), done.clone().into()]].concat();
        let keeper = Keeper::new(setup, &words, Some(scratch), Some([&go, &done]))?;
        let [(output, stdout), (errors, stderr)] = [roomy_pipe()?, io::pipe()?];
        keeper.start([stdin.try_clone()?.into(), stdout.into(), stderr.into()], false)?;
        // With both ends held here, opening them never waits.
        let [go, done] = [go, done].map(|path| File::options().read(true).write(true).open(path));
        let (streams, unknown) = ([output.into(), errors.into()], Usage::default());
        Ok(Self {
            keeper,
            stdin,
            streams,
            go: go?,
            done: done?,
            folder,
            at_start: unknown,
            so_far: unknown,
            cases_left: setup.warm_cases,
        })
    }

    /// Runs a case, and gives itself back if it is fit for another.
    pub fn run(mut self, Request { input, limits, is_moot, .. }: Request) -> Result<(Run, Option<Self>), Halt> {
        if self.at_start.processes == 0 {
            let (_, is_ready) = self.until_done(Input::Text(""), None, limits, &|| false)?;
            if !is_ready {
                let ending = Ending::NeedsFresh("the runtime could not be kept warm".into());
                return Ok((Run { ending, was_warm: true, ..Run::default() }, None));
            }
        }
        let replies = match input {
            Input::Text(text) | Input::Arguments(text) => holding(self.stdin.try_clone()?, text).map(|_| None)?,
            Input::Talk(_) => Some(self.open_replies()?),
        };
        // A warm run has no start-up and may be compiled better, so it passes only if it is well within the limits.
        let limits =
            Limits { cpu: limits.cpu.saturating_sub(self.at_start.cpu) / 3, memory: limits.memory / 4 * 3, ..limits };
        let began = Instant::now();
        self.go.write_all(b"\n")?;
        let (run, is_ready) = self.until_done(input, replies, limits, &|| began.elapsed() > GRACE && is_moot())?;
        self.cases_left -= 1;
        Ok((run, (is_ready && self.cases_left > 0).then_some(self)))
    }

    /// The writing end of its input, with nothing left in it from the last game.
    fn open_replies(&mut self) -> io::Result<OwnedFd> {
        let unread = rustix::io::ioctl_fionread(&self.stdin)?;
        io::copy(&mut (&self.stdin).take(unread), &mut io::sink())?;
        Ok(File::options().write(true).open(self.folder.path().join("input"))?.into())
    }

    /// The run up to the runtime's next word, and whether it is then ready.
    fn until_done(
        &mut self,
        input: Input,
        replies: Option<OwnedFd>,
        limits: Limits,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<(Run, bool), Halt> {
        let streams = [self.streams[0].try_clone()?, self.streams[1].try_clone()?];
        let mut pipes = Pipes::new(input, replies, streams, limits.output)?;
        let mut meter = self.keeper.meter(limits).after(self.so_far.cpu);
        if let Some(ending) = pipes.tend(&[self.done.as_fd(), self.keeper.as_fd()], &mut meter, is_moot)? {
            return Ok((Run { was_warm: true, ..pipes.into_run(ending, &meter) }, false));
        }
        let (mut ending, peak) = self.read_word()?;
        meter.add_totals(Duration::ZERO, Memory { seen: peak, at_most: peak });
        self.so_far = meter.look();
        if self.at_start.processes == 0 {
            self.at_start = self.so_far;
        } else if self.so_far.processes != self.at_start.processes {
            ending = Ending::NeedsFresh("the program leaves a process running, or ends its runtime".into());
        }
        let ending = pipes.drain(true).or(meter.broken_limit()).unwrap_or(ending);
        // A runtime that cannot be measured is never ready.
        let is_ready = matches!(ending, Ending::Done | Ending::Failed(_)) && self.so_far.processes > 0;
        Ok((Run { was_warm: true, ..pipes.into_run(ending, &meter) }, is_ready))
    }

    /// How the case ended, and the peak memory that the runtime knows of.
    fn read_word(&self) -> io::Result<(Ending, u64)> {
        let mut line = String::from("ends its runtime");
        if wait_for(&[self.done.as_fd()], None, Some(Duration::ZERO))?[0] {
            line.clear();
            BufReader::new(&self.done).read_line(&mut line)?;
        }
        let figures = line
            .trim_end()
            .split_once(' ')
            .and_then(|(status, kib)| Some((status.parse().ok()?, kib.parse::<u64>().ok()?)));
        Ok(match figures {
            Some((status, kib)) => (Ending::of_status(status), kib * 1024),
            None => (Ending::NeedsFresh(format!("the program {}", crate::text::clipped(line.trim_end(), 80))), 0),
        })
    }
}

#[cfg(target_os = "linux")]
fn make_pipe(path: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, FileType, Mode, mknodat};
    Ok(mknodat(CWD, path, FileType::Fifo, Mode::RUSR | Mode::WUSR, 0)?)
}

#[cfg(not(target_os = "linux"))]
fn make_pipe(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
