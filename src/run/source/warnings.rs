//! The warnings of a compiler for C or C++ that mean a bug.

use super::names::Words;

pub(super) const FLAGS: Words = &["-Wall", "-Wextra"];
const MOST_SHOWN: usize = 3;

/// By the starts of their flags' names, in GCC and in clang.
const BUGS: Words = &[
    "address",
    "aggressive-loop-optimizations",
    "bool-compare",
    "constant-conversion",
    "div-by-zero",
    "division-by-zero",
    "empty-body",
    "format=",
    "format]",
    "implicit-fallthrough",
    "logical-not-parentheses",
    "memset-",
    "misleading-indentation",
    "multichar",
    "overflow",
    "return-local-addr",
    "return-stack-address",
    "return-type",
    "sequence-point",
    "sizeof-",
    "tautological-",
    "type-limits",
    "uninitialized",
    "unsequenced",
    "unused-comparison",
    "unused-value",
];
/// These are often wrong, so they count only where a run bears them out.
const PERHAPS_UNSET: Words = &["maybe-uninitialized", "sometimes-uninitialized"];
/// Most warnings about parentheses are about style.
const SLIPS_IN_PARENTHESES: Words = &["assignment", "comparison", "lower precedence"];

pub(super) struct Warning<'a> {
    /// Without its folder.
    file: &'a str,
    line: usize,
    what: &'a str,
    flag: &'a str,
    /// The line of the source, as the compiler quotes it.
    code: Option<&'a str>,
}

impl<'a> Warning<'a> {
    /// Those in a compiler's words that are not about a file of the system's.
    pub fn all_in(words: &'a str) -> Vec<Self> {
        let lines: Vec<&str> = words.lines().collect();
        (0..lines.len()).filter_map(|at| Self::of(lines[at], lines.get(at + 1).copied())).collect()
    }

    fn of(line: &'a str, next: Option<&'a str>) -> Option<Self> {
        let (place, rest) = line.split_once(": warning: ")?;
        let (what, flag) = rest.rsplit_once(" [-W")?;
        let [_column, number, path] = place.rsplitn(3, ':').collect::<Vec<_>>()[..] else { return None };
        let code = next.and_then(|next| next.trim_start().strip_prefix(number)?.strip_prefix(" |"));
        let file = path.rsplit(['/', '\\']).next().filter(|_| !path.contains("/include/c++/"))?;
        Some(Self { file, line: number.parse().ok()?, what, flag, code })
    }

    fn is_one_of(&self, flags: Words) -> bool {
        flags.iter().any(|flag| self.flag.starts_with(flag))
    }

    pub fn means_a_bug(&self) -> bool {
        let is_slip =
            self.is_one_of(&["parentheses"]) && SLIPS_IN_PARENTHESES.iter().any(|slip| self.what.contains(slip));
        is_slip || self.is_one_of(BUGS)
    }

    pub fn is_of_unset_variable(&self) -> bool {
        self.is_one_of(PERHAPS_UNSET) || self.is_one_of(&["uninitialized"])
    }

    pub fn is_of_missing_return(&self) -> bool {
        self.is_one_of(&["return-type"])
    }
}

/// The first few, each line once.
pub(super) fn text<'a>(warnings: impl Iterator<Item = &'a Warning<'a>>) -> String {
    let mut shown: Vec<&Warning> = warnings.collect();
    shown.sort_by_key(|warning| (warning.file, warning.line));
    shown.dedup_by_key(|warning| (warning.file, warning.line));
    shown.iter().take(MOST_SHOWN).map(|it| located(it.file, it.line, it.what, it.code)).collect()
}

/// What was found at a line of a file, with that line's `code`.
pub(super) fn located(file: &str, line: usize, what: &str, code: Option<&str>) -> String {
    let quoted = code.map(|code| format!("{line:>6} | {}\n", code.trim())).unwrap_or_default();
    format!("{file}:{line}: {what}\n{quoted}")
}

#[cfg(test)]
mod tests {
    use super::{Warning, text};

    #[test]
    fn only_the_warnings_that_mean_a_bug_are_shown() {
        let words = "a.cpp: In function 'bool ok()':
C:\\x\\a.cpp:14:1: warning: control reaches end of non-void function [-Wreturn-type]
   14 | }
a.cpp:3:9: warning: comparison of integer expressions of different signedness [-Wsign-compare]
a.cpp:4:9: warning: 'x' may be used uninitialized [-Wmaybe-uninitialized]
a.cpp:5:9: warning: suggest parentheses around '&&' within '||' [-Wparentheses]
a.cpp:6:9: warning: suggest parentheses around assignment used as truth value [-Wparentheses]
/usr/include/c++/12/bits/stl_pair.h:9:1: warning: 'x' is used uninitialized [-Wuninitialized]";
        let warnings = Warning::all_in(words);
        assert_eq!(
            text(warnings.iter().filter(|warning| warning.means_a_bug())),
            "a.cpp:6: suggest parentheses around assignment used as truth value\n\
             a.cpp:14: control reaches end of non-void function\n    14 | }\n"
        );
    }
}
