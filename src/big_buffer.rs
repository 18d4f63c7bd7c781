//! Large buffers. On Linux they ask for huge pages, which spares them thousands of page faults.

use std::io;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

#[cfg(target_os = "linux")]
const HUGE_PAGE: usize = 2 << 20;

#[derive(Debug)]
pub(crate) enum BigBuffer<T> {
    Heap(Vec<T>),
    /// With the number of items in use.
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut, usize),
}

impl<T: Pod> BigBuffer<T> {
    pub fn zeroed(len: usize) -> Self {
        #[cfg(target_os = "linux")]
        if let Some(pages) = map(len * size_of::<T>()) {
            return Self::Mapped(pages, len);
        }
        Self::Heap(vec![T::zeroed(); len])
    }
}

impl BigBuffer<u8> {
    pub fn try_extend(&mut self, bytes: &[u8]) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        {
            /// More than any input may have. Only the pages that are touched take memory.
            const ROOM: usize = u32::MAX as usize / 8 * 7;
            if let Self::Heap(held) = self
                && (held.len()..held.len() + bytes.len()).contains(&HUGE_PAGE)
                && let Some(mut pages) = map(ROOM)
            {
                pages[..held.len()].copy_from_slice(held);
                *self = Self::Mapped(pages, held.len());
            }
        }
        match self {
            Self::Heap(held) => {
                // Doubling fails long before memory is full, so fall back on a smaller step.
                held.try_reserve(bytes.len()).or_else(|_| held.try_reserve_exact(bytes.len() + (64 << 20)))?;
                held.extend_from_slice(bytes);
            }
            #[cfg(target_os = "linux")]
            Self::Mapped(pages, len) => {
                pages.get_mut(*len..*len + bytes.len()).ok_or(io::ErrorKind::OutOfMemory)?.copy_from_slice(bytes);
                *len += bytes.len();
            }
        }
        Ok(())
    }
}

#[cfg(target_os = "linux")]
fn map(bytes: usize) -> Option<memmap2::MmapMut> {
    let len = (bytes >= HUGE_PAGE).then(|| bytes.next_multiple_of(HUGE_PAGE))?;
    let pages = memmap2::MmapOptions::new().len(len).no_reserve_swap().map_anon().ok()?;
    pages.advise(memmap2::Advice::HugePage).ok().map(|()| pages)
}

impl<T: Pod> Clone for BigBuffer<T> {
    fn clone(&self) -> Self {
        Self::Heap(self.to_vec())
    }
}

impl<T: Pod> Deref for BigBuffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::Heap(items) => items,
            #[cfg(target_os = "linux")]
            Self::Mapped(pages, len) => &bytemuck::cast_slice(pages)[..*len],
        }
    }
}

impl<T: Pod> DerefMut for BigBuffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(items) => items,
            #[cfg(target_os = "linux")]
            Self::Mapped(pages, len) => &mut bytemuck::cast_slice_mut(pages)[..*len],
        }
    }
}
