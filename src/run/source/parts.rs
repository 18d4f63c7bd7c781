//! Which of the sources beside an entry it needs. The others may be drafts, backups or other programs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::neighbours::{code_of, has_extension};
use super::tokens::{is_in_word, tokens};

const SPARE: &[&str] = &["backup", "bak", "copy", "draft", "old", "orig"];
const TEST: &[&str] = &["test", "tests", "spec"];
const STATEMENTS: &[&str] = &["if", "for", "while", "switch", "catch"];

/// Of Java's types, or of the functions of C and C++, those that a source gives to others and those that it names.
struct Outline {
    stem: String,
    defined: BTreeSet<String>,
    used: BTreeSet<String>,
}

impl Outline {
    fn of(path: &Path) -> Self {
        let (code, stem) = (code_of(path), stem_of(path));
        let [defined, used] = if has_extension(path, &["java"]) { types } else { functions }(&tokens(&code));
        Self { stem, defined, used }
    }

    /// Another program gives nothing. But a class may have a `main` to try it out, and C may have one behind `#ifdef`.
    fn of_candidate(path: &Path, language: &Language) -> Self {
        let (mut outline, code) = (Self::of(path), code_of(path));
        if language.can_start_in(&code) && !has_conditional_main(&tokens(&code)) {
            outline.defined.retain(|name| *name == outline.stem && has_extension(path, &["java"]));
        }
        outline
    }

    fn is_spare(&self) -> bool {
        has_word(&self.stem, SPARE) || is_test(&self.stem)
    }
}

impl Language {
    /// The sets of the `candidates` to build an entry with, in turn. An outline misses some needs, such as a variable,
    /// so the second has all but tests and other programs.
    pub fn choices_of_parts(&self, entry: &Path, candidates: &[PathBuf]) -> Vec<Vec<PathBuf>> {
        let is_part = |path: &Path| !is_test(&stem_of(path)) && !self.can_start_in(&code_of(path));
        let all: Vec<_> = candidates.iter().filter(|path| is_part(path)).cloned().collect();
        // In Go the whole folder is the package.
        let needed = if has_extension(entry, &["go"]) { Vec::new() } else { self.needed_parts(entry, candidates) };
        let mut choices = vec![needed, all];
        choices.retain(|parts| !parts.is_empty());
        choices.dedup();
        choices
    }

    /// Those of the `candidates` that define what the entry uses and lacks, and what they do in turn.
    fn needed_parts(&self, entry: &Path, candidates: &[PathBuf]) -> Vec<PathBuf> {
        let Outline { mut defined, mut used, .. } = Outline::of(entry);
        let outlines: Vec<_> = candidates.iter().map(|path| (path, Outline::of_candidate(path, self))).collect();
        // Of those that define a name, the likeliest. If that is several, the build names the clash.
        let is_java = has_extension(entry, &["java"]);
        let parts_for = |name: &String| {
            let mut defining: Vec<_> = outlines.iter().filter(|(_, part)| part.defined.contains(name)).collect();
            let merit = |part: &Outline| (is_java && part.stem == *name, !part.is_spare());
            let best = defining.iter().map(|(_, part)| merit(part)).max()?;
            defining.retain(|(_, part)| merit(part) == best);
            Some(defining)
        };
        let mut needed = Vec::new();
        while let Some(parts) = used.difference(&defined).find_map(parts_for) {
            for (path, part) in parts {
                needed.push(path.to_path_buf());
                defined.extend(part.defined.iter().cloned());
                used.extend(part.used.iter().cloned());
            }
        }
        needed.sort();
        needed
    }
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn has_word(stem: &str, words: &[&str]) -> bool {
    stem.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}

/// By a file's name without its extension.
pub(crate) fn is_test(stem: &str) -> bool {
    has_word(stem, TEST) || stem.contains("Test")
}

fn has_conditional_main(tokens: &[&str]) -> bool {
    let before_main = || tokens.windows(2).take_while(|pair| *pair != ["main", "("]);
    let directives = |start| before_main().filter(|pair| pair[0] == "#" && pair[1].starts_with(start)).count();
    directives("if") > directives("endif")
}

/// The types that are declared, and every word.
fn types(tokens: &[&str]) -> [BTreeSet<String>; 2] {
    let declared = tokens.windows(2).filter(|pair| ["class", "interface", "enum", "record"].contains(&pair[0]));
    [declared.map(|pair| pair[1].into()).collect(), tokens.iter().map(|&token| token.into()).collect()]
}

/// The functions that have a body, and all that are named with arguments.
fn functions(tokens: &[&str]) -> [BTreeSet<String>; 2] {
    let (mut defined, mut used, mut open) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for three in tokens.windows(3) {
        match *three {
            [name, "(", _] => open.push(name),
            [_, ")", next] => {
                let is_name = |name: &&str| name.starts_with(is_in_word) && !STATEMENTS.contains(name);
                let Some(name) = open.pop().filter(is_name) else { continue };
                if ["{", "const", "noexcept"].contains(&next) { &mut defined } else { &mut used }.insert(name.into());
            }
            _ => {}
        }
    }
    [defined, used]
}
