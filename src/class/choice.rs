//! Which of a student's source files could be the entry. Names and contents only put them in order: trying them decides.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::kinds::stem;
use super::source::{Mentions, SourceFile};
use crate::run::{Language, is_test};

const USUAL_NAMES: &[&str] = &["main", "sol", "solution", "solve", "solver", "index", "app"];

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    /// Its place among the student's sources.
    pub nth: usize,
    pub language: &'static Language,
    /// Whether a program can start in it, and whether it is besides no test and no part of another.
    pub has_main: bool,
    pub is_program: bool,
    /// Whether a later file has the same name, perhaps but for an ending such as `-1`.
    pub is_repeated: bool,
}

/// All that are in a known language, from the likeliest entry.
pub(super) fn candidates(sources: &[&SourceFile]) -> Vec<Candidate> {
    let mentions = Mentions::in_all(sources.iter().copied());
    let last_of_name: HashMap<&str, usize> =
        sources.iter().enumerate().map(|(nth, source)| (&source.uncounted[..], nth)).collect();
    let candidate = |(nth, source): (usize, &&SourceFile)| {
        let language = Language::of(Path::new(&source.path))?;
        let has_main = language.can_start_in(&String::from_utf8_lossy(&source.code));
        let is_aside = source.is_replaced() || is_test(stem(&source.path)) || mentions.loads(&source.path);
        let is_repeated = last_of_name[&source.uncounted[..]] != nth;
        Some(Candidate { nth, language, has_main, is_program: has_main && !is_aside, is_repeated })
    };
    let mut candidates = Vec::from_iter(sources.iter().enumerate().filter_map(candidate));
    candidates.sort_by_key(|it| Reverse((it.is_program, it.has_main, !it.is_repeated, sources[it.nth].code.len())));
    candidates
}

fn programs<'a>(sources: &[&'a SourceFile]) -> Vec<&'a SourceFile> {
    candidates(sources).into_iter().filter(|it| it.is_program).map(|program| sources[program.nth]).collect()
}

/// The files or folders that some sources' programs are in, if there are several and each could be a person's name.
pub(super) fn possible_students<'a>(sources: &'a [SourceFile], puzzle: &str) -> Option<HashSet<&'a str>> {
    let paths: Vec<&str> = programs(&Vec::from_iter(sources)).into_iter().map(|program| &program.path[..]).collect();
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
    let [program] = programs(sources)[..] else { return None };
    let mentions = Mentions::in_all([program]);
    // Java and C need not name the files that they are built with.
    let is_main = stem(&program.path).eq_ignore_ascii_case("main");
    let is_part = |other: &SourceFile| is_main || mentions.loads(&other.path) || mentions.names(&other.path);
    let part = sources.iter().find(|other| other.handed_as != program.handed_as && is_part(other))?;
    Some([program, part])
}
