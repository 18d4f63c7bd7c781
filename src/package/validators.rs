//! Calls a package's validators as the format says.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{MAIN_SEPARATOR_STR, Path};
use std::sync::{Mutex, OnceLock, PoisonError};

use tempfile::TempDir;

use super::ValidatorArguments;
use super::bounds::refusal;
use super::lazy::Lazy;
use crate::halt::Halt;
use crate::judge::{Ending, Input, Limits, Request, Run, Runner};
use crate::run::Program;
use crate::text::{escaped, list};

const PASSED: Ending = Ending::Failed(42);
const LONGEST_MESSAGE: u64 = 1 << 14;
const SCORE_FILES: [&str; 2] = ["score.txt", "score_multiplier.txt"];

pub(super) fn names(validators: &[Lazy]) -> String {
    list(validators.iter().map(|validator| escaped(&validator.program.path)), usize::MAX)
}

/// All of them as one. It takes an input if each does, under the arguments of some one group.
pub(super) struct InputValidators<'a> {
    /// For each set of arguments. They come first, so that their processes end before their folders go.
    called: OnceLock<Vec<Vec<Program>>>,
    pub all: Vec<Lazy<'a>>,
    arguments: &'a [ValidatorArguments],
}

impl<'a> InputValidators<'a> {
    pub fn new(all: Vec<Lazy<'a>>, arguments: &'a [ValidatorArguments]) -> Self {
        Self { called: OnceLock::new(), all, arguments }
    }

    fn called(&self) -> Result<&[Vec<Program>], Halt> {
        let built = self.all.iter().map(|it| Ok((it.program.name(), it.built()?))).collect::<Result<Vec<_>, Halt>>()?;
        let under = |arguments: &ValidatorArguments| {
            let words = |name| Vec::from_iter(arguments.for_validator(name).iter().map(OsString::from));
            built.iter().map(|(name, built)| built.called_with(&words(name), None)).collect()
        };
        Ok(self.called.get_or_init(|| self.arguments.iter().map(under).collect()))
    }
}

impl Runner for InputValidators<'_> {
    /// It ends with 42 for a valid input, and never with 0.
    fn run(&self, mut request: Request) -> Result<Run, Halt> {
        let (mut first_refusal, mut cpu) = (None, Default::default());
        for validators in self.called()? {
            let run = first_to_refuse(validators, &mut request)?;
            cpu += run.cpu;
            if run.ending == PASSED {
                return Ok(Run { cpu, ..run });
            }
            first_refusal.get_or_insert(run);
        }
        let run = first_refusal.unwrap_or_default();
        Ok(Run { cpu, ending: if run.ending == Ending::Done { Ending::Failed(0) } else { run.ending }, ..run })
    }

    fn prepare(&self) -> Result<(), Halt> {
        self.called().map(drop)
    }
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
