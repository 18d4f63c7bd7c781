//! A temporary folder that an entry may write to, and leave in any state.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

pub(super) struct Scratch(TempDir);

impl Scratch {
    pub fn new(prefix: &str, within: &Path) -> io::Result<Self> {
        TempDir::with_prefix_in(prefix, within).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Removes the files and the empty folders, and says whether that was all. It follows no path into the folder, so
    /// it is safe while a runtime of the entry's still runs.
    pub fn sweep(&self) -> bool {
        let remove = |path: &Path| fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        fs::read_dir(self.path()).is_ok_and(|mut left| left.all(|it| it.and_then(|it| remove(&it.path())).is_ok()))
    }

    /// Inner folders are moved to the top, so that neither their modes nor their depth can stop this.
    fn clear(&self) -> io::Result<()> {
        keep_to_owner(self.path())?;
        let mut waiting = vec![self.path().to_owned()];
        let top = TempDir::with_prefix_in("cleared-", self.path())?;
        let mut moved = 0;
        while let Some(folder) = waiting.pop() {
            for found in fs::read_dir(&folder)? {
                let found = found?;
                if !found.file_type()?.is_dir() {
                    fs::remove_file(found.path())?;
                } else if found.path() != top.path() {
                    moved += 1;
                    let place = top.path().join(moved.to_string());
                    keep_to_owner(&found.path())?;
                    fs::rename(found.path(), &place)?;
                    waiting.push(place);
                }
            }
        }
        top.close()
    }
}

/// Nothing of the entry may be running by now, or it could put a link in a folder's place.
impl Drop for Scratch {
    fn drop(&mut self) {
        if !self.sweep() {
            let _ = self.clear();
        }
    }
}

/// A temporary folder that other users cannot look into.
pub(crate) fn private_folder() -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("gridwalk-")?;
    keep_to_owner(folder.path()).map(|()| folder)
}

/// Gives the owner every right to a folder, and nobody else any.
pub(super) fn keep_to_owner(folder: &Path) -> io::Result<()> {
    cfg_select! {
        unix => fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)),
        _ => folder.metadata().map(drop),
    }
}
