//! Runs commands in a folder of their own, with the binary on the path. `run` and `feed` work on any system, and `sh`
//! is for Linux.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, thread};

use serde_json::Value;
use walkdir::WalkDir;

pub const GRIDWALK: &str = env!("CARGO_BIN_EXE_gridwalk");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The folders of the repository that a command may name.
const LENT: [&str; 5] = ["cases", "contest", "entries", "examples", "tests"];

/// A folder that is empty but for what is `LENT`.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        #[cfg(unix)]
        for name in LENT {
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
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The text of every file under a folder, by its path from there.
    pub fn files(&self, within: &str) -> BTreeMap<String, String> {
        let top = self.path(within);
        let files = WalkDir::new(&top).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
        let name = |path: &Path| path.strip_prefix(&top).unwrap().to_str().unwrap().replace('\\', "/");
        files.map(|file| (name(file.path()), fs::read_to_string(file.path()).unwrap())).collect()
    }

    /// A link takes a privilege on Windows, so there a file is copied when a command names it.
    #[cfg(windows)]
    fn borrow(&self, word: &str) {
        if LENT.iter().any(|name| word.split('/').next() == Some(name)) {
            match fs::read(Path::new(ROOT).join(word)) {
                Ok(bytes) => _ = self.write(word, bytes),
                Err(_) => fs::create_dir_all(self.path(word)).unwrap(),
            }
        }
    }

    pub fn program(&self, words: &[&str]) -> Command {
        // CI names an installed binary here.
        let binary = PathBuf::from(env::var("GRIDWALK_UNDER_TEST").unwrap_or(GRIDWALK.into()));
        let path = env::var_os("PATH").unwrap();
        let path = [binary.parent().unwrap().to_owned()].into_iter().chain(env::split_paths(&path));
        let mut command = Command::new(if words[0] == "gridwalk" { &binary } else { Path::new(words[0]) });
        command.args(&words[1..]).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("PATH", env::join_paths(path).unwrap());
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "PYTHONUNBUFFERED"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed("", line)
    }

    /// Runs a line with no shell, and gives it an input. It may have quotes, `|`, and a last `< FILE` or `> FILE`.
    pub fn feed(&self, input: &str, line: &str) -> Run {
        if let Some((first, rest)) = line.split_once(" | ") {
            return self.feed(&self.feed(input, first).ok(), rest);
        }
        let words = shlex::split(line).unwrap();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        #[cfg(windows)]
        words.iter().for_each(|word| self.borrow(word));
        let start = |words| {
            let mut command = self.program(words);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            command
        };
        let mut child = match &words[..] {
            [words @ .., "<", file] => start(words).stdin(File::open(self.path(file)).unwrap()).spawn(),
            [words @ .., ">", file] => start(words).stdout(File::create(self.path(file)).unwrap()).spawn(),
            words => start(words).spawn(),
        }
        .unwrap();
        let pipe = child.stdin.take();
        thread::scope(|scope| {
            // A command may end without reading it all.
            scope.spawn(|| pipe.map(|mut pipe| pipe.write_all(input.as_bytes())));
            Run::of(line, child.wait_with_output().unwrap())
        })
    }

    pub fn command(&self, script: &str) -> Command {
        self.program(&["sh", "-c", script])
    }

    /// Runs a script as a user who is not root, with the system's tools. `nobody` stands in if the tests are root's.
    #[cfg(target_os = "linux")]
    pub fn sh_as_user(&self, script: &str) -> Run {
        self.write("script.sh", script).sh("
            mkdir -p bin tmp && cp $(command -v gridwalk) bin/ && chmod a+rwx . tmp
            if [ $(id -u) = 0 ]; then set setpriv --reuid 65534 --regid 65534 --clear-groups; fi
            \"$@\" env HOME=$PWD/home TMPDIR=$PWD/tmp PATH=$PWD/bin:/usr/bin:/bin sh script.sh
        ")
    }

    pub fn sh(&self, script: &str) -> Run {
        Run::of(script, self.command(script).output().unwrap())
    }
}

/// Ends a test, and says so, on a system that cannot confine entries.
macro_rules! needs_landlock {
    () => {
        if !crate::harness::has_landlock() {
            return crate::harness::say_skipped(std::thread::current().name().unwrap(), "Linux with Landlock");
        }
    };
}
pub(crate) use needs_landlock;

/// It asks the kernel and not gridwalk, so that a fault in gridwalk skips nothing.
pub fn has_landlock() -> bool {
    cfg_select! {
        target_os = "linux" => {
            use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
            let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            ruleset.handle_access(AccessFs::ReadFile).and_then(Ruleset::create).is_ok()
        }
        _ => false,
    }
}

/// What `eprintln!` writes is hidden if the test passes, and this is not.
pub fn say_skipped(what: &str, need: &str) {
    std::io::stderr().write_all(format!("skipped {what}: needs {need}\n").as_bytes()).unwrap();
}

pub fn run(line: &str) -> Run {
    Folder::new().run(line)
}

pub fn feed(input: &str, line: &str) -> Run {
    Folder::new().feed(input, line)
}

pub fn sh(script: &str) -> Run {
    Folder::new().sh(script)
}

/// A file of the repository.
pub fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// It gives up only so that a test cannot hang: on a busy machine, one build of C++ may take half a minute.
#[cfg(target_os = "linux")]
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..20_000).any(|_| {
        thread::sleep(std::time::Duration::from_millis(10));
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
    fn of(script: &str, output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { script: script.into(), status: output.status.code().unwrap_or(-1), out, err }
    }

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
