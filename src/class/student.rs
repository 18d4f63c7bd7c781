//! What one student has handed in.

use std::path::Path;
use std::{fs, io};

use super::choice::{Candidate, candidates};
use super::kinds::Kind;
use super::listing::Listing;
use super::person::Person;
use super::placing::place;
use super::source::SourceFile;
use super::storage::digest;
use super::system::FeedbackFile;
use super::unpack::Unpacker;
use crate::text::{escaped, list};

pub(crate) struct Student {
    pub person: Person,
    /// None if the files' names do not tell.
    pub is_late: Option<bool>,
    /// It is larger for a later hand-in: Canvas's id of the file, or Blackboard's time. None if the names do not tell.
    pub recency: Option<u64>,
    pub sources: Vec<SourceFile>,
    /// The files that could be the entry, from the likeliest.
    pub candidates: Vec<Candidate>,
    pub has_files: bool,
    pub feedback_file: Option<FeedbackFile>,
    /// Why a file that may be the student's program cannot be judged here.
    pub obstacle: Option<String>,
    /// Why there is no entry, and what was refused.
    pub notes: Vec<String>,
}

impl Student {
    pub(super) fn new(person: Person, unpacked: Unpacker) -> Self {
        let Unpacker { sources, data, others, refused, .. } = unpacked;
        let sources = place(sources, data);
        let candidates = candidates(&Vec::from_iter(&sources));

        // Beside an entry, a file of an unknown kind is most likely one that an editor or a build has left.
        let may_be_program = |path: &&String| match Kind::of(path) {
            Kind::Foreign => true,
            Kind::Unknown => candidates.is_empty(),
            _ => false,
        };
        let strange = list(others.iter().filter(may_be_program).map(|path| escaped(path)), 3);
        let unknown =
            (!strange.is_empty()).then(|| format!("gridwalk does not know the language or format of {strange}"));
        let obstacle = refused.iter().find(|file| file.may_be_sound).map(|file| file.words.clone()).or(unknown);

        let mut notes = Vec::new();
        if !refused.is_empty() {
            notes.push(format!("refused: {}", list(refused.iter().map(|file| &file.words), 3)));
        } else if candidates.is_empty() {
            let files = list(sources.iter().map(|header| &header.path).chain(&others).map(|path| escaped(path)), 3);
            notes.push(match &files[..] {
                "" => "no file was handed in".into(),
                _ => format!("no source file in a known language, only {files}"),
            });
        }
        let has_files = !(sources.is_empty() && others.is_empty() && refused.is_empty());
        Self {
            person,
            is_late: None,
            recency: None,
            sources,
            candidates,
            has_files,
            feedback_file: None,
            obstacle,
            notes,
        }
    }

    /// The one student who has handed in all that is in a folder.
    pub fn sole(folder: &Path) -> Result<Self, String> {
        let (mut listing, items) = Listing::open(folder, &[])?;
        let mut unpacker = Unpacker::default();
        items.iter().for_each(|item| unpacker.add(&mut listing, item, &item.path, &item.path));
        Ok(Self::new(Person::default(), unpacker))
    }

    /// The one candidate that a teacher means by a name. An error goes on from the name.
    pub fn candidate_called(&self, name: &str) -> Result<Candidate, String> {
        let name = name.replace('\\', "/");
        let those = |is_meant: &dyn Fn(&SourceFile) -> bool| {
            Vec::from_iter(self.candidates.iter().filter(|it| is_meant(&self.sources[it.nth])))
        };
        let exact = those(&|source| source.path == name || source.handed_as == name);
        let paths = |some: &[&Candidate]| list(some.iter().map(|it| escaped(&self.sources[it.nth].path)), 12);
        match &(if exact.is_empty() { those(&|source| source.is_called(&name)) } else { exact })[..] {
            [sole] => Ok(**sole),
            [] if self.candidates.is_empty() => Err(format!("is no source of {}, who has none", self.person)),
            [] => Err(format!("is no source of {}, who has {}", self.person, paths(&those(&|_| true)))),
            several => Err(format!("may be any of {}", paths(several))),
        }
    }

    /// Writes the sources into a folder.
    pub fn write_sources(&self, folder: &Path) -> io::Result<()> {
        self.sources.iter().try_for_each(|source| {
            let path = folder.join(&source.path);
            fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(path, &source.code))
        })
    }

    /// It changes with the sources, any entry that is `picked`, and `terms`.
    pub fn fingerprint(&self, picked: Option<Candidate>, terms: &str) -> String {
        let entry = picked.map_or("", |picked| &self.sources[picked.nth].path);
        let files = self.sources.iter().flat_map(|source| [source.path.as_bytes(), &source.code]);
        digest([terms.as_bytes(), entry.as_bytes()].into_iter().chain(files))
    }
}
