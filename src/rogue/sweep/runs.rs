//! The runs of one row, and the label of the component that each belongs to.
//!
//! Most maps have one component that takes most of the row. It is carried as a mask, and its runs cost nothing each.
//! The others are numbered from 1 by counting the run starts up to a column.

use crate::grid::bits::BitRow;

pub(super) struct Runs {
    /// The cells that are known to be in the main component.
    pub main: BitRow,
    /// The first cell of every run.
    pub firsts: BitRow,
    /// For each word: the first cells of the other runs, and the number of such runs before it.
    others: Vec<(u64, u32)>,
    /// The label of the main component, then one for each other run.
    pub labels: Vec<u32>,
}

impl Runs {
    pub fn new(width: usize) -> Self {
        let main = BitRow::new(width);
        Self { others: vec![(0, 0); main.len()], firsts: main.clone(), main, labels: vec![0] }
    }

    /// Numbers the runs outside the main component, and returns how many there are.
    #[inline(always)]
    pub fn number(&mut self) -> usize {
        let mut count = 0;
        for ((other, &firsts), &main) in self.others.iter_mut().zip(&*self.firsts).zip(&*self.main) {
            *other = (firsts & !main, count);
            count += other.0.count_ones();
        }
        count as usize
    }

    /// The number of the run at a free cell outside the main component.
    #[inline(always)]
    pub fn number_at(&self, col: usize) -> usize {
        let (firsts, before) = self.others[col / 64];
        (before + (firsts << (63 - col % 64)).count_ones()) as usize
    }

    /// Where in `labels` the label of a free cell is.
    #[inline(always)]
    pub fn slot(&self, col: usize) -> usize {
        std::hint::select_unpredictable(self.main.get(col), 0, self.number_at(col))
    }

    /// Extends the main component from some cells of each of its runs to the whole runs.
    #[inline(always)]
    pub fn spread_main(&mut self, along: &BitRow) {
        let main = &mut *self.main;
        let along = along.view(main.len());
        let mut carry = 0;
        for (i, word) in main.iter_mut().enumerate() {
            *word = spread_up(*word, along.here(i), carry);
            carry = *word >> 63;
        }
        carry = 0;
        for (i, word) in main.iter_mut().enumerate().rev() {
            *word = spread_up(word.reverse_bits(), along.east(i).reverse_bits(), carry).reverse_bits();
            carry = *word & 1;
        }
    }
}

/// Spreads `cells` to higher bits through those that are `joined` to the bit below, by letting an addition carry.
#[inline(always)]
fn spread_up(cells: u64, joined: u64, carry: u64) -> u64 {
    let entered = (cells << 1 | carry) & joined;
    cells | entered | (joined.wrapping_add(entered) ^ joined) & joined
}
