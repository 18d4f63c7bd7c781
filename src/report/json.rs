//! The verdict for scripts.

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::grid::Pos;
use crate::judge::{self, Evidence, Finding, Trial};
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

impl From<&judge::Diagnosis> for DiagnosisJson {
    fn from(diagnosis: &judge::Diagnosis) -> Self {
        let misreadings = diagnosis.misreadings.iter().map(|misreading| misreading.id.clone()).collect();
        Self { message: diagnosis.sentences.join(" "), misreadings }
    }
}

#[derive(Serialize)]
struct Failure<'a> {
    case: usize,
    name: &'a str,
    verdict: &'static str,
    message: &'a str,
    #[serde(flatten)]
    shown: Shown<'a>,
    stderr: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    finding: &'a Option<Finding>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shown<'a> {
    Answer { input: &'a str, expected: &'a str, got: &'a str },
    Game { special: Position, transcript: Vec<Exchange<'a>> },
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
        seed: summary.seed,
        failures: report.failures.iter().map(failure).collect(),
        diagnosis: report.diagnosis.as_ref().map(DiagnosisJson::from),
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

fn failure(trial: &Trial) -> Failure<'_> {
    let Trial { case, name, verdict, message, evidence, stderr, finding, .. } = trial;
    let shown = match evidence {
        Evidence::Answer { input, expected, got, .. } => Shown::Answer { input, expected, got },
        Evidence::Game { secret, transcript, .. } => {
            Shown::Game { special: (*secret).into(), transcript: exchanges(transcript) }
        }
        Evidence::Build => Shown::Answer { input: "", expected: "", got: "" },
    };
    Failure { case: *case, name, verdict: verdict.word(), message, shown, stderr, finding }
}

fn exchanges(transcript: &[judge::Exchange]) -> Vec<Exchange<'_>> {
    let exchanges = transcript.iter().map(|judge::Exchange { aside, command, reply }| Exchange {
        command,
        reply: reply.as_deref().unwrap_or_default(),
        stderr: aside,
    });
    exchanges.collect()
}
