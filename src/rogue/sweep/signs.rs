//! A row of signs as bit rows, 64 signs at a time.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::grid::bits::{BitRow, blocks};
use crate::read::{GOLD, WALL};
use crate::rogue::LEGEND;

pub(super) struct Signs {
    /// Floor, gold and the start.
    pub free: BitRow,
    pub monsters: BitRow,
    pub gold: BitRow,
    pub start: Option<usize>,
}

impl Signs {
    /// A row of wall.
    pub fn new(width: usize) -> Self {
        Self { free: BitRow::new(width), monsters: BitRow::new(width), gold: BitRow::new(width), start: None }
    }

    /// Takes on a row's signs, unless one is unknown or there are two starts.
    #[inline(always)]
    pub fn read<S: Simd>(&mut self, simd: S, row: &[u8]) -> Option<()> {
        self.start = None;
        let mut spare = [0; 64];
        let (free, monsters, gold) = (&mut *self.free, &mut *self.monsters, &mut *self.gold);
        for (word, block) in blocks(row, WALL, &mut spare).enumerate() {
            let signs = u8x64::load_array_ref(simd, block);
            let is_gold = signs.simd_eq(GOLD);
            let is_free = signs.simd_eq(b'.') | signs.simd_eq(b' ') | is_gold;
            // Setting this bit makes a capital small; bytes below `a` wrap around to large ones.
            let is_letter = ((signs | 0x20) - b'a').simd_lt(26);
            let is_monster = is_letter | signs.simd_eq(b'*') | signs.simd_eq(b'&');
            (free[word], monsters[word], gold[word]) =
                (is_free.to_bitmask(), is_monster.to_bitmask(), is_gold.to_bitmask());

            let other = !(is_free | is_monster | signs.simd_eq(WALL)).to_bitmask();
            if other != 0 {
                let bit = other.trailing_zeros() as usize;
                if !other.is_power_of_two() || block[bit] != LEGEND.start || self.start.is_some() {
                    return None;
                }
                self.start = Some(word * 64 + bit);
                free[word] |= other;
            }
        }
        Some(())
    }
}
