//! Takes in a stream as UTF-8, and stops as soon as it has too many cells.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::ReadError;
use crate::pages::Pages;

/// Room for comments and captions, which the count cannot tell from cells.
const SLACK: usize = 1 << 16;
/// A list of cells spends several bytes on each; one cell a line, indented, spends about this many.
const BYTES_PER_CELL: u64 = 32;
/// Enough for the largest map with CRLF after every cell.
const MAX_BYTES: u64 = (3 << 30) + SLACK as u64;

/// The most bytes that a map of so many cells can take.
pub(super) fn max_bytes(max_cells: usize) -> u64 {
    (max_cells as u64 * BYTES_PER_CELL + SLACK as u64).min(MAX_BYTES)
}

pub(super) fn take_in(reader: impl Read, max_cells: usize) -> Result<Pages<u8>, ReadError> {
    let mut bytes = Pages::zeroed(0);
    pass(reader, max_cells, |chunk| bytes.try_extend(chunk).map_err(|_| ReadError::out_of_memory()))?;
    Ok(bytes)
}

/// Passes each chunk to `keep`. No text has a zero byte, so a chunk with one is the last.
pub(super) fn pass(
    reader: impl Read,
    max_cells: usize,
    mut keep: impl FnMut(&[u8]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut reader = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
    let (mut bytes, mut signs, mut lines) = (0, 0, 0);
    // Small at first, since touching fresh pages is a good part of the time that a small map takes.
    let mut buffer = vec![0; 1 << 10];
    loop {
        let chunk = match reader.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => &buffer[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(error.into()),
        };
        keep(chunk)?;
        if memchr::memchr(0, chunk).is_some() {
            return Ok(());
        }
        bytes += chunk.len() as u64;
        signs += count_signs(chunk);
        lines += memchr::memchr_iter(b'\n', chunk).count() as u64;
        if signs > max_cells + SLACK || lines > 2 * max_cells as u64 + SLACK as u64 || bytes > max_bytes(max_cells) {
            return Err(ReadError::too_large("the input is too large", max_cells));
        }
        if bytes >= buffer.len() as u64 {
            buffer.resize(1 << 16, 0);
        }
    }
}

/// Counts the bytes that surely begin a cell: not white space, the punctuation of lists, or the tail of a character.
fn count_signs(chunk: &[u8]) -> usize {
    let is_sign = |byte: u8| {
        let punctuation = b"\"',;[]".iter().fold(false, |found, &mark| found | (byte == mark));
        (byte > b' ') & (byte & 0xc0 != 0x80) & !punctuation
    };
    // Sums of bytes, which the compiler turns into vector code.
    chunk.chunks(224).map(|part| usize::from(part.iter().map(|&byte| u8::from(is_sign(byte))).sum::<u8>())).sum()
}
