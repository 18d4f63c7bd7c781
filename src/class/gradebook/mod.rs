//! A gradebook from Canvas, Moodle or Blackboard. Marks are put into its bytes, so that nothing else changes.

mod column;
mod layout;
mod roster;
#[cfg(test)]
mod tests;
mod worksheet;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use self::column::{Column, is_excused, shown};
use self::layout::Layout;
use self::roster::{Match, Roster};
use super::numbers;
use super::person::Person;
use super::refusal::Refusal;
use super::system::System;
use super::table::Table;
use crate::text::list;

pub(crate) struct Gradebook {
    table: Table,
    layout: Layout,
    by_id: HashMap<String, usize>,
    column: Column,
}

/// What one of the class is to get.
pub(crate) struct Due<'a> {
    pub person: &'a Person,
    /// Out of 100. None while it waits for a person.
    pub score: Option<f64>,
    pub comment: String,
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
    pub waiting: Vec<&'a Person>,
    /// In the gradebook alone, and in the class alone.
    pub absent: Vec<&'a Person>,
    pub unlisted: Vec<&'a Person>,
    /// One of the class, and who has that id in the gradebook. Only the first kind gets the mark.
    pub renamed: Vec<[&'a Person; 2]>,
    pub mistaken: Vec<[&'a Person; 2]>,
    /// The ids of those in the class whose marks are in it.
    pub taken: HashSet<&'a str>,
}

impl Filled<'_> {
    /// Whether each of the class has a mark, and has surely been found.
    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty() && self.unlisted.is_empty() && self.renamed.is_empty() && self.mistaken.is_empty()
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
        // Under the wrong delimiter, a row with decimal commas can pass for headings.
        let fit = |((top, layout), _): &((usize, Layout), Table)| {
            (!layout.assignments.is_empty(), Reverse(*top), layout.headings.len())
        };
        let Some(((_, layout), table)) = readings.max_by_key(fit) else {
            let message = "it has neither Canvas's column `ID`, Blackboard's headings such as \
                `Week 3 [Total Pts: 20 Score]`, nor Moodle's participants";
            return Err(Refusal::new(message, as_downloaded));
        };
        if let Some(line) = table.lines_of(table.rows.iter().filter(|row| table.has_stray_quote(row))).next() {
            return Err(Refusal::new(format!("line {line}: a quotation mark is not closed"), as_downloaded));
        }
        let (by_id, column) = (roster::index(&layout)?, Column::choose(&table, &layout, column)?);
        Ok(Self { table, layout, by_id, column })
    }

    pub fn system(&self) -> System {
        self.layout.system
    }

    /// The column and its points, for a person to check.
    pub fn column(&self) -> String {
        let Column { heading, points, decimal_mark, .. } = &self.column;
        format!("{}, out of {}", shown(heading), numbers::share(100.0, *points, *decimal_mark))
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

    /// Whether each of the class that it has was late, by id. None if it does not tell.
    pub fn lateness(&self, class: &[&Person]) -> Result<Option<HashMap<String, bool>>, Refusal> {
        let Some(status) = worksheet::status_column(&self.layout) else { return Ok(None) };
        let is_late = |&nth: &usize| worksheet::is_late(self.table.rows[self.layout.people[nth].0].cell(status));
        let found = class.iter().zip(self.roster().match_all(class, self.column.place)?);
        let listed = found.filter(|(_, found)| !found.people().is_empty());
        // One member's extension is the whole group's.
        Ok(Some(listed.map(|(person, found)| (person.id.clone(), found.people().iter().all(is_late))).collect()))
    }

    /// Puts in the scores out of 100, as points. A cell that holds anything is changed only if it may `replace` that.
    pub fn fill<'a>(&'a self, class: &[Due<'a>], replace: bool) -> Result<Filled<'a>, Refusal> {
        let Column { place: column, points, decimal_mark, .. } = self.column;
        let listed = |nth: usize| &self.layout.people[nth].1;
        let matches = self.roster().match_all(&Vec::from_iter(class.iter().map(|due| due.person)), column)?;

        let mut filled = Filled::default();
        let mut dues: HashMap<usize, &Due> = HashMap::new();
        for (due @ &Due { person, .. }, found) in class.iter().zip(&matches) {
            match *found {
                Match::Sure(_) | Match::Group(_) => {}
                Match::OtherName(nth) => filled.renamed.push([person, listed(nth)]),
                Match::SomeoneElse(nth) => filled.mistaken.push([person, listed(nth)]),
                Match::None => filled.unlisted.push(person),
            }
            dues.extend(found.people().iter().map(|&nth| (nth, due)));
        }

        let (mut cells, comments) = (Vec::new(), worksheet::comments_column(&self.table, &self.layout, column));
        for (nth, &(row, ref person)) in self.layout.people.iter().enumerate() {
            let held = self.table.rows[row].cell(column);
            let left_out = match dues.get(&nth) {
                _ if is_excused(held) => &mut filled.excused,
                None => &mut filled.absent,
                // The teacher has given the mark.
                Some(Due { score: None, .. }) if numbers::is_number(held) => continue,
                Some(Due { score: None, .. }) => &mut filled.waiting,
                Some(Due { person: owner, score: Some(score), comment }) => {
                    let mark = numbers::share(*score, points, decimal_mark);
                    if numbers::read(held, decimal_mark) != numbers::read(&mark, decimal_mark) {
                        if !held.is_empty() && !replace {
                            filled.kept.push((person, held, mark));
                            continue;
                        }
                        filled.replaced.extend((!held.is_empty()).then(|| (person, held, mark.clone())));
                        cells.push((row, column, mark));
                    }
                    filled.marked += 1;
                    filled.taken.insert(&owner.id);
                    let free = comments
                        .filter(|&place| worksheet::is_free(self.table.rows[row].cell(place)) && !comment.is_empty());
                    cells.extend(free.map(|place| (row, place, worksheet::comment(comment))));
                    continue;
                }
            };
            left_out.push(person);
        }
        cells.sort();
        Ok(Filled { bytes: self.table.with_cells(&cells), ..filled })
    }
}
