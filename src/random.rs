//! Seeded chance that is the same on every platform: a PCG stream, and whole-number arithmetic on top of it.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[derive(Clone, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Hash for Random {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.clone().next_u64().hash(hasher);
    }
}

impl Random {
    /// One of a seed's many independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        // Streams that share a state are correlated, so the stream goes into the state too.
        Self(Pcg32::new(seed ^ stream.wrapping_mul(0x9e37_79b9_7f4a_7c15), stream))
    }

    /// A number below `limit`, which is at most 2^32.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * (1u64 << 32) as f64
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
