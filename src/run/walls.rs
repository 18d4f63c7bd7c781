//! The walls around an entry as data: what the judge tells the helper that puts them up, and what it hears back.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs, io};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::text::clipped;

/// What the walls are made of on this machine.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Means {
    pub has_landlock: bool,
    /// Whether Landlock keeps signals inside, as it does from Linux 6.12 on.
    pub has_scopes: bool,
    /// Whether it does so for connections to local sockets too, so that an entry may have its own.
    pub holds_local_sockets: bool,
    pub as_nobody: bool,
    /// Whether an entry can be given a `/dev/shm` of its own.
    pub can_mount: bool,
    pub can_trace: bool,
}

/// The walls around one process, and all that it starts.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Walls {
    pub means: Means,
    /// What it may read: the system and its language, less the `hidden` files in them, and what is its `own`.
    pub shared: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    pub own: Vec<PathBuf>,
    /// The first is its home.
    pub write: Vec<PathBuf>,
    pub tracing: Tracing,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) enum Tracing {
    #[default]
    Off,
    /// Each [`Denial`] is added to this file, as a line of JSON.
    Into(PathBuf),
    /// The helper's parent does that.
    ByParent,
}

/// Something that an entry tried, and that the walls refused.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Denial {
    Read(PathBuf),
    Write(PathBuf),
    Run(PathBuf),
    /// The words go on from "to".
    Other(String),
}

/// Where the denials of some runs are gathered. It is outside their walls.
pub(super) struct DenialLog(NamedTempFile);

impl DenialLog {
    pub fn new() -> io::Result<Self> {
        NamedTempFile::with_prefix("gridwalk-").map(Self)
    }

    /// The same walls, which log into it if the system allows that.
    pub fn around(&self, walls: Walls) -> Walls {
        let tracing = if walls.means.can_trace { Tracing::Into(self.0.path().into()) } else { Tracing::Off };
        Walls { tracing, ..walls }
    }

    /// In their order. The last line is cut short if the run was stopped just then.
    pub fn denials(&self) -> io::Result<Vec<Denial>> {
        let lines = fs::read(&self.0)?;
        Ok(serde_json::Deserializer::from_slice(&lines).into_iter().map_while(Result::ok).collect())
    }
}

impl Walls {
    pub fn new(means: Means) -> Self {
        Self { means, ..Self::default() }
    }

    /// All that is passed on of the environment, which may hold secrets.
    #[cfg(unix)]
    pub fn environment(home: &Path) -> impl Iterator<Item = (&'static str, OsString)> {
        let plain = ["LANG", "LC_ALL"].into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        let searched = ["PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(|name| Some((name, search_path(name)?)));
        plain.chain(searched).chain(["HOME", "TMPDIR"].map(|name| (name, home.into())))
    }
}

/// A variable that lists folders, without the relative ones. Those would let the entry's folder choose what runs.
pub(super) fn search_path(name: &str) -> Option<OsString> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os(name)?).filter(|folder| folder.is_absolute()).collect();
    env::join_paths(folders).ok().filter(|joined| !joined.is_empty())
}

impl Denial {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Read(path) | Self::Write(path) | Self::Run(path) => Some(path),
            Self::Other(_) => None,
        }
    }

    /// Whether two runs tried the same. A file that is written may have a random name.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Write(own), Self::Write(others)) => own.parent() == others.parent(),
            _ => self == other,
        }
    }
}

/// It goes on from "to".
impl fmt::Display for Denial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |path: &Path| clipped(&path.to_string_lossy(), 100);
        match self {
            Self::Read(path) => write!(f, "read {}", shown(path)),
            Self::Write(path) if path.starts_with("/dev/shm") => f.write_str("share memory through /dev/shm"),
            Self::Write(path) => write!(f, "write {}", shown(path)),
            Self::Run(path) => write!(f, "run {}", shown(path)),
            Self::Other(words) => f.write_str(words),
        }
    }
}
