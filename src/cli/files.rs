//! Files and folders to write. Each is checked before the work starts, and appears whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use super::Error;
use super::input::name_of;
use crate::run::signals;

/// What the name of a file or folder begins with until it is complete.
const DRAFT: &str = ".gridwalk-";

/// A file that is replaced by a complete draft, but as if it were written to: its rights and the links to it stay.
pub(super) struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    pub fn check(path: &Path) -> Result<Self, Error> {
        let refusal = |why| Err(Error::new(format!("cannot write {}: {why}", name_of(path))));
        let file = Self { path: path.into() };
        let writable = match fs::metadata(path) {
            Ok(found) if found.is_dir() => return refusal("it is a folder"),
            Ok(found) if !found.is_file() => return Ok(file),
            Ok(found) if found.permissions().readonly() => return refusal("it is read-only"),
            Ok(_) => File::options().write(true).open(path).map(drop),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error),
        };
        writable
            .and_then(|()| tempfile::tempfile_in(parent(&file.target())))
            .map(|_| file)
            .map_err(|error| failure(path, &error))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        let (target, old) = (self.target(), fs::metadata(&self.path).ok());
        // A device or a pipe cannot be replaced, only written to.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(&self.path, bytes).map_err(|error| failure(&self.path, &error));
        }
        undisturbed(&self.path, || {
            let mut draft = draft_in(parent(&target))?;
            old.iter().try_for_each(|old| take_rights(draft.as_file(), old))?;
            draft.as_file_mut().write_all(bytes)?;
            if old.is_some_and(|old| has_other_names(&old)) {
                // The draft has shown that there is room.
                return draft.close().and_then(|()| fs::write(&target, bytes));
            }
            draft.persist(&target).map(drop).map_err(|error| error.error)
        })
    }

    /// Where links lead, even if nothing is there yet.
    fn target(&self) -> PathBuf {
        let followed = |path: &PathBuf| path.read_link().ok().map(|target| parent(path).join(target));
        std::iter::successors(Some(self.path.clone()), followed).take(256).last().unwrap_or_default()
    }
}

/// Checks that files can be put in a folder, or in the one where it would be made.
pub(super) fn check_folder(path: &Path) -> Result<(), Error> {
    tempfile::tempfile_in(split_at_missing(path).0).map(drop).map_err(|error| failure(path, &error))
}

pub(super) fn make_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|error| failure(path, &error))
}

/// Whether a folder holds nothing, or only a draft from a run that was killed.
pub(super) fn is_empty_folder(path: &Path) -> bool {
    let is_draft = |entry: fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(DRAFT.as_bytes());
    path.read_dir().is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_draft)))
}

/// Writes new files into a folder. Any folder that is missing on the way there appears together with them.
pub(super) fn write_into(folder: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Result<(), Error> {
    let (existing, missing) = split_at_missing(folder);
    undisturbed(folder, || {
        if missing.components().any(|part| part == Component::ParentDir) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(existing)?;
        for (name, content) in files {
            let file = draft.path().join(missing).join(name);
            fs::create_dir_all(parent(&file))?;
            fs::write(file, content)?;
        }
        let entries: Vec<_> = fs::read_dir(draft.path())?.collect::<io::Result<_>>()?;
        entries.iter().try_for_each(|entry| fs::rename(entry.path(), existing.join(entry.file_name())))
    })
}

/// Removes the drafts of killed runs from a folder that [is empty](is_empty_folder).
pub(super) fn clear_drafts(folder: &Path) {
    for draft in folder.read_dir().into_iter().flatten().flatten().filter(|_| is_empty_folder(folder)) {
        let _ = fs::remove_dir_all(draft.path()).or_else(|_| fs::remove_file(draft.path()));
    }
}

/// Writing takes moments, so a signal to stop waits for its end.
fn undisturbed(path: &Path, write: impl FnOnce() -> io::Result<()>) -> Result<(), Error> {
    signals::catch().and_then(|()| write()).map_err(|error| failure(path, &error))?;
    signals::caught().map_or(Ok(()), |signal| Err(Error::Signal(signal)))
}

/// The part of a path that exists, and the rest.
fn split_at_missing(path: &Path) -> (&Path, &Path) {
    let split =
        path.ancestors().find(|folder| folder.exists()).and_then(|found| Some((found, path.strip_prefix(found).ok()?)));
    split.unwrap_or((Path::new("."), path))
}

fn draft_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    // As for any new file, the umask then decides.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.prefix(DRAFT).tempfile_in(folder)
}

fn take_rights(draft: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Few users may give a file away.
        let _ = fchown(draft, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(draft, None, Some(old.gid())));
    }
    draft.set_permissions(old.permissions())
}

fn has_other_names(_file: &Metadata) -> bool {
    cfg_select! {
        unix => std::os::unix::fs::MetadataExt::nlink(_file) > 1,
        _ => false,
    }
}

pub(super) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn failure(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => Error::new(format!("cannot write {}: its folder does not exist", name_of(path))),
        _ => Error::cannot_write(&name_of(path), error),
    }
}
