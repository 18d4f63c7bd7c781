//! The quick path: a file whose lines are its rows, read in blocks and never held whole.
//!
//! The first line and the file's length give the layout. The caller checks each row's signs while it uses them, and a
//! [`Watch`] looks for everything else that the forgiving reader might take another way. `None` always means doubt.

use std::ops::Range;

use super::caption::is_words;
use super::decode::UTF8_BOM;
use super::{Legend, Map, Note, ReadOptions, Source, WALL};
use crate::grid::{Grid, Pos, Size};

/// Bytes read at a time: few enough to stay in the processor's cache while they are used.
const BLOCK: usize = 1 << 17;

/// Rows of one length, at known offsets in a source.
pub(crate) struct Rows<'a> {
    source: &'a Source<'a>,
    pub size: Size,
    offset: u64,
    line_end: &'static [u8],
}

impl<'a> Rows<'a> {
    /// The layout that the source has if it is clean.
    pub fn find(source: &'a Source, options: &ReadOptions) -> Option<Self> {
        if !options.signs.is_empty() {
            return None;
        }
        let mut buffer = Vec::new();
        let offset = if source.slice(0, 3, &mut buffer).ok()? == UTF8_BOM { 3 } else { 0 };
        let mut width = 0;
        let line_end: &[u8] = loop {
            let block = source.slice(offset + width as u64, 1 << 14, &mut buffer).ok()?;
            let end = memchr::memchr3(b'\n', b'\r', 0, block);
            width += end.unwrap_or(block.len());
            match end.map(|end| block[end]) {
                Some(b'\r') => break b"\r\n",
                None if !block.is_empty() && width <= options.max_cells => {}
                _ => break b"\n",
            }
        };
        let (stride, len) = ((width + line_end.len()) as u64, source.len() - offset);
        let size = Size::new(width, usize::try_from(len.div_ceil(stride)).ok()?);
        let whole_rows = len % stride == 0 || len % stride == width as u64;
        (whole_rows && (1..=options.max_cells).contains(&size.cells())).then_some(Self {
            source,
            size,
            offset,
            line_end,
        })
    }

    /// The rows of a grid whose cells are `source`.
    pub fn of_grid(source: &'a Source, size: Size) -> Self {
        Self { source, size, offset: 0, line_end: b"" }
    }

    /// Passes a range of rows to `visit` with their numbers, from the last if `upward`, and returns what was seen on the way.
    pub fn scan(
        &self,
        range: Range<usize>,
        upward: bool,
        mut visit: impl FnMut(usize, &[u8]) -> Option<()>,
    ) -> Option<Watch> {
        let (width, stride) = (self.size.width, self.size.width + self.line_end.len());
        let rows_per_block = (BLOCK / stride).max(1);
        let mut watch = Watch::default();
        let mut buffer = Vec::new();
        for done in (0..range.len()).step_by(rows_per_block) {
            let count = rows_per_block.min(range.len() - done);
            let first = if upward { range.end - done - count } else { range.start + done };
            let block =
                self.source.slice(self.offset + first as u64 * stride as u64, count * stride, &mut buffer).ok()?;
            for nth in 0..count {
                let nth = if upward { count - 1 - nth } else { nth };
                let (row, end) = block[nth * stride..block.len().min((nth + 1) * stride)].split_at(width);
                if !end.is_empty() && end != self.line_end {
                    return None;
                }
                watch.see(first + nth, row);
                visit(first + nth, row)?;
            }
        }
        Some(watch)
    }

    /// The notes on a map whose signs have all been checked, or doubt if the forgiving reader has to see it.
    pub fn notes(&self, watch: &Watch, start: Pos, legend: &Legend, options: &ReadOptions) -> Option<Vec<Note>> {
        self.vouch(watch, legend)?;
        // The promises are about the cells around the start. Their wording names no position.
        let mut around = Grid::filled(Size::new(3, 3), WALL);
        self.scan(start.row.saturating_sub(1)..self.size.height.min(start.row + 2), false, |row, signs| {
            for col in 0..3 {
                around[Pos::new(row + 1 - start.row, col)] =
                    *signs.get((start.col + col).wrapping_sub(1)).unwrap_or(&WALL);
            }
            Some(())
        })?;
        let broken = (legend.broken_promise)(&around, Pos::new(1, 1));
        let notes = Vec::from_iter(broken.map(|message| Note::new(super::map::own_place(start), message)));
        (notes.is_empty() || !options.strict).then_some(notes)
    }

    /// Doubts rows that may have margins, a space between all cells, or a title.
    fn vouch(&self, watch: &Watch, legend: &Legend) -> Option<()> {
        let Size { width, height } = self.size;
        let (top, bottom) = watch.filled?;
        let is_tight = watch.flush_left && watch.shortest == width && (top, bottom) == (0, height - 1);
        let is_ragged = watch.shortest < watch.longest;
        let may_be_spaced = width >= 3 && watch.parities != [true; 2];
        if may_be_spaced || !(is_tight || is_ragged) {
            return None;
        }
        let mut dotted = false;
        if !watch.flush_left {
            self.scan(0..height, false, |_, row| {
                dotted = dotted || row.contains(&b'.');
                Some(())
            })?;
        }
        for row in [top, bottom] {
            self.scan(row..row + 1, false, |_, signs| {
                let text = str::from_utf8(signs).ok()?.trim_matches(' ');
                let may_be_indented =
                    !watch.flush_left && (dotted || row == top && text.bytes().all(|sign| sign == WALL));
                (!(may_be_indented || legend.inhabited && is_words(text, |_| true))).then_some(())
            })?;
        }
        Some(())
    }
}

/// What the rows seen so far show of their white space. Rows of spaces alone are left out.
#[derive(Default)]
pub(crate) struct Watch {
    /// The first and last of the rows.
    filled: Option<(usize, usize)>,
    /// Whether any row starts with a sign.
    flush_left: bool,
    /// The range of their lengths without trailing spaces.
    shortest: usize,
    longest: usize,
    /// Whether a sign stood in an even, and in an odd, column.
    parities: [bool; 2],
}

impl Watch {
    fn see(&mut self, index: usize, row: &[u8]) {
        let Some(last) = row.rchunks(256).position(|part| sign_parities(part) != [false; 2]) else { return };
        let signed = &row[..row.len() - last * 256];
        let len = signed.iter().rposition(|&byte| byte != b' ').map_or(0, |at| at + 1);
        let parities = if self.parities == [true; 2] { self.parities } else { sign_parities(signed) };
        self.join(&Self {
            filled: Some((index, index)),
            flush_left: row[0] != b' ',
            shortest: len,
            longest: len,
            parities,
        });
    }

    /// Adds what another scan saw.
    pub fn join(&mut self, other: &Self) {
        let Some((first, last)) = other.filled else { return };
        let (own_first, own_last) = self.filled.unwrap_or((first, last));
        self.shortest = if self.filled.is_some() { self.shortest.min(other.shortest) } else { other.shortest };
        self.longest = self.longest.max(other.longest);
        self.filled = Some((own_first.min(first), own_last.max(last)));
        self.flush_left |= other.flush_left;
        self.parities = [0, 1].map(|parity| self.parities[parity] || other.parities[parity]);
    }
}

/// Whether anything but a space stands at an even, and at an odd, index.
fn sign_parities(bytes: &[u8]) -> [bool; 2] {
    let (pairs, odd_one) = bytes.as_chunks();
    let differences = pairs.iter().fold(0, |seen, &pair| seen | u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"  "));
    [differences & 0xff != 0 || odd_one.iter().any(|&byte| byte != b' '), differences >> 8 != 0]
}

/// The whole map, if the source is clean.
pub(super) fn read(source: &Source, legend: &Legend, options: &ReadOptions) -> Option<Map> {
    let rows = Rows::find(source, options)?;
    let known: [bool; 256] = std::array::from_fn(|sign| legend.cell(sign as u8).is_some());
    let mut cells = Vec::new();
    cells.try_reserve_exact(rows.size.cells()).ok()?;
    let watch = rows.scan(0..rows.size.height, false, |_, row| {
        cells.extend_from_slice(row);
        row.iter().fold(true, |all, &sign| all & known[usize::from(sign)]).then_some(())
    })?;
    rows.vouch(&watch, legend)?;
    let mut starts = memchr::memchr_iter(legend.start, &cells);
    let (Some(start), None) = (starts.next(), starts.next()) else { return None };
    Some(Map::from_text(Grid::new(rows.size, cells), rows.size.pos(start), legend, Vec::new(), Vec::new()))
}
