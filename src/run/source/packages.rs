//! Tells from a tool's complaint that a package is not installed, which is no fault of the program that uses it.

/// How a language's tools name a missing package, and how its programs ask for one.
pub(super) struct Packages {
    /// What stands before and after its name on a line of the complaint.
    missing: &'static [(&'static str, &'static str)],
    /// What stands before it in a program, but for quotes, brackets and white space.
    asked_by: &'static [&'static str],
    /// What the tool puts before the name if it is that of a standard module, which the program has not imported.
    standard: Option<&'static str>,
    /// Whether only the last line is about what ended the program.
    ends_with_cause: bool,
}

pub(super) const NONE: Packages = Packages { missing: &[], asked_by: &[], standard: None, ends_with_cause: false };
pub(super) const C: Packages = Packages {
    missing: &[("error: ", ": No such file or directory"), ("error: '", "' file not found")],
    asked_by: &["include<", "include"],
    ..NONE
};
pub(super) const RUST: Packages = Packages {
    missing: &[("unlinked crate `", "`"), ("crate or module `", "`"), ("missing crate `", "`"), ("crate for `", "`")],
    asked_by: &[""],
    standard: Some("std::"),
    ..NONE
};
pub(super) const GO: Packages = Packages { missing: &[("cannot find package \"", "\"")], asked_by: &[""], ..NONE };
pub(super) const JAVA: Packages =
    Packages { missing: &[("error: package ", " does not exist")], asked_by: &["import", "importstatic"], ..NONE };
pub(super) const PYTHON: Packages = Packages {
    missing: &[("No module named '", "'")],
    asked_by: &["import", "from", ",", "import__", "import_module"],
    ends_with_cause: true,
    ..NONE
};
pub(super) const JAVASCRIPT: Packages = Packages {
    missing: &[("Cannot find module '", "'"), ("Cannot find package '", "'")],
    asked_by: &["require", "import", "from"],
    ..NONE
};
pub(super) const RUBY: Packages =
    Packages { missing: &[("cannot load such file -- ", " (")], asked_by: &["require"], ..NONE };
pub(super) const PERL: Packages =
    Packages { missing: &[("install the ", " module)")], asked_by: &["use", "require"], ..NONE };

impl Packages {
    /// The package that a `complaint` names. It must be asked for in the `sources`, or by a library whose line a
    /// traceback quotes, so that the words alone excuse nothing. A path names a file of the program's own.
    pub fn missing<'a>(&self, complaint: &'a str, sources: &[&[u8]]) -> Option<&'a str> {
        let named = |line: &'a str| {
            self.missing.iter().find_map(|(before, after)| Some(line.split_once(before)?.1.split_once(after)?.0))
        };
        let lines = if self.ends_with_cause { complaint.trim_end().rsplit('\n').next()? } else { complaint };
        let name = lines.lines().find_map(named)?;
        let is_standard = self.standard.is_some_and(|before| complaint.contains(&[before, name].concat()));
        if name.is_empty() || name.starts_with(['.', '/']) || is_standard {
            return None;
        }
        let is_kept = |byte: &u8| !byte.is_ascii_whitespace() && !b"'\"`(".contains(byte);
        let asks = |text: &[u8]| {
            let bare: Vec<u8> = text.iter().copied().filter(is_kept).collect();
            self.asked_by.iter().any(|word| memchr::memmem::find(&bare, [word, name].concat().as_bytes()).is_some())
        };
        let quoted = complaint.lines().filter(|line| line.starts_with("    import ") || line.starts_with("    from "));
        sources.iter().copied().chain(quoted.map(str::as_bytes)).any(asks).then_some(name)
    }
}
