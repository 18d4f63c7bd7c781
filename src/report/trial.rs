//! One trial in words.

use super::venue::Venue;
use crate::judge::{BuildFault, Chance, Ending, Evidence, Finding, Limits, Method, Report, Trial, Verdict};
use crate::text::{Named, count, escaped, grouped, quoted};

pub(super) fn verdict_words(verdict: Verdict) -> String {
    verdict.word().replace('-', " ")
}

/// Which case of so many it was.
pub(super) fn describe(trial: &Trial, cases: usize) -> String {
    let of = if cases > 1 { format!(" of {}", grouped(cases)) } else { String::new() };
    let noun = if trial.own_input().is_some() { "input" } else { "case" };
    format!("{noun} {}{of} ({})", trial.case, escaped(&trial.name))
}

/// How many failures there are after the first, to end a sentence about that.
pub(super) fn and_more(report: &Report) -> String {
    if report.failures.len() > 1 { format!(", and {} more", grouped(report.failures.len() - 1)) } else { String::new() }
}

/// Why it failed; nothing if it passed.
pub(super) fn message(trial: &Trial, venue: Venue) -> String {
    let failure = match trial.verdict {
        Verdict::Accepted => String::new(),
        Verdict::WrongAnswer => {
            let advice = trial.flag_advice.filter(|_| venue == Venue::Command).map(|advice| format!(" ({advice})"));
            trial.mistake.clone().unwrap_or_default() + &advice.unwrap_or_default()
        }
        _ => without_answer(trial, venue),
    };
    let otherwise = match trial.chance {
        None => return failure,
        Some(Chance::Passed) => "it passed",
        Some(Chance::FailedOtherwise) => "it gave another",
    };
    format!(
        "{failure}; its answer does not repeat: on another run with the same input {otherwise}. Look for unset \
         variables, random numbers, or state that outlives a run"
    )
}

fn without_answer(trial: &Trial, venue: Venue) -> String {
    let ending = ending_words("the program", &trial.ending, trial.limits, venue);
    match &trial.evidence {
        Evidence::Answer { .. } if trial.verdict == Verdict::RuntimeError && trial.mistake.is_none() => match venue {
            Venue::Command => format!("{ending}, after a right answer; --allow-error-exit judges the output alone"),
            Venue::Browser => format!("{ending}, after a right answer"),
            Venue::Feedback => format!("{ending}, after a right answer: it must end with status 0"),
        },
        Evidence::Answer { .. } if trial.was_waiting() && trial.mistake.is_none() => {
            "the program printed the right answer, and then waited without ending".into()
        }
        Evidence::Answer { .. } | Evidence::Dropped(_) => ending,
        Evidence::Game { unended, .. } if trial.was_waiting() && !unended.is_empty() => {
            format!(
                "the program printed {} without a line end, and then waited: a command is a whole line",
                quoted(unended)
            )
        }
        Evidence::Game { transcript, unended, .. } => {
            let given = format!("{ending}; it had given {}", count(transcript.len(), "command"));
            if unended.is_empty() { given } else { format!("{given}, and then {} without a line end", quoted(unended)) }
        }
        Evidence::Build { file, fault } => match (escaped(file), fault) {
            (file, BuildFault::Refused(tool)) => format!("`{tool}` refuses {file}"),
            (file, BuildFault::Incomplete(lack)) => format!("{file} cannot be run: {lack}"),
            (file, BuildFault::Stopped(ending, limits)) => {
                format!("{file} was not built: {}", ending_words("the compiler", ending, *limits, venue))
            }
        },
    }
}

pub(super) fn ending_words(who: &str, ending: &Ending, limits: Limits, venue: Venue) -> String {
    const WAITING: &str = "was waiting, not computing: it may have forgotten to flush its output, or be waiting for \
                           input that will not come";
    let (cpu, clock) = (limits.cpu.as_secs_f64(), limits.clock().as_secs_f64());
    let mib = |bytes: u64| (bytes as f64 / 1048.576).round() / 1000.0;
    match ending {
        Ending::Done | Ending::Stopped | Ending::Pending => String::new(),
        Ending::Failed(status) => format!("{who} exited with status {status}"),
        Ending::Killed(cause) => format!("{who} was ended by {cause}"),
        Ending::Confined(cause) => format!("{who} was ended by the sandbox, for {cause}"),
        Ending::Cpu if venue == Venue::Browser => format!("{who} used more than {cpu} s"),
        Ending::Cpu => format!("{who} used more than {cpu} s of processor time"),
        Ending::Clock { idle: false } => format!("{who} was still running after {clock} s"),
        Ending::Clock { idle: true } if venue == Venue::Browser => format!("{who} {WAITING}"),
        Ending::Clock { idle: true } => format!("after {clock} s {who} {WAITING}"),
        Ending::Memory { is_stack } => {
            let why = if *is_stack { ", most of it stack, as a recursion without end does" } else { "" };
            format!("{who} used more than {} MiB of memory{why}", mib(limits.memory))
        }
        Ending::Stack(_) => format!("{who} ran out of stack"),
        Ending::Output => format!("{who} printed more than {} MiB", mib(limits.output)),
        Ending::NeedsFresh(what) => what.clone(),
    }
}

/// How a finding was made, as a heading.
pub(super) fn method_words(method: Method) -> String {
    match method {
        Method::Sanitizers => "built with sanitizers".into(),
        Method::Warnings => "the compiler warns".into(),
        Method::ZeroedVariables => "a variable is used before it is set".into(),
        Method::RaisedRecursionLimit { helps: true, .. } => "the recursion is deeper than Python allows".into(),
        Method::RaisedRecursionLimit { helps: false, .. } => "a higher recursion limit does not help".into(),
        Method::SmallStack(bytes) => format!("with a stack of {} MiB, it crashes", bytes >> 20),
        Method::RecursionLimit(calls) => format!("with a recursion limit of {}, it crashes", grouped(calls)),
    }
}

/// What was measured, if a finding's heading and text do not say that, and then its text.
pub(super) fn finding_text(Finding { method, text }: &Finding) -> String {
    let measured = match *method {
        Method::Warnings => "Such code is often a bug, but no run has shown it to be this one.\n".into(),
        Method::ZeroedVariables => "Built so that every local variable starts as 0, it passes this case.\n".into(),
        Method::RaisedRecursionLimit { calls, helps: true } => {
            format!(
                "With `sys.setrecursionlimit({calls})` it is deep enough here.\nA loop with a queue needs no limit.\n"
            )
        }
        Method::RaisedRecursionLimit { calls, helps: false } => {
            format!("With `sys.setrecursionlimit({calls})` it gives no answer either.\n")
        }
        _ => String::new(),
    };
    measured + text
}

/// A heading and its text.
pub(super) type Quotation = (String, String);

/// What there is to quote before a trial's case, as it may name the line, and what after it. In a game, standard error
/// may stand `between` the moves.
pub(super) fn quotations(trial: &Trial, between: bool) -> [Vec<Quotation>; 2] {
    let is_game = matches!(trial.evidence, Evidence::Game { .. });
    let heading = if trial.verdict == Verdict::CompileError { "the compiler's words" } else { "standard error" };
    // What stands between the moves is cut short, and may lack the crash.
    let is_crash = trial.verdict == Verdict::RuntimeError;
    let is_shown_already = is_game && between && !is_crash;
    let (mut before, mut after) = (Vec::new(), Vec::new());
    if !trial.stderr.trim_end().is_empty() && !is_shown_already {
        if is_crash { &mut before } else { &mut after }.push((heading.into(), trial.stderr.trim_end().into()));
    }
    before.extend(
        trial.findings.iter().map(|finding| (method_words(finding.method), finding_text(finding).trim_end().into())),
    );
    [before, after]
}
