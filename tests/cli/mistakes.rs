//! The tables of wrong entries. Each entry is a right one with some text replaced, and has a test of its own, so that
//! they run side by side.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use seq_macro::seq;
use serde_json::Value;

use crate::harness::{Folder, cells, read, run};

pub const FIRST_TABLE: &str = "entries/mistakes.txt";
pub const OTHER_TABLE: &str = "entries/other-mistakes.txt";

pub struct Mistake {
    /// The right entry, such as `rogue/solve.c`, and then what is wrong.
    pub title: String,
    pub puzzle: String,
    pub name: String,
    pub source: String,
    /// The words of its `=` line, which the table's head explains.
    expected: Vec<String>,
}

impl Mistake {
    pub fn all_in(table: &str) -> Vec<Self> {
        read(table).split("\n\n").skip(1).map(Self::of_block).collect()
    }

    fn of_block(block: &str) -> Self {
        let [title, changes @ .., last] = &block.lines().collect::<Vec<_>>()[..] else { panic!("{block}") };
        let file = title.split(' ').next().unwrap();
        let source = changes.chunks(2).fold(read(&format!("entries/{file}")), |source, pair| {
            let [old, new] = [pair[0], pair[1]].map(|line| line.get(2..).unwrap_or("").replace('¶', "\n"));
            assert!(source.contains(&old), "{file} has no {old:?}");
            source.replace(&old, &new)
        });
        let expected = last.strip_prefix("= ").unwrap_or_else(|| panic!("{title} has no `=` line"));
        let expected = expected.split(' ').map(String::from).collect();
        let (puzzle, name) = file.split_once('/').unwrap();
        Self { title: title.to_string(), puzzle: puzzle.into(), name: name.into(), source, expected }
    }

    /// What follows a word's start on the `=` line.
    fn expects(&self, start: &str) -> Option<&str> {
        self.expected.iter().find_map(|word| word.strip_prefix(start))
    }

    pub fn is_by_luck(&self) -> bool {
        self.expects("luck").is_some()
    }

    /// The lowest and the highest mark that it may get, if they are not the usual ones.
    pub fn marks(&self) -> Option<(&str, &str)> {
        self.expects("marks:")?.split_once('-')
    }

    fn judge(&self, flags: &str) -> Value {
        let line = format!("gridwalk {} judge --json {flags} {}", self.puzzle, self.name);
        Folder::new().write(&self.name, &self.source).run(&line).json()
    }

    #[track_caller]
    fn assert_found(&self, found: impl IntoIterator<Item = Option<String>>) {
        let found: Vec<String> = found.into_iter().flatten().collect();
        let expected = self.expected.iter().filter(|word| !word.starts_with("marks:") && *word != "luck");
        assert_eq!(found.join(" "), Vec::from_iter(expected.cloned()).join(" "), "{}", self.title);
    }
}

fn verdict(report: &Value) -> Option<String> {
    report["verdict"].as_str().map(String::from)
}

fn cause(report: &Value) -> Option<String> {
    let ids: Vec<&str> = report["diagnosis"]["misreadings"].as_array()?.iter().filter_map(Value::as_str).collect();
    Some(if ids.is_empty() { "cause".into() } else { format!("cause:{}", ids.join(",")) })
}

/// The flags that run a puzzle's published cases alone.
pub fn published(puzzle: &str) -> String {
    if puzzle == "robot" { "--special 2,3".into() } else { format!("--tests cases/{puzzle} --keep-going") }
}

/// The secret data of a puzzle's package, which is exported once for all the tests.
fn secret_data(puzzle: &str) -> String {
    static PACKAGES: LazyLock<PathBuf> = LazyLock::new(|| {
        let packages = Path::new(env!("CARGO_TARGET_TMPDIR")).join("packages");
        if packages.exists() {
            fs::remove_dir_all(&packages).unwrap();
        }
        for puzzle in ["rogue", "snake"] {
            run(&format!("gridwalk {puzzle} export '{}'", packages.join(puzzle).display())).exits(0);
        }
        packages
    });
    format!("'{}'", PACKAGES.join(puzzle).join("data/secret").display())
}

fn check(mistake: &Mistake) {
    let Mistake { title, puzzle, name, .. } = mistake;
    let is_caught = |flags: &str| verdict(&mistake.judge(&format!("--no-diagnosis {flags}"))).unwrap() != "accepted";
    let by_published = is_caught(&published(puzzle)).then(|| "published".into());
    let report = mistake.judge("");
    if mistake.is_by_luck() {
        mistake.assert_found([verdict(&report), by_published.clone()]);
        return mistake.assert_found([verdict(&mistake.judge("--fresh")), by_published]);
    }

    let failure = &report["failures"][0];
    let size = failure["input"].as_str().map(|map| if cells(map) <= 30 { "small" } else { "large" }.into());
    mistake.assert_found([verdict(&report), by_published, size, cause(&report)]);
    let stderr = failure["stderr"].as_str().unwrap();
    assert!(!["SyntaxError", "IndentationError", "NameError"].iter().any(|typo| stderr.contains(typo)), "{title}");
    // To shrink a failure that stays large takes more runs than all the cases, and has been done above.
    let haste = if mistake.expects("large").is_some() { "--keep-going" } else { "" };
    if !name.ends_with(".c") {
        let fresh = mistake.judge(&format!("--fresh --no-diagnosis {haste}"))["failures"][0].take();
        assert_eq!([&fresh["verdict"], &fresh["case"]], [&failure["verdict"], &failure["case"]], "{title}");
    }
    if puzzle == "robot" {
        // Its package has every special cell, as the first nine games do.
        assert!(failure["case"].as_u64().unwrap() <= 9, "{title}");
    } else {
        assert!(is_caught(&format!("--tests {} {haste}", secret_data(puzzle))), "{title}");
    }
}

fn check_other(mistake: &Mistake) {
    let report = mistake.judge("");
    mistake.assert_found([verdict(&report), cause(&report)]);
}

/// A module with a test for each block of a table, by its number.
macro_rules! test_each {
    ($module:ident, $table:ident, $count:tt, $check:ident) => {
        mod $module {
            use super::*;

            #[test]
            fn every_block_has_a_test() {
                assert_eq!(Mistake::all_in($table).len(), $count);
            }

            seq!(N in 1..=$count {
                #[test]
                #[ignore = "needs C, Python and JavaScript"]
                fn block_~N() {
                    $check(&Mistake::all_in($table)[N - 1]);
                }
            });
        }
    };
}

test_each!(first, FIRST_TABLE, 44, check);
test_each!(other, OTHER_TABLE, 36, check_other);

#[test]
fn the_docs_have_the_counts_of_the_tables() {
    let count = |word| Mistake::all_in(FIRST_TABLE).iter().filter(|mistake| mistake.expects(word).is_some()).count();
    let [all, published, small, large] = ["", "published", "small", "large"].map(count);
    let manual = read("docs/judging.md").replace('\n', " ");
    for claim in [
        format!("catches all {all};"),
        format!("alone catch {published}."),
        format!("{small} of the {} failing maps", small + large),
    ] {
        assert!(manual.contains(&claim), "docs/judging.md should say: {claim}");
    }
}
