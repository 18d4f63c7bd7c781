//! A spreadsheet's cells, with their places in its bytes, so that one can be changed and nothing else.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::WINDOWS_1252;

use crate::text::lines;

pub(super) struct Table {
    /// In UTF-8 if the file is in UTF-16, and else as the file has them.
    bytes: Vec<u8>,
    utf16: Option<ByteOrder>,
    pub delimiter: u8,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    /// Each with the white space around it taken off.
    cells: Vec<(String, Range<usize>)>,
}

#[derive(Clone, Copy)]
enum ByteOrder {
    Little,
    Big,
}

impl Row {
    /// A spreadsheet may leave off a row's last cells, if they are empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |(text, _)| text)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(text, _)| &text[..])
    }
}

impl Table {
    /// None if it is no text. Blackboard's usual download is in UTF-16.
    pub fn read(file: &[u8], delimiter: u8) -> Option<Self> {
        let utf16 = match file {
            [0xff, 0xfe, ..] => Some(ByteOrder::Little),
            [0xfe, 0xff, ..] => Some(ByteOrder::Big),
            _ => None,
        };
        let bytes = match utf16 {
            None => file.into(),
            Some(order) => {
                let (pairs, []) = file.as_chunks() else { return None };
                String::from_utf16(&Vec::from_iter(pairs.iter().map(|&pair| order.unit(pair)))).ok()?.into_bytes()
            }
        };
        (!bytes.contains(&0)).then(|| Self { rows: rows(&bytes, delimiter), bytes, utf16, delimiter })
    }

    /// The line, from 1, that each of some rows starts on. They are in order.
    pub fn lines_of<'a>(&'a self, rows: impl Iterator<Item = &'a Row>) -> impl Iterator<Item = usize> {
        let (mut counted, mut line) = (0, 1);
        rows.map(move |row| {
            let (_, first) = &row.cells[0];
            let blank = self.bytes[first.start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
            line += lines(&String::from_utf8_lossy(&self.bytes[counted..first.start + blank])).count();
            counted = first.start + blank;
            line
        })
    }

    /// Whether a cell opens a quotation that does not end with it, and so may have swallowed later rows.
    pub fn has_stray_quote(&self, row: &Row) -> bool {
        row.cells.iter().any(|(text, place)| {
            let written = self.bytes[place.clone()].trim_ascii();
            let quotes = written.iter().filter(|&&byte| byte == b'"').count();
            written.starts_with(b"\"") && (quotes % 2 == 1 || text.contains(['\r', '\n']) && !written.ends_with(b"\""))
        })
    }

    /// The file with other text in some cells, each by its row and column, in reading order.
    pub fn with_cells(&self, texts: &[(usize, usize, String)]) -> Vec<u8> {
        let (mut changed, mut done) = (Vec::new(), 0);
        // The row that was last given more cells, and how many it has now.
        let mut widened = None;
        for &(row, column, ref text) in texts {
            let cells = &self.rows[row].cells;
            let end = cells.last().map_or(done, |(_, place)| place.end);
            let place = cells.get(column).map_or(end..end, |(_, place)| place.clone());
            let width = widened.filter(|&(last, _)| last == row).map_or(cells.len(), |(_, width)| width);
            changed.extend(&self.bytes[done..place.start]);
            changed.extend(std::iter::repeat_n(self.delimiter, (column + 1).saturating_sub(width)));
            let needs_quotes =
                self.bytes[place.clone()].starts_with(b"\"") || text.contains([char::from(self.delimiter), '"']);
            changed
                .extend(if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.clone() }.bytes());
            (done, widened) = (place.end, Some((row, width.max(column + 1))));
        }
        changed.extend(&self.bytes[done..]);
        match self.utf16 {
            None => changed,
            Some(order) => String::from_utf8_lossy(&changed).encode_utf16().flat_map(|unit| order.pair(unit)).collect(),
        }
    }
}

impl ByteOrder {
    fn unit(self, pair: [u8; 2]) -> u16 {
        match self {
            Self::Little => u16::from_le_bytes(pair),
            Self::Big => u16::from_be_bytes(pair),
        }
    }

    fn pair(self, unit: u16) -> [u8; 2] {
        match self {
            Self::Little => unit.to_le_bytes(),
            Self::Big => unit.to_be_bytes(),
        }
    }
}

/// Excel saves in the system's old code page, unless it is told otherwise.
fn text_of(cell: &[u8]) -> Cow<'_, str> {
    str::from_utf8(cell).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(cell).0, Cow::from)
}

fn rows(bytes: &[u8], delimiter: u8) -> Vec<Row> {
    let (mut reader, mut text) = (ReaderBuilder::new().delimiter(delimiter).build(), vec![0; bytes.len() + 1]);
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    // The place of the cell that is being read, and the length of its text.
    let (mut start, mut end, mut length) = (0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(&bytes[end..], &mut text[length..]);
        (end, length) = (end + read, length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // The delimiter or the line end has been read too, unless the file ends here.
                let place = start..end - usize::from(read > 0);
                cells.push((text_of(&text[..length]).trim().into(), place));
                rows.extend(record_end.then(|| Row { cells: std::mem::take(&mut cells) }));
                (start, length) = (end, 0);
            }
            ReadFieldResult::End => return rows,
            _ => {}
        }
    }
}
