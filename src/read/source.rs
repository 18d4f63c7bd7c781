//! Input that can be read more than once and in any order: bytes in memory, or a large file left where it is.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use super::ReadError;
use super::gauge::{gauge, read_bounded};

/// Up to this size, one read of the whole file is the cheapest way.
const SMALL_FILE: u64 = 1 << 16;

pub(crate) enum Source<'a> {
    Memory(Cow<'a, [u8]>),
    File { file: File, len: u64 },
}

impl<'a> From<&'a [u8]> for Source<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self::Memory(Cow::Borrowed(bytes))
    }
}

impl Source<'_> {
    pub fn open(path: &Path, max_cells: usize) -> Result<Self, ReadError> {
        Self::from_file(File::open(path)?, max_cells)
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
        read_bounded(reader, max_cells).map(|bytes| Self::Memory(Cow::Owned(bytes)))
    }

    pub fn len(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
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
        match self {
            Self::Memory(bytes) => Ok(&bytes[bytes.len().min(offset as usize)..][..len]),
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

    /// All the bytes, unless they are binary or too many for a map of `max_cells`.
    pub fn bytes(&self, max_cells: usize) -> Result<Cow<'_, [u8]>, ReadError> {
        match self {
            Self::Memory(bytes) => Ok(Cow::Borrowed(bytes)),
            Self::File { file, len } => {
                // A file that may be too large is measured before any of it is kept.
                if *len > max_cells as u64
                    && let Err(error) = gauge(At { file, offset: 0 }, max_cells, |_| Ok(()))
                    && error.kind() == super::ReadErrorKind::TooLarge
                {
                    return Err(error);
                }
                read_bounded(At { file, offset: 0 }, max_cells).map(Cow::Owned)
            }
        }
    }
}

/// Reads a file from an offset of its own, so that threads can share the file.
struct At<'a> {
    file: &'a File,
    offset: u64,
}

impl Read for At<'_> {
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
