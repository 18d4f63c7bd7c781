//! Calls a package's validators as the format says.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::Package;
use super::bounds::refusal;
use super::data::Validation;
use super::lazy::Lazy;
use crate::halt::Halt;
use crate::judge::{Ending, Input, Limits, Request, Run, Runner};
use crate::run::Program;
use crate::text::{escaped, list};

const PASSED: Ending = Ending::Failed(42);
const SMALL_INPUT: usize = 4_000;
const LONGEST_MESSAGE: u64 = 1 << 14;
const SCORE_FILES: [&str; 2] = ["score.txt", "score_multiplier.txt"];

pub(super) fn names(validators: &[Lazy]) -> String {
    list(validators.iter().map(|validator| escaped(&validator.program.path)), usize::MAX)
}

/// All of them as one. It takes an input if each does, under the arguments of some one group.
pub(super) struct InputValidators<'a> {
    /// They come first, so that their processes end before their folders go.
    calls: OnceLock<Result<Vec<Call>, Halt>>,
    pub all: Vec<Lazy<'a>>,
    package: &'a Package,
    limits: Limits,
}

/// The validators under one set of arguments.
struct Call {
    validators: Vec<Program>,
    /// Whether the calls before it take all of its small tests. Most groups are within the last, and to try each on every
    /// invalid input would take several times as long. So it is left out for small inputs, which lets no invalid one in.
    is_covered: bool,
}

impl<'a> InputValidators<'a> {
    pub fn new(all: Vec<Lazy<'a>>, package: &'a Package, limits: Limits) -> Self {
        Self { calls: OnceLock::new(), all, package, limits }
    }

    fn calls(&self) -> Result<&[Call], Halt> {
        self.calls.get_or_init(|| self.make_calls()).as_deref().map_err(Halt::clone)
    }

    fn make_calls(&self) -> Result<Vec<Call>, Halt> {
        let mut calls = Vec::new();
        for Validation { arguments, inputs } in &self.package.validations {
            let called = |validator: &Lazy| {
                let words =
                    Vec::from_iter(arguments.for_validator(validator.program.name()).iter().map(OsString::from));
                Ok(validator.built()?.called_with(&words, None))
            };
            let validators = self.all.iter().map(called).collect::<Result<_, Halt>>()?;
            let small = Vec::from_iter(inputs.iter().filter(|(_, bytes)| *bytes <= SMALL_INPUT as u64));
            let is_covered = !small.is_empty() && self.take_all(&calls, small.iter().map(|(path, _)| path))?;
            calls.push(Call { validators, is_covered });
        }
        Ok(calls)
    }

    fn take_all<'b>(&self, calls: &[Call], paths: impl Iterator<Item = &'b String>) -> Result<bool, Halt> {
        for path in paths {
            let input = self.package.files.text(path)?;
            if validate(calls, Request::new(Input::Text(&input), self.limits))?.ending != PASSED {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Runner for InputValidators<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        validate(self.calls()?, request)
    }

    fn prepare(&self) -> Result<(), Halt> {
        self.calls().map(drop)
    }
}

/// The run ends with 42 for a valid input, and never as `Done`, which the judge would take for that.
fn validate(calls: &[Call], mut request: Request) -> Result<Run, Halt> {
    let is_small = matches!(request.input, Input::Text(text) if text.len() <= SMALL_INPUT);
    let (mut first_refusal, mut cpu) = (None, Duration::ZERO);
    for call in calls.iter().filter(|call| !(is_small && call.is_covered)) {
        let run = first_to_refuse(&call.validators, &mut request)?;
        cpu += run.cpu;
        if run.ending == PASSED {
            return Ok(Run { cpu, ..run });
        }
        first_refusal.get_or_insert(run);
    }
    let run = first_refusal.unwrap_or_default();
    Ok(Run { cpu, ending: if run.ending == Ending::Done { Ending::Failed(0) } else { run.ending }, ..run })
}

/// The run of the first that does not pass what it reads, or else of the last.
fn first_to_refuse(validators: &[Program], request: &mut Request) -> Result<Run, Halt> {
    let mut run = Run::default();
    for validator in validators {
        let next = validator.run(request.lend())?;
        run = Run { cpu: run.cpu + next.cpu, ..next };
        if run.ending != PASSED {
            break;
        }
    }
    Ok(run)
}

pub(super) struct OutputValidators<'a> {
    /// Those that are not in use, by their arguments.
    desks: Mutex<HashMap<&'a [String], Vec<Desk>>>,
    pub all: Vec<Lazy<'a>>,
    /// For the desks.
    folder: &'a Path,
}

/// The validators, called with the paths of a folder's files.
struct Desk {
    validators: Vec<Program>,
    folder: TempDir,
}

impl<'a> OutputValidators<'a> {
    /// Each of them may read the `folder`.
    pub fn new(all: Vec<Lazy<'a>>, folder: &'a Path) -> Self {
        Self { desks: Mutex::default(), all, folder }
    }

    /// What they wrote for the judges stands in place of their standard error.
    pub fn check(
        &self,
        [input, output, answer]: [&str; 3],
        arguments: &'a [String],
        limits: Limits,
    ) -> Result<Run, Halt> {
        let desks = || self.desks.lock().unwrap_or_else(PoisonError::into_inner);
        let free = desks().get_mut(arguments).and_then(Vec::pop);
        let desk = free.map_or_else(|| self.new_desk(arguments), Ok)?;
        let [input_file, answer_file, feedback] = paths(desk.folder.path());
        fs::write(input_file, input)?;
        fs::write(answer_file, answer)?;
        fs::create_dir(&feedback)?;
        let run = first_to_refuse(&desk.validators, &mut Request::new(Input::Text(output), limits))?;
        if SCORE_FILES.iter().any(|file| Path::new(&feedback).join(file).exists()) {
            return Err(refusal(format!("{} gives scores, which is not supported", names(&self.all))));
        }
        let message = message_in(feedback.as_ref()).filter(|message| !message.trim().is_empty());
        fs::remove_dir_all(feedback)?;
        desks().entry(arguments).or_default().push(desk);
        Ok(Run { stderr: message.unwrap_or(run.stderr), ..run })
    }

    fn new_desk(&self, arguments: &[String]) -> Result<Desk, Halt> {
        let folder = TempDir::with_prefix_in("check-", self.folder)?;
        let paths = paths(folder.path());
        let words = Vec::from_iter(paths.iter().cloned().chain(arguments.iter().map(OsString::from)));
        let called = |validator: &Lazy| Ok(validator.built()?.called_with(&words, Some(paths[2].as_ref())));
        Ok(Desk { validators: self.all.iter().map(called).collect::<Result<_, Halt>>()?, folder })
    }
}

/// Of the input, the answer, and the folder for feedback, which ends in a separator.
fn paths(folder: &Path) -> [OsString; 3] {
    let mut paths = ["input", "answer", "feedback"].map(|name| folder.join(name).into_os_string());
    paths[2].push(MAIN_SEPARATOR_STR);
    paths
}

/// A link in its place is not followed, as it could lead out of a sandbox.
fn message_in(feedback: &Path) -> Option<String> {
    let files = ["judgemessage.txt", "teammessage.txt"].map(|name| feedback.join(name));
    let path =
        files.iter().find(|path| path.symlink_metadata().is_ok_and(|found| found.is_file() && found.len() > 0))?;
    let mut message = Vec::new();
    File::open(path).ok()?.take(LONGEST_MESSAGE).read_to_end(&mut message).ok()?;
    Some(String::from_utf8_lossy(&message).into())
}
