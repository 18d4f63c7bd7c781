//! The students in a folder or an archive, as a course system or a teacher has named them.

mod blackboard;
mod canvas;
mod doubts;
mod moodle;
mod naming;
mod owner;
mod wrapper;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use self::doubts::Reading;
use self::owner::{Attempt, Owner, Top};
use super::gradebook::Gradebook;
use super::kinds::has_no_ones_name;
use super::listing::Listing;
use super::person::{Person, check_distinct};
use super::refusal::Refusal;
use super::student::Student;
use super::system::System;
use super::unpack::Unpacker;
use crate::text::{clipped, count, escaped, list};

/// Of all the students together.
const MOST_SOURCE_MIB: usize = 1024;

pub(crate) struct Download {
    pub system: System,
    /// By name.
    pub students: Vec<Student>,
    /// The folders around them, each with its `/`.
    wrapper: String,
    /// What was passed over or assumed.
    pub notes: Vec<String>,
}

/// What is known besides the names.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub puzzle: &'a str,
    pub from: Option<System>,
    pub gradebook: Option<&'a Gradebook>,
    /// Whether an id is that of a student who has a mark already.
    pub has_mark: &'a dyn Fn(&str) -> bool,
    /// The teacher's own files and folders.
    pub left_out: &'a [PathBuf],
}

impl Context<'_> {
    fn knows(&self, id: &str) -> bool {
        (self.has_mark)(id) || self.gradebook.is_some_and(|book| book.has_id(id))
    }
}

type Owned<'a> = (&'a Top<'a>, Owner);

impl Download {
    pub fn read(path: &Path, context: Context) -> Result<Self, Refusal> {
        let (mut listing, items) = Listing::open(path, context.left_out)?;
        let leaves_class = |path: &str| path.starts_with(['/', '.']) || path.get(1..3) == Some(":/");
        if let Some(item) = items.iter().find(|item| item.leaves() && leaves_class(&item.path)) {
            return Err(format!("the path {} leaves its folder", escaped(&item.path)).into());
        }
        let (wrapper, tops) = wrapper::unwrap(path, &items, context.from);
        let system = context.from.map_or_else(|| naming::decide(&tops, context.gradebook), Ok)?;
        let mut download = Self { system, students: Vec::new(), wrapper, notes: Vec::new() };

        let owned = download.find_owners(&tops, &mut listing, context)?;
        check_distinct(&Vec::from_iter(owned.iter().map(|(_, owner)| &owner.person)))?;
        download.unpack(owned, &mut listing)?;
        if download.students.is_empty() {
            return Err(Refusal::from("it has no student's file or folder".to_owned()));
        }
        let Self { wrapper, students, .. } = &download;
        let reading = Reading { path, wrapper, students, puzzle: context.puzzle, is_known: &|id| context.knows(id) };
        reading.check(system, context.from.is_some())?;
        Ok(download)
    }

    /// How it was read, as in "a Canvas download, 21 students".
    pub fn reading(&self) -> String {
        let what = match self.system {
            System::Plain => "plain names, a file or a folder for each student".into(),
            system => format!("a {} download", system.name()),
        };
        let within = if self.wrapper.is_empty() { String::new() } else { format!(", in {}", escaped(&self.wrapper)) };
        format!("{what}, {}{within}", count(self.students.len(), "student"))
    }

    fn find_owners<'a>(
        &mut self,
        tops: &'a [Top],
        listing: &mut Listing,
        context: Context,
    ) -> Result<Vec<Owned<'a>>, Refusal> {
        if self.system == System::Plain {
            return Ok(self.plain_owners(tops));
        }
        let (mut owned, mut strays, mut documents) = (Vec::new(), Vec::new(), Vec::new());
        for top in tops {
            match naming::owner(self.system, top.name) {
                Some(owner) => owned.push((top, owner)),
                None if top.is_document() => documents.push(top),
                None => strays.push(top),
            }
        }
        let system = self.system.name();
        if owned.is_empty() {
            return Err(Refusal::new(format!("nothing in it is named as by {system}"), "leave out --from"));
        }
        if self.system == System::Blackboard {
            self.drop_title(&mut owned, listing, context)?;
        }
        let ids: HashSet<&str> = owned.iter().map(|(_, owner)| &owner.person.id[..]).collect();
        let (replacing, own): (Vec<&Top>, _) =
            strays.iter().partition(|top| ids.contains(&top.plain_owner().person.id[..]));
        for (some, fate) in [
            (documents, "passed over"),
            (own, "taken for a student of that name"),
            (replacing, "taken in place of what the student with that id handed in"),
        ] {
            if !some.is_empty() {
                let names = list(some.iter().map(|top| clipped(top.name, 100)), 10);
                self.notes.push(format!("not named as by {system}, and so {fate}: {names}"));
            }
        }
        owned.extend(strays.into_iter().map(|top| (top, Owner { attempt: Attempt::Added, ..top.plain_owner() })));
        Ok(owned)
    }

    fn plain_owners<'a>(&mut self, tops: &'a [Top]) -> Vec<Owned<'a>> {
        let (no_ones, owned): (Vec<&Top>, _) =
            tops.iter().partition(|top| top.is_document() && has_no_ones_name(top.name));
        if !no_ones.is_empty() {
            self.notes.push(format!("passed over: {}", list(no_ones.iter().map(|top| clipped(top.name, 100)), 10)));
        }
        let owned: Vec<Owned> = owned.into_iter().map(|top| (top, top.plain_owner())).collect();
        let mut spellings = BTreeMap::new();
        for (_, Owner { person, .. }) in &owned {
            if let Some(other) = spellings.insert(person.id.to_lowercase(), person).filter(|&other| other != person) {
                self.notes.push(format!("{other} and {person} are two students; if they are one, give them one name"));
            }
        }
        owned
    }

    fn drop_title(&mut self, owned: &mut [Owned], listing: &mut Listing, context: Context) -> Result<(), Refusal> {
        let named = Vec::from_iter(owned.iter().map(|(top, owner)| (*top, owner)));
        let Some((title, is_certain)) = blackboard::title(&named, listing, context.gradebook) else {
            return Err(Refusal::new(
                "it may be a Blackboard download, or plain names: they have Blackboard's form, but no one title",
                "give one assignment's download, or say --from plain if each file or folder is a student of that name",
            ));
        };
        for (_, owner) in owned.iter_mut() {
            let user = &owner.person.id[title.len()..];
            owner.person = Person::new(user, user);
        }
        if !is_certain {
            let (title, user) = (clipped(&title[..title.len() - 1], 100), &owned[0].1.person);
            self.notes.push(format!("took `{title}` for the title, and so {user} for a user, as no receipt says"));
        }
        Ok(())
    }

    fn unpack(&mut self, owned: Vec<Owned>, listing: &mut Listing) -> Result<(), Refusal> {
        let mut by_id: BTreeMap<String, Vec<Owned>> = BTreeMap::new();
        for (top, owner) in owned {
            by_id.entry(owner.person.id.clone()).or_default().push((top, owner));
        }
        let mut bytes = 0;
        for owned in by_id.into_values() {
            let student = student(owned, listing);
            bytes += student.sources.iter().map(|source| source.code.len()).sum::<usize>();
            if bytes > MOST_SOURCE_MIB << 20 {
                return Err(format!("it has more than {MOST_SOURCE_MIB} MiB of source code").into());
            }
            self.students.push(student);
        }
        self.students.sort_by_cached_key(|student| student.person.name.to_lowercase());
        Ok(())
    }
}

/// Of several attempts, the last that has a program counts.
fn student(mut owned: Vec<Owned>, listing: &mut Listing) -> Student {
    owned.sort_by_key(|(_, owner)| (owner.attempt.clone(), owner.serial));
    let (person, is_late) = (&owned[0].1.person, owned.iter().filter_map(|(_, owner)| owner.is_late).max());
    let feedback_file = owned.iter().rev().find_map(|(_, owner)| owner.feedback_file.clone());
    let recency = owned.last().and_then(|(_, owner)| owner.recency());
    let mut last_without_program: Option<(&Attempt, Student)> = None;
    for attempt in owned.chunk_by(|(_, one), (_, other)| one.attempt == other.attempt).rev() {
        let mut unpacker = Unpacker::default();
        for (top, owner) in attempt {
            for &(item, rest) in &top.items {
                let path = [&owner.file[..], rest].join("/");
                let path = path.trim_matches('/');
                unpacker.add(
                    listing,
                    item,
                    path,
                    owner.uncounted.as_deref().filter(|_| !top.is_folder).unwrap_or(path),
                );
            }
        }
        let feedback_file = feedback_file.clone();
        let mut student = Student { is_late, recency, feedback_file, ..Student::new(person.clone(), unpacker) };
        let which = &attempt[0].1.attempt;
        if !student.candidates.is_empty() || student.obstacle.is_some() {
            if let Some((later, empty)) = &last_without_program {
                let why = empty.notes.join("; ");
                student.notes.push(format!("took {which}, not {later}: {why}"));
            }
            return student;
        }
        last_without_program.get_or_insert((which, student));
    }
    last_without_program.expect("a student has at least one attempt").1
}
