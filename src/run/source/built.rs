//! A built source as an entry. It can run a case that failed once more, on terms that make the cause show.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::build::Build;
use super::language::SecondLook;
use super::names::Words;
use super::sanitizers;
use crate::golf::Loaded;
use crate::halt::Halt;
use crate::judge::{Entry, Finding, Method, Note, Request, Retry, Run, Runner, Trial, Verdict};
use crate::run::program::Program;
use crate::run::scratch::keep_to_owner;
use crate::run::setup::Setup;

const SMALL_STACK: u64 = 16 << 20;
/// Few beside a recursion without end, and more than a map of the judge's own has cells.
const CALLS: usize = 100_000;

pub(crate) struct Built {
    /// It comes first, so that its processes end before their folder goes.
    pub(super) program: Program,
    /// What was found in a file with a function, unless it crashes as it is loaded.
    pub loaded: Option<Loaded>,
    pub(super) build: Build,
}

impl Runner for Built {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        self.program.run(request)
    }
}

impl Built {
    /// The program with some arguments, and perhaps a folder that a sandbox lets it write to. It runs while this lasts.
    pub fn called_with(&self, arguments: &[OsString], writable: Option<&Path>) -> Program {
        let mut setup = self.build.setup(self.build.limits.memory);
        setup.words.extend_from_slice(arguments);
        setup.warm_words = setup.warm_words.filter(|_| arguments.is_empty());
        if let Some(walls) = &mut setup.walls {
            walls.write.extend(writable.map(Path::to_owned));
        }
        Program::new(setup)
    }

    /// Keeps it from an entry that runs as another user.
    pub fn make_private(&self) -> io::Result<()> {
        keep_to_owner(self.build.folder.path())
    }

    /// The program with a runtime that allows so many calls at once, by these words.
    fn with_calls(&self, words: Words, calls: usize) -> Program {
        let mut names = self.build.names.clone();
        names.set("calls", calls.to_string());
        Program::new(Setup { words: names.fill_all(words), ..self.build.setup(self.build.limits.memory) })
    }
}

impl Entry for Built {
    fn second_look(&self, failure: &Trial, retry: Retry) -> Result<Vec<Finding>, Halt> {
        let is_limit = matches!(failure.verdict, Verdict::MemoryLimit | Verdict::TimeLimit);
        let may_recurse = is_limit && failure.memory.seen > self.build.limits.memory / 4;
        let crash = |program: Program, method: Method| {
            let trial = retry(&program)?;
            Ok(Vec::from_iter(
                (trial.verdict == Verdict::RuntimeError).then_some(Finding { method, text: trial.stderr }),
            ))
        };
        let is_slow = failure.verdict == Verdict::TimeLimit && !failure.is_runaway();
        match self.build.source.language.second_look {
            // Golfed C leans on what the sanitizers report, so only its crash is worth their words.
            SecondLook::Sanitizers if self.build.source.is_golfed() && failure.verdict == Verdict::WrongAnswer => {
                Ok(Vec::new())
            }
            SecondLook::Sanitizers if !is_slow => sanitizers::look(&self.build, failure, retry),
            SecondLook::SmallStack if may_recurse => {
                crash(Program::new(self.build.setup(SMALL_STACK)), Method::SmallStack(SMALL_STACK))
            }
            SecondLook::FewCalls(words) if may_recurse => {
                crash(self.with_calls(words, CALLS), Method::RecursionLimit(CALLS))
            }
            SecondLook::FewCalls(words) if is_too_deep(failure) => {
                let helps = retry(&self.with_calls(words, CALLS))?.has_answered();
                Ok(vec![Finding { method: Method::RaisedRecursionLimit { calls: CALLS, helps }, text: String::new() }])
            }
            _ => Ok(Vec::new()),
        }
    }

    fn excuse(&self, failure: &Trial) -> Option<Note> {
        self.program.excuse(failure)
    }
}

fn is_too_deep(trial: &Trial) -> bool {
    trial.verdict == Verdict::RuntimeError && trial.stderr.lines().any(|line| line.starts_with("RecursionError"))
}
