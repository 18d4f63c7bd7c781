//! Files and folders to write. Each is checked before the work starts, and appears whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Error;
use super::input::name_of;
use crate::export::Files;

pub(super) struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    pub fn check(path: &Path) -> Result<Self, Error> {
        let file = Self { path: path.into() };
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(Error::new(format!("cannot write {}: it is a folder", name_of(path)))),
            Ok(found) if !found.is_file() => Ok(file),
            _ => temporary().tempfile_in(parent(&file.target())).map(|_| file).map_err(|error| failure(path, &error)),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        let target = self.target();
        let write = || {
            // A device or a pipe cannot be replaced, only written to.
            if fs::metadata(&self.path).is_ok_and(|found| !found.is_file()) {
                return fs::write(&self.path, bytes);
            }
            let mut file = temporary().tempfile_in(parent(&target))?;
            file.as_file_mut().write_all(bytes)?;
            file.persist(&target).map(drop).map_err(|error| error.error)
        };
        write().map_err(|error| failure(&self.path, &error))
    }

    /// Where a link leads, so that the link stays.
    fn target(&self) -> PathBuf {
        self.path.canonicalize().unwrap_or_else(|_| self.path.clone())
    }
}

/// Checks that files can be put in a folder, or in the one where it would be made.
pub(super) fn check_folder(path: &Path) -> Result<(), Error> {
    let existing = path.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    temporary().tempfile_in(existing).map(drop).map_err(|error| failure(path, &error))
}

pub(super) fn make_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|error| failure(path, &error))
}

/// Fills a folder that is empty or not there yet.
pub(super) fn write_folder(path: &Path, files: &Files) -> Result<(), Error> {
    let was_there = path.exists();
    let write = || {
        fs::create_dir_all(path)?;
        let draft = tempfile::Builder::new().prefix(".gridwalk-").tempdir_in(path)?;
        for (name, text) in files {
            let file = draft.path().join(name);
            fs::create_dir_all(parent(&file))?;
            fs::write(file, text)?;
        }
        let entries: Vec<_> = fs::read_dir(draft.path())?.collect::<io::Result<_>>()?;
        entries.iter().try_for_each(|entry| fs::rename(entry.path(), path.join(entry.file_name())))
    };
    write().map_err(|error| {
        if !was_there {
            let _ = fs::remove_dir(path);
        }
        failure(path, &error)
    })
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".gridwalk-");
    // As for any new file, the umask then decides.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn failure(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => Error::new(format!("cannot write {}: its folder does not exist", name_of(path))),
        _ => Error::cannot_write(&name_of(path), error),
    }
}
