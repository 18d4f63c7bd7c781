//! A row of signs as bit rows, 64 signs at a time.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::grid::bits::{BitRow, blocks};
use crate::map::WALL;
use crate::rogue::LEGEND;
use crate::rogue::signs::GOLD;

pub(super) struct RowBits {
    /// Floor, gold and the start.
    pub free: BitRow,
    pub monsters: BitRow,
    pub gold: BitRow,
    /// Only other rules than the standard ones need these.
    pub walls: BitRow,
    pub start: Option<usize>,
}

impl RowBits {
    /// A row of wall.
    pub fn new(width: usize) -> Self {
        let row = || BitRow::new(width);
        Self { free: row(), monsters: row(), gold: row(), walls: row(), start: None }
    }

    #[inline(always)]
    pub fn find_walls(&mut self) {
        for ((wall, free), monster) in self.walls.iter_mut().zip(&*self.free).zip(&*self.monsters) {
            *wall = !(free | monster);
        }
    }

    /// Takes on a row's signs, unless one is unknown or there are two starts.
    #[inline(always)]
    pub fn read<S: Simd>(&mut self, simd: S, row: &[u8]) -> Option<()> {
        self.start = None;
        let mut spare = [0; 64];
        let (free, monsters, gold) = (&mut *self.free, &mut *self.monsters, &mut *self.gold);
        for (word, block) in blocks(row, WALL, &mut spare).enumerate() {
            let signs = u8x64::load_array_ref(simd, block);
            // The masks are joined as words: joined as vectors, they compile to byte-by-byte code for AVX2.
            let is = |sign: u8| signs.simd_eq(sign).to_bitmask();
            // Setting this bit makes a capital small; bytes below `a` wrap around to large ones.
            let letters = ((signs | 0x20) - b'a').simd_lt(26).to_bitmask();
            gold[word] = is(GOLD);
            free[word] = is(b'.') | is(b' ') | gold[word];
            monsters[word] = letters | is(b'*') | is(b'&');

            let other = !(free[word] | monsters[word] | is(WALL));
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
