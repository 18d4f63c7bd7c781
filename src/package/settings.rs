//! `problem.yaml`, in any version of the format.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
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
const LARGEST_LIMIT: f64 = 1e6;

pub(super) struct Settings {
    /// Whether its tests are under `data`, and not just anywhere in a plain folder.
    pub is_package: bool,
    /// None if that is left to whether there is an output validator.
    pub has_output_validator: Option<bool>,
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

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Value,
    validation: Value,
    validator_flags: Value,
    limits: Option<WrittenLimits>,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
struct WrittenLimits {
    time_limit: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Option<Multipliers>,
    time_resolution: Option<f64>,
    memory: Option<f64>,
    output: Option<f64>,
}

#[derive(Deserialize)]
struct Multipliers {
    ac_to_time_limit: Option<f64>,
}

impl Settings {
    pub fn read(files: &Files) -> Result<Self, Halt> {
        let has_file = files.get(FILE).is_some();
        if let Some(inner) = files.starting("").find(|path| !has_file && path.ends_with(&format!("/{FILE}"))) {
            let folder = escaped(inner.trim_end_matches(FILE));
            return Err(Halt::cannot("it is no package, but holds one", format!("name its folder, such as {folder}")));
        }
        let written: Written = yaml(files, FILE, &BTreeMap::new())?;
        let version = written.problem_format_version.as_deref().unwrap_or("legacy");
        let is_legacy = LEGACY.contains(&version);
        if !is_legacy && !LATER.contains(&version) {
            let message = format!("{FILE}: the version {} of the format is not supported", quoted(version));
            return Err(Halt::cannot(message, "gridwalk reads `legacy` and `2025-09`"));
        }
        let validation = words(&written.validation);
        check_kind(&[words(&written.kind), validation.clone()].concat(), files)?;
        let is_custom = validation.iter().any(|word| word == "custom");
        let is_package = has_file || ["data/sample/", "data/secret/"].iter().any(|it| files.starting(it).count() > 0);
        Ok(Self {
            is_package,
            has_output_validator: (has_file && is_legacy || is_custom).then_some(is_custom),
            output_arguments: words(&written.validator_flags),
            limits: written.limits.unwrap_or_default().stated(files, is_legacy)?,
            constants: written.constants.into_iter().flatten().flat_map(constant).collect(),
        })
    }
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

impl WrittenLimits {
    fn stated(self, files: &Files, is_legacy: bool) -> Result<StatedLimits, Halt> {
        let checked = |key: &str, number: Option<f64>| match number {
            Some(number) if !(0.001..=LARGEST_LIMIT).contains(&number) => {
                Err(refusal(format!("{FILE}: `{key}` cannot be {number}")))
            }
            _ => Ok(number),
        };
        let multiplier = self.time_multipliers.and_then(|it| it.ac_to_time_limit).or(self.time_multiplier);
        let time = checked("time_limit", self.time_limit)?.map_or_else(|| time_beside(files), |it| Ok(Some(it)))?;
        let bytes = |mib: f64| (mib * f64::from(1 << 20)) as u64;
        Ok(StatedLimits {
            time: time.map(Duration::from_secs_f64),
            timing: Timing {
                multiplier: checked("time_multiplier", multiplier)?.unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
                step: Duration::from_secs_f64(checked("time_resolution", self.time_resolution)?.unwrap_or(1.0)),
                counts_wrong_answers: !is_legacy,
            },
            memory: checked("memory", self.memory)?.map(bytes),
            output: checked("output", self.output)?.map(bytes),
        })
    }
}

/// The seconds in one of the [`LIMIT_FILES`].
fn time_beside(files: &Files) -> Result<Option<f64>, Halt> {
    for path in LIMIT_FILES.into_iter().filter(|path| files.get(path).is_some()) {
        let text = files.text(path)?;
        let in_ini = text.lines().find_map(|line| line.trim().strip_prefix("timelimit")?.trim().strip_prefix('='));
        if let Some(written) = if path.ends_with(".ini") { in_ini } else { Some(&text[..]) } {
            let seconds = written.trim().trim_matches(['\'', '"']).parse().ok();
            let seconds = seconds.filter(|seconds| (0.001..=LARGEST_LIMIT).contains(seconds));
            return seconds.map(Some).ok_or_else(|| refusal(format!("{path}: {} is no time", quoted(written.trim()))));
        }
    }
    Ok(None)
}

/// A file that is empty or not there has the defaults.
pub(super) fn yaml<T: DeserializeOwned + Default>(
    files: &Files,
    path: &str,
    constants: &BTreeMap<String, String>,
) -> Result<T, Halt> {
    match files.get(path) {
        None => return Ok(T::default()),
        Some(file) if file.bytes > MOST_BYTES => {
            return Err(refusal(format!("{} is beyond the limit of 1 MiB for settings", escaped(path))));
        }
        Some(_) => {}
    }
    let read: Result<Option<T>, _> = yaml_serde::from_slice(&with_constants(files.text(path)?.into(), constants));
    read.map(Option::unwrap_or_default).map_err(|error| refusal(escaped(&format!("{path}: {error}"))))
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
