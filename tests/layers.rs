//! Each module uses only the layers below it, as docs/architecture.md draws them, and no files import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use walkdir::WalkDir;

/// From the bottom. A module that is not listed is a puzzle.
const LAYERS: &[&[&str]] = &[
    &["big_buffer", "halt", "random", "text"],
    &["grid"],
    &["map"],
    &["read"],
    &["scene", "terrain", "tour"],
    &["playable", "problem"],
    &[],
    &["draw", "judge"],
    &["golf", "grade"],
    &["report"],
    &["export", "run"],
    &["class", "package", "tui"],
    &["cli", "web"],
];

/// A path from the crate's root, of a module or of something in one.
type Path = Vec<String>;

/// The code of each file, without its comments and tests.
fn modules() -> BTreeMap<Path, String> {
    let mut modules = BTreeMap::new();
    for file in WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path()) {
        let mut path: Path = file.with_extension("").iter().skip(1).map(|part| part.to_str().unwrap().into()).collect();
        let is_test = path.iter().any(|part| ["tests", "testing", "fuzzing", "main"].contains(&&part[..]));
        if file.extension().is_some_and(|extension| extension == "rs") && !is_test {
            path.pop_if(|last| last == "mod" || last == "lib");
            let text = fs::read_to_string(&file).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            modules
                .insert(path, lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join(" "));
        }
    }
    modules
}

/// All that a module names by a path that starts with `crate`, `super` or `self`.
fn named_in(module: &Path, code: &str) -> Vec<Path> {
    let is_in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let mut named = Vec::new();
    for (start, base) in
        [("crate::", &module[..0]), ("super::", &module[..module.len().saturating_sub(1)]), ("self::", module)]
    {
        for rest in code.split(start).skip(1) {
            let (stem, after) = rest.split_at(rest.find(|c| !is_in_path(c)).unwrap_or(rest.len()));
            let list = after.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
            for item in list.split(',') {
                let parts = stem.split("::").chain(item.trim().split(' ').next().unwrap().split("::"));
                let parts = parts.filter(|part| !part.is_empty() && *part != "self").map(String::from);
                named.push(base.iter().cloned().chain(parts).collect());
            }
        }
    }
    named
}

/// For each file, the others that it uses. A name that a file only passes on counts for the file that defines it.
fn imports() -> BTreeMap<Path, BTreeSet<Path>> {
    let modules = modules();
    let named: BTreeMap<&Path, Vec<Path>> = modules.iter().map(|(path, code)| (path, named_in(path, code))).collect();
    let home = |mut path: Path| loop {
        let depth = (0..=path.len()).rev().find(|&depth| modules.contains_key(&path[..depth])).unwrap();
        let (module, item) = (path[..depth].to_vec(), path.get(depth));
        let is_origin = |other: &&Path| other.len() > depth + 1 && other.starts_with(&module) && other.last() == item;
        match named[&module].iter().find(is_origin) {
            Some(origin) if *origin != path => path = origin.clone(),
            _ => return module,
        }
    };
    named.iter().map(|(&module, paths)| (module.clone(), paths.iter().cloned().map(home).collect())).collect()
}

fn layer(module: &str) -> usize {
    let listed = LAYERS.iter().position(|layer| layer.contains(&module));
    listed.or(LAYERS.iter().position(|layer| layer.is_empty())).unwrap()
}

#[test]
fn nothing_points_up_and_no_shared_layer_knows_a_puzzle() {
    let mut uses = BTreeSet::new();
    for (file, used) in imports() {
        uses.extend(used.iter().filter_map(|used| Some((file.first()?.clone(), used.first()?.clone()))));
    }
    assert!(uses.contains(&("cli".into(), "rogue".into())));
    for (module, used) in uses.iter().filter(|(module, used)| module != used) {
        assert!(layer(used) < layer(module), "{module} uses {used}");
        let is_front = ["cli", "web"].contains(&&module[..]);
        assert!(is_front || !LAYERS[layer(used)].is_empty(), "{module} knows the puzzle {used}");
    }
}

/// A folder's `mod.rs` may define what the files in it share, so what they take from there is left out.
#[test]
fn there_is_no_circle_of_imports() {
    let mut left = imports();
    assert!(left[&vec!["judge".into(), "session".into()]].contains(&vec!["judge".into(), "warm".into()]));
    left.iter_mut().for_each(|(file, used)| used.retain(|other| !file.starts_with(other)));
    // What is left after the files at either end of a chain are taken away is in a circle, or between two.
    loop {
        let before = left.clone();
        left.values_mut().for_each(|used| used.retain(|other| before.contains_key(other)));
        left.retain(|file, used| !used.is_empty() && before.values().any(|others| others.contains(file)));
        if left == before {
            break;
        }
    }
    let line = |(file, used): (&Path, &BTreeSet<Path>)| {
        format!("{}: {}\n", file.join("/"), used.iter().map(|other| other.join("/")).collect::<Vec<_>>().join(" "))
    };
    assert!(left.is_empty(), "{}", left.iter().map(line).collect::<String>());
}
