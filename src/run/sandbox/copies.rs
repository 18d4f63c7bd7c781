//! Finds gridwalk in the folders that entries may read. An entry that could run it would need no search of its own.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};

use walkdir::{DirEntry, WalkDir};

/// Deep enough for `local/pipx/venvs/gridwalk/bin/gridwalk` in `/usr`.
const DEPTH: usize = 6;
/// These hold most of a system's files, and nothing that installs gridwalk puts it in them.
const PASSED_OVER: &[&str] =
    &["include", "doc", "man", "locale", "icons", "site-packages", "dist-packages", "node_modules", "__pycache__"];

static OWN_SIZE: LazyLock<Option<u64>> = LazyLock::new(|| Some(env::current_exe().ok()?.metadata().ok()?.len()));

/// Those in each folder that has been searched.
#[derive(Default)]
pub(super) struct Copies(Mutex<HashMap<PathBuf, Vec<PathBuf>>>);

impl Copies {
    /// The folders are without links in their paths, and so are the copies.
    pub fn within(&self, folders: &[PathBuf]) -> Vec<PathBuf> {
        let mut searched = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut copies = Vec::from_iter(env::current_exe().and_then(|own| own.canonicalize()));
        copies.extend(which::which_all("gridwalk").into_iter().flatten().flat_map(|found| found.canonicalize()));
        for folder in folders {
            copies.extend_from_slice(searched.entry(folder.clone()).or_insert_with(|| search(folder)));
        }
        copies
    }
}

fn search(folder: &Path) -> Vec<PathBuf> {
    let is_searched =
        |found: &DirEntry| found.depth() == 0 || !PASSED_OVER.iter().any(|&name| found.file_name() == name);
    let found = WalkDir::new(folder).max_depth(DEPTH).into_iter().filter_entry(is_searched).flatten();
    found.filter(|found| found.file_type().is_file()).map(DirEntry::into_path).filter(|path| is_copy(path)).collect()
}

/// By its name, or among commands by its size.
pub(super) fn is_copy(path: &Path) -> bool {
    let has_name = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"gridwalk"));
    let is_command = path.parent().is_some_and(|folder| folder.ends_with("bin") || folder.ends_with("sbin"));
    let size = || path.metadata().ok().filter(|found| found.is_file()).map(|found| found.len());
    has_name && size().is_some() || is_command && size().is_some_and(|size| Some(size) == *OWN_SIZE)
}
