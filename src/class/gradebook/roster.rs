//! Which rows of a gradebook are each student's.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::layout::{Layout, participant};
use super::table::Table;
use crate::class::person::{Person, letters};
use crate::class::refusal::Refusal;
use crate::class::system::System;
use crate::text::quoted;

/// People by their place in the layout's list.
pub(super) enum Match {
    /// A group has several.
    Sure(Vec<usize>),
    /// The id is this person's, under another name, as for a Canvas group.
    OtherName(usize),
    /// The id is that of someone else.
    SomeoneElse(usize),
    None,
}

impl Match {
    pub fn people(&self) -> &[usize] {
        match self {
            Self::Sure(people) => people,
            Self::OtherName(person) => std::slice::from_ref(person),
            Self::SomeoneElse(_) | Self::None => &[],
        }
    }
}

pub(super) struct Roster<'a> {
    table: &'a Table,
    layout: &'a Layout,
    by_id: &'a HashMap<String, usize>,
}

/// The place of each id in the layout's list.
pub(super) fn index(layout: &Layout) -> Result<HashMap<String, usize>, Refusal> {
    let mut by_id = HashMap::new();
    for (nth, (_, person)) in layout.people.iter().enumerate() {
        if let Some(earlier) = by_id.insert(person.id.clone(), nth) {
            let message = format!("two of its rows have one id: {} and {person}", layout.people[earlier].1);
            return Err(Refusal::new(message, "give the gradebook as it was downloaded"));
        }
    }
    Ok(by_id)
}

impl<'a> Roster<'a> {
    pub fn new(table: &'a Table, layout: &'a Layout, by_id: &'a HashMap<String, usize>) -> Self {
        Self { table, layout, by_id }
    }

    /// A match for each of the class. `marks` is the column that gets them.
    pub fn match_all(&self, class: &[&Person], marks: usize) -> Result<Vec<Match>, Refusal> {
        let names: HashSet<String> = self.layout.people.iter().map(|(_, listed)| letters(&listed.name)).collect();
        let match_one = |person: &&Person| match self.by_id.get(&person.id) {
            None => Match::None,
            Some(&nth) if self.agrees(person, nth) => Match::Sure(vec![nth]),
            Some(&nth) if self.layout.system == System::Moodle || names.contains(&letters(&person.name)) => {
                Match::SomeoneElse(nth)
            }
            Some(&nth) => Match::OtherName(nth),
        };
        let alone: Vec<Match> = class.iter().map(match_one).collect();
        let matched = alone.iter().filter(|found| !found.people().is_empty()).count();
        match self.group_column(class, marks) {
            Some((column, groups)) if groups >= matched => self.match_groups(class, column),
            _ => Ok(alone),
        }
    }

    /// Whether a name in a download can be that of a person in the list.
    pub fn agrees(&self, person: &Person, nth: usize) -> bool {
        let (row, listed) = &self.layout.people[nth];
        let (own, listed) = (letters(&person.name), letters(&listed.name));
        let sorted = |name: &str| {
            let mut letters: Vec<char> = name.chars().collect();
            letters.sort_unstable();
            letters
        };
        // The first name and the last may stand either way round.
        if !person.has_name() || sorted(&own) == sorted(&listed) {
            return true;
        }
        match self.layout.system {
            // Under blind marking all have the word `Participant`. Before version 4 a group's name comes first.
            System::Moodle => {
                let word = participant(self.table.rows[*row].cell(0)).map(|(word, _)| letters(word));
                word == Some(own.clone()) || person.name.contains('-') && !listed.is_empty() && own.ends_with(&listed)
            }
            _ if own.is_empty() || listed.is_empty() => false,
            _ => own.starts_with(&listed) || listed.starts_with(&own),
        }
    }

    /// The column of a Moodle worksheet that has most of the class's names for groups, and how many. Its heading is in
    /// the site's language.
    fn group_column(&self, class: &[&Person], marks: usize) -> Option<(usize, usize)> {
        let groups_in = |column: usize| {
            let names: HashSet<String> = self.cells(column).map(folder_name).collect();
            class.iter().filter(|person| names.contains(&folder_name(&person.name))).count()
        };
        let columns = (2..marks).filter(|_| self.layout.system == System::Moodle);
        columns
            .map(|column| (column, groups_in(column)))
            .filter(|&(_, groups)| groups > 0)
            .max_by_key(|&(_, groups)| groups)
    }

    fn match_groups(&self, class: &[&Person], column: usize) -> Result<Vec<Match>, Refusal> {
        let mut members: HashMap<String, Vec<(usize, &str)>> = HashMap::new();
        for (nth, group) in self.cells(column).enumerate().filter(|(_, group)| !group.is_empty()) {
            members.entry(folder_name(group)).or_default().push((nth, group));
        }
        let mut seen = HashSet::new();
        let match_one = |group: &&Person| {
            let name = folder_name(&group.name);
            let Some(members) = members.get(&name) else { return Ok(Match::None) };
            if !seen.insert(name) || members.iter().any(|(_, listed)| *listed != members[0].1) {
                let message = format!("two groups are both {} in the download", quoted(&group.name));
                return Err(Refusal::new(message, "give them different names in Moodle, and download both again"));
            }
            Ok(Match::Sure(members.iter().map(|&(nth, _)| nth).collect()))
        };
        class.iter().map(match_one).collect()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.layout.people.iter().map(move |(row, _)| self.table.rows[*row].cell(column))
    }
}

/// What is left of a group's name once Moodle, and perhaps Windows, have made a folder's name of it.
fn folder_name(group: &str) -> String {
    let is_lost = |c: &char| c.is_whitespace() || c.is_control() || "_&<>\"`|':\\/?*".contains(*c);
    let spelled = group.nfc().filter(|c| !is_lost(c)).collect::<String>();
    spelled.replace("amp;", "")
}
