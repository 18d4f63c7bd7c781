//! The versions of each language that Try It Online has. Its tools are from 2019.

use super::names::Words;

pub(crate) struct Hosted {
    /// What the site calls it, and what a post's heading does if the language's name is too little.
    pub id: &'static str,
    pub title: Option<&'static str>,
    /// What a tool of this make prints when it is asked to identify itself.
    pub(super) make: &'static str,
    /// The words that make today's compiler take what the site's does.
    pub dialect: Option<Words>,
    /// Code has all of the first, and nothing in the others: what came later, or needs a flag there.
    needs: Words,
    lacks: &'static [Words],
    /// What only looks like one of those.
    ignored: Words,
}

impl Hosted {
    pub fn can_run(&self, code: &str) -> bool {
        let code = self.ignored.iter().fold(code.to_owned(), |code, text| code.replace(text, " "));
        let has = |text: &&str| code.contains(text);
        self.needs.iter().all(has) && !self.lacks.iter().copied().flatten().any(has)
    }
}

const ANY: Hosted = Hosted { id: "", title: None, make: "", dialect: None, needs: &[], lacks: &[], ignored: &[] };

const GCC: &str = "Free Software Foundation";
const C_MATHS: Words =
    &["sqrt(", "cbrt(", "pow(", "hypot(", "cabs(", "sin(", "cos(", "log(", "exp(", "floor(", "ceil("];
const CPP_14: Option<Words> = Some(&["-std=gnu++14", "-Werror=c++17-extensions", "-Werror=c++20-extensions"]);

pub(super) const C: &[Hosted] = &[
    Hosted { id: "c-gcc", make: GCC, lacks: &[C_MATHS], ..ANY },
    Hosted { id: "c-clang", make: "clang", lacks: &[C_MATHS], ..ANY },
];
pub(super) const CPP: &[Hosted] = &[
    Hosted { id: "cpp-gcc", make: GCC, dialect: CPP_14, ..ANY },
    Hosted { id: "cpp-clang", make: "clang", dialect: CPP_14, ..ANY },
];

const AFTER_RUST_1_39: Words = &["io::read_to_string", "stdin().lines", "abs_diff", "split_once", "matches!", "\"{"];
pub(super) const RUST: &[Hosted] = &[Hosted {
    id: "rust",
    dialect: Some(&["--edition=2015"]),
    lacks: &[AFTER_RUST_1_39],
    ignored: &["{}", "{:"],
    ..ANY
}];

const AFTER_GO_1_11: Words = &["io.ReadAll", "os.ReadFile", "\"slices\"", "\"maps\"", " any", "min(", "max(", ".Cut("];
pub(super) const GO: &[Hosted] = &[Hosted { id: "go", lacks: &[AFTER_GO_1_11], ..ANY }];

pub(super) const JAVA: &[Hosted] = &[Hosted {
    id: "java-jdk",
    dialect: Some(&["--release", "11"]),
    needs: &["class Main"],
    lacks: &[&["package "]],
    ..ANY
}];

const PYTHON_3_8: Words = &[":=", "=}", ",/", ", /", "prod(", "isqrt(", "comb(", "perm(", "dist(", "shlex.join"];
const AFTER_PYTHON_3_8: Words = &[
    "removeprefix",
    "removesuffix",
    "bit_count",
    "lcm(",
    "pairwise",
    "batched",
    "@cache",
    ".cache",
    "strict=",
    "match ",
    "list[",
    "tuple[",
    "dict[",
    "set[",
    "deque[",
    "| None",
    "|{",
    "}|",
    "graphlib",
];
pub(super) const PYTHON: &[Hosted] = &[
    Hosted { id: "python2", title: Some("Python 2"), make: "CPython2", ..ANY },
    Hosted { id: "python2-pypy", title: Some("Python 2"), make: "PyPy2", ..ANY },
    Hosted { id: "python3", make: "CPython3", lacks: &[PYTHON_3_8, AFTER_PYTHON_3_8], ..ANY },
    Hosted { id: "python38pr", make: "CPython3", lacks: &[AFTER_PYTHON_3_8], ..ANY },
    Hosted { id: "python3-pypy", make: "PyPy3", lacks: &[PYTHON_3_8, AFTER_PYTHON_3_8], ..ANY },
];

const AFTER_NODE_11: Words = &[
    "??",
    "?.",
    "||=",
    "&&=",
    ".at(",
    ".at`",
    "replaceAll",
    "matchAll",
    "findLast",
    "toReversed",
    "toSorted",
    "toSpliced",
    ".with(",
    "groupBy",
    "hasOwn(",
    "fromEntries",
    "structuredClone",
    "globalThis",
    "node:",
    "import ",
    "atob",
    "btoa",
];
pub(super) const JAVASCRIPT: &[Hosted] = &[Hosted { id: "javascript-node", lacks: &[AFTER_NODE_11], ..ANY }];

const AFTER_RUBY_2_5: Words = &[
    "_1",
    "{it",
    "{ it",
    "(..",
    "[..",
    "..)",
    "..]",
    "tally",
    "filter_map",
    ".then",
    ".except",
    "intersect?",
    "ceildiv",
];
pub(super) const RUBY: &[Hosted] = &[Hosted { id: "ruby", lacks: &[AFTER_RUBY_2_5], ..ANY }];

const AFTER_PERL_5_28: Words = &["v5.3", "v5.4", "5.03", "5.04", "builtin", " isa ", "^^"];
pub(super) const PERL: &[Hosted] = &[Hosted { id: "perl5", lacks: &[AFTER_PERL_5_28], ..ANY }];
