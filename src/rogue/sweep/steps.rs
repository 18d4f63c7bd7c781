//! All the safe steps into and along one row, by shifts.
//!
//! Under the standard rules a step from `a` to `b` is illegal exactly when a monster stands on a common neighbour, marked `?`:
//!
//! ```text
//! ? ?      ? a ?      a ?
//! a b      ? b ?      ? b
//! ? ?
//! ```

use super::classify::RowBits;
use super::variant::Forbidden;
use crate::grid::bits::BitRow;

/// Each bit stands for a step into the cell at its column.
pub(super) struct Steps {
    /// From the cell to the west.
    pub along: BitRow,
    /// The same for the row behind.
    pub along_behind: BitRow,
    /// From the row behind: from the column to the west, the same column, and the column to the east.
    /// Steps that join two runs that another step joins too are mostly left out.
    pub across: [BitRow; 3],
    /// All the steps from the same column.
    straight: BitRow,
}

impl Steps {
    pub fn new(width: usize) -> Self {
        let row = || BitRow::new(width);
        Self { along: row(), along_behind: row(), across: [row(), row(), row()], straight: row() }
    }

    /// Moves on from the first of three rows to the second.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "each index serves several rows")]
    pub fn find(&mut self, rows: &[RowBits], forbidden: Option<&Forbidden>) {
        let (behind, row, beyond) = (&rows[0], &rows[1], &rows[2]);
        std::mem::swap(&mut self.along, &mut self.along_behind);
        let words = self.along.len();
        let (free, free_behind) = (row.free.view(words), behind.free.view(words));
        let (monsters, monsters_behind) = (row.monsters.view(words), behind.monsters.view(words));
        let monsters_beyond = beyond.monsters.view(words);
        let [not_along, not_from_west, not_straight, not_from_east] = match forbidden {
            None => [None; 4],
            Some([a, b, c, d]) => [Some(&a[..words]), Some(&b[..words]), Some(&c[..words]), Some(&d[..words])],
        };
        let unless = |other: Option<&[u64]>, i: usize, standard: u64| !other.map_or(standard, |other| other[i]);

        let (along, straight) = (&mut self.along[..words], &mut self.straight[..words]);
        for i in 0..words {
            let watched =
                monsters_behind.west(i) | monsters_behind.here(i) | monsters_beyond.west(i) | monsters_beyond.here(i);
            along[i] = free.here(i) & free.west(i) & unless(not_along, i, watched);
        }
        for i in 0..words {
            let watched = monsters_behind.west(i) | monsters_behind.east(i) | monsters.west(i) | monsters.east(i);
            straight[i] = free.here(i) & free_behind.here(i) & unless(not_straight, i, watched);
        }

        let (along, along_behind) = (self.along.view(words), self.along_behind.view(words));
        let straight = self.straight.view(words);
        let [from_west, from_behind, from_east] = &mut self.across;
        let (from_west, from_behind, from_east) =
            (&mut from_west[..words], &mut from_behind[..words], &mut from_east[..words]);
        for i in 0..words {
            let repeated = straight.west(i) & along.here(i) & along_behind.here(i);
            from_behind[i] = straight.here(i) & !repeated;
        }
        for i in 0..words {
            let watched = monsters_behind.here(i) | monsters.west(i);
            let by_a_corner = straight.here(i) & along_behind.here(i) | straight.west(i) & along.here(i);
            from_west[i] = free.here(i) & free_behind.west(i) & unless(not_from_west, i, watched) & !by_a_corner;
        }
        for i in 0..words {
            let watched = monsters_behind.here(i) | monsters.east(i);
            let by_a_corner = straight.here(i) & along_behind.east(i) | straight.east(i) & along.east(i);
            from_east[i] = free.here(i) & free_behind.east(i) & unless(not_from_east, i, watched) & !by_a_corner;
        }
    }
}
