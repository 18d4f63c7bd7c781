//! The files of a package by their paths in it, with its links followed.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::archive;
use super::bounds::{File, Tally, dangles, is_ignored, leaves, refusal, resolved};
use super::links::{Links, follow};
use crate::halt::Halt;
use crate::run::cause;
use crate::text::escaped;

pub(super) const ANSWERS: [&str; 2] = [".ans", ".out"];
/// The most bytes of a path.
const LONGEST_LINK: u64 = 255;
const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/";

pub(super) struct Files {
    /// With `/` between the parts of each path.
    by_path: BTreeMap<String, File>,
    /// What a file that was renamed is really called.
    real_paths: HashMap<String, String>,
    unpacked: Option<TempDir>,
}

impl Files {
    pub fn open(path: &Path) -> Result<Self, Halt> {
        let root = path.canonicalize().map_err(|error| refusal(cause(&error)))?;
        let (by_path, unpacked) = match root.is_dir() {
            true => (list(&root)?, None),
            false => archive::unpack(&root).map(|(files, folder)| (files, Some(folder)))?,
        };
        let mut files = Self { by_path, real_paths: HashMap::new(), unpacked };
        files.follow_written_links()?;
        files.enter_wrapper();
        Ok(files)
    }

    /// Where links cannot be made, Git and unzip leave a file that holds the link's path, without a line end.
    fn follow_written_links(&mut self) -> Result<(), Halt> {
        let mut links = Links::new();
        for (path, _) in self.by_path.iter().filter(|(path, file)| is_data(path) && file.bytes <= LONGEST_LINK) {
            let written = String::from_utf8(self.bytes(path)?).unwrap_or_default();
            match resolved(path, &written).filter(|_| is_data(&written)) {
                Some(target) if self.by_path.contains_key(&target) => drop(links.insert(path.clone(), target)),
                _ if !is_data(&written) || !written.starts_with("../") => {}
                Some(target) => return Err(dangles(path, &target)),
                None => return Err(leaves(path, "link")),
            }
        }
        follow(links, &mut self.by_path, &mut Tally::default())
    }

    /// A zip, or what was unpacked of one, often has one folder around the package.
    fn enter_wrapper(&mut self) {
        let Some((first, _)) = self.by_path.keys().next().and_then(|path| path.split_once('/')) else { return };
        let wrapper = format!("{first}/");
        if !["data", "sample", "secret"].contains(&first) && self.by_path.keys().all(|it| it.starts_with(&wrapper)) {
            let inner = |(path, file): (String, File)| (path[wrapper.len()..].into(), file);
            self.by_path = std::mem::take(&mut self.by_path).into_iter().map(inner).collect();
            self.enter_wrapper();
        }
    }

    pub fn unpacked(&self) -> Option<&Path> {
        self.unpacked.as_ref().map(TempDir::path)
    }

    pub fn rename(&mut self, path: &str, new: String) {
        let file = self.by_path.remove(path).expect("the file is there");
        self.real_paths.insert(new.clone(), path.into());
        self.by_path.insert(new, file);
    }

    fn shown(&self, path: &str) -> String {
        escaped(self.real_paths.get(path).map_or(path, String::as_str))
    }

    pub fn get(&self, path: &str) -> Option<&File> {
        self.by_path.get(path)
    }

    /// The paths that start so, in order.
    pub fn starting<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        let later = self.by_path.range(start.to_owned()..).map(|(path, _)| &path[..]);
        later.take_while(move |path| path.starts_with(start))
    }

    pub fn bytes(&self, path: &str) -> Result<Vec<u8>, Halt> {
        fs::read(&self.by_path[path].place)
            .map_err(|error| refusal(format!("cannot read {}: {}", self.shown(path), cause(&error))))
    }

    /// As the format wants it: with LF at the end of each line, and no byte order mark.
    pub fn text(&self, path: &str) -> Result<String, Halt> {
        let bytes = self.bytes(path)?;
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        if has_errors {
            let line = 1 + text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0);
            return Err(Halt::cannot(
                format!("{}, line {line}: this is not UTF-8", self.shown(path)),
                "save it as UTF-8",
            ));
        } else if text.starts_with(LFS_POINTER) {
            let message = format!("{} is only a pointer of Git LFS", self.shown(path));
            return Err(Halt::cannot(message, "get the file with `git lfs pull`"));
        }
        let mut clean = String::with_capacity(text.len() + 1);
        match text.contains('\r') {
            true => clean.extend(crate::text::lines(&text.replace("\r\r\n", "\n")).flat_map(|line| [line, "\n"])),
            false => clean.extend([&text[..], if text.is_empty() || text.ends_with('\n') { "" } else { "\n" }]),
        }
        Ok(clean)
    }

    /// Some of the files. A test that is the same file as an earlier one is written as a link to that.
    pub fn packed(&self, is_needed: impl Fn(&str) -> bool) -> Result<Vec<(String, Vec<u8>)>, Halt> {
        let (mut packed, mut first_paths) = (Vec::new(), HashMap::<&PathBuf, &String>::new());
        for (path, file) in self.by_path.iter().filter(|(path, _)| is_needed(path)) {
            let first = *first_paths.entry(&file.place).or_insert(path);
            let link = "../".repeat(path.matches('/').count()) + first;
            let is_link = first != path && is_data(path) && is_data(first) && link.len() as u64 <= LONGEST_LINK;
            packed.push((path.clone(), if is_link { link.into() } else { self.bytes(path)? }));
        }
        Ok(packed)
    }
}

pub(super) fn is_data(path: &str) -> bool {
    path.ends_with(".in") || ANSWERS.iter().any(|end| path.ends_with(end))
}

/// `root` has no link in its path.
fn list(root: &Path) -> Result<BTreeMap<String, File>, Halt> {
    let name = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    };
    let is_wanted = |found: &DirEntry| !is_ignored(&name(found.path()));
    let (mut files, mut tally) = (BTreeMap::new(), Tally::default());
    for found in WalkDir::new(root).min_depth(1).follow_links(true).into_iter().filter_entry(is_wanted) {
        let found = match found {
            Ok(found) => found,
            Err(error) => match name(error.path().unwrap_or(root)) {
                path if is_ignored(&path) => continue,
                path => return Err(unlisted(&path, &error)),
            },
        };
        let path = name(found.path());
        let unreadable = |error| refusal(format!("cannot read {}: {}", escaped(&path), cause(&error)));
        let place = found.path().canonicalize().map_err(unreadable)?;
        if !place.starts_with(root) {
            return Err(leaves(&path, "link"));
        } else if found.file_type().is_dir() {
            tally.add(&path, 0)?;
        } else if found.file_type().is_file() {
            let bytes = place.metadata().map_err(unreadable)?.len();
            tally.add(&path, if found.path_is_symlink() { 0 } else { bytes })?;
            files.insert(path, File { place, bytes });
        } else {
            return Err(refusal(format!("{} is no ordinary file", escaped(&path))));
        }
    }
    Ok(files)
}

fn unlisted(path: &str, error: &walkdir::Error) -> Halt {
    let (target, shown) = (error.path().and_then(|link| link.read_link().ok()), escaped(path));
    match (target, error.io_error()) {
        (_, None) => refusal(format!("{shown} is a link to a folder around it")),
        (Some(target), _) if resolved(path, &target.to_string_lossy()).is_none() => leaves(path, "link"),
        (Some(target), _) => dangles(path, &target.to_string_lossy()),
        (None, Some(error)) => refusal(format!("cannot read {shown}: {}", cause(error))),
    }
}
