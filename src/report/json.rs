//! The verdict for scripts.

use serde::Serialize;

use super::Summary;
use crate::grid::Pos;
use crate::judge::{Evidence, Trial};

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
    slowest_ms: u64,
    peak_memory_kib: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right_up_to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    transcript: Option<Vec<Exchange<'a>>>,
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
}

pub fn json(summary: &Summary) -> impl Serialize {
    let report = &summary.report;
    Judgement {
        verdict: report.verdict().name(),
        passed: report.passed,
        cases: report.cases,
        seed: summary.seed,
        failures: report.failures.iter().map(failure).collect(),
        slowest_ms: report.slowest.map_or(0, |(_, cpu)| cpu.as_millis() as u64),
        peak_memory_kib: report.memory.at_most / 1024,
        bytes: summary.bytes,
        right_up_to: report.right_up_to.map(|size| size.to_string()),
        transcript: match summary.exhibit().filter(|_| report.cases == 1) {
            Some(Trial { evidence: Evidence::Game { transcript, .. }, .. }) => Some(exchanges(transcript)),
            _ => None,
        },
    }
}

fn failure(trial: &Trial) -> Failure<'_> {
    let Trial { case, name, verdict, message, evidence, stderr, .. } = trial;
    let shown = match evidence {
        Evidence::Answer { input, expected, got, .. } => Shown::Answer { input, expected, got },
        Evidence::Game { secret, transcript } => {
            Shown::Game { special: (*secret).into(), transcript: exchanges(transcript) }
        }
    };
    Failure { case: *case, name, verdict: verdict.name(), message, shown, stderr }
}

fn exchanges(transcript: &[(String, Option<String>)]) -> Vec<Exchange<'_>> {
    transcript
        .iter()
        .map(|(command, reply)| Exchange { command, reply: reply.as_deref().unwrap_or_default() })
        .collect()
}
