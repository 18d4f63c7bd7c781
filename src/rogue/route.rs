//! Routes as text.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Direction, Pos};
use crate::{Place, ReadError, ReadErrorKind, text};

/// A list of moves from the start. It need not return there.
///
/// It displays as `E SE N`. It parses from that, in either case, with the moves apart by white space or commas; a
/// JSON list of them will do, and so will names such as `south-east`. A line that starts with `;` is a comment.
///
/// ```
/// use gridwalk::{Direction, rogue::Route};
///
/// let route: Route = r#"["e", "SE"]"#.parse()?;
/// assert_eq!(route.moves(), [Direction::East, Direction::SouthEast]);
/// assert_eq!(route.to_string(), "E SE");
/// # Ok::<(), gridwalk::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    moves: Vec<Direction>,
}

impl Route {
    /// The moves, one a turn.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The cells of the route if it begins at `start`: that cell, and then one for each move. They end early if a move
    /// goes above the first row or left of the first column.
    pub fn cells(&self, start: Pos) -> impl Iterator<Item = Pos> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(start), move |at| at.neighbour(*moves.next()?))
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self { moves: moves.into_iter().collect() }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves
            .iter()
            .enumerate()
            .try_for_each(|(turn, step)| write!(f, "{}{step}", if turn > 0 { " " } else { "" }))
    }
}

impl FromStr for Route {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let is_separator = |c: char| c.is_whitespace() || ",[]\"'\u{feff}".contains(c);
        let mut moves = Vec::new();
        for (index, line) in text::lines(text).enumerate().filter(|(_, line)| !line.trim_start().starts_with(';')) {
            let mut column = 1;
            for word in line.split(is_separator) {
                if !word.is_empty() {
                    moves.push(direction(word).ok_or_else(|| {
                        ReadError::new(ReadErrorKind::UnknownMove, format!("{} is not a move", text::quoted(word)))
                            .at(Place::new(index + 1, column))
                            .advise("a route is moves apart by spaces: N NE E SE S SW W NW")
                            .quoting(text)
                    })?);
                }
                column += word.chars().count() + 1;
            }
        }
        Ok(Self { moves })
    }
}

fn direction(word: &str) -> Option<Direction> {
    let named = |name: &str| Direction::ALL.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(name));
    named(word).or_else(|| {
        let long = ["north", "east", "south", "west"];
        let short = long.iter().fold(word.to_ascii_lowercase(), |word, long| word.replace(long, &long[..1]));
        named(&short.replacen('-', "", 1)).filter(|_| short.len() < word.len())
    })
}
