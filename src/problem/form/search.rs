//! Finds the layouts that fit all samples, by trying block after block on the first case of each.

use super::case::Field;
use super::layout::{Block, Cases, LINE, Layout, Length, ONE, Spacing};
use super::line::{Line, SEPARATORS};
use super::oddness::{OF_A_BLOCK, oddness};
use super::reader::{Misfit, Reader};

const MOST_BLOCKS: usize = 12;
/// The search ends after so many steps. A line is one, and to try a block many.
const MOST_STEPS: usize = 40_000_000;
const STEPS_FOR_A_BLOCK: usize = 200;
/// Layouts that are so much odder than the best are kept too, for a run to decide among them.
const SLACK: i32 = 4;
const MOST_KEPT: usize = 6;
const MOST_FIXED_ROWS: usize = 20;
/// The ways to get a length from a number: so many times it, plus so much.
const DERIVED: [(i64, i64); 6] = [(1, 0), (1, -1), (1, 1), (1, 2), (2, 0), (2, 1)];

/// The likeliest first. If there are none: how far into the first sample any came.
pub(super) fn layouts(samples: &[Vec<Line>]) -> Result<Vec<Layout>, Misfit> {
    let mut search = Search { samples, found: Vec::new(), broken_grid: None, furthest: 0, steps: 0 };
    for blocks in 1..=MOST_BLOCKS {
        for cases in kinds_of_cases(&samples[0]) {
            if let Ok(readers) = samples.iter().map(|lines| Reader::new(&cases, lines)).collect::<Result<Vec<_>, _>>() {
                search.extend(&mut Layout { cases, blocks: Vec::new() }, &readers, blocks);
            }
        }
    }
    let bound = search.bound();
    search.found.retain(|(oddness, _)| *oddness <= bound);
    search.found.sort_by_key(|(oddness, _)| *oddness);
    let layouts: Vec<Layout> = search.found.into_iter().take(MOST_KEPT).map(|(_, layout)| layout).collect();
    if layouts.is_empty() { Err(search.broken_grid.unwrap_or(search.furthest)) } else { Ok(layouts) }
}

fn kinds_of_cases(lines: &[Line]) -> Vec<Cases> {
    let is_end = |line: &&Line| line.text.split_whitespace().all(|word| ["0", "-1", "END", "end"].contains(&word));
    let until_line = lines.last().filter(is_end).map(|line| Cases::UntilLine(line.text.into()));
    [Cases::One, Cases::Counted, Cases::UntilEnd].into_iter().chain(until_line).collect()
}

struct Search<'a> {
    samples: &'a [Vec<Line<'a>>],
    /// Each with its oddness.
    found: Vec<(i32, Layout)>,
    /// In the first sample: where the first grid of a given size broke off, and how far any block of several lines came.
    broken_grid: Option<Misfit>,
    furthest: Misfit,
    steps: usize,
}

impl Search<'_> {
    /// The oddest that is worth keeping.
    fn bound(&self) -> i32 {
        self.found.iter().map(|(oddness, _)| oddness + SLACK).min().unwrap_or(i32::MAX)
    }

    /// Tries every way to add so many blocks.
    fn extend(&mut self, layout: &mut Layout, readers: &[Reader], blocks: usize) {
        if blocks == 0 {
            return self.finish(layout);
        }
        // A number that gives a size makes up for half a block.
        if (layout.blocks.len() + blocks) as i32 * OF_A_BLOCK / 2 > self.bound() {
            return;
        }
        for block in next_blocks(&layout.blocks, readers) {
            if self.steps > MOST_STEPS {
                return;
            }
            if let Some(after) = self.after(readers, block) {
                layout.blocks.push(block);
                self.extend(layout, &after, blocks - 1);
                layout.blocks.pop();
            }
        }
    }

    fn after<'a>(&mut self, readers: &[Reader<'a>], block: Block) -> Option<Vec<Reader<'a>>> {
        let mut after = Vec::new();
        for (nth, reader) in readers.iter().enumerate() {
            let mut moved = reader.clone();
            let read = moved.read(block);
            let reached = read.err().unwrap_or(moved.next);
            self.steps += STEPS_FOR_A_BLOCK + reached - reader.next;
            if nth == 0 && block.rows() != ONE && (read.is_err() || reached > reader.next + 1) {
                self.furthest = self.furthest.max(reached);
                if read.is_err() && reached > reader.next && has_own_sides(block) {
                    self.broken_grid.get_or_insert(reached);
                }
            }
            read.ok()?;
            after.push(moved);
        }
        after.iter().zip(readers).any(|(after, before)| after.next > before.next).then_some(after)
    }

    fn finish(&mut self, layout: &Layout) {
        self.steps += STEPS_FOR_A_BLOCK * layout.blocks.len();
        let Ok(samples) = self.samples.iter().map(|lines| layout.spans(lines)).collect::<Result<Vec<_>, _>>() else {
            return;
        };
        self.steps += self.samples.iter().map(Vec::len).sum::<usize>();
        if let Some(oddness) = oddness(layout, &samples).filter(|&oddness| oddness <= self.bound()) {
            self.found.push((oddness, layout.clone()));
        }
    }
}

/// Whether its rows and columns are given by two numbers, or by one that stands alone.
fn has_own_sides(block: Block) -> bool {
    let plain = |length| if let Length::Given { number, times: 1, plus: 0 } = length { Some(number) } else { None };
    plain(block.rows())
        .zip(block.columns().and_then(plain))
        .is_some_and(|(rows, columns)| rows != columns || rows.cells == 1)
}

/// The blocks that are worth trying next.
fn next_blocks(before: &[Block], readers: &[Reader]) -> Vec<Block> {
    let Some(reader) = readers.iter().max_by_key(|reader| reader.rest().len()) else { return Vec::new() };
    let Some(line) = reader.rest().first() else {
        return Vec::from_iter((before.last() != Some(&Block::EmptyLine)).then_some(Block::EmptyLine));
    };
    let given = given_lengths(before, reader);
    let fits = |&&(_, length): &&(Length, i64)| length <= reader.rest().len() as i64;
    let all_rows: Vec<Length> = given.iter().filter(fits).map(|&(rows, _)| rows).chain([ONE, Length::Free]).collect();

    let mut blocks = vec![Block::EmptyLine];
    for spacing in [Spacing::Packed, Spacing::Padded].into_iter().chain(SEPARATORS.map(Spacing::Separated)) {
        let Some(own) = line.columns(spacing) else { continue };
        let is_worth_trying = match spacing {
            Spacing::Packed => true,
            Spacing::Padded => reader.rest().iter().any(|line| line.has_spaces && line.record.is_none()),
            Spacing::Separated(separator) => {
                readers.iter().flat_map(Reader::rest).any(|it| it.text.contains(separator))
            }
        };
        if !is_worth_trying {
            continue;
        }
        let fits = |&&(_, length): &&(Length, i64)| length == own as i64 || spacing == Spacing::Padded;
        let mut all_columns: Vec<Length> = given.iter().filter(fits).map(|&(columns, _)| columns).collect();
        all_columns.extend([Length::Free, Length::Fixed(own)]);
        all_columns.extend((spacing == Spacing::Packed).then_some(Length::Ragged));
        let alike = reader.rest().iter().take(MOST_FIXED_ROWS).take_while(|it| it.columns(spacing) == Some(own));
        for rows in all_rows.iter().copied().chain((2..=alike.count()).map(Length::Fixed)) {
            blocks.extend(all_columns.iter().map(|&columns| Block::Table { rows, columns, spacing }));
        }
    }
    blocks.extend(all_rows.into_iter().map(Block::Records));
    blocks.retain(|&block| can_follow(before, block, line));
    blocks
}

/// Each length that an earlier line can give, with what it comes to.
fn given_lengths(before: &[Block], reader: &Reader) -> Vec<(Length, i64)> {
    let mut lengths = Vec::new();
    for (times, plus) in DERIVED {
        for (block, span) in reader.spans.iter().enumerate().filter(|&(block, _)| before[block] == LINE) {
            let cells = span.lines[0].record.as_ref().map_or(0, Vec::len);
            for number in (0..cells).map(|index| Field { block, cells, index }) {
                let length = reader.number(number).map(|value| value.saturating_mul(times).saturating_add(plus));
                lengths.extend(length.map(|length| (Length::Given { number, times, plus }, length)));
            }
        }
    }
    lengths.retain(|&(_, length)| length >= 0);
    lengths
}

/// Without these rules any text could be read, a line at a time, and a slip in a sample would go unseen.
fn can_follow(before: &[Block], block: Block, line: &Line) -> bool {
    const MOST_LINES_IN_A_ROW: usize = 4;
    let is_unsized = block.columns().is_some_and(|columns| columns.number().is_none());
    let is_drawn = line.text.contains(['.', '#', '*']) && !line.has_spaces;
    let last = before.last().copied();
    let lines_in_a_row = before.iter().rev().take_while(|&&last| last == LINE).count();
    match block {
        LINE => lines_in_a_row < MOST_LINES_IN_A_ROW,
        Block::Table { rows: ONE, columns: Length::Ragged, .. } => false,
        Block::Table { rows: ONE, spacing: Spacing::Padded, .. } => false,
        _ if last.and_then(Block::columns).is_none() => true,
        // What follows a table at once is another of a known size, a list, or commands.
        Block::Table { rows: ONE, .. } => !is_drawn && (!is_unsized || line.is_spelled() || line.is_numbers),
        Block::Table { rows: Length::Fixed(_) | Length::Free, columns, .. } => {
            last == Some(block) && columns != Length::Free || !is_unsized && !is_drawn
        }
        _ => true,
    }
}
