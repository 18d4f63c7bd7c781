//! The lines that the two sides say.

use std::fmt;

use crate::grid::Heading;
use crate::text::Named;
use crate::text::character;

const MAX_PHRASE: usize = 256;

/// What the player says. It displays as the line, without a line end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `echo PHRASE`: the robot stays.
    Echo(String),
    /// `move north` and so on.
    Move(Heading),
}

/// What the robot says. It displays as the line, without a line end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The phrase of an `echo`.
    Echo(String),
    /// A barrier stopped the move.
    Bump,
    /// The robot entered an ordinary cell.
    Moved,
    /// The robot entered the special cell before the last action.
    Found,
    /// The robot entered the special cell on the last action.
    Win,
}

impl Command {
    /// A command, with the liberty that its line took, if any; or why the line is no command.
    pub(super) fn parse(line: &str) -> Result<(Self, Option<&'static str>), String> {
        if line == "echo" {
            return Ok((Self::Echo(String::new()), Some("`echo` has no phrase")));
        }
        if let Some(phrase) = line.strip_prefix("echo ") {
            return match phrase.chars().find(|c| !(' '..='~').contains(c)) {
                Some(odd) => Err(format!("a phrase is ASCII 32 to 126, and this one has {}", character(odd))),
                None if phrase.len() > MAX_PHRASE => Err(format!("a phrase has at most {MAX_PHRASE} characters")),
                None => Ok((Self::Echo(phrase.into()), None)),
            };
        }
        let bare = line.trim_end_matches(' ');
        match Heading::ALL.into_iter().find(|heading| bare.strip_prefix("move ") == Some(heading.word())) {
            Some(heading) => Ok((Self::Move(heading), (bare != line).then_some("there are spaces after the move"))),
            None => Err("expected `echo PHRASE`, or `move` and north, east, south or west".into()),
        }
    }
}

/// A line without the CR that may end it.
pub(super) fn without_cr(line: &str) -> &str {
    line.strip_suffix('\r').unwrap_or(line)
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Echo(phrase) => write!(f, "echo {phrase}"),
            Self::Move(heading) => write!(f, "move {heading}"),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Echo(phrase) => phrase,
            Self::Bump => "bump",
            Self::Moved => "moved",
            Self::Found => "found",
            Self::Win => "win",
        })
    }
}
