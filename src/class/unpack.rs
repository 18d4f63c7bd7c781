//! Reads the source files that one student has handed in, from zips within zips too. Nothing else is unpacked.

use std::collections::HashMap;
use std::path::Path;

use super::listing::{Item, Kind, Listing};
use super::storage::storable_name;
use crate::run::{Language, cause};
use crate::text::{clipped, escaped, grouped};

const MOST_FILES: usize = 10_000;
const MOST_MIB: usize = 256;
const MOST_SOURCE_MIB: usize = 8;
/// Zips within zips, folders within folders, and the bytes of a path.
const MOST_ZIPS: usize = 3;
const MOST_FOLDERS: usize = 32;
const LONGEST_PATH: usize = 800;
/// What a build may need besides the sources.
const COMPANIONS: &[&str] = &[".h", ".hh", ".hpp", ".hxx", ".inc", ".pm", "package.json"];

pub(crate) struct Source {
    /// Where it is in the class's folder or zip, and in the student's own folder.
    pub handed_as: String,
    pub path: String,
    pub code: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Unpacker {
    pub sources: Vec<Source>,
    /// The paths of the other files.
    pub others: Vec<String>,
    /// The paths of the sources and their folders, in small letters and with `/` after them, and whether each is a file.
    taken: HashMap<String, bool>,
    files: usize,
    bytes: u64,
    source_bytes: usize,
    /// The zips that are being read, each with `/` after it.
    within: String,
}

impl Unpacker {
    /// `path` is the item's in the student's own folder, and `zips` the number around it. An error is a sentence.
    pub fn add(&mut self, listing: &mut Listing, item: &Item, path: &str, zips: usize) -> Result<(), String> {
        let handed_as = format!("{}{}", self.within, item.path);
        let refusal = |why: &str| format!("{} {why}", clipped(&handed_as, 200));
        let mut read =
            |most| listing.read(item, most).map_err(|error| refusal(&format!("cannot be read: {}", cause(&error))));
        (self.files, self.bytes) = (self.files + 1, self.bytes.saturating_add(item.unpacked));
        let limits = [
            (item.leaves() || path.split('/').any(|part| part == ".."), "is a path that leaves its folder".into()),
            (self.files > MOST_FILES, format!("is beyond the limit of {} files", grouped(MOST_FILES))),
            (self.bytes > (MOST_MIB as u64) << 20, format!("unpacks beyond the limit of {MOST_MIB} MiB")),
            (path.matches('/').count() > MOST_FOLDERS, format!("is more than {MOST_FOLDERS} folders deep")),
        ];
        if let Some((_, why)) = limits.iter().find(|(is_broken, _)| *is_broken) {
            return Err(refusal(why));
        }

        let path = &with_usual_extension(path);
        match &item.kind {
            Kind::Folder => {}
            Kind::Unreadable(why) => return Err(refusal(&format!("cannot be read: {why}"))),
            Kind::Link
                if link_leaves(path, &String::from_utf8_lossy(&read(4096)?))
                    || !item.path.contains('/') && zips == 0 =>
            {
                return Err(refusal("is a link that leaves its folder"));
            }
            Kind::Link => {}
            Kind::File if path.ends_with(".zip") => {
                let bytes = read(MOST_MIB << 20)?;
                // Its size may have been a lie.
                self.bytes += (bytes.len() as u64).saturating_sub(item.unpacked);
                if zips == MOST_ZIPS || self.bytes > (MOST_MIB as u64) << 20 {
                    return Err(refusal(&format!(
                        "is beyond the limit of {MOST_ZIPS} zips within each other, or of {MOST_MIB} MiB"
                    )));
                }
                let (mut inner, items) =
                    Listing::of_zip(bytes).map_err(|why| format!("{}: {why}", escaped(&handed_as)))?;
                let (outer, folder) = (std::mem::replace(&mut self.within, format!("{handed_as}/")), folder_of(path));
                items
                    .iter()
                    .try_for_each(|item| self.add(&mut inner, item, &format!("{folder}{}", item.path), zips + 1))?;
                self.within = outer;
            }
            Kind::File
                if Language::of(Path::new(path)).is_some() || COMPANIONS.iter().any(|end| path.ends_with(end)) =>
            {
                let code = read((MOST_SOURCE_MIB << 20) - self.source_bytes)?;
                self.source_bytes += code.len();
                if self.source_bytes > MOST_SOURCE_MIB << 20 {
                    return Err(refusal(&format!("is beyond the limit of {MOST_SOURCE_MIB} MiB of source code")));
                }
                self.keep(Source { handed_as, path: storable(path), code });
            }
            Kind::File => self.others.push(path.clone()),
        }
        Ok(())
    }

    /// An earlier file that is in its way moves to a folder of its own.
    fn keep(&mut self, source: Source) {
        let folded = |path: &str| format!("{}/", path.to_lowercase());
        let (own, count) = (folded(&source.path), self.sources.len());
        let parts = || own.match_indices('/').map(|(end, _)| &own[..=end]);
        let clashes = self.taken.contains_key(&own) || parts().any(|part| self.taken.get(part) == Some(&true));
        for earlier in self.sources.iter_mut().take_while(|_| clashes) {
            if own.starts_with(&folded(&earlier.path)) || folded(&earlier.path).starts_with(&own) {
                earlier.path = format!("{EARLIER}{count}/{}", earlier.path);
            }
        }
        self.taken.extend(parts().map(|part| (part.into(), part == own)));
        self.sources.push(source);
    }
}

/// What the folder of a replaced file starts with, and no path of a student's own.
pub(super) const EARLIER: &str = "earlier~";

/// With its `/`.
pub(super) fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |at| at + 1)]
}

fn link_leaves(path: &str, target: &str) -> bool {
    let step = |depth: usize, part: &str| match part {
        ".." => depth.checked_sub(1),
        "" | "." => Some(depth),
        _ => Some(depth + 1),
    };
    target.starts_with('/') || target.split('/').try_fold(path.matches('/').count(), step).is_none()
}

/// `SOL.PY` is Python, but `sol.C` is C++.
fn with_usual_extension(path: &str) -> String {
    match path.rsplit_once('.') {
        Some((stem, extension)) if Language::of(Path::new(path)).is_none() && !extension.contains('/') => {
            format!("{stem}.{}", extension.to_lowercase())
        }
        _ => path.into(),
    }
}

fn storable(path: &str) -> String {
    let path = path.split('/').map(storable_name).collect::<Vec<_>>().join("/");
    let path = if path.len() > LONGEST_PATH { &path[folder_of(&path).len()..] } else { &path };
    if path.to_lowercase().starts_with(EARLIER) { format!("_{path}") } else { path.into() }
}
