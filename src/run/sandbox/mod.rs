//! What a stranger's program may reach. `confine/` holds it to that.

mod copies;
mod installation;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use self::copies::Copies;
use self::installation::installation;
use super::confine;
use super::walls::{Denial, Means, Walls};
use crate::halt::Halt;
use crate::text::escaped;

/// What every runtime needs to read. Whatever starts with one of the `SETTINGS` in `/etc` is added.
const SYSTEM: &[&str] = &[
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/gnu/store",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
];
const SETTINGS: &[&str] =
    &["ld.so.", "localtime", "passwd", "nsswitch.conf", "java", "python", "pypy", "perl", "clang", "crypto-policies"];

#[derive(Clone)]
pub(crate) struct Sandbox {
    means: Means,
    /// The teacher's files, which no entry has any business with.
    private: Vec<PathBuf>,
    copies: Arc<Copies>,
}

impl Sandbox {
    /// Fails if the system cannot give one, with `way_out` as the help.
    pub fn new(private: &[&Path], way_out: &str) -> Result<Self, Halt> {
        Self::with(confine::means(false), private, way_out)
    }

    /// For a container that is thrown away, whose kernel may be any. Entries run as a user who owns nothing.
    pub fn in_container(private: &[&Path]) -> Result<Self, Halt> {
        Self::with(confine::means(true), private, "run it as root, or on Linux 5.13 or later")
    }

    fn with(means: Result<Means, String>, private: &[&Path], way_out: &str) -> Result<Self, Halt> {
        let means = means.map_err(|lack| Halt::cannot(format!("entries cannot be confined here: {lack}"), way_out))?;
        let private = private.iter().filter_map(|path| real(path)).collect();
        let sandbox = Self { means, private, copies: Arc::default() };
        sandbox.open_paths(&[], &[]).map(|_| sandbox)
    }

    /// Whether what the walls refuse an entry can be seen on this system.
    pub fn can_trace(&self) -> bool {
        self.means.can_trace
    }

    /// Walls that leave open the system, the installations of some tools, and some folders of libraries.
    pub(super) fn walls(&self, tools: &[PathBuf], libraries: &[PathBuf]) -> Result<Walls, Halt> {
        let shared = self.open_paths(tools, libraries)?;
        Ok(Walls { hidden: self.copies.within(&shared), shared, ..Walls::new(self.means) })
    }

    fn open_paths(&self, tools: &[PathBuf], libraries: &[PathBuf]) -> Result<Vec<PathBuf>, Halt> {
        let secret: Vec<PathBuf> = self.private.iter().cloned().chain(real(&env::temp_dir())).collect();
        let usual = [env::home_dir(), env::current_dir().ok()].into_iter().flatten().filter_map(|path| real(&path));
        let personal: Vec<PathBuf> = usual.chain(secret.iter().cloned()).collect();
        let is_personal = |folder: &Path| personal.iter().any(|path| path.starts_with(folder));

        let mut open: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).chain(settings()).collect();
        for tool in tools.iter().map(PathBuf::as_path).chain([Path::new("/usr/bin/env")]) {
            // A link may lead from one installation to another, as from a virtual environment.
            open.extend(installation(tool, &is_personal));
            open.extend(tool.canonicalize().iter().flat_map(|target| installation(target, &is_personal)));
        }
        open.extend(libraries.iter().filter_map(|path| real(path)).filter(|path| !is_personal(path)));

        let open: BTreeSet<PathBuf> = open.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut open = Vec::from_iter(open);
        open.dedup_by(|inner, outer| inner.starts_with(outer));
        for folder in &open {
            if let Some(inside) = secret.iter().find(|path| path.starts_with(folder)) {
                let [inside, folder] = [inside, folder].map(|path| escaped(&path.to_string_lossy()));
                let message = format!("{inside} is inside {folder}, which entries must read");
                return Err(Halt::cannot(message, "move it elsewhere"));
            }
        }
        Ok(open)
    }

    /// Whether an entry that was refused this had reached for gridwalk, or for the class's files.
    pub(super) fn is_trespass(&self, denial: &Denial) -> bool {
        let Some(path) = denial.path() else { return false };
        copies::is_copy(path) || self.private.iter().any(|private| path.starts_with(private))
    }
}

fn real(path: &Path) -> Option<PathBuf> {
    path.canonicalize().or_else(|_| path::absolute(path)).ok()
}

fn settings() -> impl Iterator<Item = PathBuf> {
    let is_setting = |name: OsString| SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start));
    let files = fs::read_dir("/etc").into_iter().flatten().flatten();
    files.filter(move |file| is_setting(file.file_name())).map(|file| file.path())
}
