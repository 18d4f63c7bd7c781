//! A package as the judge's own problem.

use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::lazy::Lazy;
use super::validators::{InputValidators, OutputValidators, names};
use super::{Package, Program};
use crate::halt::Halt;
use crate::judge::own::{Checker, Helper, Job, Jury, Parts, Test};
use crate::judge::{Limits, Runner};
use crate::problem::misreading::Misreading;
use crate::report::{flaw, package};
use crate::run::{Builders, Sandbox, private_folder};
use crate::text::escaped;

/// What the format calls typical: for a validator, and but for the time for an entry too.
const TYPICAL: Limits = Limits { cpu: Duration::from_secs(60), memory: 2 << 30, output: 8 << 20 };
/// A few seconds of waiting, on two processors.
const TIME_BEYOND: Duration = Duration::from_secs(6);

/// What a package's programs are built and run with.
pub(crate) struct Tools {
    builders: Builders,
    limits: Limits,
    /// For the files that an output validator is given.
    folder: TempDir,
}

/// A package with its programs, none of which is built before it is wanted.
pub(crate) struct Ready<'a> {
    pub package: &'a Package,
    limits: Limits,
    input_validators: InputValidators<'a>,
    output_validators: OutputValidators<'a>,
    accepted: Vec<Lazy<'a>>,
    wrong_answers: Vec<Lazy<'a>>,
}

impl Package {
    /// Those of an entry. A time limit that is still to be derived is the least that it can be.
    pub fn entry_limits(&self) -> Limits {
        let least = if self.accepted.is_empty() { Limits::USUAL.cpu } else { self.limits.timing.step };
        let longest_answer = self.tests.iter().map(|test| test.answer_bytes).max().unwrap_or(0);
        Limits {
            cpu: self.limits.time.unwrap_or(least),
            memory: self.limits.memory.unwrap_or(if self.has_settings { TYPICAL.memory } else { Limits::USUAL.memory }),
            output: self.limits.output.unwrap_or(Limits::USUAL.output.max(2 * longest_answer)),
        }
    }

    /// Its wrong submissions, each under its file's name without the extension, unless two share that.
    pub fn misreadings(&self) -> Vec<Misreading> {
        let stem = |program: &Program| Path::new(program.name()).file_stem().unwrap_or_default().display().to_string();
        let misreading = |program: &Program| {
            let is_shared = self.wrong_answers.iter().filter(|other| stem(other) == stem(program)).count() > 1;
            let id = if is_shared { program.name().into() } else { stem(program) };
            package::misreading(&escaped(&id), &escaped(program.name()), self.comment(program))
        };
        self.wrong_answers.iter().map(misreading).collect()
    }
}

impl Tools {
    /// A package's programs get no less than an entry does.
    pub fn new(sandbox: Option<Sandbox>, entry: Limits) -> Result<Self, Halt> {
        let Limits { cpu, memory, output } = TYPICAL;
        let limits =
            Limits { cpu: cpu.max(entry.cpu), memory: memory.max(entry.memory), output: output.max(entry.output) };
        Ok(Self { builders: Builders::new(sandbox, limits, false), limits, folder: private_folder()? })
    }
}

impl<'a> Ready<'a> {
    /// Halts if an output validator does not build.
    pub fn new(package: &'a Package, tools: &'a Tools) -> Result<Self, Halt> {
        let folder = tools.folder.path();
        let all = |programs, readable| Lazy::all(package, programs, &tools.builders, readable);
        let checkers = all(&package.output_validators, Some(folder));
        checkers.iter().try_for_each(Lazy::prepare)?;
        Ok(Self {
            package,
            limits: tools.limits,
            input_validators: InputValidators::new(all(&package.input_validators, None), package, tools.limits),
            output_validators: OutputValidators::new(checkers, folder),
            accepted: all(&package.accepted, None),
            wrong_answers: all(&package.wrong_answers, None),
        })
    }

    /// Its input validators as one, with their names.
    pub fn validator(&self) -> Option<(String, &dyn Runner)> {
        let all = &self.input_validators.all;
        (!all.is_empty()).then(|| (names(all), &self.input_validators as _))
    }

    /// The problem with its tests alone, for so many jobs. `has_time_limit` if the user has set one.
    pub fn parts(&self, jobs: usize, may_be_warm: bool, has_time_limit: bool) -> Parts<'_> {
        let package = self.package;
        let check = |texts: [&str; 3], test: usize, limits| {
            self.output_validators.check(texts, &package.tests[test].output_arguments, limits)
        };
        let checkers = &self.output_validators.all;
        Parts {
            jury: Some(self.jury(jobs, may_be_warm, has_time_limit)),
            validator: self.validator().map(|(name, runner)| Helper::new(name, runner, may_be_warm)),
            checker: (!checkers.is_empty()).then(|| Checker {
                name: names(checkers),
                job: Job::OutputValidator,
                run: Box::new(check),
            }),
            cases: package.tests.len(),
            ..Parts::new(self.limits, flaw::halt)
        }
    }

    fn jury<'b>(&'b self, jobs: usize, may_be_warm: bool, has_time_limit: bool) -> Jury<'b> {
        let package = self.package;
        let helper = |lazy: &'b Lazy<'a>| {
            let name = lazy.program.path.trim_start_matches("submissions/");
            Helper::new(escaped(name), lazy, may_be_warm)
        };
        let test = |test: &super::Test| Test {
            name: test.name.clone(),
            bytes: test.bytes,
            answer_bytes: test.answer_bytes,
            is_sample: test.is_sample,
            comparison: test.comparison,
        };
        let is_derived = !has_time_limit && package.limits.time.is_none() && !self.accepted.is_empty();
        Jury {
            tests: package.tests.iter().map(test).collect(),
            read: Box::new(|nth| package.texts(&package.tests[nth])),
            accepted: self.accepted.iter().map(helper).collect(),
            wrong: package.misreadings().into_iter().zip(self.wrong_answers.iter().map(helper)).collect(),
            timing: is_derived.then_some(package.limits.timing),
            lacks_validators: package.lacks_validators,
            states_comparison: package.has_settings,
            allowance: Some(TIME_BEYOND),
            checks_every_test: false,
            secrets: None,
            jobs,
        }
    }
}
