//! The verdict for scripts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use super::summary::Summary;
use super::trial::{finding_text, method_words};
use crate::grid::Pos;
use crate::judge::{self, Evidence, Trial};
use crate::problem::interactive::Secret;
use crate::text::Named;

/// A position, counted from 1.
#[derive(Clone, Copy, Serialize)]
pub struct Position {
    row: usize,
    col: usize,
}

impl From<Pos> for Position {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row + 1, col: pos.col + 1 }
    }
}

#[derive(Serialize)]
struct Judgement<'a> {
    verdict: &'static str,
    passed: usize,
    cases: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    dropped: Option<usize>,
    seed: u64,
    failures: Vec<Failure<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<DiagnosisJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<String>,
    slowest_ms: u64,
    peak_memory_kib: u64,
    peak_memory_is_upper_bound: bool,
    warm_cases: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    post: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right_up_to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    transcript: Option<Vec<Exchange<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DiagnosisJson {
    pub message: String,
    pub misreadings: Vec<String>,
}

impl DiagnosisJson {
    pub fn of(summary: &Summary) -> Option<Self> {
        let misreadings =
            summary.report.diagnosis.as_ref()?.misreadings().iter().map(|misreading| misreading.id.clone());
        Some(Self { message: summary.diagnosis().join(" "), misreadings: misreadings.collect() })
    }
}

#[derive(Serialize)]
struct Failure<'a> {
    case: usize,
    name: &'a str,
    verdict: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    certain: Option<bool>,
    #[serde(flatten)]
    shown: Shown<'a>,
    stderr: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    finding: Option<Finding>,
}

#[derive(Serialize)]
struct Finding {
    how: String,
    text: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shown<'a> {
    Answer {
        input: &'a str,
        expected: &'a str,
        got: &'a str,
    },
    Game {
        /// Under the key that it has in its problem.
        #[serde(flatten)]
        secret: BTreeMap<&'static str, Parts<'a>>,
        transcript: Vec<Exchange<'a>>,
    },
}

struct Parts<'a>(&'a Secret);

impl Serialize for Parts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.parts.iter().copied())
    }
}

#[derive(Serialize)]
struct Exchange<'a> {
    command: &'a str,
    /// Empty after a line that ended the game.
    reply: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    stderr: &'a str,
}

pub fn json(summary: &Summary) -> impl Serialize {
    let report = &summary.report;
    Judgement {
        verdict: report.verdict().word(),
        passed: report.passed,
        cases: report.cases,
        dropped: summary.rivals.as_ref().map(|_| report.dropped.len()),
        seed: summary.seed,
        failures: report.failures.iter().chain(summary.made_up()).map(|trial| failure(summary, trial)).collect(),
        diagnosis: DiagnosisJson::of(summary),
        evidence: Some(report.witness.join(" ")).filter(|sentences| !sentences.is_empty()),
        slowest_ms: report.slowest.map_or(0, |(_, cpu)| cpu.as_millis() as u64),
        peak_memory_kib: report.memory.at_most / 1024,
        peak_memory_is_upper_bound: report.memory.is_upper_bound(),
        warm_cases: report.warm,
        stderr: report.sole.as_ref().map(|trial| &trial.stderr[..]),
        bytes: summary.score.map(|(size, _)| size),
        post: summary.post.as_deref(),
        right_up_to: report.right_up_to.map(|size| size.to_string()),
        transcript: match summary.exhibit().filter(|_| report.cases == 1) {
            Some(Trial { evidence: Evidence::Game { transcript, .. }, .. }) => Some(exchanges(transcript)),
            _ => None,
        },
    }
}

fn failure<'a>(summary: &Summary, trial: &'a Trial) -> Failure<'a> {
    let Trial { case, name, verdict, evidence, stderr, findings, .. } = trial;
    let shown = match evidence {
        Evidence::Answer { input, expected, got, .. } => Shown::Answer { input, expected, got },
        Evidence::Game { secret, transcript, .. } => {
            Shown::Game { secret: [(secret.key, Parts(secret))].into(), transcript: exchanges(transcript) }
        }
        Evidence::Build { .. } | Evidence::Dropped(_) => Shown::Answer { input: "", expected: "", got: "" },
    };
    let text = findings.iter().map(finding_text).collect();
    let finding = findings.first().map(|first| Finding { how: method_words(first.method), text });
    let message = [summary.message(trial)].into_iter().chain(summary.doubts(trial)).collect::<Vec<_>>().join("\n");
    let certain = summary.rivals.as_ref().map(|_| trial.is_certain());
    Failure { case: *case, name, verdict: verdict.word(), message, certain, shown, stderr, finding }
}

fn exchanges(transcript: &[judge::Exchange]) -> Vec<Exchange<'_>> {
    let exchanges = transcript.iter().map(|judge::Exchange { aside, command, reply }| Exchange {
        command,
        reply: reply.as_deref().unwrap_or_default(),
        stderr: aside,
    });
    exchanges.collect()
}
