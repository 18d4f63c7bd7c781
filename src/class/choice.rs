//! Which of a student's source files is the entry.

use std::collections::HashSet;
use std::path::Path;

use super::unpack::{EARLIER, Source};
use crate::run::{Language, Start};
use crate::text::{escaped, list};

const USUAL_NAMES: &[&str] = &["main", "sol", "solution", "solve", "solver", "index", "app"];
const IMPORTS: &[&str] = &["import", "from", "require", "require_relative", "include", "mod"];
/// In the order in which they count. Each goes on from "as".
const REASONS: [&str; 7] = [
    "it is the later of two with one name",
    "it has `main`",
    "it is no test",
    "no other file loads it",
    "it is named after the puzzle",
    "it has a usual name for an entry",
    "it is the longest",
];

/// Sources by their place in the student's list.
pub(crate) struct Entry {
    pub main: usize,
    pub language: &'static Language,
    /// Those that the compiler may need with it.
    pub others: Vec<usize>,
}

struct Candidate<'a> {
    nth: usize,
    path: &'a str,
    language: &'static Language,
    /// One for each of the `REASONS`.
    merits: [usize; 7],
}

/// The entry, and why it was taken if there was a choice.
pub(super) fn choose(sources: &[Source], puzzle: &str) -> Option<(Entry, String)> {
    let texts: Vec<_> = sources.iter().map(|source| String::from_utf8_lossy(&source.code)).collect();
    let loaded: HashSet<&str> =
        texts.iter().zip(sources).flat_map(|(text, source)| loaded_by(text, stem(&source.path))).collect();
    let candidate = |(nth, source): (usize, &'_ Source)| {
        let (language, name) = (Language::of(Path::new(&source.path))?, stem(&source.path).to_lowercase());
        let is_test = name.starts_with("test")
            || ["test", "tests", ".spec"].iter().any(|end| name.ends_with(end) && !name.ends_with("latest"));
        let has = [
            !source.path.starts_with(EARLIER),
            language.can_start_in(&texts[nth]),
            !is_test,
            !loaded.contains(stem(&source.path)),
            name.contains(puzzle),
            USUAL_NAMES.contains(&&name[..]),
        ];
        let merits = std::array::from_fn(|rank| has.get(rank).map_or(source.code.len(), |&has| has.into()));
        Some(Candidate { nth, path: &sources[nth].path, language, merits })
    };
    let mut candidates: Vec<Candidate> = sources.iter().enumerate().filter_map(candidate).collect();
    candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.merits));
    let (best, rest) = candidates.split_first()?;

    let is_part = |other: &&Candidate| {
        let [is_current, has_main, is_no_test, is_not_loaded, ..] = other.merits.map(|merit| merit > 0);
        let is_java = best.path.ends_with(".java");
        other.language.name == best.language.name && is_current && !has_main && is_no_test && (is_not_loaded || is_java)
    };
    let others =
        rest.iter().filter(|_| best.language.start == Start::LinkedMain).filter(is_part).map(|other| other.nth);
    let note = rest.first().map(|second| {
        let reason = (0..REASONS.len()).find(|&rank| best.merits[rank] != second.merits[rank]);
        let [taken, passed_over] =
            [&candidates[..1], rest].map(|some| list(some.iter().map(|one| escaped(&sources[one.nth].handed_as)), 3));
        format!("took {taken}, not {passed_over}, as {}", reason.map_or("it comes first", |rank| REASONS[rank]))
    });
    Some((Entry { main: best.nth, language: best.language, others: others.collect() }, note.unwrap_or_default()))
}

fn stem(path: &str) -> &str {
    Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

/// The words on a text's lines that load other files. A test that loads the entry says nothing against it.
fn loaded_by<'a>(text: &'a str, own: &'a str) -> impl Iterator<Item = &'a str> {
    let words = |line: &'a str| line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
    let is_import = move |line: &&'a str| {
        words(line).any(|word| IMPORTS.contains(&word))
            && !line.trim_start().starts_with(['/', '*'])
            && !line.starts_with("# ")
    };
    let lines = text.lines().filter(move |_| !own.to_lowercase().contains("test")).filter(is_import);
    // A header has the name of the file that goes with it.
    lines.filter(|line| !line.contains(".h")).flat_map(words).filter(move |&word| word != own)
}
