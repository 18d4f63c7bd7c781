//! Which sign means which cell.

use super::{ReadError, ReadErrorKind, ReadOptions};
use crate::grid::{Grid, Pos};
use crate::text;

pub(crate) const WALL: u8 = b'#';
pub(crate) const GOLD: u8 = b'$';

pub(crate) fn is_monster(sign: u8) -> bool {
    sign.is_ascii_alphabetic() || sign == b'*' || sign == b'&'
}

/// What stands on a cell of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// A wall, or a barrier on the robot's board.
    Wall,
    /// Free floor.
    Floor,
    /// The floor cell where the walk begins. A map has exactly one.
    Start,
    /// Floor with a piece of gold on it. Only dungeons have gold.
    Gold,
    /// A sleeping monster. Only dungeons have monsters.
    Monster,
}

/// A puzzle's standard signs. In every puzzle `#` is wall, and both `.` and space are floor.
pub(crate) struct Legend {
    /// What the puzzle calls its map.
    pub noun: &'static str,
    pub start: u8,
    /// The floor sign that output uses.
    pub floor: u8,
    /// Whether there are gold and monsters.
    pub inhabited: bool,
    /// The first promise of the statement that a map with this start breaks, as a note words it.
    pub broken_promise: fn(&Grid<u8>, Pos) -> Option<String>,
}

impl Legend {
    pub fn cell(&self, sign: u8) -> Option<Cell> {
        match sign {
            WALL => Some(Cell::Wall),
            b'.' | b' ' => Some(Cell::Floor),
            _ if sign == self.start => Some(Cell::Start),
            GOLD if self.inhabited => Some(Cell::Gold),
            _ => (self.inhabited && is_monster(sign)).then_some(Cell::Monster),
        }
    }

    pub fn sign(&self, cell: Cell) -> Result<u8, ReadError> {
        match cell {
            Cell::Wall => Ok(WALL),
            Cell::Floor => Ok(self.floor),
            Cell::Start => Ok(self.start),
            Cell::Gold if self.inhabited => Ok(GOLD),
            Cell::Monster if self.inhabited => Ok(b'*'),
            Cell::Gold | Cell::Monster => {
                Err(ReadError::new(ReadErrorKind::UnknownSign, format!("a {} has no gold or monsters", self.noun)))
            }
        }
    }

    pub(super) fn no_start(&self) -> ReadError {
        let start = char::from(self.start);
        ReadError::new(ReadErrorKind::NoStart, format!("the {} has no start: there is no `{start}`", self.noun))
            .advise(format!("write `{start}` on the start, or name its sign, as in --as 'S=start'"))
    }
}

/// A legend together with the user's own signs.
pub(super) struct Signs<'a> {
    pub legend: &'a Legend,
    /// The standard sign for each ASCII character, or 0.
    ascii: [u8; 128],
    own: Vec<(char, u8)>,
}

impl<'a> Signs<'a> {
    pub fn new(legend: &'a Legend, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut ascii = std::array::from_fn(|code| legend.cell(code as u8).map_or(0, |_| code as u8));
        let mut own = Vec::new();
        for &(c, cell) in &options.signs {
            let sign = legend.sign(cell)?;
            if let Some(entry) = ascii.get_mut(c as usize) {
                *entry = sign;
            }
            own.push((c, sign));
        }
        Ok(Self { legend, ascii, own })
    }

    /// The standard sign that a character stands for.
    pub fn standard(&self, c: char) -> Option<u8> {
        match self.ascii.get(c as usize) {
            Some(&sign) => (sign != 0).then_some(sign),
            None => self.own.iter().find(|&&(own, _)| own == c).map(|&(_, sign)| sign),
        }
    }

    pub fn cell(&self, c: char) -> Option<Cell> {
        self.legend.cell(self.standard(c)?)
    }

    pub fn has_own(&self) -> bool {
        !self.own.is_empty()
    }

    /// Whether the user gave this character a meaning, so that it cannot be punctuation.
    pub fn is_own(&self, c: char) -> bool {
        self.own.iter().any(|&(own, _)| own == c)
    }

    pub fn is_wall(&self, c: char) -> bool {
        self.standard(c) == Some(WALL)
    }

    pub fn is_start(&self, c: char) -> bool {
        self.standard(c) == Some(self.legend.start)
    }

    /// Whether a character is floor that can be seen, like `.`. A map drawn with it has no need of spaces.
    pub fn is_dot(&self, c: char) -> bool {
        c != ' ' && self.cell(c) == Some(Cell::Floor)
    }

    pub fn unknown(&self, c: char) -> ReadError {
        let noun = self.legend.noun;
        let kinds = if self.legend.inhabited { "floor, start, gold, monster" } else { "floor, start" };
        let help = match c {
            '\t' => "a tab has no certain width: write spaces, or read it as one cell with --as $'\\t=floor'".into(),
            _ if text::is_unprintable(c) => "delete it, or give it a meaning with --as".into(),
            '\'' => format!("say what it is with --as \"'=wall\" (or {kinds}); a comment line starts with `;`"),
            _ => format!("say what it is with --as '{c}=wall' (or {kinds}); a comment line starts with `;`"),
        };
        let message = format!("{} is not a sign that a {noun} has", text::character(c));
        ReadError::new(ReadErrorKind::UnknownSign, message).advise(help)
    }
}
