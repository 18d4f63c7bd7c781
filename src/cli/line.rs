//! Commands that gridwalk prints for a person to run.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::Path;

use super::shell::Shell;
use crate::text::Named;

/// It displays as words that a shell reads back.
#[derive(Clone, Default)]
pub(super) struct CommandLine {
    words: Vec<String>,
    shell: Shell,
}

impl CommandLine {
    /// A verb of gridwalk, under the name by which it was started.
    pub fn of(puzzle: &str, verb: &str) -> Self {
        let mut line = Self::gridwalk();
        line.words([puzzle, verb]);
        line
    }

    pub fn gridwalk() -> Self {
        let name = std::env::args_os().next().unwrap_or("gridwalk".into());
        // PowerShell gives the whole path of a program that it found by its name.
        let is_usual = cfg!(windows) && which::which("gridwalk").is_ok_and(|usual| usual == Path::new(&name));
        let mut line = Self::default();
        line.words([if is_usual { "gridwalk".into() } else { name }]);
        line
    }

    /// A command for a script.
    pub fn posix<const N: usize>(words: [&str; N]) -> Self {
        Self { words: words.map(String::from).into(), shell: Shell::Posix }
    }

    /// The same command for another machine, where gridwalk has another path, with another verb.
    pub fn elsewhere(&self, program: &str, verb: &str) -> Self {
        let words = [&[program.into(), self.words[1].clone(), verb.into()], self.arguments()].concat();
        Self { words, shell: Shell::Posix }
    }

    /// What follows the verb.
    pub fn arguments(&self) -> &[String] {
        &self.words[3..]
    }

    /// The command, with a map for its standard input.
    pub fn fed(&self, map: &str) -> String {
        format!("{} | {self}", self.shell.printing(map))
    }

    /// Has a flag that names a file name another, and gives the file that it named.
    pub fn replace(&mut self, flag: &str, value: &str) -> Option<String> {
        let at = self.words.iter().position(|word| word == flag)?;
        Some(std::mem::replace(self.words.get_mut(at + 1)?, value.into()))
    }

    pub fn words(&mut self, words: impl IntoIterator<Item: AsRef<OsStr>>) -> &mut Self {
        self.words.extend(words.into_iter().map(|word| word.as_ref().to_string_lossy().into_owned()));
        self
    }

    pub fn append(&mut self, more: Self) {
        self.words.extend(more.words);
    }

    pub fn flag(&mut self, name: &str, is_set: bool) -> &mut Self {
        self.words(is_set.then_some(name))
    }

    pub fn value(&mut self, name: &str, value: Option<impl Display>) -> &mut Self {
        match value.map(|value| value.to_string()) {
            // Apart from its flag it would be taken for another.
            Some(value) if value.len() > 1 && value.starts_with('-') => self.words([format!("{name}={value}")]),
            Some(value) => self.words([name, &value]),
            None => self,
        }
    }

    pub fn path(&mut self, name: &str, path: Option<&Path>) -> &mut Self {
        self.value(name, path.map(Path::display))
    }

    /// A flag that takes one of some words, unless it has the `usual` one.
    pub fn choice<T: Named>(&mut self, name: &str, chosen: T, usual: T) -> &mut Self {
        self.value(name, (chosen != usual).then(|| chosen.word()))
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shell.command(&self.words))
    }
}
