//! The validators and submissions of a package. Each is a file, or a folder of files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::bounds::refusal;
use super::files::Files;
use super::settings::{FILE, Settings, with_constants};
use crate::halt::Halt;
use crate::run::Language;
use crate::text::escaped;

/// Languages for validators alone.
const GRAMMARS: [(&str, &str); 2] = [(".ctd", "Checktestdata"), (".viva", "VIVA")];
/// The ends of the names of files that lie among programs.
const STRAY: [&str; 11] = [".md", ".txt", ".yaml", ".in", ".ans", ".out", ".exe", ".o", ".class", ".pyc", "~"];
const SCRIPTS: [&str; 2] = ["build", "run"];
const USUAL_MAINS: [&str; 2] = ["__main__", "main"];

pub(crate) struct Program {
    /// Of its file or folder, such as `submissions/accepted/bfs.py`.
    pub path: String,
    pub(super) files: Vec<String>,
    /// The file where it starts, or why it cannot be run, in words that go on from its name.
    pub(super) main: Result<String, String>,
}

/// Those that can be run, and the others.
pub(super) fn input_validators(files: &Files) -> (Vec<Program>, Vec<Program>) {
    let all = ["input_validators", "input_format_validators"].into_iter().flat_map(|folder| within(files, folder));
    all.partition(|program| program.main.is_ok())
}

/// Those that decide on an output. Without every one of them there can be no verdict.
pub(super) fn output_validators(
    files: &Files,
    settings: &Settings,
    notes: &mut Vec<String>,
) -> Result<Vec<Program>, Halt> {
    let sole = Program::of(files, "output_validator", files.starting("output_validator/").collect());
    let all = Vec::from_iter(sole.into_iter().chain(within(files, "output_validators")));
    match (settings.has_output_validator, all.first()) {
        (Some(false), Some(unused)) => {
            notes.push(format!("{} is not used, since {FILE} has `validation: default`", escaped(&unused.path)));
            return Ok(Vec::new());
        }
        (None, Some(validator)) if settings.needs_validation_key => {
            let message = format!("it has {}, but {FILE} does not ask for it", escaped(&validator.path));
            return Err(Halt::cannot(message, "add `validation: custom`, or `problem_format_version: 2025-09`"));
        }
        (Some(true), None) => return Err(refusal(format!("{FILE} asks for an output validator, and there is none"))),
        _ => {}
    }
    match all.iter().find(|program| program.main.is_err()) {
        Some(program) => Err(refusal(format!("the output validator {}", program.obstacle()))),
        None => Ok(all),
    }
}

/// Those of a verdict that can be run, and the others.
pub(super) fn submissions(files: &Files, verdict: &str) -> (Vec<Program>, Vec<Program>) {
    let mut all = within(files, &format!("submissions/{verdict}"));
    all.sort_by_key(|program| program.language().map(Language::has_runtime));
    all.into_iter().partition(|program| program.main.is_ok())
}

fn within(files: &Files, folder: &str) -> Vec<Program> {
    let (start, mut by_program) = (format!("{folder}/"), BTreeMap::<&str, Vec<&str>>::new());
    for path in files.starting(&start) {
        let end = path[start.len()..].find('/').map_or(path.len(), |length| start.len() + length);
        by_program.entry(&path[..end]).or_default().push(path);
    }
    by_program.into_iter().filter_map(|(path, own)| Program::of(files, path, own)).collect()
}

impl Program {
    /// None for what is no program, such as a note or a header.
    fn of(files: &Files, path: &str, own: Vec<&str>) -> Option<Self> {
        let has_script = SCRIPTS.iter().any(|script| own.contains(&&format!("{path}/{script}")[..]));
        let grammar = GRAMMARS.iter().find(|(end, _)| own.iter().any(|file| file.ends_with(end)));
        let main = match (grammar, has_script) {
            (Some((_, grammar)), _) => Err(format!("is written in {grammar}, which is not supported")),
            (None, true) => Err("has a `build` or `run` script, which is not supported".into()),
            (None, false) if is_no_program(&own) => return None,
            (None, false) => main_file(files, &own),
        };
        Some(Self { path: path.into(), files: own.into_iter().map(String::from).collect(), main })
    }

    /// Such as `bfs.py`.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn language(&self) -> Option<&'static Language> {
        Language::of(Path::new(self.main.as_ref().ok()?))
    }

    pub(super) fn obstacle(&self) -> String {
        format!("{} {}", escaped(&self.path), self.main.as_ref().err().map_or("", String::as_str))
    }

    pub(super) fn copy(
        &self,
        files: &Files,
        constants: &BTreeMap<String, String>,
        folder: &Path,
    ) -> Result<PathBuf, Halt> {
        let place = |path: &str| folder.join(path.strip_prefix(&format!("{}/", self.path)).unwrap_or(self.name()));
        // A validator of one file often has its header beside it.
        let beside = &self.path[..self.path.len() - self.name().len()];
        let is_header = |path: &&str| !path[beside.len()..].contains('/') && is_header(path) && !beside.is_empty();
        for header in files.starting(beside).filter(is_header) {
            fs::write(folder.join(&header[beside.len()..]), with_constants(files.bytes(header)?, constants))?;
        }
        for path in &self.files {
            fs::create_dir_all(place(path).parent().unwrap_or(folder))?;
            fs::write(place(path), with_constants(files.bytes(path)?, constants))?;
        }
        self.main.as_deref().map(place).map_err(|_| refusal(self.obstacle()))
    }
}

pub(super) fn is_header(path: &str) -> bool {
    [".h", ".hh", ".hpp"].iter().any(|end| path.ends_with(end))
}

fn is_no_program(own: &[&str]) -> bool {
    let is_stray = |path: &str| STRAY.iter().any(|end| path.ends_with(end)) || !path.contains('.');
    own.iter().all(|path| is_header(path) || is_stray(path))
}

fn main_file(files: &Files, own: &[&str]) -> Result<String, String> {
    let code = |path: &str| String::from_utf8_lossy(&files.bytes(path).unwrap_or_default()).into_owned();
    let can_start = |path: &&str| Language::of(Path::new(path)).is_some_and(|it| it.can_start_in(&code(path)));
    let sources = Vec::from_iter(own.iter().copied().filter(|path| Language::of(Path::new(path)).is_some()));
    let mains = if sources.len() == 1 { sources.clone() } else { sources.iter().copied().filter(can_start).collect() };
    let has_usual_name = |path: &&&str| {
        Path::new(path).file_stem().is_some_and(|stem| USUAL_MAINS.iter().any(|it| stem.eq_ignore_ascii_case(it)))
    };
    let main = match (&mains[..], mains.iter().find(has_usual_name)) {
        ([main], _) | (_, Some(main)) => *main,
        _ if sources.is_empty() => return Err("is in a language that is not supported".into()),
        _ => return Err("has no one file where it starts".into()),
    };
    match code(main).lines().next() {
        Some(line) if line.starts_with("#!") && line.contains("python2") => {
            Err("is for Python 2, which is not supported".into())
        }
        _ => Ok(main.into()),
    }
}
