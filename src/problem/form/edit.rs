//! Changes a case so that its sizes stay true, and mends what that does to its habits.

use std::ops::Range;

use super::Form;
use super::case::{Case, Cell, Measure, Spot};
use super::habit::{Region, Rule, size_of};
use super::layout::Length;
use super::make::{Maker, Wish};
use crate::grid::Pos;
use crate::random::Random;

const MOST_DRAWS: usize = 30;

/// What is cut out of a size. Where that gives both sides of a grid, the columns are cut from `first_column` on.
#[derive(Clone, Copy)]
pub struct Band {
    pub first: usize,
    pub first_column: usize,
    pub thickness: usize,
}

impl Form {
    /// A size, and all that the rules keep equal to it.
    pub fn tied_to(&self, size: Measure, rules: &[&Rule]) -> Vec<Measure> {
        let pairs = rules.iter().filter_map(|rule| if let Rule::Equal(a, b) = rule { Some((*a, *b)) } else { None });
        let head = pairs.clone().find(|&(_, other)| other == size).map_or(size, |(head, _)| head);
        [head].into_iter().chain(pairs.filter(|pair| pair.0 == head).map(|pair| pair.1)).collect()
    }

    /// The case without a band of some sizes that are equal. A position in the band, or a sign that must stand once,
    /// moves to what takes its place.
    pub fn cut(&self, case: &Case, sizes: &[Measure], band: Band, rules: &[&Rule]) -> Case {
        let mut rest = case.clone();
        let firsts = |[rows, columns]: [Measure; 2]| {
            let first_column = if sizes.contains(&rows) { band.first_column } else { band.first };
            [sizes.contains(&rows).then_some(band.first), sizes.contains(&columns).then_some(first_column)]
        };
        let mut moved = Vec::new();
        for (nth, (block, table)) in self.layout.blocks.iter().zip(&mut rest.0).enumerate() {
            let [first_row, first_column] = firsts(self.layout.measures(nth));
            let rows = band.within(first_row, Some(block.rows()), table.len());
            let columns = |length| band.within(first_column, block.columns(), length);
            let size = size_of(table);
            for (pos, sign) in unique_signs(case, nth, rules) {
                moved.push((nth, sign, Pos::new(after(pos.row, &rows), after(pos.col, &columns(size.width)))));
            }
            table.drain(rows);
            table.iter_mut().for_each(|row| drop(row.drain(columns(row.len()))));
        }
        for size in sizes {
            if let Measure::Number(field) = *size {
                rest.change_numbers(Spot::Field(field), |number| number - band.thickness as i64);
            }
        }
        for (position, sides) in self.positions.iter().zip(self.sides.iter().cycle()) {
            for (field, first) in [position.row, position.column].into_iter().zip(firsts(*sides)) {
                let Some(first) = first.map(|first| first as i64 + position.first) else { continue };
                let shifted =
                    |number: i64| if number > first { (number - band.thickness as i64).max(first) } else { number };
                rest.change_numbers(Spot::Field(field), shifted);
            }
        }
        self.draw_frame(&mut rest, rules);
        for (block, sign, pos) in moved {
            if rest.count(block, sign) == 0 {
                self.put_near(&mut rest, block, sign, pos, rules);
            }
        }
        self.mend(&mut rest, rules);
        rest
    }

    /// Draws the outer wall and the fixed corners.
    pub fn draw_frame(&self, case: &mut Case, rules: &[&Rule]) {
        for rule in rules {
            let (block, region, sign) = match rule {
                Rule::Wall { block, sign, .. } => (*block, Region::Edge, sign),
                Rule::Filled { block, corner, sign } => (*block, *corner, sign),
                _ => continue,
            };
            let size = size_of(&case.0[block]);
            for pos in size.positions().filter(|&pos| region.has(pos, size)) {
                let cell = &mut case.0[block][pos.row][pos.col];
                if region_for(block, cell, rules).is_none_or(|own| !own.has(pos, size)) {
                    *cell = sign.clone();
                }
            }
        }
    }

    /// Puts a sign on the nearest cell that the rules leave for it, if there is one.
    pub(super) fn put_near(&self, case: &mut Case, block: usize, sign: &Cell, wanted: Pos, rules: &[&Rule]) {
        let (table, own) = (&case.0[block], region_for(block, sign, rules));
        let size = size_of(table);
        let is_kept = |pos: Pos, rule: &&Rule| match rule {
            Rule::Wall { block: it, .. } => *it == block && own.is_none() && size.on_edge(pos),
            Rule::Filled { block: it, corner, .. } => *it == block && corner.has(pos, size),
            Rule::Once { block: it, signs } => *it == block && signs.contains(&table[pos.row][pos.col]),
            Rule::Within { block: it, signs, region } => {
                *it == block && !signs.contains(sign) && Region::CORNERS.contains(region) && region.has(pos, size)
            }
            _ => false,
        };
        let is_free = |&pos: &Pos| own.is_none_or(|own| own.has(pos, size)) && !rules.iter().any(|it| is_kept(pos, it));
        let exact = Some(wanted).filter(|&pos| size.contains(pos) && is_free(&pos));
        let nearest = || size.positions().filter(is_free).min_by_key(|pos| pos.straight_moves(wanted));
        if let Some(pos) = exact.or_else(nearest) {
            case.0[block][pos.row][pos.col] = sign.clone();
        }
    }

    /// Makes the numbers agree with the rest of the case.
    pub fn mend(&self, case: &mut Case, rules: &[&Rule]) {
        for rule in rules {
            match **rule {
                Rule::AtMost(spot, bound) => {
                    let most = bound.of(|size| case.measure(size));
                    case.change_numbers(spot, |number| number.min(most));
                }
                Rule::Counts { number, block, ref sign } => {
                    let count = case.count(block, sign) as i64;
                    case.change_numbers(Spot::Field(number), |_| count);
                }
                Rule::Permutation { block, first } => case.rank_numbers(Spot::Table(block), first),
                Rule::Sorted(block) => {
                    let mut sorted: Vec<Cell> = case.cells(Spot::Table(block)).cloned().collect();
                    sorted.sort_unstable();
                    case.cells_mut(Spot::Table(block)).zip(sorted).for_each(|(cell, next)| *cell = next);
                }
                _ => {}
            }
        }
    }

    /// A sample with a few changes, unless none keeps the rules.
    pub fn vary(&self, sample: &[Case], wish: &Wish, random: &mut Random) -> Option<Vec<Case>> {
        (0..MOST_DRAWS).find_map(|_| {
            let mut cases = sample.to_vec();
            for _ in 0..random.within(1..=3) {
                let nth = random.below(cases.len());
                self.change(&mut cases[nth], wish, random);
            }
            (cases != sample && wish.rules.iter().all(|rule| rule.holds_in_all(&cases))).then_some(cases)
        })
    }

    /// Cuts out a line, draws a cell anew, or swaps two.
    fn change(&self, case: &mut Case, wish: &Wish, random: &mut Random) {
        if !self.sizes.is_empty() && random.chance(0.25) {
            let size = random.pick(&self.sizes);
            if let Ok(length @ 2..1_000_000) = usize::try_from(case.measure(size)) {
                let band = Band { first: random.below(length), first_column: random.below(length), thickness: 1 };
                *case = self.cut(case, &self.tied_to(size, &wish.rules), band, &wish.rules);
            }
            return;
        }
        let cells: Vec<(Spot, usize)> =
            self.free_spots().flat_map(|spot| (0..case.cells(spot).count()).map(move |nth| (spot, nth))).collect();
        let Some(&(spot, nth)) = cells.get(random.below(cells.len())) else { return };
        let (other, swaps) = (random.below(case.cells(spot).count()), random.chance(0.3));
        let brush = Maker::beside(self, wish, case, random).brush(spot);
        let mut cells: Vec<&mut Cell> = case.cells_mut(spot).collect();
        match (cells.get_disjoint_mut([nth, other]), brush) {
            (Ok([one, other]), _) if swaps => std::mem::swap(*one, *other),
            (_, Some(brush)) => *cells[nth] = brush.draw(random),
            _ => {}
        }
        self.mend(case, &wish.rules);
    }

    /// Those that give no size, and have more than one value.
    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        let is_size = |spot: Spot| matches!(spot, Spot::Field(field) if self.sizes.contains(&Measure::Number(field)));
        self.values.iter().filter(move |(spot, values)| !is_size(**spot) && values.signs().count() != 1).map(|it| *it.0)
    }
}

impl Band {
    /// What it takes of so many lines, if it is cut from the one that is `first` on. A ragged row keeps a cell.
    fn within(self, first: Option<usize>, length: Option<Length>, lines: usize) -> Range<usize> {
        let (first, thickness) = match (first, length) {
            (Some(first), Some(Length::Given { times, .. })) => {
                (first * times as usize, self.thickness * times as usize)
            }
            (Some(first), Some(Length::Free)) => (first, self.thickness),
            (Some(first), Some(Length::Ragged)) => (first, self.thickness.min(lines.saturating_sub(first.max(1)))),
            _ => (0, 0),
        };
        let end = (first + thickness).min(lines);
        end.saturating_sub(thickness)..end
    }
}

/// Where a line comes to lie once some are cut out.
fn after(line: usize, cut: &Range<usize>) -> usize {
    if line < cut.start { line } else { line.saturating_sub(cut.len()).max(cut.start) }
}

fn region_for(block: usize, sign: &Cell, rules: &[&Rule]) -> Option<Region> {
    rules.iter().find_map(|rule| match rule {
        Rule::Within { block: it, signs, region } if *it == block && signs.contains(sign) => Some(*region),
        _ => None,
    })
}

fn unique_signs<'a>(case: &'a Case, block: usize, rules: &[&Rule]) -> Vec<(Pos, &'a Cell)> {
    let mut found = Vec::new();
    for rule in rules {
        if let Rule::Once { block: it, signs } = rule
            && *it == block
        {
            let table = &case.0[block];
            let mut cells = size_of(table).positions().map(|pos| (pos, &table[pos.row][pos.col]));
            found.extend(cells.find(|(_, cell)| signs.contains(cell)));
        }
    }
    found
}
