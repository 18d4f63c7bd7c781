//! Finds the top of a class inside the folders that it was packed in.

use std::collections::BTreeMap;
use std::path::Path;

use super::naming;
use super::owner::Top;
use crate::class::kinds::stem;
use crate::class::listing::Item;
use crate::class::system::System;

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
