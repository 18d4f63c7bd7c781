//! A student's source file, and the other files that it asks for.

use std::collections::HashSet;

use super::kinds::{Kind, file_name, stem};
use crate::run::is_test;

/// What the folder of a replaced file starts with, and no path of a student's own.
pub(super) const EARLIER: &str = "earlier~";
const IMPORTS: &[&str] = &["import", "from", "require", "require_relative", "include", "mod"];

pub(crate) struct SourceFile {
    /// Where it is in the class's folder or archive, and in the student's own folder.
    pub handed_as: String,
    pub path: String,
    /// The same path without an ending such as `-1`, which may be the course system's or the student's own.
    pub uncounted: String,
    pub code: Vec<u8>,
}

impl SourceFile {
    pub fn is_replaced(&self) -> bool {
        self.path.starts_with(EARLIER)
    }

    pub fn is_header(&self) -> bool {
        Kind::of(&self.path) == Kind::Header
    }

    /// Whether it came as a notebook or as text, which `judge` does not take.
    pub fn is_converted(&self) -> bool {
        [".ipynb", ".txt"].iter().any(|end| self.handed_as.to_lowercase().ends_with(end))
    }

    /// Whether a teacher may mean this file by a name, which may leave out its folders.
    pub(super) fn is_called(&self, name: &str) -> bool {
        let ends_so =
            |path: &&String| format!("/{}", path.to_lowercase()).ends_with(&format!("/{}", name.to_lowercase()));
        [&self.handed_as, &self.path, &self.uncounted].iter().any(ends_so)
    }
}

/// The names that some sources have for each other.
#[derive(Default)]
pub(super) struct Mentions {
    /// The words on lines that load other files.
    modules: HashSet<String>,
    /// The words with a dot in them, anywhere.
    files: HashSet<String>,
}

impl Mentions {
    pub fn in_all<'a>(sources: impl IntoIterator<Item = &'a SourceFile>) -> Self {
        let mut mentions = Self::default();
        sources.into_iter().for_each(|source| mentions.add(source));
        mentions
    }

    fn add(&mut self, source: &SourceFile) {
        let text = String::from_utf8_lossy(&source.code);
        let own = [&source.path, &source.uncounted];
        let dotted = text.split(|c| !is_in_name(c) && c != '.').filter(|word| word.contains('.'));
        self.files.extend(dotted.filter(|word| !own.iter().any(|path| file_name(path) == *word)).map(String::from));

        // A test that loads the entry says nothing against it.
        if !is_test(stem(&source.path)) {
            let loaded = text.lines().filter(|line| loads_a_module(line)).flat_map(words);
            self.modules.extend(loaded.filter(|word| !own.iter().any(|path| stem(path) == *word)).map(String::from));
        }
    }

    pub fn loads(&self, path: &str) -> bool {
        self.modules.contains(stem(path))
    }

    pub fn names(&self, path: &str) -> bool {
        self.files.contains(file_name(path))
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| !is_in_name(c))
}

fn loads_a_module(line: &str) -> bool {
    let is_comment = line.trim_start().starts_with(['/', '*']) || line.starts_with("# ");
    // A header has the name of the file that goes with it.
    !is_comment && !line.contains(".h") && words(line).any(|word| IMPORTS.contains(&word))
}
