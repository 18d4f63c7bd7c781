//! Takes in a stream as UTF-8, and stops as soon as it has too many cells.

use std::io::{ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::error::ReadError;
use crate::big_buffer::BigBuffer;
use crate::grid::bits::blocks;

/// Room for comments and captions, which the count cannot tell from cells.
const SLACK: u64 = 1 << 16;
/// A list of cells spends several bytes on each; one cell a line, indented, spends about this many.
const BYTES_PER_CELL: u64 = 32;
/// Enough for the largest map with CRLF after every cell.
const MAX_BYTES: u64 = (3 << 30) + SLACK;

/// The most bytes that a map of so many cells can take.
pub(super) fn max_bytes(max_cells: usize) -> u64 {
    (max_cells as u64 * BYTES_PER_CELL + SLACK).min(MAX_BYTES)
}

pub(super) fn take_in(reader: impl Read, max_cells: usize) -> Result<BigBuffer<u8>, ReadError> {
    let mut bytes = BigBuffer::zeroed(0);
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
    let level = Level::new();
    let (mut bytes, mut cells, mut lines) = (0, 0, 0);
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
        let counted = dispatch!(level, simd => count(simd, chunk));
        (bytes, cells, lines) = (bytes + chunk.len() as u64, cells + counted.0, lines + counted.1);
        if cells > max_cells as u64 + SLACK || lines > 2 * max_cells as u64 + SLACK || bytes > max_bytes(max_cells) {
            return Err(ReadError::too_large("the input is too large", max_cells));
        }
        if bytes >= buffer.len() as u64 {
            buffer.resize(1 << 16, 0);
        }
    }
}

/// The bytes that surely begin a cell, and the line ends. White space, the punctuation of lists and the tail of a
/// character begin none.
#[inline(always)]
fn count<S: Simd>(simd: S, chunk: &[u8]) -> (u64, u64) {
    let mut spare = [0; 64];
    let (mut cells, mut lines) = (0, 0);
    for block in blocks(chunk, b' ', &mut spare) {
        let bytes = u8x64::load_array_ref(simd, block);
        let is = |byte: u8| bytes.simd_eq(byte).to_bitmask();
        let punctuation = is(b'"') | is(b'\'') | is(b',') | is(b';') | is(b'[') | is(b']');
        let tails = (bytes & 0xc0).simd_eq(0x80).to_bitmask();
        cells += u64::from((bytes.simd_gt(b' ').to_bitmask() & !tails & !punctuation).count_ones());
        lines += u64::from(is(b'\n').count_ones());
    }
    (cells, lines)
}
