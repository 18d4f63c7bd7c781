//! A built source as an entry. It can run a case that crashed once more, on terms that make the cause show.

use super::build::Build;
use super::language::SecondLook;
use super::sanitizers;
use crate::golf::Loaded;
use crate::halt::Halt;
use crate::judge::{Ending, Entry, Finding, Method, Note, Request, Retry, Run, Runner, Trial, Verdict};
use crate::run::program::Program;
use crate::run::setup::Setup;

const SMALL_STACK: u64 = 16 << 20;
const FEW_CALLS: usize = 100_000;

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

impl Entry for Built {
    fn second_look(&self, failure: &Trial, retry: Retry) -> Result<Option<Finding>, Halt> {
        let (language, limits) = (self.build.source.language, self.build.limits);
        let is_limit = matches!(failure.verdict, Verdict::MemoryLimit | Verdict::TimeLimit);
        let may_recurse = is_limit && failure.memory.seen > limits.memory / 4;
        let crash = |setup: Setup, method: Method| {
            let trial = retry(&Program::new(setup))?;
            Ok((trial.verdict == Verdict::RuntimeError).then_some(Finding { method, text: trial.stderr }))
        };
        match (language.second_look, &failure.ending) {
            (SecondLook::Sanitizers, Ending::Killed(_) | Ending::Memory { is_stack: true }) => {
                sanitizers::look(&self.build, retry)
            }
            (SecondLook::SmallStack, _) if may_recurse => {
                crash(self.build.setup(SMALL_STACK), Method::SmallStack(SMALL_STACK))
            }
            (SecondLook::FewCalls(words), _) if may_recurse => {
                let mut names = self.build.names.clone();
                names.set("calls", FEW_CALLS.to_string());
                let setup = Setup { words: names.fill_all(words), ..self.build.setup(limits.memory) };
                crash(setup, Method::RecursionLimit(FEW_CALLS))
            }
            _ => Ok(None),
        }
    }

    fn excuse(&self, failure: &Trial) -> Option<Note> {
        self.program.excuse(failure)
    }
}
