//! What a stranger's program may reach. `confine/` holds it to that.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::confine::{self, Means};
use crate::judge::Halt;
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
/// The parts of an installation that shares its folder with other things.
const PARTS: &[&str] = &["bin", "lib", "lib64", "libexec", "include"];

#[derive(Clone)]
pub(crate) struct Sandbox {
    means: Means,
    /// No entry may see into these.
    private: Vec<PathBuf>,
}

/// The walls around one process, and all that it starts.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Walls {
    pub means: Means,
    pub read: Vec<PathBuf>,
    /// The first is its home.
    pub write: Vec<PathBuf>,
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
        let real = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
        let sandbox =
            Self { means, private: private.iter().copied().chain([&*env::temp_dir()]).filter_map(real).collect() };
        sandbox.walls(&[], Vec::new()).map(|_| sandbox)
    }

    /// Walls that leave open the system, the installations of some tools, and an entry's `own` files.
    pub(super) fn walls(&self, tools: &[&Path], own: Vec<PathBuf>) -> Result<Walls, Halt> {
        let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
        let settings =
            settings.filter(|file| SETTINGS.iter().any(|start| file.file_name().to_string_lossy().starts_with(start)));
        let mut read: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).chain(settings.map(|file| file.path())).collect();
        // A link may lead from one installation to another, as from a virtual environment.
        let tools = tools.iter().flat_map(|&tool| [Some(tool.into()), tool.canonicalize().ok()]).flatten();
        read.extend(tools.chain(["/usr/bin/env".into()]).flat_map(|tool: PathBuf| self.installation(&tool)));
        read = read.iter().filter_map(|path| path.canonicalize().ok()).collect();
        read.sort();
        read.dedup_by(|inner, outer| inner.starts_with(outer));

        for open in &read {
            if let Some(private) = self.private.iter().find(|private| private.starts_with(open)) {
                let [private, open] = [private, open].map(|path| escaped(&path.to_string_lossy()));
                return Err(Halt::cannot(
                    format!("{private} is inside {open}, which entries must read"),
                    "move it elsewhere",
                ));
            }
        }
        read.extend(own.iter().filter_map(|path| path::absolute(path).ok()));
        Ok(Walls { means: self.means, read, write: Vec::new() })
    }

    /// The folder above a tool's `bin`, or only its parts if a person's files may be there too.
    fn installation(&self, tool: &Path) -> Vec<PathBuf> {
        let bin = tool.parent().filter(|bin| bin.is_absolute() && (bin.ends_with("bin") || bin.ends_with("shims")));
        let Some(root) = bin.and_then(|bin| bin.parent()?.canonicalize().ok()) else { return vec![tool.into()] };
        let usual = [env::home_dir(), env::current_dir().ok()]
            .into_iter()
            .flatten()
            .filter_map(|path| path.canonicalize().ok());
        let is_shared = usual.chain(self.private.iter().cloned()).any(|private| private.starts_with(&root));
        match is_shared || root.ends_with(".local") || root.ends_with(".cargo") {
            true => PARTS.iter().map(|part| root.join(part)).collect(),
            false => vec![root],
        }
    }
}

impl Walls {
    /// All that is passed on of the environment, which may hold secrets.
    #[cfg(unix)]
    pub fn environment(home: &Path) -> impl Iterator<Item = (&'static str, std::ffi::OsString)> {
        let kept = ["PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH"]
            .into_iter()
            .filter_map(|name| Some((name, env::var_os(name)?)));
        kept.chain(["HOME", "TMPDIR"].map(|name| (name, home.into())))
    }
}
