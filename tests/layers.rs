//! Each module uses only the layers below it, as docs/architecture.md draws them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom. A module that is not listed is a puzzle.
const LAYERS: &[&[&str]] = &[
    &["big_buffer", "grid", "random", "text"],
    &["map"],
    &["read"],
    &["scene", "terrain", "tour"],
    &["problem"],
    &[],
    &["draw", "judge"],
    &["golf", "grade"],
    &["report"],
    &["export", "run"],
    &["class", "tui"],
    &["cli", "web"],
];

fn layer(module: &str) -> usize {
    let listed = LAYERS.iter().position(|layer| layer.contains(&module));
    listed.or(LAYERS.iter().position(|layer| layer.is_empty())).unwrap()
}

/// The code of a file or of all in a folder, without tests.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// For each module in a folder, the others there that it names after one of the `prefixes`.
fn uses(folder: &str, prefixes: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut modules: BTreeMap<String, String> =
        paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), code(&path))).collect();
    modules.retain(|name, _| !["lib", "main", "mod", "tests", "testing", "fuzzing"].contains(&&name[..]));
    let named_in = |code: &str| -> BTreeSet<String> {
        let paths = prefixes.iter().flat_map(|prefix| code.split(prefix).skip(1));
        let heads = paths.flat_map(|path| match path.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![path],
        });
        let names =
            heads.map(|head| head.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap());
        names.filter(|name| modules.contains_key(*name)).map(String::from).collect()
    };
    modules.iter().map(|(name, code)| (name.clone(), &named_in(code) - &BTreeSet::from([name.clone()]))).collect()
}

#[test]
fn nothing_points_up_and_no_shared_layer_knows_a_puzzle() {
    let uses = uses("src", &["crate::"]);
    assert!(uses["cli"].contains("rogue"));
    for (module, used) in uses.iter().flat_map(|(module, used)| used.iter().map(move |used| (module, used))) {
        assert!(layer(used) < layer(module), "{module} uses {used}");
        assert!(
            !LAYERS[layer(used)].is_empty() || ["cli", "web"].contains(&&module[..]),
            "{module} knows the puzzle {used}"
        );
    }
}

#[test]
fn the_reader_has_no_circle_of_imports() {
    let mut left = uses("src/read", &["super::", "read::"]);
    assert!(left["forgiving"].contains("fence"));
    while let Some(lowest) = left.iter().find(|(_, used)| used.iter().all(|name| !left.contains_key(name))) {
        left.remove(&lowest.0.clone());
    }
    assert!(left.is_empty(), "{left:#?}");
}
