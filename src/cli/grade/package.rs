//! `gridwalk grade`: a class's marks on a problem package.

use std::path::PathBuf;

use super::Grade;
use super::assessment::Assessment;
use super::marker::Task;
use crate::class::digest;
use crate::cli::console::Console;
use crate::cli::judge::LimitFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, package, values};
use crate::halt::Halt;
use crate::judge::own::{Own, Secrets};
use crate::judge::{Judge, Limits, TestSet};
use crate::package::{Package, Program, Ready, Tools};
use crate::run::signals;

#[derive(clap::Args)]
#[command(mut_arg("weights", |flag| flag.help("Weights for some groups of tests, as in small=1,large=3 [default: 1 each]")))]
#[command(mut_args(LimitFlags::beside_a_package))]
pub(in crate::cli) struct GradePackage {
    /// A problem package in the ICPC's format, a folder of tests with their answers, or a zip of either
    #[arg(long, value_name = "DIR")]
    problem: PathBuf,
    #[command(flatten)]
    grade: Grade,
}

impl GradePackage {
    pub fn run(self, console: &mut Console) -> Outcome {
        let Self { problem, grade } = &self;
        signals::catch().map_err(Halt::from)?;
        let package = Package::open(problem, false)?;
        let private = Vec::from_iter([problem.as_path()].into_iter().chain(package.unpacked()));
        let (sandbox, least_limits) = (grade.sandbox(&private)?, grade.limits.over(package.entry_limits()));
        // In a container they stay root's, which is what keeps them from an entry that runs as nobody.
        let tools = Tools::new(sandbox.clone().filter(|_| !grade.gradescope), least_limits)?;
        let ready = Ready::new(&package, &tools)?;
        let own = self.own(&ready)?;
        package::introduce(&package, &own, least_limits, console);
        let rubric = package::rubric(&package, &own)?;
        grade.weights.apply(&rubric)?;
        // An autograder's was checked when it was exported.
        if !grade.gradescope {
            package::check_solvable(&own, console)?;
        }

        let mut command = CommandLine::posix(["gridwalk", "judge", "--problem", &package.name]);
        grade.limits.repeat(&mut command);
        let (statement, feedback) = fingerprints(&package)?;
        let task = Task { name: &package.name, command, at_home: None, statement, feedback, private: private.clone() };
        let assessment =
            Assessment { judge: Judge::new(least_limits), ..grade.assessment(&rubric, TestSet::Own(&own)) };
        let marker = grade.marker(task, assessment, sandbox)?;
        grade.run(&marker, &package.misreadings(), console)
    }

    fn own<'a>(&self, ready: &'a Ready) -> Result<Own<'a>, Error> {
        let mut parts = ready.parts(values::jobs(self.grade.jobs), true, self.grade.limits.time_limit.is_some());
        if let Some(jury) = &mut parts.jury {
            jury.secrets = Some(Secrets::default());
            jury.checks_every_test = !self.grade.gradescope;
        }
        Ok(Own::new(parts)?)
    }
}

/// Of all in a package that a mark depends on, and of what only the feedback does. It reads every test, so that one
/// which cannot be read stops the run before anyone is judged.
fn fingerprints(package: &Package) -> Result<(String, String), Error> {
    let of_programs = |programs: &[Program]| {
        let sources = programs.iter().map(|program| package.sources(program)).collect::<Result<Vec<_>, _>>()?;
        Ok::<_, Error>(digest(sources.iter().flatten().flat_map(|(path, code)| [path.as_bytes(), code])))
    };
    let Limits { cpu, memory, output } = package.entry_limits();
    let mut parts = vec![format!("{cpu:?} {memory} {output}"), of_programs(&package.output_validators)?];
    for test in &package.tests {
        let texts = package.texts(test)?;
        parts.push(format!("{} {:?}", digest(texts.iter().map(String::as_bytes)), test.output_arguments));
    }
    parts.extend(package.groups.iter().map(|group| format!("{} {:?}", group.name, group.tests)));
    let others = [&package.input_validators, &package.accepted, &package.wrong_answers].map(|it| of_programs(it));
    let others = others.into_iter().collect::<Result<Vec<_>, _>>()?.join(" ");
    Ok((digest(parts.iter().map(String::as_bytes)), format!("{others} {:?}", package.limits.timing)))
}
