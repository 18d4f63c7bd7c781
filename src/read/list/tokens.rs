//! The brackets and strings of a list, with their places.

use std::iter::Peekable;

use crate::map::Place;
use crate::read::error::{ReadError, ReadErrorKind};
use crate::read::row::Row;
use crate::text;

pub(super) const QUOTES: [char; 2] = ['"', '\''];

pub(super) enum Token {
    /// An opening bracket, given as the one that closes it.
    Open(char),
    Close(char),
    /// A string, split at the line ends in it. Never empty.
    Text(Vec<Row<'static>>),
}

pub(super) fn bad_list(message: impl Into<String>, place: Place) -> ReadError {
    ReadError::new(ReadErrorKind::BadList, message)
        .at(place)
        .advise(r##"write a list of rows, ["#.", ".."], or of lists of cells, [["#", "."], [".", "."]]"##)
}

pub(super) struct Tokens<'a> {
    chars: Peekable<Box<dyn Iterator<Item = (char, Place)> + 'a>>,
}

impl<'a> Tokens<'a> {
    /// Reads `lines`, from column `skipped` of the first.
    pub fn new(lines: &'a [Row<'a>], skipped: usize) -> Self {
        let placed = |line: &'a Row| line.text().chars().chain(['\n']).enumerate().map(|(col, c)| (c, line.place(col)));
        let chars: Box<dyn Iterator<Item = _>> = Box::new(lines.iter().flat_map(placed).skip(skipped));
        Self { chars: chars.peekable() }
    }

    pub fn next(&mut self) -> Result<Option<(Token, Place)>, ReadError> {
        while let Some((c, place)) = self.chars.next() {
            let token = match c {
                '[' => Token::Open(']'),
                '(' => Token::Open(')'),
                '{' => Token::Open('}'),
                ']' | ')' | '}' => Token::Close(c),
                _ if QUOTES.contains(&c) => Token::Text(self.string(c, place)?),
                _ if c == ',' || c.is_whitespace() => continue,
                // Between strings `;` parts the fields of a sheet; elsewhere it ends a statement or starts a comment.
                ';' if self.chars.peek().is_some_and(|(next, _)| QUOTES.contains(next)) => continue,
                '#' | ';' | '/' => {
                    self.skip_comment(c, place)?;
                    continue;
                }
                _ => return Err(bad_list(format!("expected a quote or a bracket, not {}", text::character(c)), place)),
            };
            return Ok(Some((token, place)));
        }
        Ok(None)
    }

    /// Skips to the end of the line, unless what looks like a comment is likelier a row or cell that lost its quotes.
    fn skip_comment(&mut self, mark: char, place: Place) -> Result<(), ReadError> {
        let rest: String = self.chars.by_ref().map(|(c, _)| c).take_while(|&c| c != '\n').collect();
        let is_comment = match mark {
            '/' => rest.starts_with('/'),
            '#' => rest.starts_with(' ') && !rest.contains('#'),
            _ => place.column == 1 && rest.starts_with(' ') || !rest.contains(QUOTES),
        };
        if is_comment { Ok(()) } else { Err(bad_list(format!("expected a quote or a bracket, not `{mark}`"), place)) }
    }

    fn string(&mut self, quote: char, opened: Place) -> Result<Vec<Row<'static>>, ReadError> {
        let mut rows = Vec::new();
        let mut row = Row::new("", opened);
        loop {
            match self.chars.next() {
                Some((c, _)) if c == quote => break,
                None | Some(('\n', _)) => return Err(bad_list("this quote is never closed", opened)),
                Some(('\\', place)) => match self.escape(place)? {
                    '\r' => {}
                    '\n' => rows.push(std::mem::replace(&mut row, Row::new("", place))),
                    c => row.push(c, place),
                },
                Some((c, place)) => row.push(c, place),
            }
        }
        if row.len() > 0 || rows.is_empty() {
            rows.push(row);
        }
        Ok(rows)
    }

    fn escape(&mut self, place: Place) -> Result<char, ReadError> {
        let c = match self.chars.next().map(|(c, _)| c) {
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('t') => Some('\t'),
            Some(c @ ('\\' | '/' | '"' | '\'')) => Some(c),
            Some('x') => self.hex(2).and_then(char::from_u32),
            Some('U') => self.hex(8).and_then(char::from_u32),
            Some('u') => self.utf16(),
            _ => None,
        };
        c.map(|c| if c == '\u{a0}' { ' ' } else { c }).ok_or_else(|| bad_list("this escape is not known", place))
    }

    /// The character of a `\u` escape; JSON writes one beyond U+FFFF as two of them.
    fn utf16(&mut self) -> Option<char> {
        let first = self.hex(4)?;
        char::from_u32(first).or_else(|| {
            self.chars.next_if(|&(c, _)| c == '\\')?;
            self.chars.next_if(|&(c, _)| c == 'u')?;
            char::decode_utf16([first as u16, self.hex(4)? as u16]).next()?.ok()
        })
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        (0..digits).try_fold(0, |value, _| Some(value << 4 | self.chars.next()?.0.to_digit(16)?))
    }
}
