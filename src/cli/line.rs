//! Commands that gridwalk prints for a person to run.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::Path;

use crate::text::escaped;

/// It displays as words that a shell reads back.
#[derive(Clone, Default)]
pub(super) struct CommandLine(Vec<String>);

impl CommandLine {
    /// A verb of gridwalk, under the name by which it was started.
    pub fn of(puzzle: &str, verb: &str) -> Self {
        let mut line = Self::default();
        line.words([std::env::args_os().next().unwrap_or("gridwalk".into())]).words([puzzle, verb]);
        line
    }

    /// The same command for another machine, where gridwalk has another path, with another verb.
    pub fn elsewhere(&self, program: &str, verb: &str) -> Self {
        Self([&[program.into(), self.0[1].clone(), verb.into()], &self.0[3..]].concat())
    }

    /// Has a flag that names a file name another, and gives the file that it named.
    pub fn replace(&mut self, flag: &str, value: &str) -> Option<String> {
        let at = self.0.iter().position(|word| word == flag)?;
        Some(std::mem::replace(self.0.get_mut(at + 1)?, value.into()))
    }

    pub fn words(&mut self, words: impl IntoIterator<Item: AsRef<OsStr>>) -> &mut Self {
        self.0.extend(words.into_iter().map(|word| word.as_ref().to_string_lossy().into_owned()));
        self
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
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

    /// A flag that takes one of some words, if a value is chosen.
    pub fn chosen<T: PartialEq>(&mut self, name: &str, choices: &[(&str, T)], chosen: Option<T>) -> &mut Self {
        self.value(name, choices.iter().find(|choice| Some(&choice.1) == chosen.as_ref()).map(|choice| choice.0))
    }

    /// A flag that takes one of some words, unless it has the first, which is its default.
    pub fn choice<T: PartialEq>(&mut self, name: &str, choices: &[(&str, T)], chosen: T) -> &mut Self {
        self.chosen(name, &choices[1..], Some(chosen))
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A word with a control character is written as `$'...'`, which is safe to print.
        let quote = |word: &String| match shlex::try_quote(word) {
            _ if word.starts_with("--") && word.chars().all(|c| c.is_ascii_alphanumeric() || "-=".contains(c)) => {
                word.clone()
            }
            Ok(quoted) if escaped(word) == *word => quoted.into_owned(),
            _ => format!("$'{}'", escaped(&word.replace('\\', "\\\\").replace('\'', "\\'"))),
        };
        f.write_str(&self.0.iter().map(quote).collect::<Vec<_>>().join(" "))
    }
}
