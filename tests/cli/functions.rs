//! `judge --function`, on a dungeon whose answer is 2 and a maze of two rows.

use crate::harness::{Folder, Run};

fn judge(puzzle: &str, file: &str, source: &str, flags: &str) -> Run {
    let folder = Folder::new();
    folder.write("rogue/1.in", "@.$\n#$.\n").write("snake/1.in", "o \n  \n").write(file, source);
    folder.sh(&format!("gridwalk {puzzle} judge --tests {puzzle} --keep-going --function {file} {flags}"))
}

#[test]
#[ignore = "needs the languages of functions"]
fn a_function_gets_the_arguments_that_it_chose() {
    for (flags, arguments) in [
        ("", r#"["@.$\n#$.\n"]"#),
        ("--input lines", r##"[["@.$","#$."]]"##),
        ("--input grid", r##"[[["@",".","$"],["#","$","."]]]"##),
        ("--input flat --dims", r##"[["@",".","$","#","$","."],3,2]"##),
    ] {
        judge("rogue", "f.py", &format!("lambda *a: 2 * (list(a) == {arguments})"), flags).exits(0);
        judge("rogue", "f.js", &format!("(...a) => 2 * (JSON.stringify(a) == JSON.stringify({arguments}))"), flags)
            .exits(0);
    }
}

#[test]
#[ignore = "needs the languages of functions"]
fn a_function_returns_or_prints_its_answer() {
    for (puzzle, file, source) in [
        ("rogue", "f.py", "def f(s): print(2)"),
        ("rogue", "f.py", "f = lambda s: 0\nlambda s: 2"),
        ("rogue", "f.js", "function f(s) { console.log(2) }"),
        ("rogue", "f.js", "function(s) { return 2 };"),
        ("snake", "f.py", "lambda s: ['>v', 'o<']"),
        ("snake", "f.py", "lambda s: [[*'>v'], [*'o<'], []]"),
        ("snake", "f.js", "s => [[...'>v'], [...'o<'], []]"),
        ("snake", "f.py", "lambda s: [*'>vo<']"),
        ("snake", "f.js", "f = s => [['o', 'v'], ['o', '<']]"),
        ("snake", "f.js", r"s => '>v\no<'"),
    ] {
        judge(puzzle, file, source, "").exits(0).prints(&format!("golf score: {} bytes", source.len()));
    }
    judge("snake", "f.py", "lambda s: '>vo<'", "--input flat").exits(0);
    judge("snake", "f.js", "s => '>vo<'", "--input flat").exits(0);
    judge("rogue", "f.js", "s => 3", "").exits(1).prints("expected 2, but got 3");
}

#[test]
#[ignore = "needs the languages of functions"]
fn a_functions_error_is_shown() {
    judge("rogue", "f.py", "lambda s: 1 / 0", "").exits(1).prints("ZeroDivisionError");
    judge("rogue", "f.js", "s => s.a.b", "").exits(1).prints("TypeError");
    judge("rogue", "f.py", "def f(s): print(2); 1 / 0", "--allow-error-exit").exits(0);
    judge("rogue", "f.js", "f = s => console.log(2).a", "--allow-error-exit").exits(0);
    judge("rogue", "f.js", "s => (", "").exits(1).prints("SyntaxError");
    judge("rogue", "f.rb", "->s{s.gold}", "--input text").exits(1).prints("NoMethodError");
    judge("rogue", "f.pl", "sub{die 'lost'}", "").exits(1).prints("lost at");
    judge("rogue", "f.c", "f(s){return", "").exits(1).prints("compile error");
    judge("rogue", "f.c", "f(s)char*s;{\nreturn*(int*)0;}", "").exits(1).prints("f.c:2: load of null");
    judge("rogue", "f.go", "", "").refuses("--function takes .c, .py, .js, .rb and .pl");
    judge("rogue", "f.py", "lambda s: [None]", "").exits(1).prints("list of texts, but [None]");
    judge("rogue", "f.js", "s => ({ gold: 2 })", "").exits(1).prints("list of texts, but { gold: 2 }");
    for file in ["f.py", "f.js", "f.rb", "f.c"] {
        judge("rogue", file, "x = 1;", "").refuses("has no function");
    }
    judge("rogue", "f.pl", "$x = 1", "").refuses("has no function");
}

#[test]
#[ignore = "needs the languages of functions"]
fn ruby_perl_and_c_get_each_form_and_size() {
    let ruby = "->*a{a.inspect.delete(%( \"\\\\))}";
    let perl = "sub f{join',',map{ref?'['.f(@$_).']':s/\\n/n/gr}@_}sub{'['.f(@_).']'}";
    for (flags, arguments) in [
        ("--dims=line-first", "[4,@.$n#$.n]"),
        ("--input lines --dims=hw", "[[@.$,#$.],2,3]"),
        ("--input grid --dims=w-first", "[3,[[@,.,$],[#,$,.]]]"),
        ("--input flat --dims", "[[@,.,$,#,$,.],3,2]"),
        ("--input spread --dims=wh-first", "[3,2,@.$,#$.]"),
    ] {
        for (file, source) in [("f.rb", ruby), ("f.pl", perl)] {
            let report = judge("rogue", file, source, &format!("{flags} --floor dot --json --no-diagnosis")).json();
            assert_eq!(report["failures"][0]["got"], arguments, "{file} {flags}");
        }
    }
    for (flags, source) in [
        ("--dims=line", r#"f(s,l)char*s;{return 2*(l==4&&!strcmp(s,"@.$\n#$.\n"));}"#),
        ("--input flat --dims=hw-first", r#"f(h,w,s)char*s;{return 2*(h==2&&w==3&&!strcmp(s,"@.$#$."));}"#),
        ("--input lines", r##"f(char**a){return 2*(!strcmp(a[1],"#$.")&&!a[2]);}"##),
    ] {
        judge("rogue", "f.c", source, flags).exits(0);
    }
}

#[test]
#[ignore = "needs the languages of functions"]
fn the_entry_is_the_only_function_or_f_or_the_last() {
    for (file, sources) in [
        (
            "f.py",
            [
                "def go(s):return 2",
                "def f(s):return 2\ndef g(s):return 0",
                "from os import getcwd\ng=lambda s:0\nh=lambda s:2\nclass K:0",
            ],
        ),
        (
            "f.js",
            ["const go=s=>2", "function f(s){return 2}h=x=>x+1", "function h(s){return 2}g=s=>0,k=s=>2,M=Math.max,0"],
        ),
        ("f.rb", ["def go(s)2 end", "f=->s{2};g=->s{0}", "def g(s)0 end\n$h=->s{2};0"]),
        ("f.pl", ["sub go{2}", "sub f{2}$g=sub{0}", "sub g{0}$h=sub{2};0"]),
        (
            "f.c",
            [
                "static go(){return 2;}",
                "f(){return 2;}g(){return 0;}",
                "#define F(x) x\ng(){return 0;}h(){return F(2);}main(){}",
            ],
        ),
    ] {
        for source in sources {
            judge("rogue", file, source, "").exits(0);
        }
    }
}

#[test]
#[ignore = "needs the languages of functions"]
fn where_the_answer_is_and_currying_are_found() {
    for (puzzle, file, source, flags) in [
        ("rogue", "f.c", "f(s){printf(\"2\");return 7;}", "--answer printed"),
        ("rogue", "f.pl", "sub{print 2}", "--answer printed"),
        ("snake", "f.c", "f(char*s){memcpy(s,\">v\\no<\",5);return 7;}", "--answer changed"),
        ("snake", "f.c", "char*f(char*s){return\">v\\no<\";}", "--input text --walls"),
        ("snake", "f.rb", "->a{a[0][0..]='>v';a[1][0..]='o<';a.size}", "--input lines --answer changed"),
        ("rogue", "f.py", "lambda w:lambda a:w-1+0*len(a[0][0][0])", "--dims=w-first"),
        ("rogue", "f.js", "a=>(h,w)=>w-h==1&&a.flat?2:0", "--input lines --dims=hw"),
        ("rogue", "f.rb", "->w{->h{->s{s.size==w*h+h&&w>h ?2:0}}}", "--input text --dims=wh-first"),
        ("rogue", "f.pl", "sub{my$w=pop;sub{$w eq 3?2:0}}", "--dims=w-first"),
        ("rogue", "f.py", "lambda s:s.count(' ')", "--floor space"),
    ] {
        judge(puzzle, file, source, "").exits(0).says(flags);
    }
}

#[test]
#[ignore = "needs the languages of functions"]
fn a_function_may_use_its_runtime_as_a_program_does() {
    let folder = Folder::new();
    folder.write("own/two.py", "TWO = 2").write("own/two.js", "module.exports = 2").write("t/1.in", "@$$\n");
    for (file, source) in [
        ("f.py", "from dataclasses import dataclass\n@dataclass\nclass P:\n x:'int'\ndef f(s):return P(2).x"),
        ("f.py", "from sys import stdout\ndef f(s):stdout.write('2')"),
        ("f.py", "import sys\ndef f(s):sys.stdout.buffer.write(b'2');exit()"),
        ("f.py", "def f(s):open(1,'w').write('2')"),
        ("f.py", "import two\nprint('loading')\nlambda s:two.TWO*__file__.endswith('own/f.py')"),
        ("f.js", "s=>console.info(2)"),
        ("f.js", "s=>{console.log(2);process.exit()}"),
        ("f.js", "s=>require('./two')"),
        ("f.js", "s=>(String=Array=path=call=0,2)"),
    ] {
        for flag in ["", "--fresh"] {
            folder
                .write(&format!("own/{file}"), source)
                .sh(&format!("gridwalk rogue judge --tests t {flag} --function own/{file}"))
                .exits(0);
        }
    }
}

#[test]
#[ignore = "needs the languages of functions"]
fn a_runtime_that_refuses_the_driver_is_not_the_entrys_fault() {
    let folder = Folder::new();
    folder.write("f.js", "s=>2").write("old", "#!/bin/sh\n[ $1 = -p ] || { echo SyntaxError >&2; exit 1; }\n");
    folder.sh("chmod +x old; gridwalk rogue judge --with ./old --function f.js").refuses("too old");
}

#[test]
#[ignore = "needs the languages of functions"]
fn the_sites_rules_get_a_note() {
    judge("rogue", "f.js", "n=0;f=s=>n+=2", "").exits(0).says("called a second time").says("`f=`").says("11 bytes");
    judge("rogue", "f.py", "def f(s,seen=[]):seen+=s;return 2*(len(seen)<9)", "").exits(0).says("called a second time");
    judge("rogue", "f.c", "n;f(s){return n+=2;}", "").exits(0).says("called a second time");
    let recursive = judge("rogue", "f.js", "f=s=>s?f():2", "").exits(0);
    assert!(!recursive.err.contains("second time") && !recursive.err.contains("`f=`"), "{recursive:?}");
    judge("rogue", "f.py", "lambda é:2", "--score chars").prints("golf score: 10 characters");
}
