//! Each warm driver against fresh processes, case by case: on every entry, and on changes of one token in them. The
//! judge confirms only failures, so here the drivers are run directly.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Lines, Seek, Write};
use std::path::Path;
use std::process::{Child, Stdio};

use crate::harness::{Folder, ROOT, read, run};
use crate::mistakes::{FIRST_TABLE, Mistake, OTHER_TABLE};
use crate::mutants::mutants;

const PUZZLES: [&str; 3] = ["robot", "rogue", "snake"];
/// Of each puzzle's entry in each language.
const MUTANTS: usize = 20;
/// A changed program may never end.
const BOUNDED: &str = "ulimit -t 1; ulimit -f 1000; exec";

/// Whether it succeeded, and its output.
type Deeds = (bool, Vec<u8>);

/// A runtime that is driven as `src/run/warm/README.md` describes.
struct Warm<'a> {
    folder: &'a Folder,
    process: Child,
    input: File,
    go: File,
    done: Lines<BufReader<File>>,
}

impl<'a> Warm<'a> {
    /// Nothing if it ends at once, as for a syntax error, which the judge finds before this.
    fn start(folder: &'a Folder, command: &str) -> Option<Self> {
        folder.write("warm.in", "").write("warm.out", "").sh("rm -f go done; mkfifo go done").exits(0);
        let input = File::open(folder.path("warm.in")).unwrap();
        // The shell opens the pipes too, so that nothing here waits for a driver that has ended.
        let mut command = folder.command(&format!("exec {command} go done >> warm.out 8< go 9> done"));
        let process = command.stdin(input.try_clone().unwrap()).stderr(Stdio::null()).spawn().unwrap();
        let go = File::options().write(true).open(folder.path("go")).unwrap();
        let mut done = BufReader::new(File::open(folder.path("done")).unwrap()).lines();
        let is_ready = done.next().is_some();
        Some(Self { folder, process, input, go, done }).filter(|_| is_ready)
    }

    /// Nothing if it asks for a fresh process.
    fn run(&mut self, input: &str) -> Option<Deeds> {
        self.folder.write("warm.in", input).write("warm.out", "");
        self.input.rewind().unwrap();
        self.go.write_all(b"\n").unwrap();
        let status: u32 = self.done.next()?.unwrap().split(' ').next()?.parse().ok()?;
        Some((status == 0, self.folder.bytes("warm.out")))
    }
}

impl Drop for Warm<'_> {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Nothing if it breaks a limit.
fn run_fresh(folder: &Folder, command: &str, input: &str) -> Option<Deeds> {
    let run = folder.write("fresh.in", input).sh(&format!("{BOUNDED} {command} < fresh.in > fresh.out 2> /dev/null"));
    let output = folder.bytes("fresh.out");
    (run.status != -1 && output.len() < 100_000).then_some((run.status == 0, output))
}

/// A robot gets its replies all at once.
fn inputs(puzzle: &str) -> Vec<String> {
    let replies = |special| {
        let game = run(&format!("gridwalk robot judge --json --special {special} -- gridwalk robot solve")).json();
        let replies = game["transcript"].as_array().unwrap().iter().filter_map(|exchange| exchange["reply"].as_str());
        replies.flat_map(|reply| [reply, "\n"]).collect()
    };
    match puzzle {
        "robot" => ["2,2", "3,1", "1,2"].map(replies).into(),
        _ => ["03", "04", "01"].map(|case| read(&format!("cases/{puzzle}/{case}.in"))).into(),
    }
}

/// The entries of a puzzle in a language, and an even sample of the changes in the first.
fn sources(puzzle: &str, extension: &str) -> Vec<String> {
    let files = fs::read_dir(Path::new(ROOT).join("entries").join(puzzle)).unwrap().map(|file| file.unwrap().path());
    let files =
        files.filter(|path| path.extension().unwrap() == extension).map(|path| fs::read_to_string(path).unwrap());
    let wrong = [FIRST_TABLE, OTHER_TABLE].into_iter().flat_map(Mistake::all_in);
    let wrong = wrong.filter(|it| it.puzzle == puzzle && it.name.ends_with(extension) && !it.is_by_luck());
    let changed = mutants(&read(&format!("entries/{puzzle}/solve.{extension}")), "\n");
    let step = changed.len().div_ceil(MUTANTS);
    files.chain(wrong.map(|mistake| mistake.source)).chain(changed.into_iter().step_by(step)).collect()
}

/// Compares each source's cases, and asserts that most of them ran both ways and that some of those failed. `commands`
/// stores the sources, and gives the fresh and the warm command of each that can be run.
fn assert_parity(extension: &str, commands: impl Fn(&Folder, &[String]) -> Vec<[String; 2]>) {
    let (mut cases, mut compared, mut failed) = (0, 0, 0);
    for puzzle in PUZZLES {
        let (folder, inputs) = (Folder::new(), inputs(puzzle));
        let sources = sources(puzzle, extension);
        cases += sources.len() * inputs.len();
        for [fresh, warm] in commands(&folder, &sources) {
            let mut warm = Warm::start(&folder, &warm);
            for input in &inputs {
                let Some(expected) = run_fresh(&folder, &fresh, input) else { break };
                let Some(got) = warm.as_mut().and_then(|warm| warm.run(input)) else { break };
                assert_eq!(got, expected, "{puzzle}, `{fresh}`, on:\n{input}");
                (compared, failed) = (compared + 1, failed + usize::from(!got.0));
            }
        }
    }
    assert!(compared > cases * 2 / 3 && failed > 0, "{compared} of {cases} were compared, and {failed} failed");
}

/// For a language whose driver is given the source file.
fn assert_parity_of_scripts(extension: &str, tool: &str, driver: &str) {
    assert_parity(extension, |folder, sources| {
        let driver_copy = format!("driver/{driver}");
        folder.write(&driver_copy, read(&format!("src/run/warm/{driver}")));
        let driver = folder.path(&driver_copy).display().to_string();
        let commands = |(nth, source)| {
            let file = format!("{nth}.{extension}");
            folder.write(&file, source);
            [format!("{tool} {file}"), format!("{tool} '{driver}' {file}")]
        };
        sources.iter().enumerate().map(commands).collect()
    });
}

#[test]
#[ignore = "needs Python"]
fn python() {
    // The order of a set of strings is to be the same in both.
    assert_parity_of_scripts("py", "env PYTHONHASHSEED=1 python3 -B", "sitecustomize.py");
}

#[test]
#[ignore = "needs JavaScript"]
fn javascript() {
    assert_parity_of_scripts("js", "node", "serve.js");
}

#[test]
#[ignore = "needs Java"]
fn java() {
    const JAVA: &str = "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp classes";
    assert_parity("java", |folder, sources| {
        folder.write("GridwalkServer.java", read("src/run/warm/GridwalkServer.java"));
        for (nth, source) in sources.iter().enumerate() {
            folder.write(&format!("p{nth}.java"), format!("package p{nth}; {source}"));
        }
        // One compiler builds them all, once those that it refuses are gone.
        let build = "mkdir classes; until javac -d classes *.java 2> errors; do
            rm $(grep -o '^p[0-9]*\\.java' errors | sort -u) || exit
        done";
        folder.sh(build).exits(0);
        let classes = folder.sh("cd classes; ls p*/*.class | grep -vF '$'").ok();
        let commands = |file: &str| {
            let class = file.trim_end_matches(".class").replace('/', ".");
            [format!("{JAVA} {class}"), format!("{JAVA} gridwalk.judge.GridwalkServer classes {class}")]
        };
        classes.lines().map(commands).collect()
    });
}

#[test]
#[ignore = "needs Python"]
fn python_ends_as_a_fresh_process_does() {
    let folder = Folder::new();
    folder.write("driver/sitecustomize.py", read("src/run/warm/sitecustomize.py"));
    for ending in [
        "print(1)",
        "raise SystemExit(3)",
        "try:\n  1 / 0\nfinally:\n  print(1)",
        "out = open(1, 'w')\nout.write('unflushed')",
        "class A:\n  __slots__ = ()\n  def __del__(self, say=print): say('freed')\na = A()",
        "def walk():\n  try: yield\n  finally: print('closed')\nit = walk()\nnext(it)",
        "import weakref\nclass A: pass\na = A()\nlink = weakref.ref(a, print)",
        "import ctypes\nctypes.CDLL(None).puts(b'debug')",
        "import gc\nout = open(1, 'w', closefd=False)\nout.write('frozen')\ngc.freeze()",
        "def f(): pass\nout = open(1, 'w')\nout.write('in a cycle')",
        "import atexit\natexit.register(print, 'last')",
        "import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.05), print('late'))).start()",
        "import os\nprint(1)\nos.close(1)",
    ] {
        folder.write("a.py", ending);
        let driver = format!("python3 -B '{}' a.py", folder.path("driver/sitecustomize.py").display());
        let shape = |(is_done, output): Deeds| (is_done, output.len());
        let warm = Warm::start(&folder, &driver).and_then(|mut warm| warm.run("")).unwrap();
        assert_eq!(shape(warm), shape(run_fresh(&folder, "python3 -B a.py", "").unwrap()), "{ending}");
    }
}
