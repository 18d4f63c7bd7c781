//! The characters that a map may have: a puzzle's legend, and the user's own signs.

use super::error::{ReadError, ReadErrorKind};
use crate::map::{Cell, Legend, WALL, is_floor};
use crate::text;

/// What a user says that a character stands for.
#[derive(Clone, Debug)]
pub(crate) enum Meaning {
    Cell(Cell),
    /// The name of a kind in the legend.
    #[cfg(feature = "cli")]
    Named(String),
}

impl Meaning {
    /// The standard sign for it.
    pub fn sign(&self, legend: &Legend) -> Result<u8, ReadError> {
        let found = legend.kinds().find(|kind| match self {
            Self::Cell(cell) => kind.1 == *cell,
            #[cfg(feature = "cli")]
            Self::Named(name) => kind.0 == name,
        });
        found.map(|(.., sign)| sign).ok_or_else(|| {
            let kinds = text::list(legend.kinds().map(|(name, ..)| name), usize::MAX);
            ReadError::new(ReadErrorKind::UnknownSign, format!("a {} has no other cells than {kinds}", legend.noun))
        })
    }
}

pub(super) struct Alphabet<'a> {
    pub legend: &'a Legend<'a>,
    /// The standard sign for each ASCII character, or 0.
    ascii: [u8; 128],
    own: Vec<(char, u8)>,
}

impl<'a> Alphabet<'a> {
    pub fn new(legend: &'a Legend<'a>, meanings: &[(char, Meaning)]) -> Result<Self, ReadError> {
        let mut ascii = std::array::from_fn(|code| legend.cell(code as u8).map_or(0, |_| code as u8));
        let mut own = Vec::new();
        for (c, meaning) in meanings {
            let sign = meaning.sign(legend)?;
            if let Some(entry) = ascii.get_mut(*c as usize) {
                *entry = sign;
            }
            own.push((*c, sign));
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

    pub fn knows(&self, c: char) -> bool {
        self.standard(c).is_some()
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

    pub fn is_floor(&self, c: char) -> bool {
        self.standard(c).is_some_and(is_floor)
    }

    pub fn is_start(&self, c: char) -> bool {
        self.standard(c) == Some(self.legend.start)
    }

    /// Whether a character is floor that can be seen, like `.`. A map drawn with it has no need of spaces.
    pub fn is_dot(&self, c: char) -> bool {
        c != ' ' && self.is_floor(c)
    }

    pub fn unknown(&self, c: char) -> ReadError {
        if c == char::REPLACEMENT_CHARACTER {
            return ReadError::new(ReadErrorKind::NotText, "the text is damaged: a character was lost here")
                .advise("save the original again, as UTF-8");
        }
        let kinds = self.legend.kinds().skip(1).map(|(name, ..)| name).collect::<Vec<_>>().join(", ");
        let help = match c {
            '\t' => "a tab has no certain width: write spaces, or read it as one cell with --as $'\\t=floor'".into(),
            _ if text::is_unprintable(c) => "delete it, or give it a meaning with --as".into(),
            '\'' => format!("say what it is with --as \"'=wall\" (or {kinds}); a comment line starts with `;`"),
            _ => format!("say what it is with --as '{c}=wall' (or {kinds}); a comment line starts with `;`"),
        };
        let signs = self.legend.kinds().map(|(name, _, sign)| match sign {
            b' ' => format!("a space for {name}"),
            _ => format!("`{}` for {name}", char::from(sign)),
        });
        let plain_help = format!("delete it, or write one of these: {}", signs.collect::<Vec<_>>().join(", "));
        let message = format!("{} is not a sign that a {} has", text::character(c), self.legend.noun);
        ReadError::new(ReadErrorKind::UnknownSign, message).advise(help).advise_without_flags(plain_help)
    }
}

pub(super) fn no_start(legend: &Legend) -> ReadError {
    let start = char::from(legend.start);
    let plain_help = format!("write `{start}` on the start");
    ReadError::new(ReadErrorKind::NoStart, format!("the {} has no start: there is no `{start}`", legend.noun))
        .advise(format!("{plain_help}, or name its sign, as in --as 'S=start', or its cell, as in --start 2,3"))
        .advise_without_flags(plain_help)
}
