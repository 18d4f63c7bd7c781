//! Reads anyone's problem: a package in the ICPC's format, a zip of one, or a plain folder of tests.
//!
//! `files` lists it and refuses what is too large or leaves it. `settings` reads its YAML, `pairs` and `data` find its tests,
//! and `programs` its validators and submissions. `ready` hands all that to the judge.

mod archive;
mod bounds;
mod comment;
mod data;
mod files;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod lazy;
mod links;
mod pairs;
mod programs;
mod ready;
mod settings;
#[cfg(test)]
mod tests;
mod validators;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use self::data::{Group, Test};
use self::files::Files;
pub(crate) use self::programs::Program;
pub(crate) use self::ready::{Ready, Tools};
use self::settings::Settings;
pub(crate) use self::settings::StatedLimits;
use crate::halt::Halt;
use crate::text::{escaped, list};

const MOST_NAMED: usize = 4;

pub(crate) struct Package {
    /// That of its folder or zip.
    pub name: String,
    /// Each once, however many groups it is in: the samples, and then the secret ones from the smallest.
    pub tests: Vec<Test>,
    /// The secret ones.
    pub groups: Vec<Group>,
    /// Whether it has a `problem.yaml`.
    pub has_settings: bool,
    pub limits: StatedLimits,
    /// Each set of arguments that some test's input validators get. The largest test's, often the widest, come first.
    validations: Vec<data::Validation>,
    pub input_validators: Vec<Program>,
    /// Whether it has more, which cannot be run.
    pub lacks_validators: bool,
    pub output_validators: Vec<Program>,
    /// Those that start quickest come first.
    pub accepted: Vec<Program>,
    pub wrong_answers: Vec<Program>,
    /// What it has that is not used.
    pub notes: Vec<String>,
    constants: BTreeMap<String, String>,
    files: Files,
}

impl Package {
    /// `has_checker` if the user has brought one, in place of the package's comparison.
    pub fn open(path: &Path, has_checker: bool) -> Result<Self, Halt> {
        let whole = path.canonicalize().unwrap_or(path.into());
        let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        let shown = escaped(&path.to_string_lossy());
        Self::read(name, path, has_checker).map_err(|halt| halt.after(&format!("{shown}: ")))
    }

    fn read(name: String, path: &Path, has_checker: bool) -> Result<Self, Halt> {
        let (mut files, mut notes) = (Files::open(path)?, Vec::new());
        let settings = Settings::read(&files, &mut notes)?;
        if !settings.is_package {
            notes.extend(pairs::rename(&mut files)?);
        }
        let output_validators =
            if has_checker { Vec::new() } else { programs::output_validators(&files, &settings, &mut notes)? };
        let is_compared = !has_checker && output_validators.is_empty();
        let data::Data { tests, groups, validations } = data::read(&files, &settings, is_compared, &mut notes)?;
        let (input_validators, unusable) = programs::input_validators(&files);
        notes.extend(unusable.iter().map(|program| format!("{}, so it is not used", program.obstacle())));
        let (accepted, untimed) = programs::submissions(&files, "accepted");
        if settings.limits.time.is_none() && !untimed.is_empty() {
            let names = list(untimed.iter().map(|program| escaped(program.name())), MOST_NAMED);
            notes.push(format!("a derived time limit leaves out the accepted submissions that cannot be run: {names}"));
        }
        Ok(Self {
            name,
            tests,
            groups,
            validations,
            input_validators,
            lacks_validators: !unusable.is_empty(),
            output_validators,
            accepted,
            wrong_answers: programs::submissions(&files, "wrong_answer").0,
            notes,
            has_settings: files.get(settings::FILE).is_some(),
            limits: settings.limits,
            constants: settings.constants,
            files,
        })
    }

    /// A test's input and answer.
    pub fn texts(&self, test: &Test) -> Result<[String; 2], Halt> {
        Ok([self.files.text(&test.input)?, self.files.text(&test.answer)?])
    }

    /// Writes a program's files into a folder, with the package's constants in them, and gives its main file.
    pub fn copy(&self, program: &Program, folder: &Path) -> Result<PathBuf, Halt> {
        program.copy(&self.files, &self.constants, folder)
    }

    /// The first comment in a program's main file.
    pub fn comment(&self, program: &Program) -> Option<String> {
        let main = program.main.as_ref().ok()?;
        comment::first(&String::from_utf8_lossy(&self.files.bytes(main).ok()?))
    }

    /// The paths of a program's files, and what each holds.
    pub fn sources<'a>(&self, program: &'a Program) -> Result<Vec<(&'a str, Vec<u8>)>, Halt> {
        let source =
            |path: &'a String| Ok((&path[..], settings::with_constants(self.files.bytes(path)?, &self.constants)));
        program.files.iter().map(source).collect()
    }

    /// All that judging needs of it, as files. A link is a file that holds the path of another.
    pub fn essentials(&self) -> Result<Vec<(String, Vec<u8>)>, Halt> {
        let programs = [&self.input_validators, &self.output_validators, &self.accepted, &self.wrong_answers];
        let sources = Vec::from_iter(programs.into_iter().flatten().flat_map(|program| &program.files));
        let is_needed = |path: &str| {
            files::is_data(path)
                || path.ends_with(".yaml")
                || settings::LIMIT_FILES.contains(&path)
                || programs::is_header(path)
                || sources.iter().any(|source| *source == path)
        };
        self.files.packed(is_needed)
    }

    /// Where a zip has been unpacked.
    pub fn unpacked(&self) -> Option<&Path> {
        self.files.unpacked()
    }
}
