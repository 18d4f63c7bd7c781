//! What the usual layouts of a project add to a build. No build script is run.

use std::path::{Path, PathBuf};

use super::neighbours::code_of;
use super::tokens::tokens;

const HEADER_FOLDERS: [&str; 3] = ["include", "inc", "headers"];

/// The library of a Cargo package, which its programs use as a crate of its own.
pub(super) struct Library {
    pub name: String,
    pub root: PathBuf,
}

/// That of a program in `src/` or `src/bin/`, if it names it.
pub(super) fn cargo_library(entry: &Path) -> Option<Library> {
    let entry = dunce::canonicalize(entry).ok()?;
    let package = entry.ancestors().skip(2).take(2).find(|folder| folder.join("Cargo.toml").is_file())?;
    let manifest = code_of(&package.join("Cargo.toml"));
    let name = ["[lib]", "[package]"].into_iter().find_map(|table| name_in(&manifest, table))?.replace('-', "_");
    let root = package.join("src/lib.rs");
    (root.is_file() && root != entry && tokens(&code_of(&entry)).contains(&&name[..])).then_some(Library { name, root })
}

fn name_in<'a>(manifest: &'a str, table: &str) -> Option<&'a str> {
    let lines = manifest.split_once(table)?.1.lines().take_while(|line| !line.trim_start().starts_with('['));
    let (_, value) = lines.filter_map(|line| line.split_once('=')).find(|(key, _)| key.trim() == "name")?;
    value.split(['"', '\'']).nth(1)
}

/// The folders with a usual name for headers that lie beside a source, or beside its folder.
pub(crate) fn header_folders_near(entry: &Path) -> Vec<PathBuf> {
    let entry = dunce::canonicalize(entry).unwrap_or_default();
    let folders = entry.ancestors().skip(1).take(2).flat_map(|folder| HEADER_FOLDERS.map(|name| folder.join(name)));
    folders.filter(|folder| folder.is_dir()).collect()
}
