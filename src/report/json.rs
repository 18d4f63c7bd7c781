//! The verdict for scripts.

use serde_json::{Value, json};

use super::Summary;
use crate::grid::Pos;
use crate::judge::{Evidence, Trial};

pub(crate) fn position(pos: Pos) -> Value {
    json!({ "row": pos.row + 1, "col": pos.col + 1 })
}

pub(crate) fn json(summary: &Summary) -> Value {
    let report = &summary.report;
    let mut object = json!({
        "verdict": report.verdict().name(),
        "passed": report.passed,
        "cases": report.cases,
        "seed": summary.seed,
        "failures": report.failures.iter().map(failure).collect::<Value>(),
        "slowest_ms": report.slowest.map_or(0, |(_, cpu)| cpu.as_millis() as u64),
        "peak_memory_kib": report.memory.at_most / 1024,
    });
    if let Some(bytes) = summary.bytes {
        object["bytes"] = bytes.into();
    }
    if let Some(size) = report.right_up_to {
        object["right_up_to"] = size.to_string().into();
    }
    if let Some(Trial { evidence: Evidence::Game { transcript: lines, .. }, .. }) =
        summary.exhibit().filter(|_| report.cases == 1)
    {
        object["transcript"] = transcript(lines);
    }
    object
}

fn failure(trial: &Trial) -> Value {
    let mut object =
        json!({ "case": trial.case, "name": trial.name, "verdict": trial.verdict.name(), "message": trial.message });
    let evidence = match &trial.evidence {
        Evidence::Answer { input, expected, got, .. } => {
            vec![("input", json!(input)), ("expected", json!(expected)), ("got", json!(got))]
        }
        Evidence::Game { secret, transcript: lines } => {
            vec![("special", position(*secret)), ("transcript", transcript(lines))]
        }
    };
    evidence.into_iter().for_each(|(key, value)| object[key] = value);
    object["stderr"] = json!(trial.stderr);
    object
}

/// A line that ended the game has an empty reply.
fn transcript(lines: &[(String, Option<String>)]) -> Value {
    lines
        .iter()
        .map(|(command, reply)| json!({ "command": command, "reply": reply.as_deref().unwrap_or_default() }))
        .collect()
}
