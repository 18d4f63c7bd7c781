//! A gradebook's cells, with their places in its bytes, so that one can be changed and nothing else.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::class::storage::decoded;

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

    /// The file with other text in one column of some rows, which are given by their places and in order.
    pub fn with_cells(&self, column: usize, texts: &[(usize, String)]) -> Vec<u8> {
        let (mut changed, mut done) = (Vec::new(), 0);
        for (row, text) in texts {
            let cells = &self.rows[*row].cells;
            let end = cells.last().map_or(done, |(_, place)| place.end);
            let place = cells.get(column).map_or(end..end, |(_, place)| place.clone());
            changed.extend(&self.bytes[done..place.start]);
            changed.extend(std::iter::repeat_n(self.delimiter, (column + 1).saturating_sub(cells.len())));
            let needs_quotes =
                self.bytes[place.clone()].starts_with(b"\"") || text.as_bytes().contains(&self.delimiter);
            changed.extend(if needs_quotes { format!("\"{text}\"") } else { text.clone() }.bytes());
            done = place.end;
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
                cells.push((decoded(&text[..length]).trim().into(), place));
                rows.extend(record_end.then(|| Row { cells: std::mem::take(&mut cells) }));
                (start, length) = (end, 0);
            }
            ReadFieldResult::End => return rows,
            _ => {}
        }
    }
}
