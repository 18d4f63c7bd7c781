//! `export`: a problem package, or an autograder.

use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::files;
use super::grade::Weights;
use super::input::name_of;
use super::line::CommandLine;
use super::{Error, Outcome, Status, package, values};
use crate::export::{self, Data, Files, PackageFormat, gradescope};
use crate::grade::{GameRubric, MapRubric, Rubric};
use crate::halt::Halt;
use crate::judge::own::Own;
use crate::package::{Package, Ready, Tools};
use crate::problem::Problem;
use crate::problem::interactive::Interactive;
use crate::problem::suite::USUAL_SEED;
use crate::problem::texts::Texts;
use crate::run::{Sandbox, cause, signals};
use crate::text::count;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Format {
    Legacy,
    #[strum(serialize = "2025-09")]
    V2025,
    Plain,
    Gradescope,
}

impl Format {
    /// None for an autograder.
    fn of_package(self) -> Option<PackageFormat> {
        match self {
            Self::Legacy => Some(PackageFormat::Legacy),
            Self::V2025 => Some(PackageFormat::V2025),
            Self::Plain => Some(PackageFormat::Plain),
            Self::Gradescope => None,
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Export {
    /// A version of the ICPC problem package format, plain NAME.in and NAME.out files, or an autograder
    #[arg(long, default_value = "legacy", value_parser = values::one_of::<Format>())]
    format: Format,
    /// The seed of the generated tests, or of the order of the robot's games
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
struct Output {
    /// A new or empty folder, or a name that ends in .zip for an archive
    dir: PathBuf,
    #[command(flatten)]
    weights: Weights,
    /// The gridwalk to put in an autograder, built for Linux on x86-64 [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl Export {
    /// `judge` is the command that judges under the same rules.
    pub fn of_maps(self, problem: &Problem, judge: &CommandLine, console: &mut Console) -> Outcome {
        self.output.check(self.format)?;
        match self.format.of_package() {
            Some(format) => self.output.package(&problem.texts, &Data::of_maps(problem, self.seed)?, format, console),
            None => self.autograder(&MapRubric::new(problem, self.seed)?, judge, console),
        }
    }

    pub fn of_games(self, problem: &dyn Interactive, judge: &CommandLine, console: &mut Console) -> Outcome {
        if self.format == Format::Plain {
            let help = format!("test a program with `{judge} FILE`");
            return Err(Error::with_help("an interactive game cannot be plain input and output files", help));
        }
        self.output.check(self.format)?;
        match self.format.of_package() {
            Some(format) => self.output.package(&problem.texts(), &Data::of_games(problem, self.seed), format, console),
            None => self.autograder(&GameRubric::new(problem), judge, console),
        }
    }

    fn autograder(&self, rubric: &dyn Rubric, judge: &CommandLine, console: &mut Console) -> Outcome {
        let mut grade = judge.elsewhere("source/gridwalk", "grade");
        let board = grade.replace("--board", gradescope::BOARD).map(|path| read(path.as_ref())).transpose()?;
        let board = Vec::from_iter(board.map(|board| ("board.txt".into(), board)));
        grade.value("--memory-limit", Some(gradescope::MEMORY_MIB));
        self.output.autograder(rubric, &mut grade, self.seed, board, console)
    }
}

impl Output {
    fn is_archive(&self) -> bool {
        self.dir.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    }

    fn check(&self, format: Format) -> Result<(), Error> {
        if format != Format::Gradescope && (self.weights.are_given() || self.binary.is_some()) {
            return Err(Error::new("--weights and --binary are only for --format gradescope"));
        }
        if self.dir.symlink_metadata().is_ok() && (self.is_archive() || !files::is_empty_folder(&self.dir)) {
            return Err(Error::with_help(
                format!("{} is already there, and export overwrites nothing", name_of(&self.dir)),
                "name a new or empty folder, or a new .zip",
            ));
        }
        files::check_folder(&self.dir)
    }

    fn package(&self, texts: &Texts, data: &Data, format: PackageFormat, console: &mut Console) -> Outcome {
        self.write(&export::package(texts, data, format))?;
        let short_name =
            if self.is_archive() { self.dir.file_stem() } else { self.dir.file_name() }.unwrap_or_default();
        if format != PackageFormat::Plain
            && !short_name.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        {
            console
                .note(format!("contest systems want a package's name in a-z and 0-9 alone, such as `{}`", texts.name));
        }
        let (samples, secret) = (count(data.samples.len(), "sample"), count(data.secret.len(), "secret test"));
        console.print(&format!("wrote {}: {samples} and {secret}\n", name_of(&self.dir))).map(|()| Status::Done)
    }

    /// `grade` is its command, and `files` are those that this names.
    fn autograder(
        &self,
        rubric: &dyn Rubric,
        grade: &mut CommandLine,
        seed: u64,
        files: Files,
        console: &mut Console,
    ) -> Outcome {
        let skills = self.weights.apply(rubric)?;
        let path = self.binary.clone().or_else(|| std::env::current_exe().ok()).unwrap_or_default();
        let binary = read(&path)?;
        if let Err(why) = gradescope::check_binary(&binary) {
            let help = "name a gridwalk that suits with --binary FILE; one from \
                `cargo build --release --target x86_64-unknown-linux-musl` suits any image";
            return Err(Error::with_help(format!("{} {why}", name_of(&path)), help));
        }
        self.weights.repeat(grade);
        self.write(&gradescope::autograder(&grade.to_string(), seed, binary, files))?;
        console
            .print(&format!("wrote {}: an autograder with {}\n", name_of(&self.dir), count(skills.len(), "skill")))
            .map(|()| Status::Done)
    }

    fn write(&self, package: &Files) -> Result<(), Error> {
        let path = &self.dir;
        if self.is_archive() {
            let archive = export::archive(package).map_err(|error| Error::cannot_write(&name_of(path), &error))?;
            return files::write_into(files::parent(path), &[(path.file_name().unwrap_or_default(), archive)]);
        }
        files::clear_drafts(path);
        files::write_into(path, package)?;
        #[cfg(unix)]
        for (name, _) in package.iter().filter(|(name, _)| export::is_program(name)) {
            let rights = std::os::unix::fs::PermissionsExt::from_mode(0o755);
            fs::set_permissions(path.join(name), rights).map_err(|error| Error::cannot_write(name, &error))?;
        }
        Ok(())
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map_err(|error| Error::new(format!("cannot read {}: {}", name_of(path), cause(&error))))
}

#[derive(clap::Args)]
#[command(mut_arg("dir", |name| name.value_name("ZIP").help("The zip to write, or else a new folder")))]
#[command(mut_arg("weights", |flag| flag.help("Weights for some groups of tests, as in small=1,large=3 [default: 1 each]")))]
pub(super) struct ExportPackage {
    /// A problem package in the ICPC's format, a folder of tests with their answers, or a zip of either
    #[arg(long, value_name = "DIR")]
    problem: PathBuf,
    /// The kind of autograder
    #[arg(long, default_value = "gradescope")]
    #[arg(value_parser = PossibleValuesParser::new(["gradescope"]).map(|_| Format::Gradescope))]
    format: Format,
    #[command(flatten)]
    output: Output,
}

impl ExportPackage {
    /// It tries the output validator and the accepted submission, so that their faults show here and not to the students.
    pub fn run(self, console: &mut Console) -> Outcome {
        self.output.check(self.format)?;
        signals::catch().map_err(Halt::from)?;
        let package = Package::open(&self.problem, false)?;
        package.tests.iter().try_for_each(|test| package.texts(test).map(drop))?;
        let mut limits = package.entry_limits();
        limits.memory = package.limits.memory.unwrap_or(gradescope::MEMORY_MIB << 20);
        let sandbox = Sandbox::new(&[&self.problem], "").ok();
        if sandbox.is_none() {
            console.note("there is no sandbox here, so the package's programs are tried with all your rights");
        }
        let tools = Tools::new(sandbox, limits)?;
        let ready = Ready::new(&package, &tools)?;
        let mut parts = ready.parts(values::jobs(None), true, false);
        if let Some(jury) = &mut parts.jury {
            jury.checks_every_test = true;
        }
        let own = Own::new(parts)?;
        package::introduce(&package, &own, limits, console);
        let rubric = package::rubric(&package, &own)?;
        package::check_solvable(&own, console)?;
        if limits.memory > gradescope::MEMORY_MIB << 20 {
            console.note(format!(
                "the package allows {} MiB: give the autograder more than that in its settings",
                limits.memory >> 20
            ));
        }

        let mut grade = CommandLine::posix(["source/gridwalk", "grade", "--problem", gradescope::PACKAGE]);
        grade.value("--memory-limit", package.limits.memory.is_none().then_some(gradescope::MEMORY_MIB));
        let within = |(path, bytes): (String, Vec<u8>)| (format!("problem/{path}"), bytes);
        let files = package.essentials()?.into_iter().map(within).collect();
        self.output.autograder(&rubric, &mut grade, USUAL_SEED, files, console)
    }
}
