//! Whether a folder around everything holds the class, or one student's work.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::naming;
use super::owner::Top;
use crate::class::choice::{could_be_a_class, sole_program_with_part};
use crate::class::kinds::stem;
use crate::class::listing::Item;
use crate::class::refusal::Refusal;
use crate::class::student::Student;
use crate::class::system::System;
use crate::text::{clipped, escaped};

/// The folders around the students, and what is in them. Only two kinds are certain to be that: one with a course
/// system's names in it, and one that is named as the archive, since that was made of it.
pub(super) fn unwrap<'a>(path: &Path, items: &'a [Item], from: Option<System>) -> (String, Vec<Top<'a>>) {
    let archive = (!path.is_dir()).then(|| path.to_string_lossy().replace('\\', "/"));
    let is_systems = |top: &Top| naming::system_of(top.name).is_some();
    let (mut certain, mut folder) = (String::new(), String::new());
    for depth in 0..32 {
        let tops = tops(items, &folder);
        if from != Some(System::Plain) && tops.iter().any(is_systems) {
            return (folder, tops);
        }
        let [sole] = Vec::from_iter(tops.iter().filter(|top| !top.is_document()))[..] else { break };
        if !sole.is_folder || sole.name == ".." {
            break;
        }
        folder = format!("{folder}{}/", sole.name);
        if depth == 0 && tops.len() == 1 && archive.as_deref().map(stem) == Some(sole.name) {
            certain.clone_from(&folder);
        }
    }
    let tops = tops(items, &certain);
    (certain, tops)
}

fn tops<'a>(items: &'a [Item], folder: &str) -> Vec<Top<'a>> {
    let mut tops = BTreeMap::new();
    for item in items {
        let Some(path) = item.path.strip_prefix(folder) else { continue };
        let (name, rest) = path.split_once('/').unwrap_or((path, ""));
        let is_folder = item.is_folder() || !rest.is_empty();
        tops.entry((name, is_folder)).or_insert(Top { name, is_folder, items: Vec::new() }).items.push((item, rest));
    }
    tops.into_values().collect()
}

/// Asks where plain names may have made one student of a class, or a class of one student.
pub(super) fn check_plain(
    path: &Path,
    wrapper: &str,
    students: &[Student],
    puzzle: &str,
    is_known: &dyn Fn(&str) -> bool,
) -> Result<(), Refusal> {
    let with_sources: Vec<&Student> = students.iter().filter(|student| !student.sources.is_empty()).collect();
    for student in with_sources.iter().filter(|student| !is_known(&student.person.id)) {
        if holds_a_download(student) || with_sources.len() == 1 && could_be_a_class(&student.sources, puzzle) {
            let top = student.sources[0].handed_as[wrapper.len()..].split('/').next().unwrap_or_default();
            let inner = escaped(&path.join(wrapper).join(top).to_string_lossy());
            return Err(Refusal::new(
                format!(
                    "{} may be one student's work, or hold the class, as it has several programs",
                    clipped(top, 100)
                ),
                format!("for the class, give {inner} as the path; for one student, add --from plain"),
            ));
        }
    }
    let sources = Vec::from_iter(with_sources.iter().flat_map(|student| &student.sources));
    let are_loose_files = sources.iter().all(|source| !source.handed_as[wrapper.len()..].contains('/'));
    if with_sources.len() > 1
        && are_loose_files
        && let Some(pair) = sole_program_with_part(&sources)
    {
        let [program, part] = pair.map(|source| clipped(&source.path, 100));
        return Err(Refusal::new(
            format!("it may be a class, or one student's work, as {program} loads {part}"),
            "for one student, put it into a folder and give that as the path; for a class, add --from plain",
        ));
    }
    Ok(())
}

/// Whether its files have a course system's names for more than one person.
fn holds_a_download(student: &Student) -> bool {
    let names = student.sources.iter().flat_map(|source| source.handed_as.split('/').skip(1));
    let owners = names.filter_map(|name| naming::owner(naming::system_of(name)?, name));
    let people: HashSet<String> = owners.map(|owner| owner.person.name).collect();
    people.len() > 1
}
