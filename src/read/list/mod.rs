//! Lists of quoted rows, or of lists of quoted cells, as JSON, Python and their like write them.

mod tokens;

use self::tokens::{QUOTES, Token, Tokens, bad_list};
use super::draft::Draft;
use super::error::ReadError;
use super::row::Row;

const OPENERS: [char; 3] = ['[', '(', '{'];

/// Turns a list into rows, and says whether it was one.
pub(super) fn unwrap(draft: &mut Draft) -> Result<bool, ReadError> {
    let is_code = |row: &Row| !row.is_blank() && !row.content().starts_with(';') && !row.content().starts_with("//");
    let Some(first) = draft.rows.iter().position(is_code) else { return Ok(false) };
    let lines = &draft.rows[first..];
    let Some((col, opener)) = opening(&lines[0]) else { return Ok(false) };
    // `"The vault"` or `[Level 1]` above an ordinary map is a caption.
    let later_lines_are_cells = lines[1..].iter().any(|row| row.text().contains(|c| draft.signs.is_start(c)))
        && !lines[1..].iter().any(|row| row.text().contains(QUOTES));
    if draft.signs.is_own(opener) || later_lines_are_cells {
        return Ok(false);
    }
    let mut lists = gather(Tokens::new(lines, col))?;
    draft.rows = if let [list] = &mut lists[..]
        && !list.inner
    {
        let strings = std::mem::take(&mut list.strings);
        let single_cells = strings.len() > 1 && strings.iter().all(|string| string.len() <= 1);
        let by_line = || strings.chunk_by(|a, b| a.place(0).line == b.place(0).line);
        let is_table = by_line().count() > 1 && by_line().all(|line| line.len() > 1);
        if single_cells && !list.bracketed && (is_table || by_line().count() == 1) {
            by_line().map(join).collect::<Result<_, _>>()?
        } else {
            if single_cells {
                draft.note(strings[0].place(0), "read each item as a row one cell wide; a flat list has no width");
            }
            strings
        }
    } else {
        lists.iter().map(|list| list.row()).collect::<Result<_, _>>()?
    };
    Ok(true)
}

/// The column and character that open the list on this line, perhaps after `grid =` or `let grid = vec!`.
fn opening(line: &Row) -> Option<(usize, char)> {
    let text = line.text();
    let is_name =
        |name: &str| name.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '_') && !name.contains(QUOTES);
    let value = text.split_once('=').filter(|(name, _)| is_name(name)).map_or(text, |(_, value)| value).trim_start();
    let value = value.strip_prefix("vec!").or_else(|| value.strip_prefix("&[").map(|_| &value[1..])).unwrap_or(value);
    let opener = value.chars().next().filter(|c| QUOTES.contains(c) || OPENERS.contains(c))?;
    Some((text[..text.len() - value.len()].chars().count(), opener))
}

/// The strings that stand side by side in one pair of brackets, or in none.
struct List {
    strings: Vec<Row<'static>>,
    bracketed: bool,
    inner: bool,
}

impl List {
    fn row(&self) -> Result<Row<'static>, ReadError> {
        match &self.strings[..] {
            [whole_row] if whole_row.len() > 1 => Ok(whole_row.clone()),
            cells => join(cells),
        }
    }
}

/// Groups the strings by their innermost brackets. There is no recursion, and only two levels are allowed.
fn gather(mut tokens: Tokens) -> Result<Vec<List>, ReadError> {
    let mut lists: Vec<List> = Vec::new();
    let mut open = Vec::new();
    // The depth at which strings stand, once one has been seen, and whether the last list takes more of them.
    let (mut depth, mut continues) = (None, false);
    while let Some((token, place)) = tokens.next()? {
        match token {
            Token::Open(_) if open.len() == 2 => return Err(bad_list("lists are nested three deep here", place)),
            Token::Open(closer) => {
                open.push((closer, place));
                continues = false;
            }
            Token::Close(closer) => match open.pop() {
                Some((expected, _)) if expected != closer => {
                    return Err(bad_list(format!("expected `{expected}` to close the list"), place));
                }
                Some(_) if !continues && open.len() == 1 => return Err(bad_list("this row has no cells", place)),
                Some(_) => continues = false,
                None => return Err(bad_list(format!("this `{closer}` closes no list"), place)),
            },
            Token::Text(rows) => {
                if *depth.get_or_insert(open.len()) != open.len() {
                    return Err(bad_list("this list mixes quoted rows with lists of cells", place));
                }
                match lists.last_mut() {
                    Some(list) if continues => list.strings.extend(rows),
                    _ => lists.push(List { strings: rows, bracketed: !open.is_empty(), inner: open.len() == 2 }),
                }
                continues = true;
            }
        }
    }
    open.pop().map_or(Ok(lists), |(_, place)| Err(bad_list("this list is never closed", place)))
}

/// One row from strings of one cell each. An empty string is floor.
fn join(cells: &[Row]) -> Result<Row<'static>, ReadError> {
    let mut row = Row::new("", cells[0].place(0));
    for cell in cells {
        if cell.len() > 1 {
            return Err(bad_list("a cell in a list of cells is one character, but this is longer", cell.place(0)));
        }
        row.push(cell.text().chars().next().unwrap_or(' '), cell.place(0));
    }
    Ok(row)
}
