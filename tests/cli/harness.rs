//! Runs shell scripts in a folder of their own, with the binary on the path.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const GRIDWALK: &str = env!("CARGO_BIN_EXE_gridwalk");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A folder that is empty but for links to the repository's `cases`, `contest`, `entries` and `tests`.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in ["cases", "contest", "entries", "tests"] {
            std::os::unix::fs::symlink(Path::new(ROOT).join(name), folder.path(name)).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn command(&self, script: &str) -> Command {
        // CI names an installed binary here.
        let binary = std::env::var("GRIDWALK_UNDER_TEST").unwrap_or(GRIDWALK.into());
        let binaries = Path::new(&binary).parent().unwrap().display();
        let mut command = Command::new("sh");
        command.args(["-c", script]).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()));
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "PYTHONUNBUFFERED"] {
            command.env_remove(name);
        }
        command
    }

    /// Runs a script as a user who is not root, with the system's tools. `nobody` stands in if the tests are root's.
    pub fn sh_as_user(&self, script: &str) -> Run {
        self.write("script.sh", script).sh("
            mkdir -p bin tmp && cp $(command -v gridwalk) bin/ && chmod a+rwx . tmp
            if [ $(id -u) = 0 ]; then set setpriv --reuid 65534 --regid 65534 --clear-groups; fi
            \"$@\" env HOME=$PWD/home TMPDIR=$PWD/tmp PATH=$PWD/bin:/usr/bin:/bin sh script.sh
        ")
    }

    pub fn sh(&self, script: &str) -> Run {
        let output = self.command(script).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { script: script.into(), status: output.status.code().unwrap_or(-1), out, err }
    }
}

pub fn sh(script: &str) -> Run {
    Folder::new().sh(script)
}

/// A file of the repository.
pub fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..2000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    })
}

/// The number of cells in a map's text.
pub fn cells(map: &str) -> usize {
    map.lines().map(str::len).sum()
}

#[derive(Debug)]
pub struct Run {
    #[expect(dead_code, reason = "it is shown when a test fails")]
    script: String,
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    /// The output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        self.exits(0).out
    }

    #[track_caller]
    pub fn prints(self, part: &str) -> Self {
        assert!(self.out.contains(part), "no {part:?} in the output of {self:#?}");
        self
    }

    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert!(self.err.contains(part), "no {part:?} in the errors of {self:#?}");
        self
    }

    /// Bad input or usage, with a short message that has `cause` in it.
    #[track_caller]
    pub fn refuses(self, cause: &str) -> Self {
        assert!(self.err.len() < 1000, "{self:#?}");
        self.exits(2).says(cause)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
