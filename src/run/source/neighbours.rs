//! The other files of a source that lies among a person's own: those that it loads, and those to build it with.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::language::{Language, Start};
use super::tokens::tokens;

const LOADING_WORDS: &[&str] = &["import", "from", "require", "require_relative", "load", "include", "mod", "use"];
const HEADERS: &[&str] = &["h", "hh", "hpp", "hxx"];
/// The files of a folder that stand for it.
const FOLDER_FILES: &[&str] = &["__init__.py", "index.js", "mod.rs"];
const MOST_FILES: usize = 200;
const LARGEST_FILE: u64 = 1 << 20;

impl Language {
    /// The files that a source names on lines that load others, and those that they name in turn.
    pub fn loaded_by(&self, entry: &Path) -> BTreeSet<PathBuf> {
        let (root, mut found, mut waiting) = (root_of(entry), BTreeSet::new(), vec![entry.to_owned()]);
        while let Some(file) = waiting.pop().filter(|_| found.len() < MOST_FILES) {
            let code = code_of(&file);
            for name in code.lines().filter(|line| loads_a_file(line)).flat_map(names_on) {
                let meant = [folder_of(&file), &root].into_iter().flat_map(|folder| self.files_meant(folder, &name));
                let new: Vec<PathBuf> =
                    meant.filter(|path| !is_same(path, entry) && found.insert(path.clone())).collect();
                waiting.extend(new);
            }
        }
        found
    }

    /// The headers among those, in the source's folder or below it.
    pub fn headers_of(&self, entry: &Path) -> Vec<PathBuf> {
        let Ok(folder) = dunce::canonicalize(folder_of(entry)) else { return Vec::new() };
        self.loaded_by(entry)
            .into_iter()
            .filter(|path| has_extension(path, HEADERS) && path.starts_with(&folder))
            .collect()
    }

    /// The sources that the compiler may need with one: any beside it or in a package that it imports, but
    /// none that it includes as text.
    pub fn candidates_for(&self, entry: &Path) -> Vec<PathBuf> {
        if self.start != Start::LinkedMain {
            return Vec::new();
        }
        let loaded = self.loaded_by(entry);
        // A header's source lies beside it.
        let folders: BTreeSet<&Path> = loaded.iter().map(|path| folder_of(path)).chain([folder_of(entry)]).collect();
        let sources: BTreeSet<PathBuf> = folders.into_iter().flat_map(|folder| self.sources_in(folder)).collect();
        let is_included = |path: &PathBuf| loaded.contains(path) && !has_extension(path, &["java"]);
        let is_part = |path: &PathBuf| !is_same(path, entry) && !is_included(path);
        sources.into_iter().filter(is_part).take(MOST_FILES).collect()
    }

    /// Those of them that lie with the entry. A sandbox must not open whatever a source names.
    pub fn own_candidates_for(&self, entry: &Path) -> Vec<PathBuf> {
        let root = root_of(entry);
        self.candidates_for(entry).into_iter().filter(|path| path.starts_with(&root)).collect()
    }

    /// The files that are there of all that a name may stand for, by their real paths.
    fn files_meant(&self, folder: &Path, name: &str) -> Vec<PathBuf> {
        let as_module = name.replace("::", "/").replace('.', "/");
        let (module, mut paths) = (folder.join(as_module.trim_matches('/')), vec![folder.join(name)]);
        for stem in [&folder.join(name), &module] {
            paths.extend(self.extensions.iter().chain(&["json", "pm"]).map(|end| stem.with_added_extension(end)));
            paths.extend(FOLDER_FILES.iter().map(|file| stem.join(file)));
        }
        // As in Java's `import grid.*`.
        if name.ends_with('.') {
            paths.extend(self.sources_in(&module));
        }
        paths.into_iter().filter(|path| path.is_file()).flat_map(dunce::canonicalize).collect()
    }

    fn sources_in(&self, folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|found| found.path());
        paths
            .filter(|path| has_extension(path, self.extensions) && path.is_file())
            .flat_map(dunce::canonicalize)
            .collect()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Where an entry's imports start: in its folder, or above the folders of its Java package.
fn root_of(entry: &Path) -> PathBuf {
    let (code, folder) = (code_of(entry), folder_of(entry));
    let package: PathBuf = match tokens(&code).split(|&token| token == ";").next() {
        Some(["package", name @ ..]) if has_extension(entry, &["java"]) => name.iter().step_by(2).collect(),
        _ => PathBuf::new(),
    };
    let folder = dunce::canonicalize(folder).unwrap_or(folder.into());
    let depth = if folder.ends_with(&package) { package.iter().count() } else { 0 };
    folder.ancestors().nth(depth).unwrap_or(&folder).into()
}

/// Nothing if it cannot be read. A file in `/proc` has no size and may have no end, so none is read beyond its size.
pub(super) fn code_of(file: &Path) -> String {
    let (size, mut code) = (fs::metadata(file).map_or(0, |found| found.len()), Vec::new());
    if (1..=LARGEST_FILE).contains(&size) {
        let _ = File::open(file).and_then(|file| file.take(size).read_to_end(&mut code));
    }
    String::from_utf8_lossy(&code).into()
}

fn loads_a_file(line: &str) -> bool {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| LOADING_WORDS.contains(&word))
}

/// Each word that could name a file. In `from a import b`, that is `a.b` too.
fn names_on(line: &str) -> Vec<String> {
    let is_in_name = |c: char| c.is_alphanumeric() || "_-./:".contains(c);
    let words: Vec<&str> = line.split(|c| !is_in_name(c)).filter(|word| !word.is_empty()).collect();
    let within = match &words[..] {
        ["from", package, "import", modules @ ..] => {
            modules.iter().map(|module| format!("{package}.{module}")).collect()
        }
        _ => Vec::new(),
    };
    words.into_iter().filter(|word| !word.starts_with('/')).map(String::from).chain(within).collect()
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|&extension| own == extension))
}

fn is_same(real_path: &Path, other: &Path) -> bool {
    dunce::canonicalize(other).is_ok_and(|other| other == real_path)
}
