//! Which of a student's source files is the entry.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::kinds::stem;
use super::source::{EARLIER, Mentions, SourceFile};
use crate::run::{Language, Start};
use crate::text::{escaped, list};

const USUAL_NAMES: &[&str] = &["main", "sol", "solution", "solve", "solver", "index", "app"];

/// Sources by their place in the student's list.
pub(crate) struct EntryFiles {
    pub main: usize,
    pub language: &'static Language,
    /// Those that the compiler may need with it.
    pub others: Vec<usize>,
}

struct Candidate<'a> {
    nth: usize,
    source: &'a SourceFile,
    language: &'static Language,
    is_replaced: bool,
    has_main: bool,
    is_test: bool,
    is_loaded: bool,
    /// Whether a later file has the same name, but for an ending such as `-1`.
    is_repeated: bool,
    has_puzzles_name: bool,
    has_usual_name: bool,
}

impl Candidate<'_> {
    /// In the order in which they count, each with words that go on from "as".
    fn merits(&self) -> [(usize, &'static str); 8] {
        [
            ((!self.is_replaced).into(), "it is the later of two with one name"),
            (self.has_main.into(), "it has `main`"),
            ((!self.is_test).into(), "it is no test"),
            ((!self.is_loaded).into(), "no other file loads it"),
            ((!self.is_repeated).into(), "it is the later of two with one name"),
            (self.has_puzzles_name.into(), "it is named after the puzzle"),
            (self.has_usual_name.into(), "it has a usual name for an entry"),
            (self.source.code.len(), "it is the longest"),
        ]
    }

    fn is_program(&self) -> bool {
        self.has_main && !self.is_replaced && !self.is_test && !self.is_loaded
    }

    fn is_part_of(&self, entry: &Self) -> bool {
        let is_linked = !self.is_loaded || entry.source.path.ends_with(".java");
        self.language.name == entry.language.name && is_linked && !self.is_replaced && !self.has_main && !self.is_test
    }
}

fn candidates<'a>(sources: &[&'a SourceFile], puzzle: &str) -> Vec<Candidate<'a>> {
    let mentions = Mentions::in_all(sources.iter().copied());
    let last_of_name: HashMap<&str, usize> =
        sources.iter().enumerate().map(|(nth, source)| (&source.uncounted[..], nth)).collect();
    let candidate = |(nth, &source): (usize, &&'a SourceFile)| {
        let language = Language::of(Path::new(&source.path))?;
        let name = stem(&source.uncounted).to_lowercase();
        let ends_as_test = ["test", "tests", ".spec"].iter().any(|end| name.ends_with(end));
        Some(Candidate {
            nth,
            source,
            language,
            is_replaced: source.path.starts_with(EARLIER),
            has_main: language.can_start_in(&String::from_utf8_lossy(&source.code)),
            is_test: name.starts_with("test") || ends_as_test && !name.ends_with("latest"),
            is_loaded: mentions.loads(&source.path),
            is_repeated: last_of_name[&source.uncounted[..]] != nth,
            has_puzzles_name: name.contains(puzzle),
            has_usual_name: USUAL_NAMES.contains(&&name[..]),
        })
    };
    sources.iter().enumerate().filter_map(candidate).collect()
}

/// The entry, and why it was taken if there was a choice.
pub(super) fn choose(sources: &[SourceFile], puzzle: &str) -> Option<(EntryFiles, Option<String>)> {
    let mut candidates = candidates(&Vec::from_iter(sources), puzzle);
    candidates.sort_by_key(|candidate| Reverse(candidate.merits()));
    let (best, rest) = candidates.split_first()?;

    let parts = rest.iter().filter(|other| best.language.start == Start::LinkedMain && other.is_part_of(best));
    let entry = EntryFiles { main: best.nth, language: best.language, others: parts.map(|part| part.nth).collect() };
    let note = rest.first().map(|second| {
        let deciding = best.merits().into_iter().zip(second.merits()).find(|(own, others)| own != others);
        let reason = deciding.map_or("it comes first", |((_, reason), _)| reason);
        let passed_over = list(rest.iter().map(|other| escaped(&other.source.handed_as)), 3);
        format!("took {}, not {passed_over}, as {reason}", escaped(&best.source.handed_as))
    });
    Some((entry, note))
}

/// The files or folders that some sources' programs are in, if there are several and each could be a person's name.
pub(super) fn possible_students<'a>(sources: &'a [SourceFile], puzzle: &str) -> Option<HashSet<&'a str>> {
    let programs = candidates(&Vec::from_iter(sources), puzzle).into_iter().filter(Candidate::is_program);
    let paths: Vec<&str> = programs.map(|program| &program.source.path[..]).collect();
    let first = paths.first()?;
    let folders = first.match_indices('/').map(|(end, _)| &first[..=end]);
    let shared = folders.take_while(|folder| paths.iter().all(|path| path.starts_with(folder))).last().unwrap_or("");
    let name = |path: &&'a str| path[shared.len()..].split_once('/').map_or(stem(path), |(folder, _)| folder);
    let names: HashSet<&str> = paths.iter().map(name).collect();
    let is_no_ones =
        |name: &&str| USUAL_NAMES.iter().chain([&puzzle, &"src"]).any(|usual| usual.eq_ignore_ascii_case(name));
    (names.len() > 1 && !names.iter().any(is_no_ones)).then_some(names)
}

/// The one program among some sources, and a file that seems to be a part of it.
pub(super) fn sole_program_with_part<'a>(sources: &[&'a SourceFile]) -> Option<[&'a SourceFile; 2]> {
    let mut programs = candidates(sources, "");
    programs.retain(Candidate::is_program);
    let [Candidate { source: program, .. }] = programs[..] else { return None };
    let mentions = Mentions::in_all([program]);
    // Java and C need not name the files that they are built with.
    let is_main = stem(&program.path).eq_ignore_ascii_case("main");
    let is_part = |other: &SourceFile| is_main || mentions.loads(&other.path) || mentions.names(&other.path);
    let part = sources.iter().find(|other| other.handed_as != program.handed_as && is_part(other))?;
    Some([program, part])
}
