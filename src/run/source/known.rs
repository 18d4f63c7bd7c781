//! The languages that the judge takes as source files. Each is one row, and nothing else knows any by name.

use std::path::Path;

use super::language::{Language, SecondLook, Start};
use super::{caller, hosted, java, packages};

const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    tools: &[],
    install: "",
    locate: &[],
    helpers: &[],
    search_paths: &[],
    needs: &[],
    cache_variable: None,
    packages: &packages::NONE,
    prepare: None,
    start: Start::Top,
    build: &[],
    dialects: &[&[]],
    header_flag: None,
    build_library: &[],
    support: &[],
    sample: "",
    run: &["{program}"],
    environment: &[],
    warm: None,
    warm_cases: usize::MAX,
    second_look: SecondLook::None,
    caller: None,
    golf_flags: &[],
    identify: &[],
    hosted: &[],
};

/// On Windows, another program's copy of the compiler's DLLs may come first on the PATH.
const LINKING: &str = if cfg!(windows) { "-static" } else { "-pthread" };

/// A warm and a fresh runtime get the same options.
macro_rules! java {
    ($($word:literal),*) => {
        &[
            "{java}", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-Xmx{memory}", "-Xss{stack}",
            "-Djava.io.tmpdir=.", "-cp", "{folder}", $($word),*
        ]
    };
}

/// C as compilers took it up to GCC 13. Later ones have more keywords, and make errors of these warnings.
macro_rules! older_c {
    ($($word:literal),*) => {
        &[
            "-std=gnu11", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-declaration-missing-parameter-type",
            $($word),*
        ]
    };
}

/// What GCC 12's headers bring with them, and later ones do not.
const OLDER_HEADERS: &str = "#include <cstddef>
#if _GLIBCXX_RELEASE >= 13
#include <cstdint>
#endif
#if _GLIBCXX_RELEASE >= 14
#include <algorithm>
#endif
";

pub(super) static LANGUAGES: [Language; 9] = [
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["cc", "gcc", "clang"],
        install: "a C compiler with its library, such as gcc or clang",
        helpers: &["as", "ld"],
        search_paths: &["CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH"],
        packages: &packages::C,
        start: Start::LinkedMain,
        build: cfg_select! {
            windows => &["{tool}", "-O2", "-DONLINE_JUDGE", LINKING, "-o", "{program}", "{source}"],
            _ => &["{tool}", "-O2", "-DONLINE_JUDGE", LINKING, "-o", "{program}", "{source}", "-lm"],
        },
        dialects: &[&[], older_c!()],
        header_flag: Some("-idirafter"),
        sample: "#include <stdio.h>\nint main(void) { return 0; }\n",
        second_look: SecondLook::Sanitizers,
        identify: &["{tool}", "--version"],
        hosted: hosted::C,
        caller: Some(&caller::C),
        // Golfed C leans on code that is not optimised, and on the old style.
        golf_flags: older_c!("-O0", "-w", "-Wno-return-type"),
        ..PLAIN
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["c++", "g++", "clang++"],
        install: "g++ 8 or clang++ 5, or a later one",
        helpers: &["as", "ld"],
        search_paths: &["CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"],
        packages: &packages::C,
        start: Start::LinkedMain,
        build: &["{tool}", "-O2", "-std=gnu++2a", "-DONLINE_JUDGE", LINKING, "-o", "{program}", "{source}"],
        dialects: &[&[], &["-include", "{folder}/older.h"]],
        header_flag: Some("-idirafter"),
        support: &[("older.h", OLDER_HEADERS)],
        sample: "#include <new>\nint main() { delete new int; }\n",
        second_look: SecondLook::Sanitizers,
        identify: &["{tool}", "--version"],
        hosted: hosted::CPP,
        ..PLAIN
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust 1.56 or later, as rustup does",
        locate: &["{tool}", "--print", "sysroot"],
        helpers: &["cc", "ld"],
        search_paths: &["LIBRARY_PATH"],
        packages: &packages::RUST,
        start: Start::Main,
        build: &["{tool}", "-O", "--crate-name=entry", "-o", "{program}", "{source}"],
        dialects: &[&["--edition=2021"], &["--edition=2024"]],
        build_library: &[
            "{tool}",
            "-O",
            "--crate-type=rlib",
            "--crate-name={crate}",
            "--out-dir",
            "{folder}",
            "{library}",
        ],
        sample: "fn main() {}\n",
        hosted: hosted::RUST,
        ..PLAIN
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        install: "Go 1.18 or later",
        locate: &["{tool}", "env", "GOROOT"],
        cache_variable: Some("GOCACHE"),
        packages: &packages::GO,
        start: Start::LinkedMain,
        // Go passes over a file with a name such as `a_test.go` or `_a.go`.
        prepare: Some(|source, names| names.copy(source, "main.go").map(Ok)),
        build: &["{tool}", "build", "-buildmode=exe", "-o", "{program}", "{source}"],
        // From Go 1.20 on, the standard library is built when it is first used. These are the usual parts of it.
        sample: r#"package main

            import (_ "bufio"; _ "bytes"; _ "container/heap"; _ "container/list"; _ "fmt"; _ "io/ioutil"; _ "log")
            import (_ "math"; _ "os"; _ "sort"; _ "strconv"; _ "strings")

            var _ any

            func main() {}
        "#,
        environment: &[("GO111MODULE", "off"), ("GOTOOLCHAIN", "local")],
        hosted: hosted::GO,
        ..PLAIN
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        install: "a JDK, version 8 or later",
        helpers: &["java"],
        packages: &packages::JAVA,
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
        // Java looks for a network as soon as a program uses a channel.
        sample: "class Sample { public static void main(String[] a) throws Exception {
            Runnable r = () -> {};
            java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"/dev/null\"));
        } }\n",
        run: java!("{main}"),
        warm: Some((
            "GridwalkServer.java",
            include_str!("../warm/GridwalkServer.java"),
            java!("gridwalk.judge.GridwalkServer", "{folder}", "{main}"),
        )),
        second_look: SecondLook::SmallStack,
        identify: &["{tool}", "-version"],
        hosted: hosted::JAVA,
        ..PLAIN
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // On Windows, `python3` is often only a link to the app store.
        tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        install: "Python 3.8 or later",
        locate: &["{tool}", "-c", "import sys; print(sys.executable)"],
        search_paths: &["PYTHONPATH", "PYTHONHOME"],
        needs: &[
            "{tool}",
            "-c",
            "import site, sys; \
             print('PYTHONUSERBASE=' + site.getuserbase(), sys.base_prefix + '/bin/python', *sys.path, sep='\\n')",
        ],
        packages: &packages::PYTHON,
        build: &[
            "{tool}",
            "-c",
            // `compile` takes any bytes in a comment, which Python refuses in a file that names no encoding.
            "import sys; sys.tracebacklimit = 0; path = sys.argv[1]; code = open(path, 'rb').read()\n\
             compile(code, path, 'exec')\n\
             for number, line in enumerate(code.splitlines(), 1):\n \
             if number < 3 and any(word in line for word in (b'coding:', b'coding=', b'\\xef\\xbb\\xbf')): break\n \
             if line.decode('utf-8', 'ignore').encode() != line:\n  \
             sys.exit('%s:%d: this line is not UTF-8; save the file as UTF-8' % (path, number))",
            "{source}",
        ],
        sample: "(_ := 0)\n",
        run: &["{tool}", "-B", "{file}"],
        // Containers and editors set the first, and it would hide a missing flush that fails everywhere else. Without the
        // second, Windows gives a pipe its old code page.
        environment: &[("PYTHONUNBUFFERED", ""), ("PYTHONIOENCODING", "utf-8:surrogateescape")],
        warm: Some((
            "sitecustomize.py",
            include_str!("../warm/sitecustomize.py"),
            &["{tool}", "-B", "{driver}", "{file}"],
        )),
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
        identify: &["{tool}", "-c", "import platform as p; print(p.python_implementation() + p.python_version())"],
        hosted: hosted::PYTHON,
        caller: Some(&caller::PYTHON),
        ..PLAIN
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        install: "Node.js 16 or later",
        locate: &["{tool}", "-p", "process.execPath"],
        needs: &[
            "{tool}",
            "-p",
            "const all = require('module').globalPaths; ['NODE_PATH=' + all.join(':'), ...all].join('\\n')",
        ],
        packages: &packages::JAVASCRIPT,
        build: &["{tool}", "--check", "{source}"],
        sample: "let a;\na ??= 0;\n",
        run: &["{tool}", "--stack-size={stack_kib}", "{file}"],
        warm: Some((
            "serve.cjs",
            include_str!("../warm/serve.js"),
            &["{tool}", "--stack-size={stack_kib}", "{driver}", "{file}"],
        )),
        second_look: SecondLook::SmallStack,
        hosted: hosted::JAVASCRIPT,
        caller: Some(&caller::JAVASCRIPT),
        ..PLAIN
    },
    Language {
        name: "Ruby",
        extensions: &["rb"],
        tools: &["ruby"],
        install: "Ruby 2.7 or later",
        locate: &["{tool}", "-rrbconfig", "-e", "puts RbConfig.ruby"],
        search_paths: &["RUBYLIB"],
        needs: &["{tool}", "-e", "puts 'GEM_PATH=' + Gem.path.join(':'), Gem.path, $LOAD_PATH"],
        packages: &packages::RUBY,
        build: &["{tool}", "-c", "{source}"],
        sample: "[].map { _1 }; (..1)\n",
        run: &["{tool}", "{file}"],
        environment: &[("RUBY_THREAD_VM_STACK_SIZE", "{stack}")],
        second_look: SecondLook::SmallStack,
        hosted: hosted::RUBY,
        caller: Some(&caller::RUBY),
        ..PLAIN
    },
    Language {
        name: "Perl",
        extensions: &["pl"],
        tools: &["perl"],
        install: "Perl 5.10 or later",
        locate: &["{tool}", "-le", "print $^X"],
        search_paths: &["PERL5LIB"],
        needs: &["{tool}", "-le", "print for @INC"],
        packages: &packages::PERL,
        build: &["{tool}", "-c", "{source}"],
        sample: "use 5.010;\n",
        run: &["{tool}", "{file}"],
        hosted: hosted::PERL,
        caller: Some(&caller::PERL),
        ..PLAIN
    },
];

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?;
        LANGUAGES.iter().find(|language| language.extensions.iter().any(|&known| extension == known))
    }

    /// The usual extension, with its dot, of each that passes a test.
    pub fn usual_extensions(test: impl Fn(&Self) -> bool) -> impl Iterator<Item = String> {
        LANGUAGES.iter().filter(move |language| test(language)).map(|language| format!(".{}", language.extensions[0]))
    }
}
