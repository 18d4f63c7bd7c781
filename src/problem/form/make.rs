//! Makes up inputs of a form.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Form;
use super::case::{Case, Cell, Field, Measure, Spot, Table};
use super::habit::{Rule, size_of};
use super::layout::{Block, Length};
use super::paint::Brush;
use super::values::Values;
use crate::grid::{Pos, Size};
use crate::random::Random;

/// So many cases are drawn for one that keeps the rules. After each few, the size grows.
const MOST_DRAWS: usize = 36;
const DRAWS_OF_A_SIZE: usize = 3;
const MOST_DRAWS_OF_A_RECORD: usize = 30;
const MOST_CASES: usize = 4;
/// What is no side, such as a number of commands, goes as far as in the samples, but within these.
const COUNTS: RangeInclusive<i64> = 10..=200;
/// Where no range is kept, numbers may go up to one of these.
const USUAL_LIMITS: [i64; 7] = [9, 100, 1_000, 100_000, 1_000_000, 1_000_000_000, 1_000_000_000];

/// What a made-up input is to be like.
#[derive(Clone)]
pub struct Wish<'a> {
    /// That of its grid. If the rules need more room, it grows as far as `most`.
    pub size: Size,
    pub most: Size,
    pub rules: Vec<&'a Rule>,
    /// The share of blank cells, unless that is left to chance. Then there is one case, and all else is at its longest.
    pub blank_share: Option<f64>,
}

impl Form {
    /// None if no input was found that keeps the rules.
    pub fn make(&self, wish: &Wish, random: &mut Random) -> Option<Vec<Case>> {
        let most_cases = if self.samples.iter().any(|cases| cases.len() > 1) { MOST_CASES } else { 1 };
        let count = if wish.blank_share.is_some() || random.chance(0.4) { 1 } else { random.within(1..=most_cases) };
        let mut cases = vec![self.make_case(wish, random)?];
        for _ in 1..count {
            let mut side = |most: usize| random.within(most.min(2)..=most);
            let size = Size::new(side(wish.size.width), side(wish.size.height));
            let case = self.make_case(&Wish { size, ..wish.clone() }, random)?;
            cases.insert(random.below(cases.len() + 1), case);
        }
        Some(cases)
    }

    fn make_case(&self, wish: &Wish, random: &mut Random) -> Option<Case> {
        let draws = if wish.blank_share.is_some() { DRAWS_OF_A_SIZE } else { MOST_DRAWS };
        (0..draws).find_map(|nth| {
            let more = nth / DRAWS_OF_A_SIZE;
            let size = Size::new(wish.size.width + more.div_ceil(2), wish.size.height + more / 2).capped(wish.most);
            let case = Maker::new(self, wish, size, random).case()?;
            wish.rules.iter().all(|rule| rule.holds(&case)).then_some(case)
        })
    }
}

pub(super) struct Maker<'a> {
    form: &'a Form,
    wish: &'a Wish<'a>,
    random: &'a mut Random,
    sizes: BTreeMap<Measure, i64>,
}

impl<'a> Maker<'a> {
    fn new(form: &'a Form, wish: &'a Wish, size: Size, random: &'a mut Random) -> Self {
        let mut maker = Self { form, wish, random, sizes: BTreeMap::new() };
        maker.choose_sizes(size);
        maker
    }

    /// To draw new values for a case.
    pub fn beside(form: &'a Form, wish: &'a Wish, case: &Case, random: &'a mut Random) -> Self {
        let measures = form.sizes.iter().chain(form.sides.iter().flatten());
        Self { form, wish, random, sizes: measures.map(|&size| (size, case.measure(size))).collect() }
    }

    fn choose_sizes(&mut self, Size { width, height }: Size) {
        let (form, rules) = (self.form, &self.wish.rules);
        let is_square = |[rows, columns]: [Measure; 2]| rows == columns || rules.contains(&&Rule::Equal(rows, columns));
        for &size in &form.sizes {
            let least = self.least(size);
            let in_samples = form.cases().map(|case| case.measure(size)).max().unwrap_or(0);
            let chosen = match form.sides {
                Some(sides) if sides.contains(&size) && is_square(sides) => width.min(height) as i64,
                Some([rows, _]) if size == rows => height as i64,
                Some([_, columns]) if size == columns => width as i64,
                None if self.wish.blank_share.is_some() => width as i64,
                Some(_) if self.wish.blank_share.is_some() => in_samples,
                _ => {
                    let most = in_samples
                        .clamp(*COUNTS.start(), *COUNTS.end())
                        .min(width.saturating_mul(height).try_into().unwrap_or(i64::MAX));
                    self.random.within(least.max(0) as usize..=most.max(least) as usize) as i64
                }
            };
            self.sizes.insert(size, chosen.max(least));
        }
        // A side that cannot change is as in any sample.
        for (&side, case) in form.sides.iter().flatten().zip(form.cases().take(1).cycle()) {
            self.sizes.entry(side).or_insert(case.measure(side));
        }
        for rule in rules {
            if let Rule::Equal(size, other) = rule {
                self.sizes.insert(*other, self.sizes[size]);
            }
        }
    }

    fn least(&self, size: Measure) -> i64 {
        let least =
            |rule: &&Rule| if let Rule::AtLeast(it, least) = **rule { (it == size).then_some(least) } else { None };
        self.wish.rules.iter().filter_map(least).max().unwrap_or(1)
    }

    fn length(&self, length: Length, measure: Measure) -> usize {
        match length {
            Length::Fixed(length) => length,
            Length::Given { times, plus, .. } => (self.sizes[&measure] * times + plus).max(0) as usize,
            Length::Free | Length::Ragged => self.sizes[&measure].max(1) as usize,
        }
    }

    /// Tables come first, since a record may name a cell of one.
    fn case(mut self) -> Option<Case> {
        let blocks = &self.form.layout.blocks;
        let mut case = Case(vec![Vec::new(); blocks.len()]);
        for (nth, block) in blocks.iter().enumerate() {
            case.0[nth] = match *block {
                Block::EmptyLine => vec![Vec::new()],
                Block::Table { rows, columns, .. } => self.table(nth, rows, columns)?,
                Block::Records(_) => continue,
            };
        }
        self.place_signs(&mut case);
        for (nth, block) in blocks.iter().enumerate() {
            if let Block::Records(rows) = *block {
                self.add_records(&mut case, nth, self.length(rows, self.form.layout.measures(nth)[0]))?;
            }
        }
        self.form.mend(&mut case, &self.wish.rules);
        Some(case)
    }

    fn table(&mut self, block: usize, rows: Length, columns: Length) -> Option<Table> {
        let [height, width] = self.form.layout.measures(block);
        let (height, width) = (self.length(rows, height), self.length(columns, width));
        let brush = self.brush(Spot::Table(block))?;
        // A cell that copies its neighbour makes lines and patches.
        let copies = if self.wish.blank_share.is_none() && self.random.chance(0.25) { 0.6 } else { 0.0 };
        let mut table: Table = Vec::with_capacity(height);
        for _ in 0..height {
            let length = if columns == Length::Ragged { self.random.within(1..=width) } else { width };
            let mut row: Vec<Cell> = Vec::with_capacity(length);
            for col in 0..length {
                let neighbour =
                    if self.random.chance(0.5) { row.last() } else { table.last().and_then(|it| it.get(col)) };
                let copy = neighbour.filter(|_| self.random.chance(copies)).cloned();
                row.push(copy.unwrap_or_else(|| brush.draw(self.random)));
            }
            table.push(row);
        }
        if self
            .wish
            .rules
            .iter()
            .any(|rule| matches!(rule, Rule::Permutation { block: it, .. } | Rule::Distinct(it) if *it == block))
        {
            self.make_distinct(&mut table, block);
        }
        Some(table)
    }

    /// Steps of the same length through the range, in any order.
    fn make_distinct(&mut self, table: &mut Table, block: usize) {
        let (range, count) = (self.range(Spot::Table(block)), table.iter().map(Vec::len).sum::<usize>());
        let longest = (range.end().saturating_sub(*range.start()) / count.max(1) as i64).max(1);
        let step = self.random.pick(&[1, longest]);
        let mut numbers: Vec<i64> = (0..count as i64).map(|nth| range.start().saturating_add(nth * step)).collect();
        for cell in table.iter_mut().flatten() {
            *cell = Cell::Number(numbers.swap_remove(self.random.below(numbers.len())));
        }
    }

    pub fn brush(&mut self, spot: Spot) -> Option<Brush> {
        let (values, share) = (self.form.values.get(&spot)?, self.wish.blank_share);
        if let Values::Numbers { .. } = values {
            let is_position = self.form.positions.iter().any(|it| [it.row, it.column].map(Spot::Field).contains(&spot));
            let range = self.range(spot);
            return Some(Brush::of_numbers(range, if is_position { Some(0.5) } else { share }, self.random));
        }
        let set_apart = self.wish.rules.iter().flat_map(|rule| match rule {
            Rule::Once { block, signs } if Spot::Table(*block) == spot => &signs[..],
            Rule::AtMostOnce { block, sign } if Spot::Table(*block) == spot => std::slice::from_ref(sign),
            _ => &[],
        });
        Some(Brush::of_signs(values, &set_apart.collect::<Vec<_>>(), share, self.random))
    }

    fn range(&mut self, spot: Spot) -> RangeInclusive<i64> {
        let (mut least, mut most) = (None::<i64>, i64::MAX);
        for rule in &self.wish.rules {
            match **rule {
                Rule::Range { spot: it, least: low, most: high } if it == spot => {
                    (least, most) = (least.max(Some(low)), most.min(high));
                }
                Rule::AtMost(it, bound) if it == spot => most = most.min(bound.of(|size| self.sizes[&size])),
                _ => {}
            }
        }
        let Some(&Values::Numbers { least: low, most: high }) = self.form.values.get(&spot) else { return 0..=0 };
        if most == i64::MAX {
            let is_position = self.form.positions.iter().any(|it| [it.row, it.column].map(Spot::Field).contains(&spot));
            let longest_side = self.form.sides.iter().flatten().map(|side| self.sizes[side]).max();
            most = longest_side.filter(|_| is_position).unwrap_or_else(|| self.random.pick(&USUAL_LIMITS).max(high));
        }
        least.unwrap_or_else(|| self.random.pick(&[low.min(1), low.min(0), if low < 0 { -most } else { 1 }]))..=most
    }

    fn place_signs(&mut self, case: &mut Case) {
        let rules = &self.wish.rules;
        self.form.draw_frame(case, rules);
        for rule in rules {
            let (block, sign) = match rule {
                Rule::Once { block, signs } => (*block, &signs[self.random.below(signs.len())]),
                Rule::AtMostOnce { block, sign } if self.random.chance(0.6) => (*block, sign),
                Rule::Present { block, sign } if !rule.holds(case) => (*block, sign),
                _ => continue,
            };
            let Size { width, height } = size_of(&case.0[block]);
            let anywhere = Pos::new(self.random.below(height), self.random.below(width));
            self.form.put_near(case, block, sign, anywhere, rules);
        }
    }

    /// Each is drawn until its positions keep the rules.
    fn add_records(&mut self, case: &mut Case, block: usize, count: usize) -> Option<()> {
        let is_own = |spot: &&Spot| spot.block() == block;
        let spots: Vec<Spot> = self.form.values.keys().filter(is_own).copied().collect();
        let brushes: BTreeMap<Spot, Brush> = spots.iter().filter_map(|&spot| Some((spot, self.brush(spot)?))).collect();
        let is_about_positions = |rule: &&&Rule| matches!(rule, Rule::StandsOn { .. } | Rule::Apart(_));
        for _ in 0..count {
            let mut draws = 0..MOST_DRAWS_OF_A_RECORD;
            loop {
                draws.next()?;
                let Spot::Field(Field { cells, .. }) = *spots.get(self.random.below(spots.len()))? else { return None };
                let record = self.record(block, cells, &brushes);
                case.0[block].push(record);
                if self.wish.rules.iter().filter(is_about_positions).all(|rule| rule.holds(case)) {
                    break;
                }
                case.0[block].pop();
            }
        }
        Some(())
    }

    fn record(&mut self, block: usize, cells: usize, brushes: &BTreeMap<Spot, Brush>) -> Vec<Cell> {
        let cell = |field| match self.sizes.get(&Measure::Number(field)) {
            Some(&size) => Cell::Number(size),
            None => brushes[&Spot::Field(field)].draw(self.random),
        };
        let mut record: Vec<Cell> = (0..cells).map(|index| Field { block, cells, index }).map(cell).collect();
        for rule in &self.wish.rules {
            if let Rule::Ordered(low, high) = rule
                && (low.block, low.cells) == (block, cells)
                && record[low.index] > record[high.index]
            {
                record.swap(low.index, high.index);
            }
        }
        record
    }
}
