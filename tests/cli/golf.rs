//! Real entries under every convention, feeds, wrapping, and `--post`.

use std::io::Read;

use base64::Engine;

use crate::harness::{Folder, read, sh};

/// The right entry as a function `solve` of the map's text.
fn rogue_function() -> String {
    let program = read("entries/rogue/solve.py").replace("sys.stdin.read()", "text").replace("print(gold)", "");
    // The Python of Try It Online is too old for these.
    let program = program.replace("tuple[int, int]", "tuple").replace("set[Cell]", "set");
    format!("def solve(text):\n    names = {{'text': text}}\n    exec({program:?}, names)\n    return names['gold']\n")
}

#[test]
#[ignore = "needs Python"]
fn each_convention_is_found_for_a_right_entry_and_for_a_wrong_one() {
    let forms = [
        ("text", "m.splitlines()"),
        ("lines", "[row + '' for row in m + []]"),
        ("grid", "[''.join(row + []) for row in m]"),
        ("flat", "[''.join((m + [])[at:at + w]) for at in range(0, len(m), w)]"),
    ];
    let sizes = [("", "m"), (" --dims", "m,w,h"), (" --dims=w", "m,w"), (" --dims=hw", "m,h,w")];
    let first = [(" --dims=wh-first", "w,h,m"), (" --dims=w-first", "w,m"), (" --dims=hw-first", "h,w,m")];
    let conventions = forms.iter().flat_map(|form| sizes.iter().chain(&first).map(move |dims| (form, dims)));
    for (nth, ((form, rows), (dims, names))) in
        conventions.enumerate().filter(|(_, (form, dims))| (form.0, dims.0) != ("flat", ""))
    {
        let sized = ["w", "h"].iter().zip(["len(rows[0])", "len(rows)"]).filter(|(name, _)| names.contains(*name));
        let checks: String = sized.map(|(name, size)| format!("({name} == {size} or 1 / 0) and ")).collect();
        let head = if nth % 2 == 0 { names.to_string() } else { names.replace(',', ":lambda ") };
        let right = format!("{}lambda {head}:(lambda rows:{checks}solve('\\n'.join(rows)))({rows})", rogue_function());
        // A wrong entry goes through every convention, so a sample will do.
        let wrong = (nth % 3 == 0).then(|| (right.replace("around(cell) & monsters", "set()"), 1));
        for (source, status) in wrong.into_iter().chain([(right, 0)]) {
            let run = Folder::new()
                .write("f.py", &source)
                .sh("gridwalk rogue judge --cases 12 --no-diagnosis --function f.py");
            let run = run.exits(status).says(&format!(": --input {form}{dims} --floor dot\n"));
            assert!(status == 0 || run.out.contains("expected 0, but got 1"), "{run:?}");
        }
    }
}

#[test]
fn a_program_gets_each_feed_and_is_told_of_the_one_that_it_expects() {
    for (feed, script) in [
        ("size-first", "read rows columns; head -n $rows | cut -c 1-$columns | gridwalk rogue solve"),
        ("literal", "sed -n 's/^\\[\"\\(.*\\)\"\\]$/\\1/p' | sed 's/\",\"/\\n/g' | gridwalk rogue solve"),
        ("args", "[ -z \"$(cat)\" ] && printf '%s\\n' \"$@\" | gridwalk rogue solve"),
    ] {
        let folder = Folder::new();
        folder
            .write("entry.sh", script)
            .sh(&format!("gridwalk rogue judge --cases 30 --feed {feed} -- sh entry.sh"))
            .exits(0);
        folder.sh("gridwalk rogue judge -- sh entry.sh").exits(1).prints(&format!("With `--feed {feed}` it is right"));
    }
    sh("gridwalk snake judge --feed args -- gridwalk snake solve")
        .exits(1)
        .prints("`--feed text`")
        .prints("--feed args --case");
    assert!(!sh("gridwalk rogue judge -- echo 7").out.contains("--feed"));
}

#[test]
fn a_header_and_a_footer_wrap_any_language_and_are_not_scored() {
    let folder = Folder::new();
    folder.write("head", "f() {\n").write("code.sh", "gridwalk rogue solve\n").write("foot", "}\nf\n");
    let judge = "gridwalk rogue judge --cases 9 --header head --footer foot";
    folder.sh(&format!("{judge} --source code.sh -- sh code.sh")).exits(0).prints("golf score: 20 bytes");
    folder.sh(&format!("{judge} -- sh code.sh")).refuses("need the file that they wrap");
}

/// Judges an entry with `--post`, decodes the link, and runs what that holds with the language's own tools.
fn assert_link_runs(folder: &Folder, puzzle: &str, file: &str, flags: &str) -> String {
    let post = folder
        .sh(&format!("gridwalk {puzzle} judge --post --max-size 12x12 {flags} {file}"))
        .exits(0)
        .says("accepted")
        .out;
    let encoded =
        post.split_once("https://tio.run/##").unwrap_or_else(|| panic!("{post}")).1.trim_end().trim_end_matches(')');
    let deflated = base64::engine::general_purpose::STANDARD_NO_PAD.decode(encoded.replace('@', "+")).unwrap();
    let mut state = Vec::new();
    flate2::read::DeflateDecoder::new(&deflated[..]).read_to_end(&mut state).unwrap();
    let fields: Vec<&str> = state.split(|&byte| byte == 0xff).map(|field| str::from_utf8(field).unwrap()).collect();
    let [language, header, code, footer, input] = fields[..] else { panic!("{fields:?}") };
    assert_eq!(code, folder.read(file).trim_end_matches('\n'));
    assert!(
        post.lines().next().unwrap().ends_with(&format!(", {} bytes", code.len())) && post.contains(code),
        "{post}"
    );
    let command = match language {
        "python3" | "python38pr" => "python3 whole",
        "javascript-node" => "node whole",
        "ruby" => "ruby whole",
        "perl5" => "perl whole",
        "c-gcc" => "cc -w -fpermissive -x c whole && ./a.out",
        other => panic!("{other}"),
    };
    folder.write("whole", format!("{header}\n{code}\n{footer}")).write("input", input);
    folder.sh(&format!("({command}) < input > output && gridwalk {puzzle} check input output")).exits(0);
    post
}

#[test]
#[ignore = "needs the languages of functions"]
fn each_golfed_entry_is_accepted_has_its_score_in_the_docs_and_makes_a_link_that_runs() {
    let manual = read("docs/golf.md");
    for puzzle in ["rogue", "snake"] {
        let scores = ["py", "js", "rb", "c"].map(|extension| {
            let file = format!("entries/golf/{puzzle}.{extension}");
            let report = sh(&format!("gridwalk {puzzle} judge --json --cases 250 --max-size 12x12 --function {file}"))
                .exits(0)
                .json();
            assert_eq!(report["notes"].as_array().unwrap().len(), 1, "{file}: {report}");
            let (_, flags) = report["notes"][0].as_str().unwrap().split_once("These flags say so: ").unwrap();
            assert_link_runs(&Folder::new(), puzzle, &file, &format!("--cases 20 {flags} --function"));
            report["bytes"].to_string()
        });
        let row = format!("| {puzzle} | {} |", scores.join(" | "));
        assert!(manual.contains(&row), "docs/golf.md should have: {row}");
    }
}

#[test]
#[ignore = "needs the languages of functions"]
fn a_link_runs_for_an_unnamed_function_beside_other_code_for_perl_and_for_a_program() {
    let folder = Folder::new();
    folder.write("f.py", rogue_function() + "lambda w:lambda a:solve('\\n'.join(map(''.join,zip(*[iter(a+[])]*w))))");
    assert!(
        assert_link_runs(&folder, "rogue", "f.py", "--cases 20 --function")
            .contains("A curried function. It takes the width")
    );
    folder.write("first.py", format!("lambda m:g(m,0)\n{}g=lambda m,n:solve(m)+n", rogue_function()));
    assert_link_runs(&folder, "rogue", "first.py", "--cases 20 --function");
    let perl = "sub{$_=pop;/\\n/;@d=(-$+[0],1,$+[0],-1);$p=index$_,o;$h=1;for($t=-1;$t<2;$t++){$k=($h+$t)%4;\
                if(substr($_,$p+$d[$k],1)eq' '){substr($_,$p,1)=qw(^ > v <)[$k];$p+=$d[$h=$k];$t=-2}}substr($_,$p,1)='o';$_}";
    assert_link_runs(folder.write("f.pl", perl), "snake", "f.pl", "--cases 20 --function");
    assert!(assert_link_runs(&folder, "snake", "entries/snake/solve.c", "--cases 20").starts_with("# C, "));
    let wrong = folder.sh("gridwalk rogue judge --post entries/rogue/wrong.py").exits(1).prints("wrong answer");
    assert!(!wrong.out.contains("tio.run"));
}

#[test]
#[ignore = "needs Python, Perl and Rust"]
fn a_post_has_no_link_that_would_not_run_and_names_the_flags() {
    let folder = Folder::new();
    let post =
        |entry: &str| folder.sh(&format!("gridwalk rogue judge --cases 1 --max-size 3x3 --post {entry}")).exits(0);
    folder.write("new.py", "print('x1'.removeprefix('x'))");
    assert!(!post("new.py").says("the site's tools are old").out.contains("tio.run"));
    folder.write("own.py", "import helper").write("helper.py", "print(1)");
    assert!(!post("own.py").says("the post has no link").out.contains("tio.run"));
    folder.write("old.rs", "fn main(){print!(\"{}\",1)}").write("new.rs", "fn main(){let n=1;print!(\"{n}\")}");
    assert!(post("old.rs").out.contains("tio.run") && !post("new.rs").out.contains("tio.run"));
    folder.write("a.pl", "$_=1");
    let run = post("--source a.pl -- perl -p0 a.pl").prints("# Perl `-p0`, 4 bytes").prints("perl -p0 a.pl");
    assert!(!run.out.contains("tio.run"));

    let as_python_2 = "#!/bin/sh\ncase $* in *python_implementation*) echo CPython2.7.18;; *executable*) echo $0;; *) exec python3 \"$@\";; esac";
    folder.write("python2", as_python_2).write("old.py", "print(1)").sh("chmod +x python2").exits(0);
    post("--with ./python2 --fresh old.py").prints("# Python 2, 8 bytes").prints("tio.run");
}

#[test]
#[ignore = "needs Python"]
fn a_function_that_ends_by_an_error_is_not_said_to_fail_on_a_second_call() {
    let folder = Folder::new();
    folder.write("f.py", rogue_function() + "lambda m:print(solve(m))+1");
    let run = folder.sh("gridwalk rogue judge --cases 12 --allow-error-exit --function f.py").exits(0);
    assert!(!run.err.contains("second"), "{}", run.err);
}
