//! A class's files: from what a course system hands out to each student's entry, and back to its gradebook.

mod choice;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod listing;
pub(crate) mod names;
mod sheet;
mod storage;
mod unpack;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use sha2::{Digest, Sha256};

pub(crate) use self::choice::Entry;
use self::listing::{Item, Listing};
use self::names::Owner;
pub(crate) use self::sheet::Sheet;
pub(crate) use self::unpack::Source;
use self::unpack::Unpacker;
use crate::text::{escaped, list};

/// Of all the students together.
const MOST_SOURCE_MIB: usize = 1024;

pub(crate) struct Student {
    pub name: String,
    pub id: String,
    pub is_late: bool,
    /// A name for its files that is safe on any system, and no other student's.
    pub slug: String,
    pub sources: Vec<Source>,
    pub entry: Option<Entry>,
    /// Why there is no entry, or why this one was taken.
    pub note: String,
}

impl Student {
    fn new(owner: &Owner, items: &[(Owner, Item)], listing: &mut Listing, puzzle: &str) -> Self {
        let mut unpacker = Unpacker::default();
        let unpacked = items.iter().try_for_each(|(owner, item)| unpacker.add(listing, item, &owner.file, 0));
        let Unpacker { mut sources, others, .. } = unpacker;
        if unpacked.is_err() {
            sources.clear();
        }
        let (entry, note) = match (unpacked, choice::choose(&sources, puzzle)) {
            (Err(refusal), _) => (None, format!("refused: {refusal}")),
            (_, Some((entry, note))) => (Some(entry), note),
            _ if others.is_empty() => (None, "no file was handed in".into()),
            _ => (
                None,
                format!(
                    "no source file in a known language, only {}",
                    list(others.iter().map(|name| escaped(name)), 3)
                ),
            ),
        };
        let is_late = items.iter().any(|(owner, _)| owner.is_late);
        Self { name: owner.name.clone(), id: owner.id.clone(), is_late, slug: String::new(), sources, entry, note }
    }

    /// The one student who has handed in all that is in a folder.
    pub fn sole(folder: &Path, puzzle: &str) -> Result<Self, String> {
        let (mut listing, items) = Listing::open(folder, &[])?;
        let items: Vec<_> =
            items.into_iter().map(|item| (Owner { file: item.path.clone(), ..Owner::default() }, item)).collect();
        Ok(Self::new(&Owner::default(), &items, &mut listing, puzzle))
    }

    /// Writes the sources into a folder.
    pub fn write_sources(&self, folder: &Path) -> io::Result<()> {
        self.sources.iter().try_for_each(|source| {
            let path = folder.join(&source.path);
            fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(path, &source.code))
        })
    }

    /// It changes with the sources, the choice of entry, and `terms`.
    pub fn fingerprint(&self, terms: &str) -> String {
        let entry = self.entry.as_ref().map_or("", |entry| &self.sources[entry.main].path);
        let files = self.sources.iter().flat_map(|source| [source.path.as_bytes(), &source.code]);
        digest([terms.as_bytes(), entry.as_bytes()].into_iter().chain(files))
    }
}

fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let add = |hash: Sha256, part: &[u8]| hash.chain_update((part.len() as u64).to_le_bytes()).chain_update(part);
    parts.into_iter().fold(Sha256::new(), add).finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The students in a folder or a zip, by name. What is `left_out` of a folder is the teacher's. An error is a sentence.
pub(crate) fn read(path: &Path, left_out: &[PathBuf], puzzle: &str) -> Result<Vec<Student>, String> {
    let (mut listing, mut items) = Listing::open(path, left_out)?;
    let wrapper = if path.is_dir() { 0 } else { wrapper_length(&items) };
    let mut by_id: BTreeMap<String, Vec<(Owner, Item)>> = BTreeMap::new();
    items.retain(|item| item.path.len() > wrapper);
    let mut owners: Vec<Owner> = items.iter().map(|item| Owner::of(&item.path[wrapper..], item.is_folder())).collect();
    names::drop_shared_title(&mut owners);
    for (owner, item) in owners.into_iter().zip(items) {
        if item.leaves() && (item.path.starts_with(['/', '.']) || item.path.get(1..3) == Some(":/")) {
            return Err(format!("the path {} leaves its folder", escaped(&item.path)));
        }
        by_id.entry(owner.id.clone()).or_default().push((owner, item));
    }

    let (mut students, mut bytes) = (Vec::new(), 0);
    for mut items in by_id.into_values() {
        // Of several attempts the last counts, and of two files with one name the later.
        let last = items.iter().map(|(owner, _)| owner.attempt.clone()).max();
        items.retain(|(owner, _)| Some(&owner.attempt) == last.as_ref());
        items.sort_by_key(|(owner, _)| owner.serial);
        let student = Student::new(&items[0].0, &items, &mut listing, puzzle);
        bytes += student.sources.iter().map(|source| source.code.len()).sum::<usize>();
        if bytes > MOST_SOURCE_MIB << 20 {
            return Err(format!("it has more than {MOST_SOURCE_MIB} MiB of source code"));
        }
        students.push(student);
    }
    students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
    let mut taken = HashSet::new();
    for student in &mut students {
        student.slug = storage::slug(student, &mut taken);
    }
    Ok(students)
}

/// The length of the folders that a zip has around all its students, as when a folder was zipped.
fn wrapper_length(items: &[Item]) -> usize {
    let files: Vec<&str> = items.iter().filter(|item| !item.is_folder()).map(|item| &item.path[..]).collect();
    let Some(first) = files.first().filter(|_| files.len() > 1) else { return 0 };
    let folders = first
        .match_indices('/')
        .map(|(end, _)| &first[..=end])
        .take_while(|folder| !names::is_from_moodle(folder) && !folder.contains(".."));
    folders
        .filter(|folder| {
            items.iter().all(|item| item.path.starts_with(folder) || folder.starts_with(&format!("{}/", item.path)))
        })
        .last()
        .map_or(0, str::len)
}
