//! Builds a program in C or C++ again with sanitizers, and reads what they find.

use std::collections::HashSet;
use std::fs;

use super::build::Build;
use super::names::Words;
use crate::halt::Halt;
use crate::judge::{Finding, Limits, Method, Request, Retry, Runner};
use crate::run::program::Program;

const SANITIZERS: Words = &["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];
const MOST_FINDINGS: usize = 3;

/// Nothing, if the compiler has no sanitizers or they find nothing.
pub(super) fn look(first: &Build, retry: Retry) -> Result<Option<Finding>, Halt> {
    let Build { names, source, toolchain, limits, .. } = first;
    let mut build = Build::new(source.clone(), toolchain.clone(), *limits)?;
    if build.make(SANITIZERS)?.is_err() {
        return Ok(None);
    }
    let mut setup = build.setup(limits.memory);
    setup.environment.extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
    let (program, code) = (Program::new(setup), fs::read(names.path("source"))?);
    let name = source.path.file_name().unwrap_or_default().to_string_lossy();
    let reading = |request: Request| {
        let limits = Limits { cpu: 5 * limits.cpu, memory: 2 * limits.memory + (1 << 30), ..*limits };
        let mut run = program.run(Request { limits, ..request })?;
        run.stderr = findings(&run.stderr, &name, &String::from_utf8_lossy(&code));
        Ok(run)
    };
    let text = retry(&reading)?.stderr;
    Ok((!text.is_empty()).then_some(Finding { method: Method::Sanitizers, text }))
}

/// What the sanitizers found, each with the line of the file `name` that is first in its trace.
fn findings(report: &str, name: &str, code: &str) -> String {
    let lines: Vec<&str> = report.lines().collect();
    let line_number = |line: &&str| {
        let (before, after) = line.split_once(&format!("{name}:"))?;
        let number = after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
        number.filter(|_| before.is_empty() || before.ends_with([' ', '/']))
    };
    let mut seen = HashSet::new();
    let found = (0..lines.len()).filter_map(|at| {
        let what = match lines[at].split_once("ERROR: AddressSanitizer: ") {
            Some((_, what)) if what.starts_with("ABRT") => last_words(&lines[..at]).unwrap_or("it aborts"),
            Some((_, what)) => what.split(" on ").next()?,
            None => lines[at].split_once(": runtime error: ")?.1,
        };
        let number = lines[at..].iter().take_while(|line| !line.is_empty()).find_map(line_number);
        seen.insert(number).then(|| {
            match number.and_then(|number| Some((number, code.lines().nth(number.checked_sub(1)?)?))) {
                Some((number, line)) => format!("{name}:{number}: {what}\n{number:>6} | {}\n", line.trim()),
                None => format!("{what}\n"),
            }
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
