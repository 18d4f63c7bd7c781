//! Feeds and drains a running entry. Windows cannot wait for several pipes at once, so each has a thread that may
//! block, and the judge's own thread only waits for what they send. All of them end when the entry's processes do.

use std::io::{self, Read, Write};
use std::ops::ControlFlow::{self, Continue};
use std::process::{Child, ChildStdin, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::halt::Halt;
use crate::judge::{Ending, Input, Run};
use crate::run::meter::Meter;
use crate::run::signals;
use crate::run::streams::{PIECE, Streams};
use crate::run::system::{Processes, Tree};

/// How long a pipe may stay open after the job's end. Only a process that got out of the job can hold it.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// The entry's status, and its peak of resident bytes.
type Exit = io::Result<(ExitStatus, u64)>;

enum Event {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Exit(Exit),
}

pub(super) struct Pipes<'a> {
    streams: Streams<'a>,
    events: Receiver<Event>,
    stdin: Option<Sender<Vec<u8>>>,
    exit: Option<Exit>,
}

impl<'a> Pipes<'a> {
    pub fn new(mut entry: Child, input: Input<'a>, output_limit: u64) -> io::Result<Self> {
        // With little room, a flood waits in its pipe and not in the judge's memory.
        let (sender, events) = mpsc::sync_channel(4);
        let stdin = entry.stdin.take().map(feed).transpose()?;
        entry.stdout.take().map(|pipe| pass_on(pipe, Event::Output, sender.clone())).transpose()?;
        entry.stderr.take().map(|pipe| pass_on(pipe, Event::Errors, sender.clone())).transpose()?;
        let wait = move || sender.send(Event::Exit(entry.wait().map(|status| (status, Processes::peak_of(&entry)))));
        thread::Builder::new().spawn(wait)?;
        Ok(Self { streams: Streams::new(input, output_limit), events, stdin, exit: None })
    }

    /// Goes on until the entry exits, or else until the run is to be cut short, and says why.
    pub fn tend(&mut self, meter: &mut Meter, is_moot: &dyn Fn() -> bool) -> Result<Option<Ending>, Halt> {
        loop {
            let heard = self.events.recv_timeout(Processes::TICK).map_or(Continue(()), |event| self.take(event));
            signals::check()?;
            if self.exit.is_some() {
                return Ok(None);
            }
            if let Some(ending) = heard.break_value().or_else(|| meter.check()).or(is_moot().then_some(Ending::Stopped))
            {
                return Ok(Some(ending));
            }
            self.send_replies();
        }
    }

    fn take(&mut self, event: Event) -> ControlFlow<Ending> {
        match event {
            Event::Output(piece) => self.streams.hear(&piece, &[])?,
            Event::Errors(piece) => self.streams.hear(&[], &piece)?,
            Event::Exit(exit) => self.exit = Some(exit),
        }
        Continue(())
    }

    fn send_replies(&mut self) {
        let replies = &mut self.streams.replies;
        if let Some(stdin) = self.stdin.as_ref().filter(|_| !replies.bytes.is_empty()) {
            // A program need not read its input.
            let _ = stdin.send(std::mem::take(&mut replies.bytes).into());
        }
        if replies.are_last {
            self.stdin = None;
        }
    }

    /// Takes what is left, once the entry's processes have been ended.
    pub fn drain(&mut self, with_output: bool) -> Option<Ending> {
        let mut ending = None;
        while let Ok(event) = self.events.recv_timeout(LONGEST_SILENCE) {
            if !matches!(event, Event::Output(_)) || with_output && ending.is_none() {
                ending = ending.or(self.take(event).break_value());
            }
        }
        ending
    }

    pub fn exit(&mut self) -> Exit {
        self.exit.take().unwrap_or_else(|| Err(io::Error::other("it cannot be ended")))
    }

    pub fn into_run(self, ending: Ending, meter: &Meter) -> Run {
        self.streams.into_run(ending, meter)
    }
}

/// The pipe is closed when the sender is dropped, and all is written.
fn feed(mut stdin: ChildStdin) -> io::Result<Sender<Vec<u8>>> {
    let (sender, replies) = mpsc::channel::<Vec<u8>>();
    thread::Builder::new().spawn(move || replies.iter().try_for_each(|reply| stdin.write_all(&reply))).map(|_| sender)
}

fn pass_on(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    events: SyncSender<Event>,
) -> io::Result<()> {
    let mut piece = vec![0; PIECE];
    let read = move || {
        while let Ok(length @ 1..) = pipe.read(&mut piece)
            && events.send(event(piece[..length].into())).is_ok()
        {}
    };
    thread::Builder::new().spawn(read).map(drop)
}
