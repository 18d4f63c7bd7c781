//! `export`: a problem package.

use std::fs;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::files;
use super::grade::Weights;
use super::input::name_of;
use super::line::CommandLine;
use super::{Error, Outcome, Status, values};
use crate::export::{self, Data, Files, PackageFormat, gradescope};
use crate::grade::{GameRubric, MapRubric, Rubric};
use crate::problem::Problem;
use crate::problem::interactive::Interactive;
use crate::problem::texts::Texts;
use crate::run::cause;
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
    /// A new or empty folder, or a name that ends in .zip for an archive
    dir: PathBuf,
    /// A version of the ICPC problem package format, plain NAME.in and NAME.out files, or an autograder
    #[arg(long, default_value = "legacy", value_parser = values::one_of::<Format>())]
    format: Format,
    /// Gives a class its own secret data
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    weights: Weights,
    /// The gridwalk to put in an autograder, built for Linux on x86-64 [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl Export {
    /// `judge` is the command that judges under the same rules.
    pub fn of_maps(self, problem: &Problem, judge: &CommandLine, console: &mut Console) -> Outcome {
        self.check()?;
        match self.format.of_package() {
            Some(format) => self.package(&problem.texts, &Data::of_maps(problem, self.seed)?, format, console),
            None => self.autograder(&MapRubric::new(problem, self.seed)?, judge, console),
        }
    }

    pub fn of_games(self, problem: &dyn Interactive, judge: &CommandLine, console: &mut Console) -> Outcome {
        if self.format == Format::Plain {
            let help = format!("test a program with `{judge} FILE`");
            return Err(Error::with_help("an interactive game cannot be plain input and output files", help));
        }
        self.check()?;
        match self.format.of_package() {
            Some(format) => self.package(&problem.texts(), &Data::of_games(problem, self.seed), format, console),
            None => self.autograder(&GameRubric::new(problem), judge, console),
        }
    }

    fn is_archive(&self) -> bool {
        self.dir.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
    }

    fn check(&self) -> Result<(), Error> {
        if self.format != Format::Gradescope && (self.weights.are_given() || self.binary.is_some()) {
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

    fn autograder(&self, rubric: &dyn Rubric, judge: &CommandLine, console: &mut Console) -> Outcome {
        let skills = self.weights.apply(rubric)?;
        let read = |path: &Path| {
            fs::read(path).map_err(|error| Error::new(format!("cannot read {}: {}", name_of(path), cause(&error))))
        };
        let path = self.binary.clone().or_else(|| std::env::current_exe().ok()).unwrap_or_default();
        let binary = read(&path)?;
        if let Err(why) = gradescope::check_binary(&binary) {
            let help = "name a gridwalk that suits with --binary FILE; one from \
                `cargo build --release --target x86_64-unknown-linux-musl` suits any image";
            return Err(Error::with_help(format!("{} {why}", name_of(&path)), help));
        }
        let mut grade = judge.elsewhere("source/gridwalk", "grade");
        let board = grade.replace("--board", gradescope::BOARD).map(|path| read(path.as_ref())).transpose()?;
        self.weights.repeat(&mut grade);
        self.write(&gradescope::autograder(&grade.to_string(), self.seed, binary, board))?;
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
