//! The arguments that name a map, a board or another file to read, and the reading of them.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::console::Console;
use super::{Error, values};
use crate::grid::{Heading, Size};
use crate::read::{self, Meaning, Source};
use crate::robot::{Board, MAX_ACTIONS, STANDARD_ACTIONS};
use crate::rogue::Dungeon;
use crate::snake::{Hand, Maze, Snake};
use crate::text::lines;
use crate::{Note, ReadError, ReadErrorKind, ReadOptions, text};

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
fn open(path: &Path, what: &str, max_cells: usize, console: &Console) -> Result<Source<'static>, ReadError> {
    if !is_stdin(path) {
        return Source::open(path, max_cells);
    }
    if io::stdin().is_terminal() {
        console
            .say(format!("Waiting for {what} on standard input: type or paste it, then press Ctrl-D. Or name a file."));
    }
    // Redirected from a file, it can be read in place like any other.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return Source::from_file(descriptor.into(), max_cells);
    }
    Source::from_reader(io::stdin().lock(), max_cells)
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
    let read = std::fs::File::open(path).and_then(|file| file.take(1 << 26).read_to_end(&mut bytes));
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
    strict: bool,
    /// Read other signs as wall, floor, start, or for the rogue gold or monster; repeatable
    #[arg(long = "as", value_name = "CHARS=KIND", value_parser = values::signs, allow_hyphen_values = true)]
    signs: Vec<(String, String)>,
}

impl ReadFlags {
    /// Opens a map of up to `max_cells`, hands it to `read`, and passes on the notes that `notes` finds in the result.
    pub fn with_source<T>(
        &self,
        path: &Path,
        max_cells: usize,
        console: &mut Console,
        read: impl FnOnce(&Source, &ReadOptions) -> Result<T, ReadError>,
        notes: impl FnOnce(&T) -> &[Note],
    ) -> Result<T, Error> {
        let signs = self
            .signs
            .iter()
            .flat_map(|(signs, cell)| signs.chars().map(move |sign| (sign, Meaning::Named(cell.clone()))));
        let options = signs.fold(ReadOptions::new(), |options, (sign, cell)| options.meaning(sign, cell));
        let result = open(path, "a map", max_cells, console).and_then(|source| {
            // Asking for the number of processors takes longer than solving a small map.
            let threads =
                if source.worthwhile(2) > 1 { std::thread::available_parallelism().map_or(1, usize::from) } else { 1 };
            read(&source, &options.strict(self.strict).max_cells(max_cells).threads(threads))
        });
        let result = result.map_err(|error| Error::Read { name: name_of(path), error })?;
        notes(&result).iter().for_each(|note| console.note(format!("{}, {note}", name_of(path))));
        Ok(result)
    }

    pub fn dungeon(&self, path: &Path, max_cells: usize, console: &mut Console) -> Result<Dungeon, Error> {
        self.with_source(
            path,
            max_cells,
            console,
            |source, options| read::from_source(source, &crate::rogue::LEGEND, options).map(Dungeon::from_map),
            Dungeon::notes,
        )
    }

    pub fn maze(&self, path: &Path, max_cells: usize, console: &mut Console) -> Result<Maze, Error> {
        self.with_source(
            path,
            max_cells,
            console,
            |source, options| read::from_source(source, &crate::snake::LEGEND, options).map(Maze::from_map),
            Maze::notes,
        )
    }
}

#[derive(clap::Args)]
pub(super) struct SnakeFlags {
    /// The side on which the snake keeps the wall
    #[arg(long, default_value = "left", value_parser = values::one_of(&[("left", Hand::Left), ("right", Hand::Right)]))]
    hand: Hand,
    /// The way that it faces at the start
    #[arg(long, default_value = "east", value_parser = values::one_of(
        &[("north", Heading::North), ("east", Heading::East), ("south", Heading::South), ("west", Heading::West)]
    ))]
    heading: Heading,
}

impl SnakeFlags {
    pub fn snake(&self) -> Snake {
        Snake::new(self.hand, self.heading)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
pub(super) struct BoardFlags {
    /// A board of up to 100x100: `.` floor, `#` barrier, `@` start [default: an open 3x3]
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    pub board: Option<PathBuf>,
    /// An open board of up to 100x100, with the start in the middle
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// The number of commands, up to 100,000 [default: 10 on the 3x3 board]
    #[arg(long, value_name = "N", value_parser = values::up_to::<MAX_ACTIONS>)]
    pub actions: Option<usize>,
    #[command(flatten)]
    read: ReadFlags,
}

impl BoardFlags {
    pub fn board(&self, console: &mut Console) -> Result<Board, Error> {
        match (&self.board, self.size) {
            (Some(path), _) => self.read.with_source(
                path,
                10_000,
                console,
                |source, options| read::from_source(source, &crate::robot::LEGEND, options).map(Board::from_map),
                Board::notes,
            ),
            (None, Some(size)) => Board::open(size.width, size.height).map_err(Error::new),
            (None, None) => Ok(Board::default()),
        }
    }

    /// The board and the actions of a game with another program, whose rules must not depend on our planner.
    pub fn agreed(&self, console: &mut Console) -> Result<(Board, usize), Error> {
        let board = self.board(console)?;
        let is_standard =
            board.reachable() == Board::default().reachable() && board.start() == Board::default().start();
        let actions = self.actions.or(is_standard.then_some(STANDARD_ACTIONS)).ok_or_else(|| {
            Error::with_help(
                "on this board, say how many actions the game has with --actions N",
                "`gridwalk robot explain` tells how many always win",
            )
        })?;
        Ok((board, actions))
    }

    /// The same for a game on standard input, which therefore cannot hold the board.
    pub fn agreed_for_stdin(&self, console: &mut Console) -> Result<(Board, usize), Error> {
        self.board.iter().try_for_each(|board| refuse_two_on_stdin(board, Path::new("-")))?;
        self.agreed(console)
    }

    /// The board, and the actions that were asked for or else the fewest that the planner finds.
    pub fn planned(&self, console: &mut Console) -> Result<(Board, usize), Error> {
        let board = self.board(console)?;
        let actions = self.actions.unwrap_or_else(|| board.fewest_actions());
        Ok((board, actions))
    }
}
