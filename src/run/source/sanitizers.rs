//! Builds a failing program in C or C++ twice more: with sanitizers, and with warnings and no variable unset.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, thread};

use super::build::Build;
use super::names::Words;
use super::warnings::{self, Warning, located};
use crate::halt::Halt;
use crate::judge::{Finding, Limits, Method, Request, Retry, Runner, Trial, Verdict};
use crate::run::program::Program;

pub(super) const SANITIZERS: Words = &["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];
/// From GCC 12 and clang 16 on.
const ZEROING: Words = &["-ftrivial-auto-var-init=zero"];
const MOST_FINDINGS: usize = 3;
const MISSING_RETURN: &str = "reached the end of a value-returning function";

pub(super) fn look(first: &Build, failure: &Trial, retry: Retry) -> Result<Vec<Finding>, Halt> {
    let (mut sanitized, mut zeroed) = (first.again()?, first.again()?);
    let (has_sanitizers, warned) = thread::scope(|scope| {
        let has_sanitizers = scope.spawn(|| sanitized.make(SANITIZERS).map(|made| made.is_ok()));
        let warned = with_warnings(&mut zeroed);
        (has_sanitizers.join().expect("a build does not panic"), warned)
    });
    let (is_zeroed, words) = warned?;
    let warnings = Warning::all_in(&words);
    // An endless loop goes wrong as it begins, or not at all.
    let limits = if failure.is_mistake() { first.limits } else { first.limits.tightened(failure.verdict) };

    let sanitizers_say = has_sanitizers?.then(|| run_sanitized(&sanitized, limits, failure, retry)).transpose()?;
    // In C++ the sanitizers check this. Only then is it known to be harmless here.
    let is_cleared = |warning: &Warning| {
        let are_checked = first.source.language.name == "C++" && warning.is_of_missing_return();
        are_checked && sanitizers_say.as_ref().is_some_and(|text| !text.contains(MISSING_RETURN))
    };
    let of_bugs = warnings::text(warnings.iter().filter(|warning| warning.means_a_bug() && !is_cleared(warning)));
    let of_unset = warnings::text(warnings.iter().filter(|warning| warning.is_of_unset_variable()));

    // Zeros may also hide an overrun, which only the sanitizers rule out. And a pass may be the clock's doing.
    let may_be_unset = sanitizers_say.as_ref().map_or(!of_unset.is_empty(), String::is_empty);
    if may_be_unset && is_zeroed && passes(&zeroed, limits, failure, retry)? && !passes(first, limits, failure, retry)?
    {
        return Ok(vec![Finding { method: Method::ZeroedVariables, text: of_unset }]);
    }
    let sanitizers_say = sanitizers_say.unwrap_or_default();
    let found = [(Method::Sanitizers, sanitizers_say), (Method::Warnings, of_bugs)];
    Ok(found.into_iter().filter(|(_, text)| !text.is_empty()).map(|(method, text)| Finding { method, text }).collect())
}

/// Whether the compiler could also set every variable to 0, and what it said.
fn with_warnings(build: &mut Build) -> Result<(bool, String), Halt> {
    Ok(match build.make(&[warnings::FLAGS, ZEROING].concat())? {
        Ok(words) => (true, words),
        Err(_) => (false, build.make(warnings::FLAGS)?.unwrap_or_default()),
    })
}

/// A program whose answers do not repeat must pass many times, since it may do so by chance.
fn passes(build: &Build, limits: Limits, failure: &Trial, retry: Retry) -> Result<bool, Halt> {
    let program = Program::new(build.setup(build.limits.memory));
    for _ in 0..if failure.chance.is_some() { 30 } else { 1 } {
        if !retry(&|request: Request| program.run(Request { limits, ..request }))?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What the sanitizers find. They need more memory, and more time unless a run is only to be cut short.
fn run_sanitized(build: &Build, limits: Limits, failure: &Trial, retry: Retry) -> Result<String, Halt> {
    let mut setup = build.setup(limits.memory);
    setup.environment.extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
    let cpu = if failure.verdict == Verdict::TimeLimit { limits.cpu } else { 5 * limits.cpu };
    let (program, limits) = (Program::new(setup), Limits { cpu, memory: 2 * limits.memory + (256 << 20), ..limits });
    let source = &build.source;
    let mut files = vec![SourceText::of(&source.path, build.names.path("source"))?];
    for other in source.others.iter().chain(&source.language.headers_of(&source.path)) {
        files.push(SourceText::of(other, other)?);
    }
    let reading = |request: Request| {
        let mut run = program.run(Request { limits, ..request })?;
        run.stderr = findings(&run.stderr, &files);
        Ok(run)
    };
    Ok(retry(&reading)?.stderr)
}

/// One of the entry's files.
struct SourceText {
    name: String,
    code: String,
}

impl SourceText {
    fn of(named_as: &Path, path: &Path) -> Result<Self, Halt> {
        let name = named_as.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, code: String::from_utf8_lossy(&fs::read(path)?).into() })
    }

    /// The number of the line of this file that a line of a report names.
    fn line_named_by(&self, report: &str) -> Option<usize> {
        let (before, after) = report.split_once(&format!("{}:", self.name))?;
        let number = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        number.filter(|&number| number > 0 && (before.is_empty() || before.ends_with([' ', '/'])))
    }
}

/// What the sanitizers found, each with the line of the entry's that is first in its trace.
fn findings(report: &str, files: &[SourceText]) -> String {
    let lines: Vec<&str> = report.lines().collect();
    let place = |line: &&str| files.iter().find_map(|file| Some((file, file.line_named_by(line)?)));
    let mut seen = HashSet::new();
    let found = (0..lines.len()).filter_map(|at| {
        let what = match lines[at].split_once("ERROR: AddressSanitizer: ") {
            Some((_, what)) if what.starts_with("ABRT") => last_words(&lines[..at]).unwrap_or("it aborts"),
            Some((_, what)) => what.split(" on ").next()?,
            None => lines[at].split_once(": runtime error: ")?.1,
        };
        let place = lines[at..].iter().take_while(|line| !line.is_empty()).find_map(place);
        seen.insert(place.map(|(file, number)| (&file.name, number))).then(|| match place {
            Some((file, number)) => located(&file.name, number, what, file.code.lines().nth(number - 1)),
            None => format!("{what}\n"),
        })
    });
    // The last is the crash itself. The others may have led to it.
    let found: Vec<String> = found.collect();
    found[found.len().saturating_sub(MOST_FINDINGS)..].concat()
}

/// Why a program aborts, as the library says it just before.
fn last_words<'a>(before: &[&'a str]) -> Option<&'a str> {
    let said = |line: &&'a str| {
        if line.contains("__n < ") || line.contains("__pos <") {
            return Some("an index is out of range");
        }
        ["Assertion ", "what():", "terminate called"].iter().find_map(|word| Some(&line[line.find(word)?..]))
    };
    before.iter().rev().find_map(said)
}
