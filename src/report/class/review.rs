//! Why a person should look at a judged mark. An ordinary wrong answer is no reason.

use crate::grade::Manner;
use crate::judge::{Diagnosis, Report, Trial, Verdict};
use crate::report::diagnosis::sentences;
use crate::report::venue::Venue;
use crate::text::{clipped, count, escaped, list};

/// Up to this score a program has failed nearly everything. One that loses its input may pass more than a constant does.
const NEXT_TO_NOTHING: u32 = 30;
/// A shorter source that prints one thing, or never ends, has no search in it that could deserve a mark.
const BYTES_OF_A_STUB: usize = 150;

/// The reason, if the mark may say nothing of the search in a source of so many bytes.
pub fn of_program(report: &Report, manner: Manner, score: u32, bytes: usize) -> Option<String> {
    let failure = report.failures.first()?;
    if failure.verdict == Verdict::CompileError {
        return Some(format!("it does not build{}", complaint(failure)));
    } else if score == 100 && failure.own_input().is_some() {
        return Some(format!("it passes every test that counts, but fails {}", escaped(&failure.name)));
    } else if score > NEXT_TO_NOTHING {
        return None;
    } else if let Some(of_input @ (Diagnosis::Feed { .. } | Diagnosis::Input { .. })) = &report.diagnosis {
        let first = sentences(of_input, Venue::Feedback, "map").remove(0);
        let but = if of_input.shows_a_right_search() { "; but for that it was right on the cases tried" } else { "" };
        return Some(format!("it {}{but}", first.trim_start_matches("Your program ").trim_end_matches('.')));
    }
    // A package's tests take an output as it is, and no skill is for its form alone.
    if failure.own_input().is_some() && matches!(report.diagnosis, Some(Diagnosis::Label { .. })) {
        return Some("it finds the right answers on the small inputs tried, but prints more besides".into());
    } else if failure.own_input().is_some() && failure.verdict == Verdict::RuntimeError && failure.mistake.is_none() {
        return Some("it ends with an error after a right answer".into());
    }
    let is_stub = bytes < BYTES_OF_A_STUB;
    let what = match (manner, failure.verdict) {
        (Manner::Answers, _) => return None,
        _ if failure.was_waiting() => "it waits instead of answering",
        (Manner::Constant, _) | (_, Verdict::TimeLimit) if is_stub => return None,
        (Manner::Constant, _) => "it prints the same in nearly every case",
        (Manner::Silent, Verdict::RuntimeError) => "it crashes on nearly every case",
        (Manner::Silent, Verdict::WrongAnswer) => "it hardly ever prints an answer",
        (Manner::Silent, _) => "it breaks a limit on nearly every case",
    };
    let complaint = match (manner, failure.verdict, &failure.mistake) {
        (_, Verdict::RuntimeError, _) => complaint(failure),
        (Manner::Silent, Verdict::WrongAnswer, Some(mistake)) => format!(": {}", clipped(mistake, 100)),
        _ => String::new(),
    };
    Some(format!("{what}, so it may read its input in another way{complaint}"))
}

/// The line of a tool's or a runtime's words that says most, after a colon. Nothing if there is none.
fn complaint(failure: &Trial) -> String {
    let mut lines = failure.stderr.lines().filter(|line| !line.starts_with(char::is_whitespace));
    let named = lines.clone().find(|line| ["rror", "Exception"].iter().any(|word| line.contains(word)));
    named.or(lines.rfind(|line| !line.is_empty())).map(|line| format!(": {}", clipped(line, 100))).unwrap_or_default()
}

/// Which of some programs was `taken`, and whether any of them `searches`.
pub fn choice_note(taken: &str, others: &[String], searches: bool) -> Option<String> {
    let why = if searches { "which did best" } else { "the longest, as none works" };
    (!others.is_empty()).then(|| format!("took {}, {why}, and not {}", escaped(taken), names(others)))
}

pub fn of_rivals(taken: &str, rivals: &[String]) -> Option<String> {
    let files = count(1 + rivals.len(), "file");
    (!rivals.is_empty()).then(|| format!("{files} could be the entry: took {}, not {}", escaped(taken), names(rivals)))
}

pub fn of_unjudged_rival(path: &str, cause: &str) -> String {
    format!("{} could not be tried: {cause}", escaped(path))
}

pub fn of_obstacle(obstacle: &str) -> String {
    format!("another file could be the entry: {obstacle}")
}

fn names(paths: &[String]) -> String {
    list(paths.iter().map(|path| escaped(path)), 3)
}
