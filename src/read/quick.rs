//! The quick path: a file whose lines are its rows, read in blocks and never held whole.
//!
//! The first line and the file's length give the layout. The caller checks each row's signs while it uses them, and a
//! [`Watch`] looks for everything else that the forgiving reader might take another way. `None` always means doubt.

use std::ops::Range;

use super::caption::is_words;
use super::error::ReadError;
use super::options::ReadOptions;
use super::source::MapSource;
use super::stream::max_bytes;
use super::watch::Watch;
use crate::grid::{Grid, Pos, Size};
use crate::map::{Legend, Map, Note, Place, WALL};

/// Bytes read at a time: few enough to stay in the processor's cache while they are used.
const BLOCK: usize = 1 << 17;

/// Rows of one length, at known offsets in a source.
pub(crate) struct Rows<'a> {
    source: &'a MapSource<'a>,
    pub size: Size,
    offset: u64,
    line_end: &'static [u8],
}

impl<'a> Rows<'a> {
    /// The layout that the source has if it is clean, and within the limit.
    pub fn find(source: &'a MapSource, options: &ReadOptions) -> Option<Self> {
        Self::of_any_size(source, options).filter(|rows| rows.size.cells() <= options.max_cells)
    }

    fn of_any_size(source: &'a MapSource, options: &ReadOptions) -> Option<Self> {
        if !options.signs.is_empty() || options.start.is_some() || source.len() > max_bytes(options.max_cells) {
            return None;
        }
        let mut buffer = Vec::new();
        // Only a file has not been through the decoder, and may still have its byte order mark.
        let is_marked =
            matches!(source, MapSource::File { .. }) && source.slice(0, 3, &mut buffer).ok()? == "\u{feff}".as_bytes();
        let offset = if is_marked { 3 } else { 0 };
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
        (whole_rows && (1..=options.max_cells).contains(&width)).then_some(Self { source, size, offset, line_end })
    }

    /// The rows of a grid whose cells are `source`.
    pub fn of_grid(source: &'a MapSource, size: Size) -> Self {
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

    /// The notes on a map whose signs have all been checked, or its refusal if they are not allowed.
    pub fn notes(
        &self,
        watch: &Watch,
        start: Pos,
        legend: &Legend,
        options: &ReadOptions,
    ) -> Option<Result<Vec<Note>, ReadError>> {
        self.vouch(watch, legend)?;
        let reach = legend.promise.map_or(0, |promise| promise.reach());
        let mut around = Grid::filled(Size::new(2 * reach + 1, 2 * reach + 1), WALL);
        self.scan(
            start.row.saturating_sub(reach)..self.size.height.min(start.row + reach + 1),
            false,
            |row, signs| {
                for col in 0..=2 * reach {
                    let sign = signs.get((start.col + col).wrapping_sub(reach));
                    around[Pos::new(row + reach - start.row, col)] = *sign.unwrap_or(&WALL);
                }
                Some(())
            },
        )?;
        let broken = legend.broken_promise(&around, Pos::new(reach, reach));
        Some(match broken.map(|message| Note::new(Place::of(start), message)) {
            Some(note) if options.strict => Err(ReadError::strict(note).quoting_line(&self.line(start.row)?)),
            note => Ok(Vec::from_iter(note)),
        })
    }

    /// Doubts just those rows in which the forgiving reader would find a margin, a space between all cells, or a title.
    fn vouch(&self, watch: &Watch, legend: &Legend) -> Option<()> {
        let Watch { is_filled: true, top, bottom, indent, shortest, longest, parities } = *watch else { return None };
        let ends = [self.line(top)?, self.line(bottom)?];
        let [top_is_wall, bottom_is_wall] = ends.each_ref().map(|end| end.trim().bytes().all(|sign| sign == WALL));
        let is_dotted = || !self.all(top..bottom + 1, |row| !row.contains(&b'.'));

        let spaced_top = ends[0][indent..].trim_end();
        let is_spaced = parities != [true; 2]
            && longest - indent >= 3
            && (spaced_top.len() >= 5 && spaced_top.bytes().step_by(2).all(|sign| sign == WALL) || is_dotted());
        let is_indented =
            indent > 0 && (top == 0 && top_is_wall && ends[0].trim().len() == longest - indent || is_dotted());
        let has_margin = || {
            let is_tight = Size::new(longest - indent, bottom + 1 - top) == self.size;
            let has_side_walls = || self.all(top..bottom + 1, |row| row[indent] == WALL && row[longest - 1] == WALL);
            !is_tight
                && shortest == longest
                && self.all(top..bottom + 1, |row| row[longest - 1] != b' ')
                && (top_is_wall && bottom_is_wall && has_side_walls() || is_dotted())
        };
        let is_title =
            |end: &String| legend.lettered().is_some_and(|kind| is_words(end.trim(), |c| (kind.has)(c as u8)));
        (!(is_spaced || is_indented || has_margin() || ends.iter().any(is_title))).then_some(())
    }

    fn all(&self, range: Range<usize>, holds: impl Fn(&[u8]) -> bool) -> bool {
        self.scan(range, false, |_, row| holds(row).then_some(())).is_some()
    }

    fn line(&self, row: usize) -> Option<String> {
        let mut line = None;
        self.scan(row..row + 1, false, |_, signs| {
            line = String::from_utf8(signs.to_vec()).ok();
            Some(())
        })?;
        line
    }
}

/// The whole map or its refusal, if the source is clean. One that is too large is looked through, but not kept.
pub(super) fn read(source: &MapSource, legend: &Legend, options: &ReadOptions) -> Option<Result<Map, ReadError>> {
    let rows = Rows::of_any_size(source, options)?;
    let fits = options.check_size(rows.size, legend);
    let known: [bool; 256] = std::array::from_fn(|sign| legend.cell(sign as u8).is_some());
    let mut cells = Vec::new();
    cells.try_reserve_exact(if fits.is_ok() { rows.size.cells() } else { 0 }).ok()?;
    let watch = rows.scan(0..rows.size.height, false, |_, row| {
        if fits.is_ok() {
            cells.extend_from_slice(row);
        }
        row.iter().fold(true, |all, &sign| all & known[usize::from(sign)]).then_some(())
    })?;
    if let Err(too_large) = fits {
        return rows.vouch(&watch, legend).map(|()| Err(too_large));
    }
    let mut starts = memchr::memchr_iter(legend.start, &cells).map(|index| rows.size.pos(index));
    let (Some(start), None) = (starts.next(), starts.next()) else { return None };
    let allowed = rows.notes(&watch, start, legend, options)?;
    Some(allowed.map(|_| Map::from_text(Grid::new(rows.size, cells), start, legend, Vec::new(), Vec::new())))
}
