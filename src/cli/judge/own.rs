//! `gridwalk judge`: a program for the user's own problem, against a reference.

use std::path::{Path, PathBuf};

use super::helpers::{Helpers, check};
use super::run::{Round, RunFlags, Task};
use crate::cli::console::Console;
use crate::cli::input::{name_of, read_text};
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, values};
use crate::grid::Size;
use crate::judge::own::{Checker, Helper, Own, Parts, Sample};
use crate::judge::{Report, Runner, TestSet};
use crate::problem::suite::USUAL_CASES;
use crate::report::{flaw, form};

const MOST_CHARACTERS: usize = 1 << 22;
const ANSWERS: [&str; 2] = ["ans", "out"];
/// What copying from a page may bring along unseen.
const INVISIBLE: [char; 3] = ['\u{200b}', '\u{200e}', '\u{feff}'];
const HEADING: &str = "The problem";

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwalk judge sol.cpp --against brute.py --like 1.in --like 2.in")]
#[command(group = clap::ArgGroup::new("inputs").required(true).multiple(true))]
#[command(mut_arg("cases", |flag| flag.help("The number of inputs, the samples among them [default: 500]")))]
pub(in crate::cli) struct OwnFlags {
    /// The reference, such as a brute force: a source file or an executable
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    against: PathBuf,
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
    /// The statement's limit. No input is made larger, and the largest are run for crashes and time
    #[arg(long, value_name = "WxH", value_parser = values::size, conflicts_with = "generator", help_heading = HEADING)]
    max_size: Option<Size>,
    #[command(flatten)]
    run: RunFlags,
}

impl OwnFlags {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.run.check_case(self.cases())?;
        let helpers = Helpers::new(self.run.entry.sandbox()?, self.run.limits.limits())?;
        let programs = [&self.generator, &self.valid, &self.check].into_iter().flatten().chain([&self.against]);
        let answers = self.like.iter().flat_map(|sample| ANSWERS.map(|extension| sample.with_extension(extension)));
        let files: Vec<PathBuf> = programs.chain(&self.like).cloned().chain(answers).collect();
        self.run.judge_with(None, &files, &|round, console| self.with_task(&helpers, round, console), console)
    }

    fn cases(&self) -> usize {
        self.run.cases.unwrap_or(USUAL_CASES.max(2 * self.like.len()))
    }

    fn with_task(&self, helpers: &Helpers, round: Round, console: &mut Console) -> Result<Report, Error> {
        let samples = self.like.iter().map(|path| read_sample(path, console)).collect::<Result<_, _>>()?;
        let runner = |flag, file: &Option<PathBuf>| {
            file.as_deref().map(|file| Ok::<_, Error>((name_of(file), helpers.runner(flag, file)?))).transpose()
        };
        let reference = helpers.runner("--against", &self.against)?;
        let (validator, generator) = (runner("--valid", &self.valid)?, runner("--gen", &self.generator)?);
        let checker = runner("--check", &self.check)?;
        let folder = helpers.folder.path();
        let checker = checker
            .map(|(name, runner)| (name, move |texts: [&str; 3], limits| check(&*runner, folder, texts, limits)));
        let problem = Own::new(Parts {
            samples,
            reference: self.helper(&name_of(&self.against), &*reference),
            validator: validator.as_ref().map(|(name, runner)| self.helper(name, &**runner)),
            generator: generator.as_ref().map(|(name, runner)| self.helper(name, &**runner)),
            checker: checker.as_ref().map(|(name, run)| Checker { name: name.clone(), run }),
            tolerance: self.tolerance,
            cases: self.cases(),
            seed: self.run.seed,
            most: self.max_size,
            limits: self.run.limits.limits(),
            halt: flaw::halt,
        })?;
        form::line(&problem).into_iter().for_each(|line| console.state(line));
        let open_points = problem.plan().filter(|plan| !plan.is_bold).map(|plan| form::open_points(&plan.form));
        open_points.into_iter().flatten().chain(flaw::remarks(&problem)).for_each(|note| console.note(note));
        round(&Task::new(TestSet::Own(&problem), self.line()), console)
    }

    fn helper<'a>(&self, name: &str, runner: &'a dyn Runner) -> Helper<'a> {
        Helper::new(name.into(), runner, !self.run.entry.fresh)
    }

    fn line(&self) -> CommandLine {
        let mut line = CommandLine::gridwalk();
        line.words(["judge"]).path("--against", Some(&self.against));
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

fn read_sample(path: &Path, console: &Console) -> Result<Sample, Error> {
    let read = |path: &Path, what| {
        read_text(path, what, MOST_CHARACTERS, console).map(|text| text.replace(INVISIBLE, "").replace('\u{a0}', " "))
    };
    let input = read(path, "a sample")?;
    if input.trim().is_empty() {
        return Err(Error::new(format!("the sample {} is empty", name_of(path))));
    }
    let answer = |file: PathBuf| Ok::<_, Error>((name_of(&file), read(&file, "an answer")?));
    Ok(Sample { name: name_of(path), input, answer: answer_beside(path).map(answer).transpose()? })
}

fn answer_beside(sample: &Path) -> Option<PathBuf> {
    ANSWERS.map(|extension| sample.with_extension(extension)).into_iter().find(|it| it != sample && it.is_file())
}
