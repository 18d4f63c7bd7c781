//! Room for one bit of every cell.

use std::ops::{Deref, DerefMut};

/// Words that begin as zeros. On Linux a large plane asks for huge pages, which spares it thousands of page faults.
#[derive(Debug)]
pub(super) enum Plane {
    Heap(Vec<u64>),
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut, usize),
}

impl Plane {
    pub fn new(words: usize) -> Self {
        #[cfg(target_os = "linux")]
        {
            const HUGE_PAGE: usize = 2 << 20;
            if 8 * words >= HUGE_PAGE
                && let Ok(pages) = memmap2::MmapMut::map_anon((8 * words).next_multiple_of(HUGE_PAGE))
                && pages.advise(memmap2::Advice::HugePage).is_ok()
            {
                return Self::Mapped(pages, words);
            }
        }
        Self::Heap(vec![0; words])
    }
}

impl Clone for Plane {
    fn clone(&self) -> Self {
        Self::Heap(self.to_vec())
    }
}

impl Deref for Plane {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        match self {
            Self::Heap(words) => words,
            #[cfg(target_os = "linux")]
            Self::Mapped(pages, words) => &bytemuck::cast_slice(pages)[..*words],
        }
    }
}

impl DerefMut for Plane {
    fn deref_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Heap(words) => words,
            #[cfg(target_os = "linux")]
            Self::Mapped(pages, words) => &mut bytemuck::cast_slice_mut(pages)[..*words],
        }
    }
}
