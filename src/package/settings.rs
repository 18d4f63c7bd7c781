//! `problem.yaml`, in any version of the format.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use yaml_serde::Value;

use super::bounds::refusal;
use super::files::Files;
use crate::halt::Halt;
use crate::judge::own::Timing;
use crate::text::{escaped, list, quoted};

pub(super) const FILE: &str = "problem.yaml";
/// DOMjudge's and Kattis's own places for a time limit.
pub(super) const LIMIT_FILES: [&str; 2] = ["domjudge-problem.ini", ".timelimit"];
const LEGACY: [&str; 2] = ["legacy", "legacy-icpc"];
const LATER: [&str; 4] = ["2023-07-draft", "2023-07", "2025-09-draft", "2025-09"];
const MOST_BYTES: u64 = 1 << 20;
/// For any number of seconds, of MiB, or multiplier.
const AMOUNTS: RangeInclusive<f64> = 0.001..=1e6;
/// The keys of all versions, at the top and under `limits`. Most are not needed for a verdict.
const KEYS: &str = "problem_format_version type name uuid version credits author source source_url license rights_owner \
    embargo_until limits validation validator_flags grading scoring keywords languages libraries allow_file_writing constants";
const LIMITS: &str = "time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory output code \
    compilation_time compilation_memory validation_time validation_memory validation_output validation_passes \
    time_for_AC_submissions generator_time visualizer_time";
const SETTING_WORDS: [&str; 8] = ["limit", "time", "memory", "float", "toleran", "valid", "sensitive", "format"];
const YAML_HELP: &str = "write `key: value`, with a space after the colon, and indent with spaces";

pub(super) struct Settings {
    /// Whether its tests are under `data`, and not just anywhere in a plain folder.
    pub is_package: bool,
    /// What its key `validation` says, and whether its version uses an output validator only by that.
    pub has_output_validator: Option<bool>,
    pub needs_validation_key: bool,
    /// They come before those of a group.
    pub output_arguments: Vec<String>,
    pub limits: StatedLimits,
    pub constants: BTreeMap<String, String>,
}

#[derive(Clone, Copy)]
pub(crate) struct StatedLimits {
    pub time: Option<Duration>,
    /// How to derive that.
    pub timing: Timing,
    /// In bytes.
    pub memory: Option<u64>,
    pub output: Option<u64>,
}

/// The keys of a file, or of a part of one. Generated files repeat a key, and other tools take the last.
pub(super) type Keys = BTreeMap<String, Value>;

impl Settings {
    pub fn read(files: &Files, notes: &mut Vec<String>) -> Result<Self, Halt> {
        let has_file = files.get(FILE).is_some();
        let is_package = has_file || ["data/sample/", "data/secret/"].iter().any(|it| files.starting(it).count() > 0);
        if let Some(folder) = files.starting("").filter(|_| !has_file).find_map(inner_package).map(escaped) {
            return Err(Halt::cannot("it is no package, but holds one", format!("name its folder, such as {folder}")));
        }
        let written = yaml(files, FILE, &BTreeMap::new())?;
        let words_of = |key: &str| written.get(key).map(words).unwrap_or_default();
        let version = written.get("problem_format_version").and_then(scalar).unwrap_or("legacy".into());
        let is_legacy = LEGACY.contains(&&version[..]);
        if !is_legacy && !LATER.contains(&&version[..]) {
            let message = format!("{FILE}: the version {} of the format is not supported", quoted(&version));
            return Err(Halt::cannot(message, "gridwalk reads `legacy` and `2025-09`"));
        }
        check_kind(&[words_of("type"), words_of("validation")].concat(), files)?;
        check_keys(&written, notes)?;
        Ok(Self {
            is_package,
            has_output_validator: words_of("validation").first().map(|word| word == "custom"),
            needs_validation_key: has_file && is_legacy,
            output_arguments: words_of("validator_flags"),
            limits: StatedLimits::read(&part(&written, "limits")?, files, is_legacy)?,
            constants: part(&written, "constants")?.into_iter().flat_map(constant).collect(),
        })
    }
}

/// The folder of the package that a path lies in, if that is not the top one.
fn inner_package(path: &str) -> Option<&str> {
    let of_tests = path.find("/data/secret/").or(path.find("/data/sample/")).map(|end| &path[..=end]);
    path.strip_suffix(FILE).filter(|folder| folder.ends_with('/')).or(of_tests)
}

/// The keys under a key.
fn part(keys: &Keys, key: &str) -> Result<Keys, Halt> {
    match keys.get(key) {
        None | Some(Value::Null) => Ok(Keys::new()),
        Some(Value::Mapping(inner)) => {
            Ok(inner.iter().filter_map(|(key, it)| Some((scalar(key)?, it.clone()))).collect())
        }
        Some(_) => Err(Halt::cannot(format!("{FILE}: `{key}` must have keys under it"), YAML_HELP)),
    }
}

/// Packages have keys of their tools' own. But one that may be a misspelt setting would change verdicts unseen.
fn check_keys(written: &Keys, notes: &mut Vec<String>) -> Result<(), Halt> {
    const HELP: &str = "`time_limit` and `memory` go under `limits`; a tolerance goes in `validator_flags` (legacy), \
        or in `output_validator_args` in a test_group.yaml (2025-09)";
    let is_in = |known: &str, key: &str| known.split_whitespace().any(|it| it == key);
    let (limits, unknown) = (part(written, "limits")?, Vec::from_iter(written.keys().filter(|key| !is_in(KEYS, key))));
    let may_be_setting = |key: &&&String| SETTING_WORDS.iter().any(|word| key.to_lowercase().contains(word));
    if let Some(key) = unknown.iter().find(may_be_setting).copied().or(limits.keys().find(|key| !is_in(LIMITS, key))) {
        return Err(Halt::cannot(format!("{FILE}: the format has no key {} in that place", quoted(key)), HELP));
    }
    if !unknown.is_empty() {
        notes.push(format!("{FILE} has keys that are not read: {}", list(unknown.iter().map(|key| quoted(key)), 5)));
    }
    Ok(())
}

/// Refuses the problems that an output and an exit status cannot settle.
fn check_kind(kinds: &[String], files: &Files) -> Result<(), Halt> {
    let unsupported = |kind: &String| match &kind[..] {
        "pass-fail" | "scoring" | "default" | "custom" => None,
        "score" => Some("scored by its validator".into()),
        "interactive" | "multi-pass" | "submit-answer" => Some(kind.clone()),
        _ => Some(format!("of the unknown kind {}", quoted(kind))),
    };
    let kinds = list(kinds.iter().filter_map(unsupported), usize::MAX);
    if !kinds.is_empty() {
        return Err(refusal(format!("{FILE}: the problem is {kinds}, which is not supported")));
    }
    match files.starting("include/").next() {
        Some(path) => Err(refusal(format!("{} is to be built into each entry, which is not supported", escaped(path)))),
        None => Ok(()),
    }
}

impl StatedLimits {
    fn read(limits: &Keys, files: &Files, is_legacy: bool) -> Result<Self, Halt> {
        let multiplier = match limits.get("time_multipliers") {
            Some(Value::Number(_)) => number(limits, "time_multipliers")?,
            _ => number(&part(limits, "time_multipliers")?, "ac_to_time_limit")?,
        };
        let time = number(limits, "time_limit")?.map_or_else(|| time_beside(files), |it| Ok(Some(it)))?;
        let bytes = |mib: f64| (mib * f64::from(1 << 20)) as u64;
        Ok(Self {
            time: time.map(Duration::from_secs_f64),
            timing: Timing {
                multiplier: multiplier.or(number(limits, "time_multiplier")?).unwrap_or(if is_legacy {
                    5.0
                } else {
                    2.0
                }),
                step: Duration::from_secs_f64(number(limits, "time_resolution")?.unwrap_or(1.0)),
                counts_wrong_answers: !is_legacy,
            },
            memory: number(limits, "memory")?.map(bytes),
            output: number(limits, "output")?.map(bytes),
        })
    }
}

fn number(keys: &Keys, key: &str) -> Result<Option<f64>, Halt> {
    let Some(written) = keys.get(key).filter(|value| !value.is_null()) else { return Ok(None) };
    let written = scalar(written).unwrap_or_default();
    let wrong = || {
        Halt::cannot(format!("{FILE}: `{key}` cannot be {}", quoted(&written)), "write a number above 0, with no unit")
    };
    written.parse().ok().filter(|number| AMOUNTS.contains(number)).map(Some).ok_or_else(wrong)
}

/// The seconds in one of the [`LIMIT_FILES`].
fn time_beside(files: &Files) -> Result<Option<f64>, Halt> {
    for path in LIMIT_FILES.into_iter().filter(|path| files.get(path).is_some()) {
        let text = files.text(path)?;
        let in_ini = text.lines().find_map(|line| line.trim().strip_prefix("timelimit")?.trim().strip_prefix('='));
        if let Some(written) = if path.ends_with(".ini") { in_ini } else { Some(&text[..]) } {
            let seconds = written.trim().trim_matches(['\'', '"']).parse().ok();
            let seconds = seconds.filter(|seconds| AMOUNTS.contains(seconds));
            return seconds.map(Some).ok_or_else(|| refusal(format!("{path}: {} is no time", quoted(written.trim()))));
        }
    }
    Ok(None)
}

/// A file that is empty or not there has no keys.
pub(super) fn yaml(files: &Files, path: &str, constants: &BTreeMap<String, String>) -> Result<Keys, Halt> {
    match files.get(path) {
        None => return Ok(Keys::new()),
        Some(file) if file.bytes > MOST_BYTES => {
            return Err(refusal(format!("{} is beyond the limit of 1 MiB for settings", escaped(path))));
        }
        Some(_) => {}
    }
    let read: Result<Option<Keys>, _> = yaml_serde::from_slice(&with_constants(files.text(path)?.into(), constants));
    read.map(Option::unwrap_or_default).map_err(|error| Halt::cannot(escaped(&format!("{path}: {error}")), YAML_HELP))
}

/// Of a text, its words; of a list, its items.
pub(super) fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Sequence(items) => items.iter().filter_map(scalar).collect(),
        _ => scalar(value).unwrap_or_default().split_whitespace().map(String::from).collect(),
    }
}

pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => None,
    }
}

/// Each way to write a constant, such as `{{most}}`, with its value.
fn constant((name, value): (String, Value)) -> Vec<(String, String)> {
    let variants = value.as_mapping().into_iter().flatten();
    let variants = variants.filter_map(|(variant, value)| Some((format!("{name}.{}", scalar(variant)?), value)));
    let main = value.get("value").unwrap_or(&value);
    let all = [(name.clone(), main), (format!("{name}.value"), main)].into_iter().chain(variants);
    all.filter_map(|(name, value)| Some((["{{", &name, "}}"].concat(), scalar(value)?))).collect()
}

pub(super) fn with_constants(bytes: Vec<u8>, constants: &BTreeMap<String, String>) -> Vec<u8> {
    match String::from_utf8(bytes) {
        Ok(text) => constants.iter().fold(text, |text, (written, value)| text.replace(written, value)).into(),
        Err(error) => error.into_bytes(),
    }
}
