//! The files that tell a contest system what a package is.

use super::{Data, PackageFormat};
use crate::problem::texts::Texts;
use crate::random::Random;

/// Seconds for a test. The slowest accepted submission needs a small part of it.
const TIME_LIMIT: u32 = 2;

/// Tells the tools that a drawn answer is no list of words. Our validator needs no telling.
pub(super) const EXACT_OUTPUT: &str = "output_validator_args: [case_sensitive, space_change_sensitive]\n";

pub(super) fn problem_yaml(texts: &Texts, data: &Data, format: PackageFormat) -> String {
    let Texts { source, source_url, .. } = texts;
    let common = format!("name: {}\nlicense: cc by-sa\nrights_owner: The gridwalk authors\n", texts.title_and_text().0);
    // The legacy format goes without a uuid, which DOMjudge up to 8.2 would show as the problem's label.
    if format == PackageFormat::Legacy {
        let validation = if data.is_interactive() { "custom interactive" } else { "custom" };
        format!("{common}source: {source}\nsource_url: {source_url}\nvalidation: {validation}\n")
    } else {
        let uuid = uuid(texts, data.seed);
        let kind = if data.is_interactive() { "interactive" } else { "pass-fail" };
        format!(
            "problem_format_version: 2025-09\ntype: {kind}\nuuid: {uuid}\n{common}credits: The gridwalk authors\n\
             source:\n  name: {source}\n  url: {source_url}\nlimits:\n  time_limit: {TIME_LIMIT}.0\n"
        )
    }
}

/// DOMjudge reads the time limit from a file of its own, which BAPCtools refuses in a later version of the format.
pub(super) fn domjudge_ini() -> String {
    format!("timelimit='{TIME_LIMIT}'\n")
}

/// A version 4 UUID that is the same for the same puzzle, rules and seed, so that the same options give the same bytes.
fn uuid(texts: &Texts, seed: u64) -> String {
    let named = texts.name.bytes().fold(0, |stream, byte| stream << 8 | u64::from(byte));
    let rules = texts.statement.bytes().filter(|_| texts.is_variant);
    let stream = rules.fold(named, |stream: u64, byte| stream.wrapping_mul(257).wrapping_add(byte.into()));
    let mut random = Random::new(seed, stream);
    let digit = |place: char| match place {
        'x' => char::from(random.pick(b"0123456789abcdef")),
        'y' => char::from(random.pick(b"89ab")),
        _ => place,
    };
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
