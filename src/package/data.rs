//! The tests of a package, their groups, and the settings that each inherits.

use std::collections::{BTreeMap, HashMap};

use yaml_serde::Value;

use super::bounds::refusal;
use super::files::{ANSWERS, Files};
use super::settings::{Keys, Settings, scalar, words, yaml};
use crate::halt::Halt;
use crate::problem::tokens::Comparison;
use crate::text::{escaped, list, quoted};

const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
/// The group of the secret tests that are in no other.
const UNGROUPED: &str = "secret";

pub(crate) struct Test {
    /// Such as `secret/large/07`.
    pub name: String,
    pub is_sample: bool,
    /// Of its input, and of its answer.
    pub bytes: u64,
    pub answer_bytes: u64,
    /// For an output validator, and what they mean where there is none.
    pub output_arguments: Vec<String>,
    pub comparison: Comparison,
    /// The paths of its files.
    pub(super) input: String,
    pub(super) answer: String,
}

pub(crate) struct Group {
    pub name: String,
    /// Their indices, in order.
    pub tests: Vec<usize>,
}

/// What the input validators are given: all the same, or some by their names.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct ValidatorArguments {
    for_all: Vec<String>,
    by_name: BTreeMap<String, Vec<String>>,
}

/// One set of arguments, and the tests that have it.
pub(super) struct Validation {
    pub arguments: ValidatorArguments,
    /// The paths of their inputs, each with its bytes.
    pub inputs: Vec<(String, u64)>,
}

pub(super) struct Data {
    pub tests: Vec<Test>,
    pub groups: Vec<Group>,
    pub validations: Vec<Validation>,
}

/// A test as it lies in one group.
struct Found {
    test: Test,
    group: String,
    validator_arguments: ValidatorArguments,
}

/// `is_compared` if no output validator is used, so that its arguments must be those of the default comparison.
pub(super) fn read(
    files: &Files,
    settings: &Settings,
    is_compared: bool,
    notes: &mut Vec<String>,
) -> Result<Data, Halt> {
    let folders: &[&str] = if settings.is_package { &["data/sample/", "data/secret/"] } else { &[""] };
    let stems = folders.iter().flat_map(|folder| files.starting(folder)).filter_map(|path| path.strip_suffix(".in"));
    let root = if settings.is_package { "data/" } else { common_folder(stems.clone()) };
    let mut reader = Reader { root, files, settings, is_compared, terms: HashMap::new() };
    let mut found = stems.map(|stem| reader.test(stem)).collect::<Result<Vec<Found>, Halt>>()?;
    if found.is_empty() {
        let help = "name a test NAME.in with NAME.ans or NAME.out, or in/NAME with out/NAME; in a package, put it \
            under data/sample or data/secret";
        return Err(Halt::cannot("it has no tests", help));
    }
    notes.extend(strays(files, folders));
    if !settings.is_package {
        notes.extend(second_answers(files, &found));
    }
    if reader.terms.values().any(|terms| terms.get("grading").and_then(scalar).is_some_and(|it| it == "custom")) {
        notes.push("its own grader is not supported: each test counts as passed or failed".into());
    }
    if files.starting("static_validator").next().is_some() {
        notes.push("its static validator is not supported, so an entry's source is not checked".into());
    }

    found.sort_by_key(|one| (!one.test.is_sample).then_some(one.test.bytes));
    let validations = validations(&found);
    let (tests, groups) = merged(found, files);
    Ok(Data { tests, groups, validations })
}

/// That of the last test comes first.
fn validations(found: &[Found]) -> Vec<Validation> {
    let mut all: Vec<Validation> = Vec::new();
    for Found { test, validator_arguments, .. } in found.iter().rev() {
        let input = (test.input.clone(), test.bytes);
        match all.iter_mut().find(|known| known.arguments == *validator_arguments) {
            Some(known) => known.inputs.push(input),
            None => all.push(Validation { arguments: validator_arguments.clone(), inputs: vec![input] }),
        }
    }
    all
}

/// A note on the files that look like parts of tests, but are in none of these folders or lack their input.
fn strays(files: &Files, folders: &[&str]) -> Option<String> {
    let is_among_tests = |path: &str| folders.iter().any(|folder| path.starts_with(folder));
    let is_stray = |path: &&str| match ANSWERS.iter().find_map(|end| path.strip_suffix(end)) {
        // That is what a compiler calls its program.
        _ if path.rsplit('/').next() == Some("a.out") => false,
        Some(stem) if is_among_tests(path) => files.get(&format!("{stem}.in")).is_none(),
        Some(_) => path.starts_with("data/") && !path.starts_with("data/invalid_") && !path.starts_with("data/valid_"),
        None => false,
    };
    let strays = list(files.starting("").filter(is_stray).map(escaped), 3);
    let place = if folders == [""] { "" } else { ", under data/sample or data/secret" };
    (!strays.is_empty()).then(|| format!("no test is made of {strays}: an answer needs a NAME.in beside it{place}"))
}

/// A note on the tests that have both kinds of answer file. In a package the format says which counts.
fn second_answers(files: &Files, found: &[Found]) -> Option<String> {
    let seconds = found.iter().filter_map(|one| Some(format!("{}.out", one.test.answer.strip_suffix(".ans")?)));
    let names = list(seconds.filter(|path| files.get(path).is_some()).map(|path| escaped(&path)), 3);
    (!names.is_empty()).then(|| format!("not read, as the answer is in the .ans file of that name: {names}"))
}

/// Links to the same files, on the same terms, are one test.
fn merged(found: Vec<Found>, files: &Files) -> (Vec<Test>, Vec<Group>) {
    let (mut tests, mut indices, mut groups) = (Vec::new(), HashMap::new(), BTreeMap::<String, Vec<usize>>::new());
    for Found { test, group, .. } in found {
        let places = [&test.input, &test.answer].map(|path| files.get(path).map(|file| &file.place));
        let index = *indices.entry((places, test.output_arguments.clone())).or_insert(tests.len());
        if !test.is_sample {
            groups.entry(group).or_default().push(index);
        }
        tests.extend((index == tests.len()).then_some(test));
    }
    (tests, groups.into_iter().map(|(name, tests)| Group { name, tests }).collect())
}

struct Reader<'a> {
    /// What the names of the tests leave out of their paths.
    root: &'a str,
    files: &'a Files,
    settings: &'a Settings,
    is_compared: bool,
    /// By the path of their file.
    terms: HashMap<String, Keys>,
}

impl Reader<'_> {
    /// `stem` is the path of its input without `.in`.
    fn test(&mut self, stem: &str) -> Result<Found, Halt> {
        let (input, shown) = (format!("{stem}.in"), escaped(stem));
        let size = |path: &str| self.files.get(path).map(|file| file.bytes);
        let answer = ANSWERS.iter().map(|end| format!("{stem}{end}")).find(|path| size(path).is_some());
        let answer = answer.ok_or_else(|| refusal(format!("{shown}.in has no answer beside it, in .ans or .out")))?;
        let [bytes, answer_bytes] = [&input, &answer].map(|path| size(path).unwrap_or(0));

        let terms = self.terms_of(stem)?;
        if terms.get("args").is_some_and(|args| !words(args).is_empty()) {
            return Err(refusal(format!("{shown} gives the entry arguments, which is not supported")));
        } else if self.files.starting(&format!("{stem}.files/")).next().is_some() {
            return Err(refusal(format!("{shown}.files gives the entry files to read, which is not supported")));
        }
        let of_group = terms.get("output_validator_args").map(|it| words(it.get("flags").unwrap_or(it)));
        let output_arguments = [self.settings.output_arguments.clone(), of_group.unwrap_or_default()].concat();
        let comparison = if self.is_compared { comparison(&output_arguments) } else { comparison(&[]) };
        let comparison =
            comparison.map_err(|why| refusal(format!("the output validator's flags for {shown}: {why}")))?;

        let name = &stem[self.root.len()..];
        let is_sample = name.split('/').any(is_called_sample) && !name.starts_with("secret/");
        let within = name.strip_prefix("secret/").unwrap_or(name);
        Ok(Found {
            test: Test {
                name: name.into(),
                is_sample,
                bytes,
                answer_bytes,
                output_arguments,
                comparison,
                input,
                answer,
            },
            group: within.split_once('/').map_or(UNGROUPED, |(group, _)| group).into(),
            validator_arguments: terms.get("input_validator_args").map(ValidatorArguments::of).unwrap_or_default(),
        })
    }

    /// Each setting comes from the nearest file that has it.
    fn terms_of(&mut self, stem: &str) -> Result<Keys, Halt> {
        let folders = [""].into_iter().chain(stem.match_indices('/').map(|(end, _)| &stem[..=end]));
        let of_groups = folders.flat_map(|folder| GROUP_FILES.map(|file| format!("{folder}{file}")));
        let mut terms = Keys::new();
        for path in of_groups.chain([format!("{stem}.yaml")]).filter(|path| self.files.get(path).is_some()) {
            if !self.terms.contains_key(&path) {
                self.terms.insert(path.clone(), yaml(self.files, &path, &self.settings.constants)?);
            }
            // Version 2025-09 has renamed `_flags` to `_args`.
            terms.extend(self.terms[&path].iter().map(|(key, value)| (key.replace("_flags", "_args"), value.clone())));
        }
        Ok(terms)
    }
}

/// The folder that some paths are all in, with its `/`. It stops above one for samples, whose name says what they are.
fn common_folder<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let first = paths.clone().next().unwrap_or_default();
    let folders = first.match_indices('/').map(|(end, _)| &first[..=end]);
    let is_common = |folder: &&str| paths.clone().all(|path| path.starts_with(folder));
    folders
        .take_while(|folder| is_common(folder) && !folder.split('/').any(is_called_sample))
        .last()
        .unwrap_or_default()
}

/// Only the word and a number make a sample, since students see those: `example_hard` may be meant as a secret test.
fn is_called_sample(name: &str) -> bool {
    let word = name.trim_end_matches(".txt").trim_end_matches(|sign: char| !sign.is_alphabetic());
    ["sample", "samples", "example", "examples"].iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// The format's default comparison, with some flags.
fn comparison(flags: &[String]) -> Result<Comparison, String> {
    let (mut comparison, mut flags) = (Comparison { ignores_case: true, ..Comparison::default() }, flags.iter());
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let number = flags.next().and_then(|number| number.parse::<f64>().ok());
            number.filter(|&number| number >= 0.0).map(Some).ok_or(format!("`{flag}` needs a number after it"))
        };
        match &flag[..] {
            "case_sensitive" => comparison.ignores_case = false,
            "space_change_sensitive" => comparison.minds_spaces = true,
            "float_absolute_tolerance" => comparison.absolute = tolerance()?,
            "float_relative_tolerance" => comparison.relative = tolerance()?,
            "float_tolerance" => comparison = comparison.with_tolerance(tolerance()?),
            _ => return Err(format!("{} is no flag of the default comparison", quoted(flag))),
        }
    }
    Ok(comparison)
}

impl ValidatorArguments {
    fn of(value: &Value) -> Self {
        let named = |name: &Value, flags: &Value| Some((scalar(name)?, words(flags)));
        let by_name = match value.get("name").zip(value.get("flags")) {
            Some((name, flags)) => named(name, flags).into_iter().collect(),
            None => value.as_mapping().into_iter().flatten().filter_map(|(name, flags)| named(name, flags)).collect(),
        };
        Self { for_all: words(value), by_name }
    }

    /// For the validator of a name, which may be written without its extension.
    pub fn for_validator(&self, name: &str) -> &[String] {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.by_name.get(name).or(self.by_name.get(stem)).unwrap_or(&self.for_all)
    }
}
