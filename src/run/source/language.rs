//! The languages that the judge takes as source files. Each is one row, and nothing else knows any by name.

use std::path::Path;

use super::caller::{self, Caller};
use super::java;
use super::names::Names;
use super::tokens::tokens;

/// In a command's words, these names stand for:
///
/// | | |
/// |---|---|
/// | `{tool}` | the compiler or interpreter |
/// | `{source}`, `{file}` | the source as it is to be named in messages, and as a whole path |
/// | `{folder}`, `{program}`, `{driver}` | a folder for what is built; in it the built program, and a warm runtime's driver |
/// | `{memory}`, `{stack}` | the bytes of memory and of stack that a runtime may use; `{stack_kib}` in KiB |
pub(crate) struct Language {
    pub name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The first of these that is installed is the tool.
    pub(super) tools: Words,
    pub(super) install: &'static str,
    /// Prints the tool's real path, or that of its installation. A version manager's wrapper can take ten times as long
    /// to start, and needs files that a sandbox hides.
    pub(super) locate: Words,
    /// Gives the source a form that the tool takes, and may add names.
    pub(super) prepare: Option<Prepare>,
    pub start: Start,
    /// Builds the source, or checks its syntax.
    pub(super) build: Words,
    /// A right program. If it cannot be built either, the tool is to blame.
    pub(super) sample: &'static str,
    pub(super) run: Words,
    pub(super) environment: &'static [(&'static str, &'static str)],
    /// The name and source of a warm runtime's driver, and the command for it.
    pub(super) warm: Option<(&'static str, &'static str, Words)>,
    /// The most cases for one warm runtime.
    pub(super) warm_cases: usize,
    pub(super) second_look: SecondLook,
    /// How to call a function in it, if the judge can.
    pub caller: Option<&'static Caller>,
    /// More words for the compiler, for a function or a wrapped entry.
    pub(super) golf_flags: Words,
    /// What Try It Online calls it.
    pub tio: &'static str,
}

pub(super) type Words = &'static [&'static str];
pub(super) type Prepare = fn(&Path, &mut Names) -> std::io::Result<Result<(), &'static str>>;

/// Where a program starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// At the top of a file, which loads any others.
    Top,
    /// At `main`, in a file that names the others.
    Main,
    /// At `main`, and the compiler must be given the other files.
    LinkedMain,
}

/// How to learn more of a crash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SecondLook {
    None,
    /// Build it again with sanitizers.
    Sanitizers,
    /// A recursion without end fills the memory before the stack. With a small stack the runtime names it.
    SmallStack,
    /// The same for a runtime that counts calls instead: this command allows no more than `{calls}` at once.
    FewCalls(Words),
}

const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    tools: &[],
    install: "",
    locate: &[],
    prepare: None,
    start: Start::Top,
    build: &[],
    sample: "",
    run: &["{program}"],
    environment: &[],
    warm: None,
    warm_cases: usize::MAX,
    second_look: SecondLook::None,
    caller: None,
    golf_flags: &[],
    tio: "",
};

/// On Windows, another program's copy of the compiler's DLLs may come first on the PATH.
const LINKING: &str = if cfg!(windows) { "-static" } else { "-pthread" };

/// A warm and a fresh runtime get the same options.
macro_rules! java {
    ($($word:literal),*) => {
        &[
            "{java}", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-Xmx{memory}", "-Xss{stack}",
            "-cp", "{folder}", $($word),*
        ]
    };
}

static LANGUAGES: [Language; 9] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["cc", "gcc", "clang"],
        install: "a C compiler with its library, such as gcc or clang",
        start: Start::LinkedMain,
        build: cfg_select! {
            windows => &["{tool}", "-O2", "-DONLINE_JUDGE", LINKING, "-o", "{program}", "{source}"],
            _ => &["{tool}", "-O2", "-DONLINE_JUDGE", LINKING, "-o", "{program}", "{source}", "-lm"],
        },
        sample: "#include <stdio.h>\nint main(void) { return 0; }\n",
        second_look: SecondLook::Sanitizers,
        tio: "c-gcc",
        caller: Some(&caller::C),
        // Golfed C leans on code that is not optimised, and on an old style that newer compilers refuse.
        golf_flags: &[
            "-O0",
            "-std=gnu11",
            "-w",
            "-Wno-implicit-int",
            "-Wno-implicit-function-declaration",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
            "-Wno-return-type",
            "-Wno-return-mismatch",
        ],
        ..PLAIN
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["c++", "g++", "clang++"],
        install: "g++ 8 or clang++ 5, or a later one",
        start: Start::LinkedMain,
        build: &["{tool}", "-O2", "-std=gnu++2a", "-DONLINE_JUDGE", LINKING, "-o", "{program}", "{source}"],
        sample: "#include <new>\nint main() { delete new int; }\n",
        second_look: SecondLook::Sanitizers,
        tio: "cpp-gcc",
        ..PLAIN
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust 1.56 or later, as rustup does",
        locate: &["{tool}", "--print", "sysroot"],
        start: Start::Main,
        build: &["{tool}", "-O", "--edition=2021", "--crate-name=entry", "-o", "{program}", "{source}"],
        sample: "fn main() {}\n",
        tio: "rust",
        ..PLAIN
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        install: "Go 1.18 or later",
        locate: &["{tool}", "env", "GOROOT"],
        start: Start::LinkedMain,
        // Go passes over a file with a name such as `a_test.go` or `_a.go`.
        prepare: Some(|source, names| names.copy(source, "main.go").map(Ok)),
        build: &["{tool}", "build", "-buildmode=exe", "-o", "{program}", "{source}"],
        sample: "package main\n\nvar _ any\n\nfunc main() {}\n",
        environment: &[("GO111MODULE", "off")],
        tio: "go",
        ..PLAIN
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        install: "a JDK, version 8 or later",
        prepare: Some(java::prepare),
        start: Start::LinkedMain,
        build: &[
            "{javac}",
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-cp",
            "{folder}",
            "-d",
            "{folder}",
            "{source}",
            "{driver}",
        ],
        sample: "class Sample { public static void main(String[] a) { Runnable r = () -> {}; } }\n",
        run: java!("{main}"),
        warm: Some((
            "GridwalkServer.java",
            include_str!("../warm/GridwalkServer.java"),
            java!("gridwalk.judge.GridwalkServer", "{folder}", "{main}"),
        )),
        second_look: SecondLook::SmallStack,
        tio: "java-jdk",
        ..PLAIN
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // On Windows, `python3` is often only a link to the app store.
        tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        install: "Python 3.8 or later",
        locate: &["{tool}", "-c", "import sys; print(sys.executable)"],
        build: &[
            "{tool}",
            "-c",
            "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
            "{source}",
        ],
        sample: "(_ := 0)\n",
        run: &["{tool}", "-B", "{file}"],
        // Containers and editors set the first, and it would hide a missing flush that fails everywhere else. Without the
        // second, Windows gives a pipe its old code page.
        environment: &[("PYTHONUNBUFFERED", ""), ("PYTHONIOENCODING", "utf-8:surrogateescape")],
        warm: Some(("serve.py", include_str!("../warm/serve.py"), &["{tool}", "-B", "{driver}", "{file}"])),
        // Forks share the seed that orders a set of strings, and a program that depends on it must meet many.
        warm_cases: 24,
        second_look: SecondLook::FewCalls(&[
            "{tool}",
            "-Bc",
            "import os, runpy, sys; _, calls, *sys.argv = sys.argv; sys.path[0] = os.path.dirname(sys.argv[0]); \
             sys.setrecursionlimit(int(calls)); sys.setrecursionlimit = int; runpy.run_path(sys.argv[0], None, '__main__')",
            "{calls}",
            "{file}",
        ]),
        tio: "python3",
        caller: Some(&caller::PYTHON),
        ..PLAIN
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        install: "Node.js 16 or later",
        locate: &["{tool}", "-p", "process.execPath"],
        build: &["{tool}", "--check", "{source}"],
        sample: "let a;\na ??= 0;\n",
        run: &["{tool}", "--stack-size={stack_kib}", "{file}"],
        warm: Some((
            "serve.cjs",
            include_str!("../warm/serve.js"),
            &["{tool}", "--stack-size={stack_kib}", "{driver}", "{file}"],
        )),
        second_look: SecondLook::SmallStack,
        tio: "javascript-node",
        caller: Some(&caller::JAVASCRIPT),
        ..PLAIN
    },
    Language {
        name: "Ruby",
        extensions: &["rb"],
        tools: &["ruby"],
        install: "Ruby 2.7 or later",
        locate: &["{tool}", "-rrbconfig", "-e", "puts RbConfig.ruby"],
        build: &["{tool}", "-c", "{source}"],
        sample: "[].map { _1 }; (..1)\n",
        run: &["{tool}", "{file}"],
        environment: &[("RUBY_THREAD_VM_STACK_SIZE", "{stack}")],
        second_look: SecondLook::SmallStack,
        tio: "ruby",
        caller: Some(&caller::RUBY),
        ..PLAIN
    },
    Language {
        name: "Perl",
        extensions: &["pl"],
        tools: &["perl"],
        install: "Perl 5.10 or later",
        locate: &["{tool}", "-le", "print $^X"],
        build: &["{tool}", "-c", "{source}"],
        sample: "use 5.010;\n",
        run: &["{tool}", "{file}"],
        tio: "perl5",
        caller: Some(&caller::PERL),
        ..PLAIN
    },
];

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?;
        LANGUAGES.iter().find(|language| language.extensions.iter().any(|&known| extension == known))
    }

    /// Whether a program can start in a file with this text.
    pub fn can_start_in(&self, code: &str) -> bool {
        self.start == Start::Top || tokens(code).windows(2).any(|pair| pair == ["main", "("])
    }

    /// The usual extension, with its dot, of each that passes a test.
    pub fn usual_extensions(test: impl Fn(&Self) -> bool) -> impl Iterator<Item = String> {
        LANGUAGES.iter().filter(move |language| test(language)).map(|language| format!(".{}", language.extensions[0]))
    }
}
