//! `starter`: a program that reads a puzzle's input, and prints something of the right form.

use super::console::Console;
use super::{Outcome, Status};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    C,
    #[value(name = "c++", alias = "cpp")]
    Cpp,
    Java,
    #[value(aliases = ["py", "python3"])]
    Python,
    #[value(aliases = ["js", "node"])]
    Javascript,
}

/// A puzzle's starters, in the order of the languages.
macro_rules! starters {
    ($name:literal) => {
        [
            $crate::problem::texts::embedded!("starters/", $name, ".c"),
            $crate::problem::texts::embedded!("starters/", $name, ".cpp"),
            $crate::problem::texts::embedded!("starters/", $name, ".java"),
            $crate::problem::texts::embedded!("starters/", $name, ".py"),
            $crate::problem::texts::embedded!("starters/", $name, ".cjs"),
        ]
    };
}
pub(super) use starters;

#[derive(clap::Args)]
pub(super) struct Starter {
    /// The language of the program
    #[arg(ignore_case = true)]
    language: Language,
}

impl Starter {
    pub fn run(self, starters: [impl AsRef<str>; 5], console: &Console) -> Outcome {
        console.print(starters[self.language as usize].as_ref()).map(|()| Status::Done)
    }
}
