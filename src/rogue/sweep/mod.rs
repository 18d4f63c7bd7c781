//! The tuned solver: one pass over the rows, in memory that grows only with the width.
//!
//! Each row becomes bit rows ([`classify`]), a few shifts of which give all its safe steps ([`steps`]). Cells joined by
//! safe steps along a row form a run, and [`front`] keeps track of which runs of the latest row are connected through
//! the rows behind it, and how much gold each such component has.
//!
//! Under other rules, [`variant`] first marks the steps that they forbid.
//!
//! The rules look the same upside down, so a second thread sweeps up from the bottom, and the two meet on one row.

mod classify;
mod front;
mod runs;
mod steps;
mod variant;

use std::ops::Range;
use std::thread;

use fearless_simd::{Level, Simd, dispatch};

use self::classify::RowBits;
use self::front::Front;
use self::steps::Steps;
use self::variant::Variant;
use super::{Rules, Solution};
use crate::grid::{Pos, Size};
use crate::read::Watch;
use crate::read::quick::Rows;

pub(super) struct Swept {
    pub solution: Solution,
    pub start: Pos,
    pub watch: Watch,
}

/// Far sight takes thousands of passes over each row, which a short row does not repay.
pub(super) fn suits(rules: Rules, size: Size) -> bool {
    rules.sight <= 1 || size.width >= 256
}

/// The rows on each side of a row that have a bearing on its steps.
fn margin(rules: Rules) -> usize {
    rules.sight.max(1)
}

/// Solves the rows, unless they hold an unknown sign or not exactly one start.
pub(super) fn run(rows: &Rows, rules: Rules, level: Level, threads: usize) -> Option<Swept> {
    let (height, margin) = (rows.size.height, margin(rules));
    let (mut upper, lower) = if threads > 1 && height > 2 * margin {
        // Both step onto the middle row, and so both need the rows beyond it for their monsters.
        let middle = height / 2;
        let from_below = || Sweep::over(rows, rules, level, middle - margin..height, true, middle + 1..height);
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, from_below);
            let upper = Sweep::over(rows, rules, level, 0..middle + margin + 1, false, 0..middle + 1);
            let lower = helper.map_or_else(|_| from_below(), |helper| helper.join().expect("a sweep does not panic"));
            Some((upper?, Some(lower?)))
        })?
    } else {
        let mut whole = Sweep::over(rows, rules, level, 0..height, false, 0..height)?;
        for _ in 0..margin {
            whole.window[2 * margin] = RowBits::new(rows.size.width);
            dispatch!(level, _simd => whole.advance());
        }
        (whole, None)
    };
    if let Some(lower) = lower {
        upper.watch.join(&lower.watch);
        upper.starts.extend(lower.starts);
        upper.total_gold += lower.total_gold;
        upper.front.meet(lower.front);
    }
    let [start] = upper.starts[..] else { return None };
    let solution = Solution { gold: upper.front.gold_with_start(), total_gold: upper.total_gold };
    Some(Swept { solution, start, watch: upper.watch })
}

struct Sweep {
    /// The row to step onto, in the middle, and the margin on each side of it.
    window: Vec<RowBits>,
    variant: Option<Variant>,
    steps: Steps,
    front: Front,
    starts: Vec<Pos>,
    total_gold: usize,
    watch: Watch,
}

impl Sweep {
    /// Steps onto all of `range` but the margin at its end. Gold and the start count only in the `owned` rows.
    fn over(
        rows: &Rows,
        rules: Rules,
        level: Level,
        range: Range<usize>,
        upward: bool,
        owned: Range<usize>,
    ) -> Option<Self> {
        let width = rows.size.width;
        let mut sweep = Self {
            window: (0..=2 * margin(rules)).map(|_| RowBits::new(width)).collect(),
            variant: (rules != Rules::new()).then(|| Variant::new(rules, width)),
            steps: Steps::new(width),
            front: Front::new(width),
            starts: Vec::new(),
            total_gold: 0,
            watch: Watch::default(),
        };
        sweep.watch = rows.scan(
            range,
            upward,
            |index, row| dispatch!(level, simd => sweep.push(simd, index, row, owned.contains(&index))),
        )?;
        Some(sweep)
    }

    #[inline(always)]
    fn push<S: Simd>(&mut self, simd: S, index: usize, row: &[u8], owned: bool) -> Option<()> {
        let signs = self.window.last_mut()?;
        signs.read(simd, row)?;
        if self.variant.is_some() {
            signs.find_walls();
        }
        if !owned {
            signs.gold.fill(0);
            signs.start = None;
        }
        self.total_gold += signs.gold.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        self.starts.extend(signs.start.map(|col| Pos::new(index, col)));
        self.advance();
        (self.starts.len() <= 1).then_some(())
    }

    #[inline(always)]
    fn advance(&mut self) {
        let middle = self.window.len() / 2;
        match &mut self.variant {
            None => self.steps.find(&self.window[middle - 1..], None),
            Some(variant) => {
                let forbidden = variant.forbid(&mut self.window);
                self.steps.find(&self.window[middle - 1..], Some(forbidden));
            }
        }
        self.front.advance(&self.steps, &self.window[middle]);
        (1..self.window.len()).for_each(|row| self.window.swap(row - 1, row));
    }
}
