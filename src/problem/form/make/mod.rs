//! Makes up inputs of a form.

mod brush;
mod maker;
mod records;
mod sizes;
mod tables;

pub(super) use self::maker::Maker;
pub use self::maker::Wish;
use self::sizes::Sizes;
use super::Form;
use super::case::Case;
use super::layout::Block;
use crate::grid::Size;
use crate::random::Random;

/// So many cases are drawn for one that keeps the rules. After each few, the size grows.
const MOST_DRAWS: usize = 36;
const DRAWS_OF_A_SIZE: usize = 3;
const MOST_CASES: usize = 4;
/// Of a case at the statement's limit, and of any other.
pub const MOST_CELLS: usize = 1 << 24;
const MOST_CELLS_BY_CHANCE: usize = 1 << 17;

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

    /// How many cells a case at a limit would have.
    pub fn cells_at(&self, most: Size) -> usize {
        let wish = Wish { size: most, most, rules: self.rules().collect(), blank_share: Some(1.0) };
        Sizes::choose(self, &wish, most, &mut Random::new(0, 0)).cells(self)
    }

    fn make_case(&self, wish: &Wish, random: &mut Random) -> Option<Case> {
        let draws = if wish.blank_share.is_some() { DRAWS_OF_A_SIZE } else { MOST_DRAWS };
        (0..draws).find_map(|nth| {
            let more = nth / DRAWS_OF_A_SIZE;
            let size = Size::new(wish.size.width + more.div_ceil(2), wish.size.height + more / 2).capped(wish.most);
            let sizes = Sizes::choose(self, wish, size, random);
            let most_cells = if wish.blank_share.is_some() { MOST_CELLS } else { MOST_CELLS_BY_CHANCE };
            let sizes = Some(sizes).filter(|sizes| sizes.cells(self) <= most_cells)?;
            let case = fill(Maker { form: self, wish, random, sizes })?;
            wish.rules.iter().all(|rule| rule.holds(&case)).then_some(case)
        })
    }
}

/// Tables come first, since a record may name a cell of one.
fn fill(mut maker: Maker) -> Option<Case> {
    let form = maker.form;
    let mut case = Case(vec![Vec::new(); form.layout.blocks.len()]);
    for (nth, block) in form.layout.blocks.iter().enumerate() {
        case.0[nth] = match *block {
            Block::EmptyLine => vec![Vec::new()],
            Block::Table { .. } => tables::table(&mut maker, nth)?,
            Block::Records(_) => continue,
        };
    }
    tables::place_signs(&mut maker, &mut case);
    records::add_all(&mut maker, &mut case)?;
    form.mend(&mut case, &maker.wish.rules);
    Some(case)
}
