//! A gradebook from Canvas, Moodle or Blackboard. Marks are put into its bytes, so that nothing else changes.

mod column;
mod layout;
mod numbers;
mod roster;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use self::column::{Column, is_excused, shown};
use self::layout::Layout;
use self::roster::{Match, Roster};
use self::table::Table;
use super::person::Person;
use super::refusal::Refusal;
use super::system::System;
use crate::text::list;

pub(crate) struct Gradebook {
    table: Table,
    layout: Layout,
    by_id: HashMap<String, usize>,
    column: Column,
}

/// A gradebook with marks in it, and what became of everyone. People are as the gradebook has them, unless they are
/// only in the class.
#[derive(Default)]
pub(crate) struct Filled<'a> {
    pub bytes: Vec<u8>,
    /// How many cells have their mark, from this run or from before.
    pub marked: usize,
    /// Each with what the cell held, and the mark.
    pub kept: Vec<(&'a Person, &'a str, String)>,
    pub replaced: Vec<(&'a Person, &'a str, String)>,
    pub excused: Vec<&'a Person>,
    pub not_judged: Vec<&'a Person>,
    /// In the gradebook alone, and in the class alone.
    pub absent: Vec<&'a Person>,
    pub unlisted: Vec<&'a Person>,
    /// One of the class, and who has that id in the gradebook. Only the first kind gets the mark.
    pub renamed: Vec<[&'a Person; 2]>,
    pub mistaken: Vec<[&'a Person; 2]>,
}

impl Filled<'_> {
    /// Whether each of the class has a mark, and has surely been found.
    pub fn is_complete(&self) -> bool {
        self.not_judged.is_empty() && self.unlisted.is_empty() && self.renamed.is_empty() && self.mistaken.is_empty()
    }
}

impl Gradebook {
    /// `column` is the marks' heading, or a part of it.
    pub fn read(file: &[u8], column: Option<&str>) -> Result<Self, Refusal> {
        let as_downloaded = "give the gradebook as a CSV file, as it was downloaded";
        let tables = [b'\t', b';', b','].map(|delimiter| Table::read(file, delimiter));
        if tables.iter().any(Option::is_none) {
            return Err(Refusal::new("it is no text in UTF-8 or UTF-16", as_downloaded));
        }
        let readings = tables.into_iter().flatten().filter_map(|table| Some((Layout::find(&table)?, table)));
        let Some((layout, table)) = readings.max_by_key(|(layout, _)| layout.headings.len()) else {
            let message = "it has neither Canvas's column `ID`, Blackboard's `Username` nor Moodle's participants";
            return Err(Refusal::new(message, as_downloaded));
        };
        let (by_id, column) = (roster::index(&layout)?, Column::choose(&table, &layout, column)?);
        Ok(Self { table, layout, by_id, column })
    }

    pub fn system(&self) -> System {
        self.layout.system
    }

    /// The column and its points, for a person to check.
    pub fn column(&self) -> String {
        let Column { heading, points, decimal_mark, .. } = &self.column;
        format!("{}, out of {}", shown(heading), numbers::share(100, *points, *decimal_mark))
    }

    pub(super) fn has_id(&self, id: &str) -> bool {
        self.by_id.contains_key(id)
    }

    /// Whether it has this id, under this name.
    pub(super) fn lists(&self, person: &Person) -> bool {
        self.by_id.get(&person.id).is_some_and(|&nth| self.roster().agrees(person, nth))
    }

    fn roster(&self) -> Roster<'_> {
        Roster::new(&self.table, &self.layout, &self.by_id)
    }

    /// Refuses a class that is not this gradebook's.
    pub fn check(&self, class: &[&Person], system: System) -> Result<(), Refusal> {
        let own = self.system().name();
        if system != System::Plain && system != self.system() {
            let message = format!("it is {own}'s gradebook, but the class is read as a {} download", system.name());
            return Err(Refusal::new(message, "give the class's own gradebook, or say how it is named with --from"));
        }
        let matches = self.roster().match_all(class, self.column.place)?;
        let have = |is_kind: fn(&Match) -> bool| matches.iter().filter(|found| is_kind(found)).count();
        let (groups, sure) = (have(|it| matches!(it, Match::Group(_))), have(|it| matches!(it, Match::Sure(_))));
        // A worksheet's ids tie it to one assignment's download, but its groups do not.
        if groups > 0 && self.column.assumed_despite > 0 {
            return Err(column::may_be_another(&self.column.heading, self.column.assumed_despite));
        }
        // Ids alone, as of Canvas's groups, must be found for most of the class.
        if groups + sure == 0 && 2 * have(|it| matches!(it, Match::OtherName(_))) <= class.len() {
            let listed = list(self.layout.people.iter().map(|(_, person)| person), 3);
            let message = format!("it has none of the class: that is {}, and it has {listed}", list(class, 3));
            let help = format!("give this assignment's gradebook, and the class as {own} names it or by {own}'s ids");
            return Err(Refusal::new(message, help));
        }
        Ok(())
    }

    /// Puts in the scores out of 100, as points. A cell that holds anything is changed only if it may `replace` that.
    pub fn fill<'a>(&'a self, class: &[(&'a Person, Option<u32>)], replace: bool) -> Result<Filled<'a>, Refusal> {
        let Column { place: column, points, decimal_mark, .. } = self.column;
        let listed = |nth: usize| &self.layout.people[nth].1;
        let matches = self.roster().match_all(&Vec::from_iter(class.iter().map(|&(person, _)| person)), column)?;

        let mut filled = Filled::default();
        let mut scores: HashMap<usize, Option<u32>> = HashMap::new();
        for (&(person, score), found) in class.iter().zip(&matches) {
            match *found {
                Match::Sure(_) | Match::Group(_) => {}
                Match::OtherName(nth) => filled.renamed.push([person, listed(nth)]),
                Match::SomeoneElse(nth) => filled.mistaken.push([person, listed(nth)]),
                Match::None => filled.unlisted.push(person),
            }
            scores.extend(found.people().iter().map(|&nth| (nth, score)));
        }

        let mut cells = Vec::new();
        for (nth, (row, person)) in self.layout.people.iter().enumerate() {
            let held = self.table.rows[*row].cell(column);
            let mark = match scores.get(&nth) {
                _ if is_excused(held) => Err(&mut filled.excused),
                None => Err(&mut filled.absent),
                // The teacher has given the mark.
                Some(None) if numbers::is_number(held) => continue,
                Some(None) => Err(&mut filled.not_judged),
                Some(Some(score)) => Ok(numbers::share(*score, points, decimal_mark)),
            };
            match mark {
                Err(left_out) => left_out.push(person),
                Ok(mark) if numbers::read(held, decimal_mark) == numbers::read(&mark, decimal_mark) => {
                    filled.marked += 1
                }
                Ok(mark) if !held.is_empty() && !replace => filled.kept.push((person, held, mark)),
                Ok(mark) => {
                    filled.replaced.extend((!held.is_empty()).then(|| (person, held, mark.clone())));
                    filled.marked += 1;
                    cells.push((*row, mark));
                }
            }
        }
        Ok(Filled { bytes: self.table.with_cells(column, &cells), ..filled })
    }
}
