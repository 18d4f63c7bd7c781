//! Reads the source files that one student has handed in, from archives within archives too. A file or an archive that
//! is refused costs only itself.

use std::io::ErrorKind;
use std::path::Path;

use encoding_rs::Encoding;

use super::kinds::{Kind, folder_of};
use super::listing::{Form, Item, Listing};
use super::notebook::Notebook;
use super::source::SourceFile;
use crate::run::{Language, cause};
use crate::text::{clipped, grouped};

const MOST_FILES: usize = 10_000;
const MOST_MIB: usize = 256;
const MOST_SOURCE_MIB: usize = 8;
const MOST_DATA_MIB: usize = 8;
/// Archives within archives, and folders within folders.
const MOST_ARCHIVES: usize = 3;
const MOST_FOLDERS: usize = 32;
/// To find a file too large takes as long as to read one, so only so many are tried.
const MOST_FAILURES: usize = 16;
/// The files that one notebook writes.
const MOST_WRITTEN: usize = 100;

#[derive(Default)]
pub(super) struct Unpacker {
    /// With the paths that they came with, which may clash.
    pub sources: Vec<SourceFile>,
    pub data: Vec<SourceFile>,
    /// The paths of all files but the sources.
    pub others: Vec<String>,
    pub refused: Vec<Refused>,
    files: usize,
    bytes: usize,
    source_bytes: usize,
    data_bytes: usize,
    failures: usize,
}

pub(super) struct Refused {
    /// The file's name, and why.
    pub words: String,
    /// Whether the file may be sound, though it cannot be read here.
    pub may_be_sound: bool,
}

/// An item, and where it is.
#[derive(Clone, Copy)]
struct Handed<'a> {
    item: &'a Item,
    handed_as: &'a str,
    /// As in [`SourceFile`].
    path: &'a str,
    uncounted: &'a str,
    /// The number around it.
    archives: usize,
}

impl Handed<'_> {
    fn refused(&self, why: &str) -> Refused {
        Refused { words: format!("{} {why}", clipped(self.handed_as, 200)), may_be_sound: false }
    }

    /// Its cells as one source, and the files that they write.
    fn notebook(&self, file: &[u8]) -> Result<Vec<SourceFile>, Refused> {
        let Notebook { cells, files } =
            Notebook::read(file).map_err(|why| Refused { may_be_sound: true, ..self.refused(&why) })?;
        let written = |(name, code): (String, String)| {
            let path = &format!("{}{name}", folder_of(self.path));
            Handed { path, uncounted: path, ..*self }.source(code.into())
        };
        Ok([self.source(cells.into())].into_iter().chain(files.into_iter().take(MOST_WRITTEN).map(written)).collect())
    }

    fn source(&self, code: Vec<u8>) -> SourceFile {
        let [path, uncounted] = [self.path, self.uncounted].map(with_usual_extension);
        let mut source = SourceFile { handed_as: self.handed_as.into(), path, uncounted, code };
        // Notepad offers UTF-16 too.
        let is_text_file = Kind::of(self.path) == Kind::Source && source.is_converted();
        if let Some((encoding, _)) = Encoding::for_bom(&source.code).filter(|_| is_text_file) {
            source.code = encoding.decode(&source.code).0.into_owned().into();
        }
        source
    }
}

impl Unpacker {
    /// `path` and `uncounted` are as in [`SourceFile`].
    pub fn add(&mut self, listing: &mut Listing, item: &Item, path: &str, uncounted: &str) {
        self.add_or_refuse(listing, Handed { item, handed_as: &item.path, path, uncounted, archives: 0 });
    }

    fn add_or_refuse(&mut self, listing: &mut Listing, handed: Handed) {
        if let Err(refused) = self.try_add(listing, handed) {
            self.refused.push(refused);
        }
    }

    fn try_add(&mut self, listing: &mut Listing, handed: Handed) -> Result<(), Refused> {
        let Handed { item, path, .. } = handed;
        if item.leaves() || path.split('/').any(|part| part == "..") {
            return Err(handed.refused("is a path that leaves its folder"));
        } else if path.matches('/').count() > MOST_FOLDERS {
            return Err(handed.refused(&format!("is more than {MOST_FOLDERS} folders deep")));
        } else if item.unpacked > (MOST_MIB as u64) << 20 {
            return Err(handed.refused(&format!("unpacks beyond the limit of {MOST_MIB} MiB")));
        }
        match (&item.form, Kind::of(path)) {
            (Form::Folder, _) => {}
            (Form::Unreadable(why), _) => {
                return Err(Refused { may_be_sound: true, ..handed.refused(&format!("cannot be read: {why}")) });
            }
            (Form::Link, _) => {
                let target = listing.read(item, 4096).unwrap_or_default();
                let is_whole_entry = handed.archives == 0 && !item.path.contains('/');
                if is_whole_entry || link_leaves(path, &String::from_utf8_lossy(&target)) {
                    return Err(handed.refused("is a link that leaves its folder"));
                }
            }
            (Form::File, kind @ (Kind::Source | Kind::Header | Kind::Notebook)) => {
                let limit = format!("{MOST_SOURCE_MIB} MiB of source code");
                let code = self.read(listing, handed, (MOST_SOURCE_MIB << 20) - self.source_bytes, &limit)?;
                self.source_bytes += code.len();
                match kind {
                    Kind::Notebook => self.sources.extend(handed.notebook(&code)?),
                    _ => self.sources.push(handed.source(code)),
                }
            }
            (Form::File, kind @ (Kind::Zip | Kind::Tar)) => self.add_archive(listing, handed, kind)?,
            (Form::File, kind) => {
                self.others.push(path.into());
                if kind == Kind::Data {
                    self.add_data(listing, handed);
                }
            }
        }
        Ok(())
    }

    /// Most such files are never needed, so one that cannot be had is no fault.
    fn add_data(&mut self, listing: &mut Listing, handed: Handed) {
        let room = (MOST_DATA_MIB << 20).saturating_sub(self.data_bytes);
        if room > 0 && handed.item.unpacked <= room as u64 {
            let bytes = listing.read(handed.item, room);
            self.data_bytes += bytes.as_ref().map_or(room, Vec::len);
            self.data.extend(bytes.ok().filter(|bytes| bytes.len() <= room).map(|bytes| handed.source(bytes)));
        }
    }

    fn add_archive(&mut self, listing: &mut Listing, handed: Handed, kind: Kind) -> Result<(), Refused> {
        if handed.archives == MOST_ARCHIVES {
            return Err(handed.refused(&format!("is beyond the limit of {MOST_ARCHIVES} archives within each other")));
        }
        let room = (MOST_MIB << 20).saturating_sub(self.bytes);
        let bytes = self.read(listing, handed, room, &format!("{MOST_MIB} MiB"))?;
        let size = bytes.len();
        let opened = Listing::of_archive(bytes, kind, (room >> 20) as u64);
        let (mut inner, items) = opened.map_err(|why| {
            self.failures += 1;
            Refused { words: format!("{}: {why}", clipped(handed.handed_as, 200)), may_be_sound: false }
        })?;
        if self.files + items.len() > MOST_FILES {
            self.failures += 1;
            return Err(handed.refused(&format!("is beyond the limit of {} files", grouped(MOST_FILES))));
        }
        self.bytes += size.max(inner.unpacked_so_far());
        for item in &items {
            let handed_as = &format!("{}/{}", handed.handed_as, item.path);
            let path = &format!("{}{}", folder_of(handed.path), item.path);
            self.add_or_refuse(
                &mut inner,
                Handed { item, handed_as, path, uncounted: path, archives: handed.archives + 1 },
            );
        }
        Ok(())
    }

    /// A file of at most `room` bytes, which is what is left of a `limit`.
    fn read(&mut self, listing: &mut Listing, handed: Handed, room: usize, limit: &str) -> Result<Vec<u8>, Refused> {
        let too_large = || handed.refused(&format!("is beyond the limit of {limit}"));
        self.files += 1;
        if self.files > MOST_FILES {
            return Err(handed.refused(&format!("is beyond the limit of {} files", grouped(MOST_FILES))));
        } else if self.failures >= MOST_FAILURES {
            return Err(handed.refused(&format!("comes after {MOST_FAILURES} files that were refused")));
        } else if handed.item.unpacked > room as u64 {
            return Err(too_large());
        }
        let read = match listing.read(handed.item, room) {
            Ok(bytes) if bytes.len() > room => Err(too_large()),
            Ok(bytes) => Ok(bytes),
            Err(error) => {
                let is_damaged =
                    matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::InvalidInput | ErrorKind::UnexpectedEof);
                Err(Refused {
                    may_be_sound: !is_damaged,
                    ..handed.refused(&format!("cannot be read: {}", cause(&error)))
                })
            }
        };
        read.inspect_err(|_| self.failures += 1)
    }
}

fn link_leaves(path: &str, target: &str) -> bool {
    let step = |depth: usize, part: &str| match part {
        ".." => depth.checked_sub(1),
        "" | "." => Some(depth),
        _ => Some(depth + 1),
    };
    target.starts_with('/') || target.split('/').try_fold(path.matches('/').count(), step).is_none()
}

/// `SOL.PY` and `sol.py.txt` are Python, but `sol.C` is C++.
fn with_usual_extension(path: &str) -> String {
    match (path.rsplit_once('.'), Kind::of(path)) {
        (Some((stem, _)), Kind::Notebook) => format!("{stem}_notebook.py"),
        (Some((inner, extension)), Kind::Source) if extension.eq_ignore_ascii_case("txt") => {
            with_usual_extension(inner)
        }
        (Some((stem, extension)), Kind::Source) if Language::of(Path::new(path)).is_none() => {
            format!("{stem}.{}", extension.to_lowercase())
        }
        _ => path.into(),
    }
}
