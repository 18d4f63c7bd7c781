//! Reads lines as the blocks of a layout.

use super::case::{Case, Field};
use super::layout::{Block, Cases, Layout, Length, Spacing};
use super::line::Line;

/// Where a block lies in a case.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub lines: &'a [Line<'a>],
    pub columns: usize,
}

impl Span<'_> {
    /// The number at an index of its first record.
    pub fn number(&self, index: usize) -> Option<i64> {
        self.lines.first()?.record.as_ref()?.get(index)?.number()
    }
}

/// The index of the line that does not fit. It is past the last if lines are missing.
pub(super) type Misfit = usize;

/// A place in a case.
#[derive(Clone)]
pub(super) struct Reader<'a> {
    lines: &'a [Line<'a>],
    pub next: usize,
    /// Those of the blocks so far.
    pub spans: Vec<Span<'a>>,
}

impl<'a> Reader<'a> {
    /// At the start of the first case.
    pub fn new(cases: &Cases, lines: &'a [Line<'a>]) -> Result<Self, Misfit> {
        let (lines, next) = match (cases, lines) {
            (Cases::Counted, _) => count_in(lines).map(|_| (lines, 1)).ok_or(0usize)?,
            (Cases::UntilLine(end), [rest @ .., last]) if last.text == end => (rest, 0),
            (Cases::UntilLine(_), _) => return Err(lines.len()),
            _ => (lines, 0),
        };
        Ok(Self { lines, next, spans: Vec::new() })
    }

    pub fn rest(&self) -> &'a [Line<'a>] {
        &self.lines[self.next..]
    }

    pub fn number(&self, field: Field) -> Option<i64> {
        self.spans[field.block].number(field.index)
    }

    /// None if it is as long as it goes.
    fn length(&self, length: Length) -> Result<Option<usize>, Misfit> {
        match length {
            Length::Fixed(length) => Ok(Some(length)),
            Length::Given { number, times, plus } => {
                let length = self.number(number).and_then(|number| number.checked_mul(times)?.checked_add(plus));
                length.and_then(|length| length.try_into().ok()).map(Some).ok_or(self.next)
            }
            Length::Free | Length::Ragged => Ok(None),
        }
    }

    pub fn read(&mut self, block: Block) -> Result<(), Misfit> {
        let span = match block {
            // The last of an input is not there.
            Block::EmptyLine if self.rest().is_empty() => Span { lines: &[], columns: 0 },
            Block::EmptyLine => Span { lines: self.take(Some(1), |line| line.text.is_empty())?, columns: 0 },
            Block::Records(rows) => {
                Span { lines: self.take(self.length(rows)?, |line| line.record.is_some())?, columns: 0 }
            }
            Block::Table { rows, columns, spacing } => self.table(self.length(rows)?, columns, spacing)?,
        };
        self.next += span.lines.len();
        self.spans.push(span);
        Ok(())
    }

    fn table(&self, rows: Option<usize>, columns: Length, spacing: Spacing) -> Result<Span<'a>, Misfit> {
        let given = self.length(columns)?;
        if given == Some(0) && rows == Some(1) && self.rest().first().is_none_or(|line| !line.text.is_empty()) {
            return Ok(Span { lines: &[], columns: 0 });
        }
        if spacing == Spacing::Padded {
            let fits = |line: &Line| line.columns(spacing).is_some_and(|own| given.is_none_or(|given| own <= given));
            let lines = self.take(rows, fits)?;
            let longest = lines.iter().map(|line| line.width).max().unwrap_or(0);
            let shortest_in_full = lines.iter().map(|line| line.full_width).min().unwrap_or(0);
            let is_whole = lines.iter().all(|line| line.full_width == shortest_in_full);
            let columns = given.unwrap_or(if is_whole { shortest_in_full } else { longest });
            return if columns <= longest.max(shortest_in_full) { Ok(Span { lines, columns }) } else { Err(self.next) };
        }
        if columns == Length::Ragged {
            return Ok(Span { lines: self.take(rows, |line| line.width > 0 && line.is_spelled())?, columns: 0 });
        }
        let own = || self.rest().first()?.columns(spacing).filter(|&columns| columns > 0);
        let columns = given.or_else(own).ok_or(self.next)?;
        Ok(Span { lines: self.take(rows, |line| line.columns(spacing) == Some(columns))?, columns })
    }

    /// So many lines that fit, or else all up to an empty one.
    fn take(&self, rows: Option<usize>, fits: impl Fn(&Line) -> bool) -> Result<&'a [Line<'a>], Misfit> {
        let goes_on = |line: &&Line| fits(line) && (rows.is_some() || !line.text.is_empty());
        let found = self.rest().iter().take(rows.unwrap_or(usize::MAX)).take_while(goes_on).count();
        if found < rows.unwrap_or(1) { Err(self.next + found) } else { Ok(&self.rest()[..found]) }
    }
}

fn count_in(lines: &[Line]) -> Option<usize> {
    lines.first()?.text.trim().parse().ok().filter(|&count| count > 0)
}

impl Layout {
    /// Where the blocks of each case lie.
    pub(super) fn spans<'a>(&self, lines: &'a [Line<'a>]) -> Result<Vec<Vec<Span<'a>>>, Misfit> {
        let mut reader = Reader::new(&self.cases, lines)?;
        let count = match self.cases {
            Cases::One => Some(1),
            Cases::Counted => count_in(lines),
            Cases::UntilEnd | Cases::UntilLine(_) => None,
        };
        let mut cases = Vec::new();
        while count.map_or(!reader.rest().is_empty(), |count| cases.len() < count) {
            let start = reader.next;
            self.blocks.iter().try_for_each(|&block| reader.read(block))?;
            if reader.next == start {
                return Err(start);
            }
            cases.push(std::mem::take(&mut reader.spans));
        }
        if reader.rest().is_empty() && !cases.is_empty() { Ok(cases) } else { Err(reader.next) }
    }

    pub(super) fn read(&self, lines: &[Line]) -> Result<Vec<Case>, Misfit> {
        let table = |(block, span): (&Block, Span)| match *block {
            Block::Records(_) => span.lines.iter().filter_map(|line| line.record.clone()).collect(),
            Block::Table { rows, spacing, .. } if !span.lines.is_empty() || rows != Length::Fixed(1) => {
                span.lines.iter().map(|line| line.cells(spacing, span.columns)).collect()
            }
            Block::EmptyLine | Block::Table { .. } => vec![Vec::new()],
        };
        let case = |spans: Vec<Span>| Case(self.blocks.iter().zip(spans).map(table).collect());
        Ok(self.spans(lines)?.into_iter().map(case).collect())
    }
}
