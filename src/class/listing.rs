//! What is in a folder, a zip or a tar archive, before any of it is read.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

use super::kinds::Kind;
use super::storage::decoded;
use crate::run::cause;
use crate::text::{escaped, grouped};

const MOST_ITEMS: usize = 500_000;
/// What a class's `.tar.gz` may unpack to, and how much of that is held in memory.
const MOST_TAR_MIB: u64 = 4096;
const TAR_IN_MEMORY: usize = 64 << 20;
/// What tools leave beside people's work. So is all whose name starts with a dot.
const LITTER: &[&str] =
    &["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "venv", "site-packages", "Thumbs.db", "desktop.ini"];

pub(super) trait Stream: BufRead + Seek {}
impl<T: BufRead + Seek> Stream for T {}

pub(super) enum Listing {
    Folder(Vec<PathBuf>),
    Zip(ZipArchive<Box<dyn Stream>>),
    /// Without its compression, and with what each item holds.
    Tar(Box<dyn Stream>, Vec<TarContent>),
}

pub(super) enum TarContent {
    Bytes(Range<u64>),
    Target(Vec<u8>),
}

pub(super) struct Item {
    /// With `/` between its parts.
    pub path: String,
    pub form: Form,
    /// The bytes that it says it unpacks to; none in a folder.
    pub unpacked: u64,
    index: usize,
}

#[derive(PartialEq, Eq)]
pub(super) enum Form {
    File,
    Folder,
    Link,
    /// Why not.
    Unreadable(String),
}

impl Item {
    pub fn is_folder(&self) -> bool {
        self.form == Form::Folder
    }

    pub fn leaves(&self) -> bool {
        let first = self.path.split('/').next().unwrap_or_default();
        first.is_empty() || first.len() == 2 && first.ends_with(':') || self.path.split('/').any(|part| part == "..")
    }

    fn is_wanted(&self) -> bool {
        !self.path.is_empty() && (self.leaves() || !self.path.split('/').any(is_litter))
    }
}

fn is_litter(name: &str) -> bool {
    // In Moodle, a student with only one name has a dot for the other.
    let is_students = name.contains("_assignsubmission_") && !name.starts_with("._");
    name.starts_with('.') && name != ".." && !is_students || LITTER.contains(&name)
}

/// Macs write an accent apart from its letter, and some Windows tools put `\` between the parts.
fn tidy(path: &[u8]) -> String {
    let parts = path.split(|byte| b"/\\".contains(byte)).enumerate();
    let parts = parts.filter(|&(nth, part)| part != b"." && (nth == 0 || !part.is_empty()));
    parts.map(|(_, part)| decoded(part)).collect::<Vec<_>>().join("/").nfc().collect()
}

impl Listing {
    /// The path may go on inside an archive, as in `week3.zip/submissions`. An error is a sentence.
    pub fn open(path: &Path, left_out: &[PathBuf]) -> Result<(Self, Vec<Item>), String> {
        if path.is_dir() {
            return Self::of_folder(&path.canonicalize().map_err(|error| cause(&error))?, left_out);
        }
        let archive = path.ancestors().find(|outer| outer.is_file()).unwrap_or(path);
        let stream = Box::new(BufReader::new(File::open(archive).map_err(|error| cause(&error))?));
        let opened = match Kind::of(&archive.to_string_lossy()) {
            Kind::Tar => Self::of_tar(stream, MOST_TAR_MIB),
            _ => Self::of_zip(stream),
        };
        let (listing, mut items) = opened.map_err(|why| format!("it is no folder, and {why}"))?;
        if let Some(inner) = path.strip_prefix(archive).ok().filter(|_| archive != path) {
            let inner = tidy(inner.as_os_str().as_encoded_bytes()) + "/";
            items.retain(|item| item.path.starts_with(&inner));
            items.iter_mut().for_each(|item| item.path.replace_range(..inner.len(), ""));
        }
        Ok((listing, items))
    }

    /// A tar archive may unpack to `most_mib`.
    pub fn of_archive(bytes: Vec<u8>, kind: Kind, most_mib: u64) -> Result<(Self, Vec<Item>), String> {
        let stream = Box::new(Cursor::new(bytes));
        if kind == Kind::Tar { Self::of_tar(stream, most_mib) } else { Self::of_zip(stream) }
    }

    fn of_folder(root: &Path, left_out: &[PathBuf]) -> Result<(Self, Vec<Item>), String> {
        let is_wanted = |found: &walkdir::DirEntry| {
            !is_litter(&found.file_name().to_string_lossy()) && !left_out.iter().any(|path| path == found.path())
        };
        let (mut paths, mut items) = (Vec::new(), Vec::new());
        for found in WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let (path, form) = match found {
                Ok(found) if found.file_type().is_dir() => (found.into_path(), Form::Folder),
                Ok(found) if found.file_type().is_symlink() => (found.into_path(), Form::Link),
                Ok(found) if found.file_type().is_file() => (found.into_path(), Form::File),
                Ok(found) => (found.into_path(), Form::Unreadable("it is no ordinary file".into())),
                Err(error) => {
                    let why = error.io_error().map(cause).unwrap_or_default();
                    (error.path().filter(|&path| path != root).ok_or(why.clone())?.into(), Form::Unreadable(why))
                }
            };
            let inner = tidy(path.strip_prefix(root).unwrap_or(&path).as_os_str().as_encoded_bytes());
            items.push(Item { path: inner, form, unpacked: 0, index: paths.len() });
            paths.push(path);
            check_count(items.len())?;
        }
        Ok((Self::Folder(paths), items))
    }

    fn of_zip(stream: Box<dyn Stream>) -> Result<(Self, Vec<Item>), String> {
        let damaged = |error: ZipError| format!("it cannot be read as a zip: {}", escaped(&error.to_string()));
        let mut zip = ZipArchive::new(stream).map_err(damaged)?;
        check_count(zip.len())?;
        let mut items = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(damaged)?;
            // Macs write UTF-8 without saying so.
            let name = match str::from_utf8(file.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => file.name().map_err(damaged)?.into(),
            };
            let form = match name.ends_with(['/', '\\']) {
                true => Form::Folder,
                false if file.is_symlink() => Form::Link,
                false => Form::File,
            };
            items.push(Item { path: tidy(name.as_bytes()), form, unpacked: file.size(), index });
        }
        items.retain(Item::is_wanted);
        Ok((Self::Zip(zip), items))
    }

    fn of_tar(mut stream: Box<dyn Stream>, most_mib: u64) -> Result<(Self, Vec<Item>), String> {
        let damaged = |error: io::Error| format!("it cannot be read as a tar archive: {}", cause(&error));
        // Browsers may take the compression off, and leave the name.
        if stream.fill_buf().map_err(damaged)?.starts_with(b"\x1f\x8b") {
            let mut plain = tempfile::spooled_tempfile(TAR_IN_MEMORY);
            let mut unpacking = MultiGzDecoder::new(stream).take((most_mib << 20) + 1);
            if io::copy(&mut unpacking, &mut plain).map_err(damaged)? > most_mib << 20 {
                return Err(format!("it unpacks beyond the limit of {} MiB", grouped(most_mib as usize)));
            }
            plain.rewind().map_err(damaged)?;
            stream = Box::new(BufReader::new(plain));
        }
        let (mut contents, mut items) = (Vec::new(), Vec::new());
        for entry in tar::Archive::new(&mut stream).entries_with_seek().map_err(damaged)? {
            let entry = entry.map_err(damaged)?;
            let bytes = TarContent::Bytes(entry.raw_file_position()..entry.raw_file_position() + entry.size());
            let (form, content) = match entry.header().entry_type() {
                tar::EntryType::Regular | tar::EntryType::Continuous => (Form::File, bytes),
                tar::EntryType::Directory => (Form::Folder, bytes),
                tar::EntryType::Symlink => {
                    (Form::Link, TarContent::Target(entry.link_name_bytes().unwrap_or_default().into()))
                }
                tar::EntryType::XGlobalHeader => continue,
                _ => (Form::Unreadable("it is no ordinary file".into()), bytes),
            };
            items.push(Item { path: tidy(&entry.path_bytes()), form, unpacked: entry.size(), index: contents.len() });
            contents.push(content);
            check_count(items.len())?;
        }
        items.retain(Item::is_wanted);
        Ok((Self::Tar(stream, contents), items))
    }

    /// The bytes that it took to list it.
    pub fn unpacked_so_far(&mut self) -> usize {
        match self {
            Self::Tar(stream, _) => stream.seek(SeekFrom::End(0)).unwrap_or(0) as usize,
            Self::Folder(_) | Self::Zip(_) => 0,
        }
    }

    /// A file's bytes, or where a link leads; one more than `most` if it has more.
    pub fn read(&mut self, item: &Item, most: usize) -> io::Result<Vec<u8>> {
        let start_of = |file: &mut dyn Read| {
            let mut bytes = Vec::new();
            file.take(most as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
        };
        match self {
            Self::Folder(paths) if item.form == Form::Link => {
                Ok(paths[item.index].read_link()?.into_os_string().into_encoded_bytes())
            }
            Self::Folder(paths) => start_of(&mut File::open(&paths[item.index])?),
            Self::Zip(zip) => start_of(&mut zip.by_index(item.index)?),
            Self::Tar(stream, contents) => match &contents[item.index] {
                TarContent::Target(target) => Ok(target.clone()),
                TarContent::Bytes(place) => {
                    stream.seek(SeekFrom::Start(place.start))?;
                    let bytes = start_of(&mut stream.take(place.end - place.start))?;
                    let is_whole = bytes.len() > most || bytes.len() as u64 == item.unpacked;
                    if is_whole { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
                }
            },
        }
    }
}

fn check_count(items: usize) -> Result<(), String> {
    if items > MOST_ITEMS { Err(format!("it has more than {} files", grouped(MOST_ITEMS))) } else { Ok(()) }
}
