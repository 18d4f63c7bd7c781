//! The components that touch the latest row, with their gold: union-find over labels, renewed every few rows.

use super::classify::RowBits;
use super::runs::Runs;
use super::steps::Steps;
use crate::grid::Sets;
use crate::grid::bits::{BitRow, ones};

/// Rows between renewals. A renewal costs about as much as a row, frees the dead labels and picks the main component.
const RENEWAL: usize = 32;
const UNLABELLED: u32 = u32::MAX;

pub(super) struct Front {
    runs: Runs,
    behind: Runs,
    sets: Sets,
    /// The gold found under each label; a component's gold is the sum over its labels.
    gold: Vec<u32>,
    /// The label of the start, once it has been passed.
    start: Option<u32>,
    /// Room for the labels that one row's steps join.
    joins: Vec<(u32, u32)>,
    rows: usize,
}

impl Front {
    pub fn new(width: usize) -> Self {
        let (runs, behind) = (Runs::new(width), Runs::new(width));
        Self { runs, behind, sets: Sets::new(1), gold: vec![0], start: None, joins: Vec::new(), rows: 0 }
    }

    /// Moves the front onto `row`.
    #[inline(always)]
    pub fn advance(&mut self, steps: &Steps, row: &RowBits) {
        std::mem::swap(&mut self.runs, &mut self.behind);
        self.follow_main(steps, &row.free);
        self.follow_others(steps);
        self.collect(row);
        self.rows += 1;
        // The early renewal finds the main component before its runs have cost much.
        if self.rows % RENEWAL == 4 {
            self.renew(&steps.along);
        }
    }

    #[inline(always)]
    fn follow_main(&mut self, steps: &Steps, free: &BitRow) {
        let words = free.len();
        let behind = self.behind.main.view(words);
        let [from_west, from_behind, from_east] = steps.across.each_ref().map(|steps| &steps[..words]);
        let (main, firsts, along) =
            (&mut self.runs.main[..words], &mut self.runs.firsts[..words], &steps.along[..words]);
        for i in 0..words {
            main[i] = from_west[i] & behind.west(i) | from_behind[i] & behind.here(i) | from_east[i] & behind.east(i);
            firsts[i] = free[i] & !along[i];
        }
        self.runs.spread_main(&steps.along);
    }

    /// Labels the other runs. Which steps join two labels cannot be predicted, so that is noted without a branch.
    #[inline(always)]
    fn follow_others(&mut self, steps: &Steps) {
        let count = self.runs.number();
        let mut labels = std::mem::take(&mut self.runs.labels);
        labels.clear();
        labels.push(self.behind.labels[0]);
        labels.resize(count + 1, UNLABELLED);

        let words = steps.along.len();
        let main = self.behind.main.view(words);
        let mut joined = 0;
        for i in 0..words {
            if self.joins.len() < joined + 3 * 64 {
                self.joins.resize(2 * (joined + 3 * 64), (0, 0));
            }
            for (side, from_main) in [main.west(i), main.here(i), main.east(i)].into_iter().enumerate() {
                for bit in ones(steps.across[side][i] & !from_main) {
                    let col = i * 64 + bit as usize;
                    let label = self.behind.labels[self.behind.number_at(col + side - 1)];
                    let earlier = std::mem::replace(&mut labels[self.runs.slot(col)], label);
                    self.joins[joined] = (earlier, label);
                    joined += usize::from(earlier != UNLABELLED);
                }
            }
        }
        for &(a, b) in &self.joins[..joined] {
            self.sets.join(a, b);
        }

        let mut fresh = self.gold.len() as u32;
        for label in &mut labels {
            let is_new = *label == UNLABELLED;
            *label = std::hint::select_unpredictable(is_new, fresh, *label);
            fresh += u32::from(is_new);
        }
        self.sets.grow(fresh as usize);
        self.gold.resize(fresh as usize, 0);
        self.runs.labels = labels;
    }

    #[inline(always)]
    fn collect(&mut self, row: &RowBits) {
        let runs = &self.runs;
        let mut in_main = 0;
        for (i, (&gold, &main)) in row.gold.iter().zip(&*runs.main).enumerate() {
            in_main += (gold & main).count_ones();
            for bit in ones(gold & !main) {
                self.gold[runs.labels[runs.number_at(i * 64 + bit as usize)] as usize] += 1;
            }
        }
        self.gold[runs.labels[0] as usize] += in_main;
        if let Some(col) = row.start {
            self.start = Some(runs.labels[runs.slot(col)]);
        }
    }

    /// Gives each live component one small label, and makes the one with most runs the main component.
    #[inline(always)]
    fn renew(&mut self, along: &BitRow) {
        let labels = self.relabel();
        let mut sizes = vec![0u32; self.gold.len()];
        labels.iter().for_each(|&label| sizes[label as usize] += 1);
        let main = (0..sizes.len()).max_by_key(|&label| sizes[label]).unwrap_or(0) as u32;

        let runs = &mut self.runs;
        runs.labels.clear();
        runs.labels.push(main);
        runs.labels.extend(labels.iter().filter(|&&label| label != main));
        let mut labels = labels.iter();
        for (word, &firsts) in runs.main.iter_mut().zip(&*runs.firsts) {
            *word = ones(firsts).zip(&mut labels).fold(0, |word, (bit, &label)| word | u64::from(label == main) << bit);
        }
        runs.spread_main(along);
        runs.number();
    }

    /// Drops the dead labels and sums each component's gold under one new label. Returns the label of every run.
    #[inline(always)]
    fn relabel(&mut self) -> Vec<u32> {
        let roots = self.sets.flatten();
        let mut renamed = vec![UNLABELLED; roots.len()];
        let mut count = 0;
        let mut rename = |label: u32| {
            let name = &mut renamed[roots[label as usize] as usize];
            let is_new = *name == UNLABELLED;
            *name = std::hint::select_unpredictable(is_new, count, *name);
            count += u32::from(is_new);
            *name
        };
        self.start = self.start.map(&mut rename);
        let mut labels = Vec::new();
        for (i, &firsts) in self.runs.firsts.iter().enumerate() {
            for bit in ones(firsts) {
                labels.push(rename(self.runs.labels[self.runs.slot(i * 64 + bit as usize)]));
            }
        }

        // One more label takes the gold of dead components. No run has it, so that gold is never counted.
        let mut gold = vec![0; count as usize + 1];
        for (&root, &found) in roots.iter().zip(&self.gold) {
            gold[renamed[root as usize].min(count) as usize] += found;
        }
        gold[count as usize] = 0;
        self.sets.clear();
        self.sets.grow(gold.len());
        self.gold = gold;
        labels
    }

    /// Takes in a front that came from the other side and stands on the same row.
    pub fn meet(&mut self, mut other: Self) {
        let (own_labels, other_labels) = (self.relabel(), other.relabel());
        let offset = self.gold.len() as u32;
        self.gold.extend(other.gold);
        self.sets.grow(self.gold.len());
        for (own, other) in own_labels.into_iter().zip(other_labels) {
            self.sets.join(own, offset + other);
        }
        self.start = self.start.or(other.start.map(|label| offset + label));
    }

    pub fn gold_with_start(&mut self) -> usize {
        let roots = self.sets.flatten();
        let start = self.start.map(|label| roots[label as usize]);
        roots.iter().zip(&self.gold).filter(|&(&root, _)| Some(root) == start).map(|(_, &gold)| gold as usize).sum()
    }
}
