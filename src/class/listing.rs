//! What is in a folder or a zip, before any of it is read.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::run::cause;
use crate::text::{escaped, grouped};

const MOST_ITEMS: usize = 500_000;
/// What tools leave beside people's work. So is all whose name starts with a dot.
const LITTER: &[&str] =
    &["__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "Thumbs.db", "desktop.ini"];

pub(super) trait Stream: Read + Seek {}
impl<T: Read + Seek> Stream for T {}

pub(super) enum Listing {
    Folder(Vec<PathBuf>),
    Zip(ZipArchive<Box<dyn Stream>>),
}

pub(super) struct Item {
    /// With `/` between its parts.
    pub path: String,
    pub kind: Kind,
    /// The bytes that it says it unpacks to; none in a folder.
    pub unpacked: u64,
    index: usize,
}

#[derive(PartialEq, Eq)]
pub(super) enum Kind {
    File,
    Folder,
    Link,
    /// Why not.
    Unreadable(String),
}

impl Item {
    pub fn is_folder(&self) -> bool {
        self.kind == Kind::Folder
    }

    pub fn leaves(&self) -> bool {
        let first = self.path.split('/').next().unwrap_or_default();
        first.is_empty() || first.len() == 2 && first.ends_with(':') || self.path.split('/').any(|part| part == "..")
    }
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') && name != ".." || LITTER.contains(&name)
}

/// Macs write an accent apart from its letter, and some Windows tools put `\` between the parts.
fn tidy(path: &str) -> String {
    let parts =
        path.split(['/', '\\']).enumerate().filter(|&(nth, part)| part != "." && (nth == 0 || !part.is_empty()));
    parts.map(|(_, part)| part).collect::<Vec<_>>().join("/").nfc().collect()
}

impl Listing {
    pub fn open(path: &Path, left_out: &[PathBuf]) -> Result<(Self, Vec<Item>), String> {
        if path.is_dir() {
            return Self::of_folder(&path.canonicalize().map_err(|error| cause(&error))?, left_out);
        }
        let file = File::open(path).map_err(|error| cause(&error))?;
        Self::of_stream(Box::new(BufReader::new(file))).map_err(|why| format!("it is no folder, and {why}"))
    }

    pub fn of_zip(bytes: Vec<u8>) -> Result<(Self, Vec<Item>), String> {
        Self::of_stream(Box::new(Cursor::new(bytes)))
    }

    fn of_folder(root: &Path, left_out: &[PathBuf]) -> Result<(Self, Vec<Item>), String> {
        let is_wanted = |found: &walkdir::DirEntry| {
            !is_litter(&found.file_name().to_string_lossy()) && !left_out.iter().any(|path| path == found.path())
        };
        let (mut paths, mut items) = (Vec::new(), Vec::new());
        for found in WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let (path, kind) = match found {
                Ok(found) if found.file_type().is_dir() => (found.into_path(), Kind::Folder),
                Ok(found) if found.file_type().is_symlink() => (found.into_path(), Kind::Link),
                Ok(found) if found.file_type().is_file() => (found.into_path(), Kind::File),
                Ok(found) => (found.into_path(), Kind::Unreadable("it is no ordinary file".into())),
                Err(error) => {
                    let why = error.io_error().map(cause).unwrap_or_default();
                    (error.path().filter(|&path| path != root).ok_or(why.clone())?.into(), Kind::Unreadable(why))
                }
            };
            let inner = tidy(&path.strip_prefix(root).unwrap_or(&path).to_string_lossy());
            items.push(Item { path: inner, kind, unpacked: 0, index: paths.len() });
            paths.push(path);
            if items.len() > MOST_ITEMS {
                return Err(too_many());
            }
        }
        Ok((Self::Folder(paths), items))
    }

    fn of_stream(stream: Box<dyn Stream>) -> Result<(Self, Vec<Item>), String> {
        let damaged =
            |error: zip::result::ZipError| format!("it cannot be read as a zip: {}", escaped(&error.to_string()));
        let mut zip = ZipArchive::new(stream).map_err(damaged)?;
        if zip.len() > MOST_ITEMS {
            return Err(too_many());
        }
        let mut items = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(damaged)?;
            // Macs write UTF-8 without saying so.
            let name =
                str::from_utf8(file.name_raw()).map_or_else(|_| file.name().map(String::from), |name| Ok(name.into()));
            let name: String = name.map_err(damaged)?;
            let kind = match name.ends_with(['/', '\\']) {
                true => Kind::Folder,
                false if file.is_symlink() => Kind::Link,
                false => Kind::File,
            };
            let item = Item { path: tidy(&name), kind, unpacked: file.size(), index };
            if !item.path.is_empty() && (item.leaves() || !item.path.split('/').any(is_litter)) {
                items.push(item);
            }
        }
        Ok((Self::Zip(zip), items))
    }

    /// A file's bytes, or where a link leads; one more than `most` if it has more.
    pub fn read(&mut self, item: &Item, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::Folder(paths) if item.kind == Kind::Link => {
                bytes = paths[item.index].read_link()?.into_os_string().into_encoded_bytes()
            }
            Self::Folder(paths) => drop(File::open(&paths[item.index])?.take(most as u64 + 1).read_to_end(&mut bytes)?),
            Self::Zip(zip) => drop(zip.by_index(item.index)?.take(most as u64 + 1).read_to_end(&mut bytes)?),
        }
        Ok(bytes)
    }
}

fn too_many() -> String {
    format!("it has more than {} files", grouped(MOST_ITEMS))
}
