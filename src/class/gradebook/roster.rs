//! Which rows of a gradebook are each student's.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::layout::{Layout, participant};
use crate::class::person::{Person, letters};
use crate::class::refusal::Refusal;
use crate::class::system::System;
use crate::class::table::Table;
use crate::text::quoted;

const GROUP: &str = "Group";

/// People by their place in the layout's list.
pub(super) enum Match {
    Sure(usize),
    /// Its members.
    Group(Vec<usize>),
    /// The id is this person's, under another name, as for a Canvas group.
    OtherName(usize),
    /// The id is that of someone else.
    SomeoneElse(usize),
    None,
}

impl Match {
    pub fn people(&self) -> &[usize] {
        match self {
            Self::Group(members) => members,
            Self::Sure(person) | Self::OtherName(person) => std::slice::from_ref(person),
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
        // Whole names, and each word of one.
        let whole_and_words = |name: &'a str| name.split([' ', ',']).chain([name]).map(letters);
        let names_of = |nth: usize| whole_and_words(&self.layout.people[nth].1.name);
        let names: HashSet<String> = (0..self.layout.people.len()).flat_map(names_of).collect();
        let is_anothers = |person: &Person, nth| {
            let name = letters(&person.name);
            person.has_name() && names.contains(&name) && !names_of(nth).any(|own| own == name)
        };
        let match_one = |person: &&Person| match self.by_id.get(&person.id) {
            None => Match::None,
            Some(&nth) if self.layout.system == System::Canvas && is_anothers(person, nth) => Match::SomeoneElse(nth),
            Some(&nth) if self.agrees(person, nth) => Match::Sure(nth),
            Some(&nth) if self.layout.system == System::Moodle => Match::SomeoneElse(nth),
            Some(&nth) => Match::OtherName(nth),
        };
        let alone: Vec<Match> = class.iter().map(match_one).collect();
        let Some(column) = self.group_column(class, marks) else { return Ok(alone) };

        let in_groups = self.match_groups(class, column)?;
        let found = |matches: &[Match]| matches.iter().filter(|found| !found.people().is_empty()).count();
        let is_same = alone.iter().map(Match::people).eq(in_groups.iter().map(Match::people));
        let heading = &self.layout.headings[column];
        match found(&in_groups).cmp(&found(&alone)) {
            Ordering::Less => Ok(alone),
            Ordering::Equal if !is_same && !heading.eq_ignore_ascii_case(GROUP) => Err(Refusal::new(
                format!("the download's names may be students', or groups' in the column {}", quoted(heading)),
                "grade more of the class at once, or download the worksheet in English",
            )),
            _ => Ok(in_groups),
        }
    }

    /// Whether a name in a download can be that of a person in the list.
    pub fn agrees(&self, person: &Person, nth: usize) -> bool {
        let (row, Person { name: listed_name, .. }) = &self.layout.people[nth];
        let (own, listed) = (letters(&person.name), letters(listed_name));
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
            // Canvas starts with the last name. The first may be a nickname, and old versions drop all but ASCII.
            _ => {
                let last = listed_name.split(',').next().unwrap_or_default();
                let spellings = [letters(last), letters(&last.replace(|c: char| !c.is_ascii(), ""))];
                spellings.iter().any(|last| !last.is_empty() && own.starts_with(last))
                    || !own.is_empty() && listed.starts_with(&own)
            }
        }
    }

    /// The column of a Moodle worksheet that has the class's names for groups. Its heading is in the site's language.
    fn group_column(&self, class: &[&Person], marks: usize) -> Option<usize> {
        let groups_in = |&column: &usize| {
            let names: HashSet<String> = self.cells(column).map(folder_name).collect();
            class.iter().filter(|person| names.contains(&folder_name(&person.name))).count()
        };
        let has_heading = |column: usize, heading: &str| self.layout.headings[column].eq_ignore_ascii_case(heading);
        let is_english = has_heading(0, "Identifier");
        let columns = (2..marks).filter(|&column| !is_english || has_heading(column, GROUP));
        columns.filter(|column| self.layout.system == System::Moodle && groups_in(column) > 0).max_by_key(groups_in)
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
            Ok(Match::Group(members.iter().map(|&(nth, _)| nth).collect()))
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
