//! The arguments that name a map or another file to read, and the reading of them.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use super::console::Console;
use super::line::CommandLine;
use super::{Error, values};
use crate::map::{Legend, Map};
use crate::read::{self, MapSource, Meaning};
use crate::run::END_OF_INPUT;
use crate::text::{self, lines};
use crate::{Note, Pos, ReadError, ReadErrorKind, ReadOptions};

/// No limit on a map's cells but the reader's own.
pub(super) const NO_LIMIT: usize = 1 << 30;

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file's name for a message.
pub(super) fn name_of(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { text::escaped(&path.to_string_lossy()) }
}

/// Standard input can hold only one of two things.
pub(super) fn refuse_two_on_stdin(first: &Path, second: &Path) -> Result<(), Error> {
    let both = is_stdin(first) && is_stdin(second);
    if both {
        Err(Error::new("only one of the two inputs can be standard input; name a file for the other"))
    } else {
        Ok(())
    }
}

/// Opens a file, or standard input for `-`. `what` is what a person at the terminal is told to type.
fn open(path: &Path, what: &str, max_cells: usize, console: &Console) -> Result<MapSource<'static>, ReadError> {
    if !is_stdin(path) {
        return MapSource::open(path, max_cells);
    }
    if io::stdin().is_terminal() {
        console.say(format!(
            "Waiting for {what} on standard input: type or paste it, then press {END_OF_INPUT}. Or name a file."
        ));
    }
    // Redirected from a file, it can be read in place like any other.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return MapSource::from_file(descriptor.into(), max_cells);
    }
    MapSource::from_reader(io::stdin().lock(), max_cells)
}

/// A text that is no map, with LF for every line end. `most` is about the number of visible characters allowed.
pub(super) fn read_text(path: &Path, what: &str, most: usize, console: &Console) -> Result<String, Error> {
    // A printed CRLF becomes CR CR LF in a file that Windows writes as text.
    let with_lf = |text: &str| Ok(lines(&text.replace("\r\r\n", "\n")).flat_map(|line| [line, "\n"]).collect());
    let text = open(path, what, most, console).and_then(|source| source.with_text(most, with_lf));
    text.map_err(|error| match error.kind() {
        ReadErrorKind::TooLarge => Error::new(format!("{}: this is far too long to be {what}", name_of(path))),
        _ => Error::Read { name: name_of(path), error },
    })
}

/// A small file's bytes, such as an entry's source.
pub(super) fn read_small(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = read::open_file(path).and_then(|file| file.take(1 << 26).read_to_end(&mut bytes));
    match read.map_err(|error| Error::Read { name: name_of(path), error: error.into() })? {
        0..0x400_0000 => Ok(bytes),
        _ => Err(Error::new(format!("{}: a source file has less than 64 MiB", name_of(path)))),
    }
}

/// The next line of a conversation on standard input, without its LF. An endless one is cut, and so is no valid line.
pub(super) fn read_line() -> Result<Option<String>, Error> {
    const LONGEST: u64 = 1 << 20;
    let mut line = Vec::new();
    let read = io::stdin().lock().take(LONGEST).read_until(b'\n', &mut line);
    let length = read.map_err(|error| Error::Read { name: name_of(Path::new("-")), error: error.into() })?;
    if line.pop_if(|&mut last| last == b'\n').is_none() && length as u64 == LONGEST {
        line.push(0);
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into()))
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the map")]
pub(super) struct ReadFlags {
    /// Refuse a map that would get a note
    #[arg(long)]
    pub strict: bool,
    /// Read other signs as wall, floor, start, or a kind of the puzzle's own, such as gold or monster; repeatable
    #[arg(long = "as", value_name = "CHARS=KIND", value_parser = values::signs, allow_hyphen_values = true)]
    signs: Vec<(String, String)>,
    /// Put the start on this floor cell, counted from 1; the map then needs no start sign
    #[arg(long, value_name = "ROW,COL", value_parser = values::position)]
    pub start: Option<Pos>,
}

impl ReadFlags {
    /// Opens a map of up to `max_cells`, hands it to `read`, and passes on the notes that `notes` finds in the result.
    pub fn with_source<T>(
        &self,
        path: &Path,
        legend: &Legend,
        max_cells: usize,
        console: &mut Console,
        read: impl FnOnce(&MapSource, &ReadOptions) -> Result<T, ReadError>,
        notes: impl FnOnce(&T) -> &[Note],
    ) -> Result<T, Error> {
        let options = self.options(legend)?.max_cells(max_cells);
        let result = open(path, "a map", options.most_cells(legend), console).and_then(|source| {
            // Asking for the number of processors takes longer than solving a small map.
            let threads =
                if source.worthwhile(2) > 1 { std::thread::available_parallelism().map_or(1, usize::from) } else { 1 };
            read(&source, &options.threads(threads))
        });
        let result = result.map_err(|error| Error::Read { name: name_of(path), error })?;
        notes(&result).iter().for_each(|note| console.note(format!("{}, {note}", name_of(path))));
        Ok(result)
    }

    pub fn map(&self, path: &Path, legend: &Legend, max_cells: usize, console: &mut Console) -> Result<Map, Error> {
        let read = |source: &MapSource, options: &ReadOptions| read::from_source(source, legend, options);
        self.with_source(path, legend, max_cells, console, read, |map| &map.notes)
    }

    fn options(&self, legend: &Legend) -> Result<ReadOptions, Error> {
        let options = self.start.into_iter().fold(ReadOptions::new().strict(self.strict), ReadOptions::start);
        self.signs.iter().try_fold(options, |options, (signs, kind)| {
            let meaning = Meaning::Named(kind.clone());
            meaning
                .sign(legend)
                .map_err(|error| Error::new(format!("--as names {}, but {error}", text::quoted(kind))))?;
            Ok(signs.chars().fold(options, |options, sign| options.meaning(sign, meaning.clone())))
        })
    }

    pub fn repeat(&self, line: &mut CommandLine) {
        line.flag("--strict", self.strict).value("--start", self.start);
        for (signs, kind) in &self.signs {
            line.value("--as", Some(format!("{signs}={kind}")));
        }
    }
}
