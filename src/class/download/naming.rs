//! Decides, once for a whole download, which system has named it.

use super::canvas::{self, Evidence};
use super::owner::{Owner, Top};
use super::{blackboard, moodle};
use crate::class::gradebook::Gradebook;
use crate::class::refusal::Refusal;
use crate::class::system::System;
use crate::text::clipped;

/// From the least easily mistaken.
const SYSTEMS: [System; 3] = [System::Moodle, System::Blackboard, System::Canvas];

/// Whose a file or a folder is, if it has a name of this system's.
pub(super) fn owner(system: System, name: &str) -> Option<Owner> {
    match system {
        System::Canvas => canvas::owner(name),
        System::Moodle => moodle::owner(name),
        System::Blackboard => blackboard::owner(name),
        System::Plain => None,
    }
}

pub(super) fn system_of(name: &str) -> Option<System> {
    SYSTEMS.into_iter().find(|&system| owner(system, name).is_some())
}

/// The one system that the names allow, or that the gradebook bears out.
pub(super) fn decide(tops: &[Top], gradebook: Option<&Gradebook>) -> Result<System, Refusal> {
    let fits = |system: System, top: &Top| owner(system, top.name).is_some();
    let fitting = |system: &System| tops.iter().filter(|top| fits(*system, top)).count();
    let system = SYSTEMS.into_iter().rev().max_by_key(fitting).unwrap_or(System::Plain);
    let Some(example) = tops.iter().find(|top| fits(system, top)) else { return Ok(System::Plain) };

    let owners: Vec<Owner> = tops.iter().filter_map(|top| owner(system, top.name)).collect();
    let evidence = if system == System::Canvas { canvas::weigh(&owners) } else { Evidence::Sure };
    let stray = tops.iter().find(|top| !top.is_document() && !fits(system, top));
    let doubt = match (evidence, stray) {
        (Evidence::RuledOut, _) => return Ok(System::Plain),
        (Evidence::Doubtful(doubt), _) => doubt,
        (Evidence::Sure, Some(stray)) => format!("{} is not", clipped(stray.name, 100)),
        (Evidence::Sure, None) => return Ok(system),
    };
    let bears_out = |book: &Gradebook| {
        // Blackboard's owners still have the title before their ids, but its names are not made by chance.
        book.system() == system && (system != System::Canvas || owners.iter().any(|it| book.lists(&it.person)))
    };
    if gradebook.is_some_and(bears_out) {
        return Ok(system);
    }
    let (example, name, flag) = (clipped(example.name, 100), system.name(), system.flag());
    Err(Refusal::new(
        format!("it may be a {name} download, or plain names: {example} is named as by {name}, but {doubt}"),
        format!("say which with {flag}, or with --from plain if each file or folder is a student of that name"),
    ))
}
