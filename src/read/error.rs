//! Refusals: the cause, the place, and a way to mend it.

use std::io;
use std::ops::Range;

use crate::map::{Note, Place};
use crate::text;

/// Why input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be opened or read.
    Io,
    /// There is no map in the input.
    Empty,
    /// The input is binary, or text in an encoding other than UTF-8 and UTF-16 with a byte order mark.
    NotText,
    /// The input is larger than the limit, or than the memory there is.
    TooLarge,
    /// A list of rows or cells is malformed.
    BadList,
    /// A line could be a title or a row of monsters.
    TitleOrCells,
    /// Runs of spaces were collapsed, as by a web page.
    CollapsedSpaces,
    /// Rows differ in length where that cannot be stripped floor.
    Ragged,
    /// A character or cell is not one that this puzzle has.
    UnknownSign,
    /// The map has no start.
    NoStart,
    /// The map has a second start.
    TwoStarts,
    /// The input holds a second map.
    TwoMaps,
    /// A word in a route is not a move.
    UnknownMove,
    /// [`ReadOptions::strict`](crate::ReadOptions::strict) turned a note into a refusal.
    Strict,
    /// A position is outside the map, or is no cell for what was to be put on it.
    BadPosition,
}

/// Input that was refused: the cause, the place, and a way to mend it.
///
/// ```
/// use gridwalk::{ReadErrorKind, rogue::Dungeon};
///
/// let error = "@.#\n.+$".parse::<Dungeon>().unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::UnknownSign);
/// assert_eq!(error.to_string(), "line 2, column 2: `+` is not a sign that a dungeon has");
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{}{}", .details.place.map(|place| format!("{place}: ")).unwrap_or_default(), .details.message)]
pub struct ReadError {
    details: Box<Details>,
    source: Option<io::Error>,
}

#[derive(Debug)]
struct Details {
    kind: ReadErrorKind,
    message: String,
    help: Option<String>,
    /// What stands in for a `help` that names a flag, where there are no flags.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    help_without_flags: Option<String>,
    place: Option<Place>,
    excerpt: Option<Excerpt>,
}

impl ReadError {
    /// The kind of fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.details.kind
    }

    /// Where in the text the fault is, if it has a place.
    pub fn place(&self) -> Option<Place> {
        self.details.place
    }

    /// A way to mend the input. It names the command's flags, which [`ReadOptions`](crate::ReadOptions) mirrors.
    pub fn help(&self) -> Option<&str> {
        self.details.help.as_deref()
    }

    pub(crate) fn new(kind: ReadErrorKind, message: impl Into<String>) -> Self {
        let details =
            Details { kind, message: message.into(), help: None, help_without_flags: None, place: None, excerpt: None };
        Self { details: Box::new(details), source: None }
    }

    pub(crate) fn too_large(what: &str, max_cells: usize) -> Self {
        Self::new(ReadErrorKind::TooLarge, format!("{what}; the limit here is {}", text::count(max_cells, "cell")))
    }

    pub(crate) fn out_of_memory() -> Self {
        Self::new(ReadErrorKind::TooLarge, "the input is too large for the memory that is free")
    }

    pub(super) fn strict(note: Note) -> Self {
        let mut error = Self::new(ReadErrorKind::Strict, note.message).advise("without --strict this is only a note");
        error.details.place = note.place;
        error
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.details.place = Some(place);
        self
    }

    pub(crate) fn advise(mut self, help: impl Into<String>) -> Self {
        self.details.help = Some(help.into());
        self
    }

    pub(super) fn advise_without_flags(mut self, help: impl Into<String>) -> Self {
        self.details.help_without_flags = Some(help.into());
        self
    }

    #[cfg(feature = "web")]
    pub(crate) fn help_without_flags(&self) -> Option<&str> {
        self.details.help_without_flags.as_deref().or(self.help())
    }

    /// Keeps the part of `text` around the error's place, to show it later.
    pub(crate) fn quoting(self, text: &str) -> Self {
        let line = self.details.place.and_then(|place| text::lines(text).nth(place.line - 1));
        self.quoting_line(line.unwrap_or_default())
    }

    pub(super) fn quoting_line(mut self, line: &str) -> Self {
        self.details.excerpt = self.details.place.map(|place| Excerpt::new(line, place.column));
        self
    }
}

#[cfg(any(test, fuzzing, feature = "cli"))]
impl ReadError {
    pub(crate) fn message(&self) -> &str {
        &self.details.message
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.details.excerpt.as_ref()
    }
}

impl From<io::Error> for ReadError {
    fn from(source: io::Error) -> Self {
        let message = match source.kind() {
            io::ErrorKind::NotFound => "there is no such file".into(),
            io::ErrorKind::IsADirectory => "this is a folder, not a file".into(),
            _ => format!("cannot read it: {source}"),
        };
        Self { source: Some(source), ..Self::new(ReadErrorKind::Io, message) }
    }
}

/// A window on one line, safe to print, and the bytes of it to mark.
#[derive(Debug)]
#[cfg_attr(not(any(test, fuzzing, feature = "cli")), expect(dead_code, reason = "only the command lays errors out"))]
pub(crate) struct Excerpt {
    pub text: String,
    pub mark: Range<usize>,
}

impl Excerpt {
    /// How many characters are shown on each side of the mark.
    const REACH: usize = 32;

    fn new(line: &str, column: usize) -> Self {
        let skipped = (column - 1).saturating_sub(Self::REACH);
        let mut rest = line.chars().skip(skipped);
        let mut next = |count| text::escaped(&rest.by_ref().take(count).collect::<String>());
        let before = format!("{}{}", if skipped > 0 { "…" } else { "" }, next(column - 1 - skipped));
        let (marked, after) = (next(1), next(Self::REACH));
        let cut = if next(1).is_empty() { "" } else { "…" };
        Self { mark: before.len()..before.len() + marked.len(), text: format!("{before}{marked}{after}{cut}") }
    }
}
