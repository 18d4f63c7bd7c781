//! The judge's flags for a problem with a map and an answer: which maps, and in what form.

use std::path::PathBuf;

use super::folder;
use super::golf::{Golf, GolfFlags};
use super::run::{RunFlags, Task};
use crate::cli::console::Console;
use crate::cli::input::ReadFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, values};
use crate::grid::Size;
use crate::judge::TestSet;
use crate::map::Legend;
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::suite::{LARGEST, Suite, USUAL_CASES};
use crate::text::Named;

#[derive(clap::Args)]
#[command(mut_args(for_tests))]
pub(in crate::cli) struct MapFlags {
    /// Run the .in files in this folder instead, with or without .ans or .out; up to 16,777,216 cells each
    #[arg(long, value_name = "DIR", conflicts_with = "post", help_heading = "Cases")]
    tests: Option<PathBuf>,
    /// Leave out the maps that are larger than this. None is larger than 150x150, unless --tests has it
    #[arg(long, value_name = "WxH", value_parser = values::size, help_heading = "Cases")]
    max_size: Option<Size>,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    golf: GolfFlags,
    #[command(flatten)]
    read: ReadFlags,
}

/// The judge reads no other maps.
fn for_tests(flag: clap::Arg) -> clap::Arg {
    if flag.get_help_heading() == Some("Reading the map") {
        flag.help_heading("Reading the maps of --tests")
    } else {
        flag
    }
}

impl MapFlags {
    /// A statement leaves some choice of the input's form to an entry, which the `flag` makes. The first of its values
    /// holds unless one is `chosen` or a function needs another.
    pub fn run<C: Named>(
        self,
        problem: impl Fn(C) -> Problem,
        (flag, chosen): (&str, Option<C>),
        legend: &Legend,
        mut line: CommandLine,
        console: &mut Console,
    ) -> Outcome {
        let (usual, is_function) = (C::all().next().expect("there is a choice"), self.golf.function.is_some());
        let choices: Vec<C> =
            if is_function && chosen.is_none() { C::all().collect() } else { vec![chosen.unwrap_or(usual)] };
        let problems: Vec<Problem> = choices.iter().copied().map(problem).collect();
        let own = self
            .tests
            .as_ref()
            .map(|path| folder::read(path, &problems[0], legend, &self.read, console))
            .transpose()?;
        let mut suites = Vec::new();
        for problem in &problems {
            let Some(suite) = self.suite(problem, own.clone())? else { break };
            suites.push(suite);
        }
        let first = suites.first().ok_or_else(|| Error::new("no case is as small as --max-size asks"))?;

        // A function's is among the flags that say how it is called.
        if !is_function {
            line.choice(flag, choices[0], usual);
        }
        line.path("--tests", self.tests.as_deref()).value("--max-size", self.max_size);
        self.golf.repeat(&mut line);
        self.read.repeat(&mut line);
        let choices = choices.iter().map(|choice| [flag, choice.word()]).collect();
        let golf = self.golf.is_needed().then_some(Golf { flags: &self.golf, suites: &suites, choices });
        self.run.judge(&Task { feed: self.golf.feed, golf, ..Task::new(TestSet::Maps(first), line) }, console)
    }

    fn suite<'a>(&self, problem: &'a Problem, own: Option<Vec<Case>>) -> Result<Option<Suite<'a>>, Error> {
        let Some(mut cases) = own else {
            let (total, most) = (self.run.cases.unwrap_or(USUAL_CASES), self.max_size.unwrap_or(LARGEST));
            return Ok(Suite::standard(problem, total, self.run.seed, most)?);
        };
        cases.retain(|case| self.max_size.is_none_or(|most| case.map.size().fits_in(most)));
        cases.truncate(self.run.cases.unwrap_or(usize::MAX));
        Ok((!cases.is_empty()).then(|| Suite::of(problem, cases)))
    }
}
