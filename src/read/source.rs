//! Input that can be read more than once and in any order: bytes in memory, or a large file left where it is.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use super::error::ReadError;
use super::{stream, utf8};
use crate::big_buffer::BigBuffer;

/// Up to this size, one read of the whole file is the cheapest way.
const SMALL_FILE: u64 = 1 << 16;

pub(crate) enum MapSource<'a> {
    /// UTF-8, if it is text at all.
    Borrowed(&'a [u8]),
    Stream(BigBuffer<u8>),
    /// As it was saved.
    File {
        file: File,
        len: u64,
    },
}

/// A folder gets the same error on every system. Windows says only that access is denied.
pub(crate) fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

impl MapSource<'_> {
    pub fn open(path: &Path, max_cells: usize) -> Result<Self, ReadError> {
        Self::from_file(open_file(path)?, max_cells)
    }

    pub fn from_file(mut file: File, max_cells: usize) -> Result<Self, ReadError> {
        let metadata = file.metadata()?;
        // Redirected input may have been read in part already.
        if cfg!(any(unix, windows)) && metadata.is_file() && metadata.len() > SMALL_FILE && file.stream_position()? == 0
        {
            Ok(Self::File { file, len: metadata.len() })
        } else {
            Self::from_reader(file, max_cells)
        }
    }

    pub fn from_reader(reader: impl Read, max_cells: usize) -> Result<Self, ReadError> {
        stream::take_in(reader, max_cells).map(Self::Stream)
    }

    pub fn len(&self) -> u64 {
        match self {
            Self::Borrowed(bytes) => bytes.len() as u64,
            Self::Stream(bytes) => bytes.len() as u64,
            Self::File { len, .. } => *len,
        }
    }

    /// How many of the threads that the caller allows would repay their start.
    pub fn worthwhile(&self, threads: usize) -> usize {
        if self.len() < 1 << 20 { 1 } else { threads }
    }

    /// Up to `len` bytes from `offset`; fewer only at the end. A file's bytes are read into `buffer`.
    pub(super) fn slice<'b>(&'b self, offset: u64, len: usize, buffer: &'b mut Vec<u8>) -> io::Result<&'b [u8]> {
        let len = self.len().saturating_sub(offset).min(len as u64) as usize;
        let part = |bytes: &'b [u8]| Ok(&bytes[bytes.len().min(offset as usize)..][..len]);
        match self {
            Self::Borrowed(bytes) => part(bytes),
            Self::Stream(bytes) => part(bytes),
            Self::File { file, .. } => {
                if buffer.len() < len {
                    buffer.try_reserve_exact(len - buffer.len())?;
                    buffer.resize(len, 0);
                }
                At { file, offset }.read_exact(&mut buffer[..len])?;
                Ok(&buffer[..len])
            }
        }
    }

    /// Hands over all the text, unless it is none or is too long for a map of `max_cells`.
    pub fn with_text<T>(
        &self,
        max_cells: usize,
        take: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        match self {
            Self::Borrowed(bytes) => take(utf8::text(bytes)?),
            Self::Stream(bytes) => take(utf8::text(bytes)?),
            Self::File { file, len } => {
                // A file that may be too large is measured before any of it is kept.
                if *len > max_cells as u64 {
                    stream::pass(At { file, offset: 0 }, max_cells, |_| Ok(()))?;
                }
                take(utf8::text(&stream::take_in(At { file, offset: 0 }, max_cells)?)?)
            }
        }
    }
}

/// Reads a file from an offset of its own, so that threads can share the file.
struct At<'a> {
    #[cfg_attr(not(any(unix, windows)), expect(dead_code))]
    file: &'a File,
    offset: u64,
}

impl Read for At<'_> {
    #[cfg_attr(not(any(unix, windows)), expect(unused_variables))]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = cfg_select! {
            unix => std::os::unix::fs::FileExt::read_at(self.file, buffer, self.offset)?,
            windows => std::os::windows::fs::FileExt::seek_read(self.file, buffer, self.offset)?,
            _ => Err::<usize, _>(io::ErrorKind::Unsupported)?,
        };
        self.offset += read as u64;
        Ok(read)
    }
}
