//! On Windows the size of the main stack is a field of the program's file, and is usually 1 or 2 MiB.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Each thread reserves this much too, and a 32-bit program has room for only a few.
pub(super) const MOST: u64 = 256 << 20;

/// The bytes of stack that a program may have.
pub(in crate::run) fn grant_stack(bytes: u64) -> u64 {
    bytes.min(MOST)
}

/// Sets the stack of a program that has just been built. Each linker has another flag for it, so the file is changed.
pub(in crate::run) fn finish_program(path: &Path, stack: u64) -> io::Result<()> {
    const HEADER_OFFSET: u64 = 0x3c;
    // It has 4 or 8 bytes, and the lower ones come first.
    const STACK_RESERVE: u64 = 96;
    let (mut file, mut header) = (File::options().read(true).write(true).open(path)?, [0; 4]);
    file.seek(SeekFrom::Start(HEADER_OFFSET))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_RESERVE))?;
    file.write_all(&(grant_stack(stack).max(8 << 20) as u32).to_le_bytes())
}
