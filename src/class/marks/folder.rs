//! Writes and removes files in a folder of marks, and loses nothing that a person has put or changed there.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::record::{Event, Record};
use crate::class::refusal::Refusal;
use crate::class::storage::digest;
use crate::run::cause;
use crate::text::escaped;

pub(super) const RECORD: &str = "record.jsonl";
/// Where a file goes that is in the way, and is not gridwalk's to replace.
pub(super) const KEPT: &str = "kept";
const LOCK: &str = ".gridwalk-lock";
const DRAFT: &str = ".gridwalk-draft";

/// Paths are from its top, with `/` between their parts.
pub(super) struct Folder {
    pub root: PathBuf,
    pub record: Record,
    /// The record's file, once the folder is being written to.
    journal: Option<File>,
    lock: Option<File>,
    /// The files that were moved into [`KEPT`], and the changed ones that could stay.
    pub moved: Vec<String>,
    pub left: Vec<String>,
}

impl Folder {
    pub fn new(root: &Path) -> Self {
        let (record, moved, left) = Default::default();
        Self { root: root.into(), record, journal: None, lock: None, moved, left }
    }

    /// Two runs at once would each forget the other's students.
    pub fn lock(&mut self) -> Result<(), Refusal> {
        if self.lock.is_none() {
            let file = fs::create_dir_all(&self.root).and_then(|()| File::create(self.root.join(LOCK)));
            let file = file.map_err(|error| self.failure("", &error))?;
            // Some network drives have no locks, and are no less fit for marks.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(Refusal::new(
                    format!("another run is writing to {}", self.shown("")),
                    "wait until it ends",
                ));
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    /// Writes the record anew, and opens it for more events.
    pub fn save_record(&mut self) -> Result<(), Refusal> {
        self.journal = None;
        let saved = self.replace(RECORD, self.record.text().as_bytes());
        let journal = saved.and_then(|()| File::options().append(true).open(self.root.join(RECORD)));
        self.journal = Some(journal.map_err(|error| self.failure(RECORD, &error))?);
        Ok(())
    }

    pub fn log(&mut self, event: Event) -> Result<(), Refusal> {
        // After a line that was cut short, no other may follow.
        let mut journal = self.journal.take().ok_or_else(|| format!("cannot write {}", self.shown(RECORD)))?;
        journal.write_all(event.line().as_bytes()).map_err(|error| self.failure(RECORD, &error))?;
        self.journal = Some(journal);
        self.record.apply(event);
        Ok(())
    }

    /// Whether nothing is at a path but what gridwalk left there.
    pub fn is_free(&self, path: &str) -> bool {
        self.is_free_with(path, self.digest_of(path).as_deref())
    }

    fn is_free_with(&self, path: &str, digest: Option<&str>) -> bool {
        !self.exists(path) || digest.is_some_and(|digest| self.has_written(path, digest))
    }

    pub fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), Refusal> {
        let (new, found) = (digest([bytes]), self.digest_of(path));
        let (was_written, is_there) = (self.has_written(path, &new), found.as_ref() == Some(&new));
        if !is_there && !self.is_free_with(path, found.as_deref()) {
            if was_written {
                self.left.push(path.into());
                return Ok(());
            }
            self.keep(path)?;
        }
        if !was_written {
            self.log(Event::File { path: path.into(), digest: new.clone() })?;
        }
        if !is_there {
            self.make_way(path)?;
            self.replace(path, bytes).map_err(|error| self.failure(path, &error))?;
        }
        self.record.files.insert(path.into(), vec![new]);
        Ok(())
    }

    /// Removes a file of gridwalk's, and the folders that are then empty. Any other file is moved to [`KEPT`].
    pub fn remove(&mut self, path: &str) -> Result<(), Refusal> {
        if !self.is_free(path) {
            self.keep(path)?;
        } else if self.exists(path) {
            fs::remove_file(self.root.join(path)).map_err(|error| self.failure(path, &error))?;
        }
        self.record.files.remove(path);
        let inner_folders = Path::new(path).ancestors().skip(1).filter(|folder| folder.components().count() > 1);
        let _ = inner_folders.into_iter().try_for_each(|folder| fs::remove_dir(self.root.join(folder)));
        Ok(())
    }

    /// The files that gridwalk has written into an inner folder, which is given with its `/`.
    pub fn written_in(&self, folder: &str) -> Vec<String> {
        let from_there = self.record.files.range(folder.to_owned()..).map(|(path, _)| path);
        from_there.take_while(|path| path.starts_with(folder)).cloned().collect()
    }

    /// Removes an inner folder, and keeps what is not gridwalk's.
    pub fn remove_folder(&mut self, folder: &str) -> Result<(), Refusal> {
        self.written_in(&format!("{folder}/")).iter().try_for_each(|path| self.remove(path))?;
        let left = WalkDir::new(self.root.join(folder)).follow_root_links(false);
        let has_files = left.into_iter().flatten().any(|found| !found.file_type().is_dir());
        if has_files { self.keep(folder) } else { Ok(()) }
    }

    /// Moves any file that stands where a folder on the way to a path must be.
    fn make_way(&mut self, path: &str) -> Result<(), Refusal> {
        let mut folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        let blocked = folders.find(|folder| self.exists(folder) && !self.root.join(folder).is_dir());
        blocked.map_or(Ok(()), |file| self.keep(file))
    }

    fn keep(&mut self, path: &str) -> Result<(), Refusal> {
        let numbered = (2..).map(|number| format!("{KEPT}/{number}/{path}"));
        let is_vacant = |place: &String| {
            let mut folders = place.match_indices('/').skip(1).map(|(end, _)| &place[..end]);
            !self.exists(place) && folders.all(|folder| !self.exists(folder) || self.root.join(folder).is_dir())
        };
        let place = [format!("{KEPT}/{path}")].into_iter().chain(numbered).find(is_vacant).unwrap_or_default();
        self.move_to(&self.root.join(path), &place).map_err(|error| self.failure(&place, &error))?;
        self.moved.push(place);
        Ok(())
    }

    /// A file appears whole or not at all, and keeps its rights.
    fn replace(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = self.root.join(DRAFT);
        let written = fs::write(&draft, bytes).and_then(|()| match self.root.join(path).metadata() {
            Ok(old) => fs::set_permissions(&draft, old.permissions()),
            Err(_) => Ok(()),
        });
        written.and_then(|()| self.move_to(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn move_to(&self, file: &Path, path: &str) -> io::Result<()> {
        let place = self.root.join(path);
        fs::create_dir_all(place.parent().unwrap_or(&self.root))?;
        fs::rename(file, place)
    }

    pub fn exists(&self, path: &str) -> bool {
        self.root.join(path).symlink_metadata().is_ok()
    }

    fn has_written(&self, path: &str, digest: &str) -> bool {
        self.record.files.get(path).is_some_and(|written| written.iter().any(|known| known == digest))
    }

    /// None for anything but a file that can be read.
    fn digest_of(&self, path: &str) -> Option<String> {
        let file = self.root.join(path);
        file.symlink_metadata().ok().filter(|found| found.is_file())?;
        Some(digest([&fs::read(file).ok()?[..]]))
    }

    pub fn shown(&self, path: &str) -> String {
        let whole = if path.is_empty() { self.root.clone() } else { self.root.join(path) };
        escaped(&whole.to_string_lossy())
    }

    fn failure(&self, path: &str, error: &io::Error) -> Refusal {
        format!("cannot write {}: {}", self.shown(path), cause(error)).into()
    }
}
