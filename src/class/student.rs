//! What one student has handed in.

use std::path::Path;
use std::{fs, io};

use super::choice::{self, EntryFiles};
use super::kinds::Kind;
use super::listing::Listing;
use super::person::Person;
use super::placing::place;
use super::source::SourceFile;
use super::storage::digest;
use super::unpack::Unpacker;
use crate::text::{escaped, list};

pub(crate) struct Student {
    pub person: Person,
    pub is_late: bool,
    pub sources: Vec<SourceFile>,
    pub entry: Option<EntryFiles>,
    /// Why a file that may be the student's program cannot be judged here.
    pub obstacle: Option<String>,
    /// Why there is no entry or why this one was taken, and what was refused.
    pub notes: Vec<String>,
}

impl Student {
    pub(super) fn new(person: Person, unpacked: Unpacker, puzzle: &str) -> Self {
        let Unpacker { sources, data, others, refused, .. } = unpacked;
        let sources = place(sources, data);
        let (entry, choice) = choice::choose(&sources, puzzle).unzip();

        // Beside an entry, a file of an unknown kind is most likely one that an editor or a build has left.
        let may_be_program = |path: &&String| match Kind::of(path) {
            Kind::Foreign => true,
            Kind::Unknown => entry.is_none(),
            _ => false,
        };
        let strange = list(others.iter().filter(may_be_program).map(|path| escaped(path)), 3);
        let unknown =
            (!strange.is_empty()).then(|| format!("gridwalk does not know the language or format of {strange}"));
        let obstacle = refused.iter().find(|file| file.may_be_sound).map(|file| file.words.clone()).or(unknown);

        let mut notes = Vec::from_iter(choice.flatten());
        if !refused.is_empty() {
            notes.push(format!("refused: {}", list(refused.iter().map(|file| &file.words), 3)));
        } else if entry.is_none() {
            let files = list(sources.iter().map(|header| &header.path).chain(&others).map(|path| escaped(path)), 3);
            notes.push(match &files[..] {
                "" => "no file was handed in".into(),
                _ => format!("no source file in a known language, only {files}"),
            });
        }
        Self { person, is_late: false, sources, entry, obstacle, notes }
    }

    /// The one student who has handed in all that is in a folder.
    pub fn sole(folder: &Path, puzzle: &str) -> Result<Self, String> {
        let (mut listing, items) = Listing::open(folder, &[])?;
        let mut unpacker = Unpacker::default();
        items.iter().for_each(|item| unpacker.add(&mut listing, item, &item.path, &item.path));
        Ok(Self::new(Person::default(), unpacker, puzzle))
    }

    pub fn entry_file(&self) -> Option<&SourceFile> {
        self.entry.as_ref().map(|entry| &self.sources[entry.main])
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
        let entry = self.entry_file().map_or("", |entry| &entry.path);
        let files = self.sources.iter().flat_map(|source| [source.path.as_bytes(), &source.code]);
        digest([terms.as_bytes(), entry.as_bytes()].into_iter().chain(files))
    }
}
