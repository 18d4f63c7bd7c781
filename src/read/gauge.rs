//! Takes in a stream, and stops as soon as it cannot be a map within the limit.

use std::io::{ErrorKind, Read};

use super::decode::{decode, is_utf16};
use super::{ReadError, ReadErrorKind};

/// Room for comments and captions, which the gauge cannot tell from cells.
const SLACK: usize = 1 << 16;
/// A list of cells spends several bytes on each; one cell a line, indented, in UTF-16, spends about this many.
const BYTES_PER_CELL: u64 = 32;
/// Enough for the largest map with CRLF after every cell.
const MAX_BYTES: u64 = (3 << 30) + SLACK as u64;

/// Reads to the end, unless the input turns out to be binary or to hold more than `max_cells` cells.
pub(super) fn read_bounded(reader: impl Read, max_cells: usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let read = gauge(reader, max_cells, |chunk| {
        // Doubling fails long before memory is full, so fall back on a smaller step.
        let reserved = bytes.try_reserve(chunk.len()).or_else(|_| bytes.try_reserve_exact(chunk.len() + (64 << 20)));
        reserved.map_err(|_| ReadError::out_of_memory())?;
        bytes.extend_from_slice(chunk);
        Ok(())
    });
    match read {
        // The decoder knows the place.
        Err(error) if error.kind() == ReadErrorKind::NotText => Err(decode(&bytes).err().unwrap_or(error)),
        _ => read.map(|()| bytes),
    }
}

/// Passes each chunk of the input to `keep`, with the checks of [`read_bounded`].
pub(super) fn gauge(
    mut reader: impl Read,
    max_cells: usize,
    mut keep: impl FnMut(&[u8]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let max_bytes = (max_cells as u64 * BYTES_PER_CELL + SLACK as u64).min(MAX_BYTES);
    let (mut bytes, mut signs, mut lines) = (0, 0, 0);
    let mut opening = Vec::new();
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
        opening.extend(chunk.iter().take(2 - opening.len()));
        let wide = is_utf16(&opening);
        if !wide && memchr::memchr(0, chunk).is_some() {
            return Err(ReadError::new(ReadErrorKind::NotText, "this is a binary file, not text"));
        }
        bytes += chunk.len() as u64;
        signs += count_signs(chunk);
        lines += memchr::memchr_iter(b'\n', chunk).count();
        if signs / (1 + usize::from(wide)) > max_cells + SLACK || lines > 2 * max_cells + SLACK || bytes > max_bytes {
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
