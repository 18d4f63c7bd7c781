//! `gridwalk judge`: a program for the user's own problem, on a package or against a reference.

use std::path::{Path, PathBuf};

use super::folder::{answer_beside, answer_files};
use super::helpers::{Helpers, Shared, Validators, check};
use super::limits::LimitFlags;
use super::run::{Round, RunFlags, Task};
use crate::cli::console::Console;
use crate::cli::input::{name_of, read_text};
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, package, values};
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::own::{Checker, Helper, Job, Own, Parts, Sample, USUAL_BEYOND};
use crate::judge::{Limits, Runner, TestSet};
use crate::package::{Package, Ready, Tools};
use crate::problem::suite::USUAL_CASES;
use crate::report::{flaw, form};
use crate::run::signals;

const MOST_CHARACTERS: usize = 1 << 22;
/// What copying from a page may bring along unseen.
const INVISIBLE: [char; 3] = ['\u{200b}', '\u{200e}', '\u{feff}'];
const HEADING: &str = "The problem";

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridwalk judge sol.cpp --problem week3\n  \
    gridwalk judge sol.cpp --against brute.py --like 1.in --like 2.in")]
#[command(override_usage = "gridwalk judge [OPTIONS] <FILE> --against <FILE> --like <FILE>\n       \
    gridwalk judge [OPTIONS] <FILE> --problem <DIR>")]
#[command(group = clap::ArgGroup::new("inputs").required(true).multiple(true))]
#[command(mut_arg("cases", |flag| flag.help("The number of inputs, the samples and tests among them [default: 500; on a package, 400 beyond its tests]")))]
#[command(mut_args(LimitFlags::beside_a_package), mut_args(without_golf))]
pub(in crate::cli) struct OwnFlags {
    /// A problem package in the ICPC's format, a folder of tests with their answers, or a zip of either
    #[arg(long, value_name = "DIR", group = "inputs", help_heading = HEADING)]
    problem: Option<PathBuf>,
    /// The reference, such as a brute force: a source file or an executable
    #[arg(long, value_name = "FILE", required_unless_present = "problem", help_heading = HEADING)]
    against: Option<PathBuf>,
    /// A sample input, with its answer beside it in .ans or .out if there is one; repeat it for each
    #[arg(long, value_name = "FILE", group = "inputs", help_heading = HEADING)]
    like: Vec<PathBuf>,
    /// A generator, in place of made-up inputs. It is given a seed, and prints an input
    #[arg(long = "gen", value_name = "FILE", group = "inputs", help_heading = HEADING)]
    generator: Option<PathBuf>,
    /// A validator. It reads an input, and exits with 0 or 42 if that is valid
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    valid: Option<PathBuf>,
    /// A checker, where many answers are right. It is given INPUT OUTPUT ANSWER, and exits with 0 for right
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    check: Option<PathBuf>,
    /// The absolute or relative error that a real number may have, such as 1e-6
    #[arg(long, value_name = "X", value_parser = values::tolerance, conflicts_with = "check", help_heading = HEADING)]
    tolerance: Option<f64>,
    /// The statement's limit on the grid, width first. A few grids of that size are run, for crashes and time
    #[arg(long, value_name = "WxH", value_parser = values::size, conflicts_with = "generator", help_heading = HEADING)]
    max_size: Option<Size>,
    #[command(flatten)]
    run: RunFlags,
}

/// Golf is for the puzzles. Of its flags only `--source` has another use.
fn without_golf(flag: clap::Arg) -> clap::Arg {
    match flag.get_help_heading() {
        _ if flag.get_id() == "source" => flag.help("With a command: the file that --watch follows").help_heading(None),
        Some("Golf") => flag.hide(true),
        _ => flag,
    }
}

/// Those that the flags name, each with its name.
struct Programs<'a> {
    reference: Option<(String, Shared)>,
    validator: Option<(String, Validators<'a>)>,
    generator: Option<(String, Shared)>,
    checker: Option<(String, Shared)>,
}

impl OwnFlags {
    pub fn run(self, console: &mut Console) -> Outcome {
        signals::catch().map_err(Halt::from)?;
        let package = self.problem.as_deref().map(|path| Package::open(path, self.check.is_some())).transpose()?;
        let usual_limits = package.as_ref().map_or(Limits::USUAL, Package::entry_limits);
        let (sandbox, limits) = (self.run.entry.sandbox(self.problem.as_deref())?, self.run.limits.over(usual_limits));
        self.run.check_case(self.cases(package.as_ref()))?;
        let tools = Tools::new(sandbox.clone(), limits)?;
        let ready = package.as_ref().map(|package| Ready::new(package, &tools)).transpose()?;
        let helpers = Helpers::new(sandbox, self.run.limits.over(Limits::USUAL))?;

        let programs = [&self.generator, &self.valid, &self.check, &self.against].into_iter().flatten();
        let answers = self.like.iter().flat_map(|sample| answer_files(sample));
        let files: Vec<PathBuf> = programs.chain(&self.like).cloned().chain(answers).collect();
        let with_task = |round: Round, console: &mut Console| {
            let given = self.programs(&helpers, ready.as_ref(), console)?;
            let problem = Own::new(self.parts(&given, &helpers, ready.as_ref(), console)?)?;
            introduce(&problem, package.as_ref(), limits, console);
            round(&Task { limits: usual_limits, ..Task::new(TestSet::Own(&problem), self.line()) }, console)
        };
        self.run.judge_with(None, &files, &with_task, console)
    }

    fn cases(&self, package: Option<&Package>) -> usize {
        let Some(package) = package else { return self.run.cases.unwrap_or(USUAL_CASES.max(2 * self.like.len())) };
        let has_validator = self.valid.is_some() || !package.input_validators.is_empty();
        let has_reference = self.against.is_some() || !package.accepted.is_empty();
        let is_asked = self.generator.is_some() || !self.like.is_empty();
        let beyond = if is_asked || has_validator && has_reference { USUAL_BEYOND } else { 0 };
        // No test is left out, or a pass would say nothing.
        let given = package.tests.len() + self.like.len();
        self.run.cases.map_or(given + beyond, |cases| cases.max(given))
    }

    fn programs<'a>(
        &self,
        helpers: &Helpers,
        ready: Option<&'a Ready>,
        console: &mut Console,
    ) -> Result<Programs<'a>, Error> {
        let named = |flag, file: &Option<PathBuf>| {
            file.as_deref().map(|file| Ok::<_, Error>((name_of(file), helpers.runner(flag, file)?))).transpose()
        };
        let (reference, validator) = (named("--against", &self.against)?, named("--valid", &self.valid)?);
        let mut of_package = ready.and_then(Ready::validator).filter(|_| validator.is_some());
        if let Some(Err(Halt::Cannot { message, .. })) = of_package.as_ref().map(|(_, runner)| runner.prepare()) {
            console.note(format!("only --valid is used: {message}"));
            of_package = None;
        }
        let validator = validator.map(|(name, own)| match of_package {
            Some((other, runner)) => (format!("{name} or {other}"), Validators { own, of_package: Some(runner) }),
            None => (name, Validators { own, of_package: None }),
        });
        Ok(Programs {
            reference,
            validator,
            generator: named("--gen", &self.generator)?,
            checker: named("--check", &self.check)?,
        })
    }

    fn parts<'a>(
        &self,
        given: &'a Programs,
        helpers: &'a Helpers,
        ready: Option<&'a Ready>,
        console: &Console,
    ) -> Result<Parts<'a>, Error> {
        let helper = |(name, runner): &'a (String, Shared)| self.helper(name, &**runner);
        let folder = helpers.folder.path();
        let checker = given.checker.as_ref().map(|(name, runner)| Checker {
            name: name.clone(),
            job: Job::Checker,
            run: Box::new(move |texts, _, limits| check(&**runner, folder, texts, limits)),
        });
        let mut parts = match ready {
            Some(ready) => {
                ready.parts(values::jobs(self.run.jobs), !self.run.entry.fresh, self.run.limits.time_limit.is_some())
            }
            None => Parts::new(self.run.limits.over(Limits::USUAL), flaw::halt),
        };
        if let Some(jury) = &mut parts.jury {
            jury.lacks_validators &= self.valid.is_none();
            jury.allowance.take_if(|_| self.run.cases.is_some());
        }
        if let Some(checker) = parts.checker.as_ref().filter(|_| self.tolerance.is_some()) {
            return Err(Error::new(format!("--tolerance has no effect, since {} decides what is right", checker.name)));
        }
        Ok(Parts {
            samples: self.like.iter().map(|path| read_sample(path, console)).collect::<Result<_, _>>()?,
            reference: given.reference.as_ref().map(helper),
            validator: given.validator.as_ref().map(|(name, both)| self.helper(name, both)).or(parts.validator),
            generator: given.generator.as_ref().map(helper),
            checker: checker.or(parts.checker),
            tolerance: self.tolerance,
            cases: self.cases(ready.map(|ready| ready.package)),
            seed: self.run.seed,
            most: self.max_size,
            ..parts
        })
    }

    fn helper<'a>(&self, name: &str, runner: &'a dyn Runner) -> Helper<'a> {
        Helper::new(name.into(), runner, !self.run.entry.fresh)
    }

    fn line(&self) -> CommandLine {
        let mut line = CommandLine::gridwalk();
        line.words(["judge"]).path("--problem", self.problem.as_deref()).path("--against", self.against.as_deref());
        for sample in &self.like {
            line.path("--like", Some(sample));
        }
        line.path("--gen", self.generator.as_deref()).path("--valid", self.valid.as_deref());
        line.path("--check", self.check.as_deref())
            .value("--tolerance", self.tolerance)
            .value("--max-size", self.max_size);
        line
    }
}

/// Says how the problem was read.
fn introduce(problem: &Own, package: Option<&Package>, limits: Limits, console: &mut Console) {
    match package {
        Some(package) => package::introduce(package, problem, limits, console),
        None => form::line(problem).into_iter().for_each(|line| console.state(line)),
    }
    let open_points = problem.plan().filter(|plan| !plan.is_bold).map(|plan| form::open_points(&plan.form));
    open_points.into_iter().flatten().chain(flaw::remarks(problem)).for_each(|note| console.note(note));
}

fn read_sample(path: &Path, console: &Console) -> Result<Sample, Error> {
    let read = |path: &Path, what| {
        read_text(path, what, MOST_CHARACTERS, console).map(|text| text.replace(INVISIBLE, "").replace('\u{a0}', " "))
    };
    if path.extension().is_some_and(|end| end == "ans" || end == "out") && path.with_extension("in").is_file() {
        let help = format!("give its input, {}; the answer is then read too", name_of(&path.with_extension("in")));
        return Err(Error::with_help(format!("{} is an answer, and --like takes an input", name_of(path)), help));
    }
    let input = read(path, "a sample")?;
    if input.trim().is_empty() {
        return Err(Error::new(format!("the sample {} is empty", name_of(path))));
    }
    let answer = |file: PathBuf| Ok::<_, Error>((name_of(&file), read(&file, "an answer")?));
    Ok(Sample { name: name_of(path), input, answer: answer_beside(path).map(answer).transpose()? })
}
