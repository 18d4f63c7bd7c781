//! Warm runtimes take the ways that people really read and end, and never change a verdict.

use serde_json::Value;

use crate::harness::{Folder, read};

const CASES: usize = 12;
/// All but the first three and the three largest.
const WARM: usize = 6;

/// Judges an entry on dungeons in which all gold can be taken, so that counting `$` is right.
fn judge(extension: &str, source: &str) -> Value {
    let folder = Folder::new();
    for number in 1..=CASES {
        folder.write(&format!("own/{number}.in"), format!("@{0}\n.{0}\n", "$".repeat(number)));
    }
    folder.write("helper.py", "import sys\nTEXT = sys.stdin.read()").write("helper.js", "exports.sign = '$';");
    let source = match extension {
        "java" => format!(
            "import java.io.*; import java.util.*;\nenum Class {{}} class Error {{}} class A {{ static int gold; static void add(String s) {{ \
             gold += s.replaceAll(\"[^$]\", \"\").length(); }}\n\
             static void read() {{ Scanner in = new Scanner(System.in); while (in.hasNext()) add(in.next()); in.close(); }}\n\
             public static void main(String[] a) throws Exception {{ {source} }} }}"
        ),
        "js" => format!("const fs = require('fs'), count = (s) => s.split('$').length - 1;\n{source}"),
        _ => source.into(),
    };
    folder
        .write(&format!("a.{extension}"), source)
        .sh(&format!("gridwalk rogue judge --json --tests own a.{extension}"))
        .json()
}

#[track_caller]
fn assert_right(extension: &str, sources: &[&str], is_warm: bool) {
    for source in sources {
        let report = judge(extension, source);
        let outcome = (&report["passed"], report["warm_cases"] == WARM, report["notes"].as_array().map(Vec::len));
        assert_eq!(outcome, (&CASES.into(), is_warm, Some(usize::from(!is_warm))), "{source}\n{report}");
    }
}

/// Each goes wrong only where there are 14 pieces, which is in a case that runs warm.
#[track_caller]
fn assert_wrong(extension: &str, sources: &[&str]) {
    for source in sources {
        assert_eq!(judge(extension, source)["failures"][0]["case"], 7, "{source}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let right = [
        "print(open(0).read().count('$'))",
        "print((input() + input()).count('$')); exit()",
        "import os, sys\nos.write(1, b'%d' % sys.stdin.buffer.read().count(b'$')); os._exit(0)",
        "out = open(1, 'w'); out.write(str(open('/dev/stdin').read().count('$')))",
        "import mmap, atexit\natexit.register(print, mmap.mmap(0, 0, prot=1)[:].count(b'$'))",
        "import fileinput\nif __name__ == '__main__' and __file__: print(''.join(fileinput.input()).count('$'))",
        "import sys, threading\nthreading.stack_size(1 << 27)\nthreading.Thread(target=lambda: print(sys.stdin.read().count('$'))).start()",
        "import math\nmath.gold = getattr(math, 'gold', 0) + open(0).read().count('$'); print(math.gold)",
        "from helper import TEXT\nprint(TEXT.count('$'))",
    ];
    assert_right("py", &right, true);
    assert_right("py", &["import os\nos.system('sleep 9 &'); print(open(0).read().count('$'))"], false);
    let count = "import os, time\nn = open(0).read().count('$')\n";
    let wrong = [
        "print(n); exit(n == 14)",
        "out = open(1, 'w'); out.write(str(n))\nif n == 14: os._exit(0)",
        "import ctypes\nprint(n)\nif n == 14: ctypes.CDLL(None).printf(b'9')",
        "class Last:\n def __del__(self, write=os.write): write(1, b'9')\nprint(n)\nif n == 14: os.last = Last()",
    ];
    assert_wrong("py", &wrong.map(|end| format!("{count}{end}")).each_ref().map(String::as_str));
}

#[test]
#[ignore = "needs Python"]
fn python_recurses_just_as_deep_as_in_a_fresh_process() {
    let deepest = "def down(n):\n try: return down(n + 1)\n except RecursionError: return n\ndepth = down(0)\n";
    let fresh = Folder::new().write("a.py", format!("{deepest}print(depth)")).sh("python3 a.py").ok();
    let entry = format!("{deepest}print(open(0).read().count('$') + depth - {})", fresh.trim());
    assert_right("py", &[&entry], true);
}

#[test]
#[ignore = "needs JavaScript"]
fn javascript() {
    let right = [
        "console.log(count(fs.readFileSync(0, 'utf8')))",
        "process.stdout.write(`${count(fs.readFileSync('/dev/stdin').toString())}\\n`); process.exit(); console.log(1)",
        "let s = ''; require('readline').createInterface({ input: process.stdin }).on('line', (l) => s += l).on('close', () => { console.log(count(s)); process.exit(0) })",
        "let s = ''; process.stdin.setEncoding('utf8'); process.stdin.on('data', (d) => s += d).on('end', () => fs.writeSync(1, `${count(s)}`))",
        "(async () => { let s = ''; for await (const d of process.stdin) s += d; console.info(count(s)) })()",
        "globalThis.gold = (globalThis.gold ?? 0) + count(fs.readFileSync(process.stdin.fd, 'utf8')); if (require.main === module) console.log(gold)",
        "try { console.log(count(fs.readFileSync(0, 'utf8'))); process.exit() } catch { console.log(9) }",
    ];
    assert_right("js", &right, true);
    let unknown = ["require('./helper.js')", "setTimeout(() => {}, 1)", "[] instanceof Array", "require('v8')"];
    let then_right = unknown.map(|first| format!("{first}; console.log(count(fs.readFileSync(0, 'utf8')))"));
    assert_right("js", &then_right.each_ref().map(String::as_str), false);
    let wrong = [
        "console.log(n); process.exitCode = +(n == 14)",
        "console.log(n); if (n == 14) Promise.reject(1)",
        "try { if (n == 14) process.exit() } catch {} fs.writeSync(1, `${n}`)",
        "setTimeout(() => console.log(n), 1); if (n == 14) process.exit()",
        "console.log(n + (n == 14 && fs.readFileSync(__filename) instanceof Uint8Array))",
        "console.log(n); if (n == 14) process.on('exit', () => console.log(9))",
    ];
    assert_wrong(
        "js",
        &wrong.map(|end| format!("const n = count(fs.readFileSync(0, 'utf8')); {end}")).each_ref().map(String::as_str),
    );
}

#[test]
#[ignore = "needs JavaScript"]
fn an_es_module_is_strict_in_every_case() {
    let source = "import fs from 'fs';\nconst n = fs.readFileSync(0, 'utf8').split('$').length - 1;\n";
    assert_wrong("mjs", &[&format!("{source}if (n == 14) undeclared = 1;\nconsole.log(n)")]);
    assert_wrong(
        "mjs",
        &["const n = process.getBuiltinModule('fs').readFileSync(0, 'utf8').split('$').length - 1;
        if (n == 14) undeclared = 1;
        console.log(n)"],
    );
}

#[test]
#[ignore = "needs Java"]
fn java() {
    let right = [
        "read(); System.out.println(gold + (int) (1e10 * 0) + 12345678901L * a.length); System.exit(0); System.out.println(9);",
        "new BufferedReader(new InputStreamReader(System.in)).lines().forEach(A::add); try (PrintWriter out = new PrintWriter(System.out)) { out.println(gold); }",
        "new Thread(null, () -> { read(); System.out.println(gold); }, \"\", 1 << 28).start();",
        "InputStream in = new FileInputStream(FileDescriptor.in); for (int c; (c = in.read()) > 0;) add(\"\" + (char) c); System.out.print(gold);",
    ];
    assert_right("java", &right, true);
    assert_right("java", &["read(); System.out.println(gold); Runtime.getRuntime().halt(0);"], false);
    let wrong = [
        "read(); System.out.println(gold); System.exit(gold == 14 ? 3 : 0);",
        "read(); try { if (gold == 14) System.exit(0); } finally { System.out.println(gold); }",
        "read(); PrintWriter out = new PrintWriter(System.out); out.println(gold); if (gold != 14) out.flush();",
        "read(); System.out.println(gold); if (gold == 14) Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(9)));",
        "read(); System.out.println(gold == 14 && System.getProperty(\"seen\") == null ? 0 : gold); System.setProperty(\"seen\", \"\");",
    ];
    assert_wrong("java", &wrong);
}

#[test]
#[ignore = "needs Python"]
fn a_case_that_runs_warm_is_held_to_the_real_limits() {
    let judge = |seconds: f64| {
        let source = format!(
            "import time\nn = open(0).read().count('$')\nwhile n == 14 and time.process_time() < {seconds}: pass\nprint(n)"
        );
        judge("py", &source)["verdict"].take()
    };
    assert_eq!([judge(1.0), judge(2.5)], ["accepted", "time-limit"]);
}

#[test]
#[ignore = "needs Python"]
fn a_robot_that_does_not_flush_is_caught() {
    let unflushed = read("entries/robot/solve.py").replace(", flush=True", "").replace("input()", "open(0).readline()");
    Folder::new()
        .write("a.py", unflushed)
        .sh("PYTHONUNBUFFERED=1 gridwalk robot judge --time-limit 0.2 a.py")
        .exits(1)
        .prints("flush");
}

#[test]
#[ignore = "needs Python"]
fn python_meets_many_orders_of_a_set() {
    let folder = Folder::new();
    (1..=200).for_each(|number| _ = folder.write(&format!("own/{number}.in"), "@$\n"));
    folder.write("a.py", format!("print(hash('a'), file=open({:?}, 'a')); print(1)", folder.path("seeds")));
    folder.sh("unset PYTHONHASHSEED; gridwalk rogue judge -j 1 --tests own a.py").exits(0);
    assert!(folder.read("seeds").lines().collect::<std::collections::HashSet<_>>().len() > 12);
}

#[test]
#[ignore = "needs JavaScript"]
fn a_long_answer_survives_a_sudden_exit() {
    let folder = Folder::new();
    folder.write(
        "own/1.in",
        format!("{0}\no{1}\n{2}", "#".repeat(501), "#".repeat(500), format!("{}\n", "#".repeat(501)).repeat(500)),
    );
    folder.write("a.js", "console.log(require('fs').readFileSync(0, 'utf8').trimEnd()); process.exit(0)");
    folder.sh("gridwalk snake judge --tests own a.js").exits(0);
}
