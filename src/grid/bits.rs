//! Rows of one bit a cell, 64 cells to a word. Bit 0 is the leftmost, so a shift up moves cells east.

use std::ops::{Deref, DerefMut};

/// A row of bits with an empty word beyond each end, so that a shifted view needs no special case there.
#[derive(Clone, Debug)]
pub(crate) struct BitRow(Vec<u64>);

impl BitRow {
    pub fn new(width: usize) -> Self {
        Self(vec![0; width.div_ceil(64) + 2])
    }

    #[inline(always)]
    pub fn get(&self, col: usize) -> bool {
        self[col / 64] >> (col % 64) & 1 != 0
    }

    /// The row with access to its neighbours. Equal `words` in one loop let the compiler drop bounds checks.
    #[inline(always)]
    pub fn view(&self, words: usize) -> View<'_> {
        View { before: &self.0[..words], own: &self.0[1..][..words], after: &self.0[2..][..words] }
    }
}

impl Deref for BitRow {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.0[1..self.0.len() - 1]
    }
}

impl DerefMut for BitRow {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        let end = self.0.len() - 1;
        &mut self.0[1..end]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    before: &'a [u64],
    own: &'a [u64],
    after: &'a [u64],
}

impl View<'_> {
    #[inline(always)]
    pub fn here(self, word: usize) -> u64 {
        self.own[word]
    }

    /// For each cell of a word, the bit of the cell west of it.
    #[inline(always)]
    pub fn west(self, word: usize) -> u64 {
        self.own[word] << 1 | self.before[word] >> 63
    }

    /// For each cell of a word, the bit of the cell so many columns east of it, from -63 to 63.
    #[inline(always)]
    pub fn at(self, word: usize, east: isize) -> u64 {
        let (low, high) =
            if east < 0 { (self.before[word], self.own[word]) } else { (self.own[word], self.after[word]) };
        let shift = east.rem_euclid(64);
        low >> shift | high << 1 << (63 - shift)
    }

    /// For each cell of a word, the bit of the cell east of it.
    #[inline(always)]
    pub fn east(self, word: usize) -> u64 {
        self.own[word] >> 1 | self.after[word] << 63
    }
}

/// The numbers of a word's set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

/// A row of signs in blocks of 64. The last block is filled up with `padding`, in `spare`.
#[inline(always)]
pub(crate) fn blocks<'a>(row: &'a [u8], padding: u8, spare: &'a mut [u8; 64]) -> impl Iterator<Item = &'a [u8; 64]> {
    let (whole, rest) = row.as_chunks();
    if !rest.is_empty() {
        *spare = [padding; 64];
        spare[..rest.len()].copy_from_slice(rest);
    }
    whole.iter().chain((!rest.is_empty()).then_some(&*spare))
}

/// Every vector level that the tests should try: the processor's best, AVX2 below AVX-512, and the portable ones.
#[cfg(test)]
pub(crate) fn levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let avx2 = cfg_select! {
        target_arch = "x86_64" => Level::new().as_avx2().map(Level::Avx2),
        _ => None,
    };
    [Level::new(), Level::baseline(), Level::fallback()].into_iter().chain(avx2).collect()
}
