//! Standard output for results, and standard error for notes and progress.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::{Serialize, Serializer};

use super::error::{Error, ErrorJson};
use crate::draw::text::Look;
use crate::grid::Size;
use crate::run::signals;

const NOTE: Style = AnsiColor::Cyan.on_default().bold();

// `main` has seen this flag before the verb runs. A doc comment here would become the help of every verb that has it.
#[derive(clap::Args)]
pub(super) struct JsonFlag {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A list for JSON that is made as it is written, since it may be too long to hold.
pub(super) struct Streamed<'a, T>(RefCell<Box<dyn Iterator<Item = T> + 'a>>);

impl<'a, T> Streamed<'a, T> {
    pub fn of(items: impl Iterator<Item = T> + 'a) -> Self {
        Self(RefCell::new(Box::new(items)))
    }
}

impl<T: Serialize> Serialize for Streamed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

pub(super) struct Console {
    pub json: bool,
    notes: Vec<String>,
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self { json, notes: Vec::new() }
    }

    /// Writes to standard output. If the reader has gone, that is no error, and the verb's status stands.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        let mut out = io::stdout().lock();
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::cannot_write("standard output", &error))
            }
            _ => Ok(()),
        }
    }

    /// Prints text that may be styled. The styles are kept only on a terminal, and not under `NO_COLOR`.
    pub fn print(&self, text: &str) -> Result<(), Error> {
        self.write(|_| anstream::stdout().write_all(text.as_bytes()))
    }

    /// Prints an object, with the notes so far.
    pub fn print_json(&self, object: impl Serialize) -> Result<(), Error> {
        #[derive(Serialize)]
        struct Noted<'a, T> {
            #[serde(flatten)]
            object: T,
            notes: &'a [String],
        }
        self.print_bare_json(Noted { object, notes: &self.notes })
    }

    pub fn print_bare_json(&self, object: impl Serialize) -> Result<(), Error> {
        self.write(|out| {
            let mut out = io::BufWriter::with_capacity(1 << 16, out);
            serde_json::to_writer(&mut out, &object)?;
            writeln!(out).and_then(|()| out.flush())
        })
    }

    /// Writes a line to standard error. If that fails, there is nobody left to tell.
    pub fn say(&self, line: impl Display) {
        let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
    }

    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        self.say(format_args!("{NOTE}note{NOTE:#}: {note}"));
        self.notes.push(note);
    }

    /// A note that is said as it is, since it tells what was done, and warns of nothing.
    pub fn state(&mut self, line: String) {
        self.say(&line);
        self.notes.push(line);
    }

    /// Forgets the notes, and clears a terminal of the last result.
    pub fn start_afresh(&mut self) -> Result<(), Error> {
        self.notes.clear();
        if self.json || !io::stdout().is_terminal() {
            return Ok(());
        }
        self.write(|mut out| crossterm::queue!(&mut out, Clear(ClearType::All), MoveTo(0, 0)))
    }

    pub fn look(&self) -> Look {
        if io::stdout().is_terminal() { Look::Rich } else { Look::Plain }
    }

    /// The width of the terminal, if standard output is one.
    pub fn columns(&self) -> Option<usize> {
        let size = io::stdout().is_terminal().then(crossterm::terminal::size)?.ok()?;
        Some(usize::from(size.0)).filter(|&columns| columns > 0)
    }

    /// The most cells of a map that an explanation draws. On a terminal, no row may wrap.
    pub fn drawing_size(&self, most: Size) -> Size {
        let columns = self.columns();
        most.capped(Size::new(
            columns.filter(|&columns| columns >= 2).map_or(usize::MAX, |columns| columns / 2),
            usize::MAX,
        ))
    }

    /// A bar on standard error if that is a terminal. It leaves nothing behind.
    pub fn progress_bar(&self, template: &str) -> ProgressBar {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(0).with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear)
    }

    /// Does work that reports its progress from 0 to 1, with a bar if it takes a while.
    pub fn with_progress<T>(&self, label: &str, work: impl FnOnce(&mut dyn FnMut(f64)) -> T) -> T {
        let bar = self.progress_bar(&format!("{label} [{{bar:30}}] {{percent}}%"));
        work(&mut |done| {
            if bar.elapsed() > Duration::from_millis(200) {
                bar.set_length(1000);
                bar.set_position((done * 1000.0) as u64);
            }
        })
    }

    /// Shows an error, as JSON too if that was asked for, and returns the exit status.
    pub fn report(&self, error: Error) -> u8 {
        const BAD_INPUT: u8 = 2;
        match error {
            Error::Signal(signal) => {
                signals::end_by(signal);
                return 128 + signal as u8;
            }
            Error::Shown => {}
            _ => {
                let error = self.show(&error);
                if self.json {
                    let _ = self.print_bare_json(BTreeMap::from([("error", error)]));
                }
            }
        }
        BAD_INPUT
    }

    /// Shows an error on standard error, and gives it as data.
    pub fn show(&self, error: &Error) -> ErrorJson {
        self.say(error.rendered().trim_end());
        error.json()
    }
}
