//! The lines of an input, and what each could be.

use super::case::Cell;
use super::layout::Spacing;

pub(super) const SEPARATORS: [&str; 3] = [" ", ",", ", "];
/// A longer line is no record.
const LONGEST_RECORD: usize = 200;
const MOST_CELLS_OF_A_RECORD: usize = 25;
const DIRECTIONS: [&str; 12] =
    ["north", "south", "east", "west", "up", "down", "left", "right", "forward", "back", "horizontal", "vertical"];

#[derive(Default)]
pub(super) struct Line<'a> {
    /// In its file, from 1.
    pub number: usize,
    /// Without the white space at its end.
    pub text: &'a str,
    /// Its characters, without that and with it.
    pub width: usize,
    pub full_width: usize,
    pub has_spaces: bool,
    /// Whether it is whole numbers with white space between them.
    pub is_numbers: bool,
    /// Its cells as a record, unless it is more like a drawing.
    pub record: Option<Vec<Cell>>,
    /// How many cells it has with each of the separators.
    separated: [Option<usize>; 3],
}

/// Without the empty lines at both ends, and the indent that pasting may have given a first line of numbers.
pub(super) fn lines_of(text: &str) -> Vec<Line<'_>> {
    let is_empty = |line: &str| line.trim().is_empty();
    let first = text.lines().find(|line| !is_empty(line)).unwrap_or_default();
    let indent = &first[..first.len() - first.trim_start().len()];
    let is_pasted = is_numbers(first) && text.lines().all(|line| is_empty(line) || line.starts_with(indent));
    let unindented = text.lines().map(|line| line.strip_prefix(indent).filter(|_| is_pasted).unwrap_or(line));
    let numbered = (1..).zip(unindented).skip_while(|(_, line)| is_empty(line));
    let mut lines: Vec<Line> = numbered.map(|(number, line)| Line::new(number, line)).collect();
    // One that is as wide as the last with text is a row of spaces.
    let width = lines.iter().rfind(|line| !line.text.is_empty()).map(|line| line.full_width).filter(|&width| width > 1);
    while lines.pop_if(|line| line.text.is_empty() && Some(line.full_width) != width).is_some() {}
    lines
}

impl<'a> Line<'a> {
    fn new(number: usize, whole: &'a str) -> Self {
        let text = whole.trim_end();
        let is_cell = |cell: &str| !cell.is_empty() && !cell.contains(|c: char| c == ',' || c.is_whitespace());
        let count = |separator| split(text, separator).try_fold(0, |count, cell| is_cell(cell).then_some(count + 1));
        // Where spaces are cells, they also come first, or several in a row.
        let is_drawn = !text.contains(|c: char| c.is_ascii_digit()) && (text.starts_with(' ') || text.contains("  "));
        Self {
            number,
            text,
            width: text.chars().count(),
            full_width: whole.chars().count(),
            has_spaces: text.contains(char::is_whitespace),
            is_numbers: is_numbers(text),
            record: record(text).filter(|_| !is_drawn && !is_heading(text)),
            separated: SEPARATORS.map(count).map(|count| count.filter(|_| !is_drawn)),
        }
    }

    /// How many cells it has as a row of a table, if it can be one.
    pub fn columns(&self, spacing: Spacing) -> Option<usize> {
        match spacing {
            _ if is_heading(self.text) => None,
            Spacing::Packed => (!self.has_spaces).then_some(self.width),
            Spacing::Padded => (!self.is_numbers || !self.has_spaces).then_some(self.width),
            Spacing::Separated(separator) => self.separated[SEPARATORS.iter().position(|&it| it == separator)?],
        }
    }

    pub fn cells(&self, spacing: Spacing, columns: usize) -> Vec<Cell> {
        let signs = self.text.chars().map(|sign| Cell::Sign(if sign.is_whitespace() { ' ' } else { sign }));
        match spacing {
            Spacing::Packed => signs.collect(),
            Spacing::Padded => signs.chain(std::iter::repeat(Cell::Sign(' '))).take(columns).collect(),
            Spacing::Separated(separator) => split(self.text, separator).map(Cell::of).collect(),
        }
    }

    /// Whether it could be a row of commands or a word, which may be of any length.
    pub fn is_spelled(&self) -> bool {
        self.text.chars().all(|sign| sign.is_alphanumeric() || "<>^".contains(sign))
    }

    /// How many numbers it has as a record.
    pub fn numbers(&self) -> usize {
        self.record.iter().flatten().filter_map(Cell::number).count()
    }

    /// Whether it has no number, and its letters are more likely cells or commands than a word.
    pub fn is_letters(&self) -> bool {
        self.numbers() == 0 && !self.text.split_whitespace().all(is_word) && !self.text.contains('.')
    }
}

/// What may have been pasted along with a sample.
pub(super) fn is_heading(text: &str) -> bool {
    let starts_with = |word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    ["input", "output", "sample ", "```"].into_iter().any(starts_with)
}

/// Whether it is one letter or a direction.
pub(super) fn is_word(word: &str) -> bool {
    word.chars().count() == 1 || DIRECTIONS.contains(&&word.to_lowercase()[..])
}

fn is_numbers(text: &str) -> bool {
    !text.trim().is_empty() && text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}

fn split<'a>(text: &'a str, separator: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
    if separator == " " { Box::new(text.split_whitespace()) } else { Box::new(text.split(separator)) }
}

/// The whole numbers of a line, and the texts between them. A number with a point in it is text.
fn record(line: &str) -> Option<Vec<Cell>> {
    if line.is_empty() || line.len() > LONGEST_RECORD {
        return None;
    }
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    let (mut cells, mut text, mut rest) = (Vec::new(), String::new(), &line[..]);
    while let Some(next) = rest.chars().next() {
        let follows_number = text.is_empty() && !cells.is_empty();
        let is_minus = next == '-' && !follows_number && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let mut length = next.len_utf8();
        if is_minus || next.is_ascii_digit() {
            length += rest[1..].find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len() - 1);
        } else if !can_be_in_record(next, &text, &rest[length..]) {
            return None;
        }
        match Cell::of(&rest[..length]) {
            number @ Cell::Number(_) => {
                cells.extend((!text.is_empty()).then(|| Cell::of(&std::mem::take(&mut text))));
                cells.push(number);
            }
            _ if rest[..length].matches('.').count() > 1 => return None,
            _ => text += &rest[..length],
        }
        rest = &rest[length..];
    }
    cells.extend((!text.is_empty()).then(|| Cell::of(&text)));
    let is_signs = cells.len() == 1 && line.split(' ').any(|word| !word.contains(char::is_alphanumeric));
    (cells.len() <= MOST_CELLS_OF_A_RECORD && !(is_signs && line.contains(' '))).then_some(cells)
}

/// The signs that drawings are made of can only stand alone.
fn can_be_in_record(sign: char, before: &str, after: &str) -> bool {
    let stands_alone = (before.is_empty() || before.ends_with(' ')) && (after.is_empty() || after.starts_with(' '));
    let follows_two = before.chars().rev().take_while(|c| !c.is_alphanumeric() && *c != ' ').count() >= 2;
    sign.is_alphanumeric() || sign == ' ' || stands_alone || (",:;=()[]<>-".contains(sign) && !follows_two)
}
