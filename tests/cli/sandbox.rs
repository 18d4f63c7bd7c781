//! Each wall of the sandbox, tried on files, a listener and a process of the test's own.

use std::net::TcpListener;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};

use crate::harness::{Folder, needs_landlock, read, sh};

/// It prints `held` if the statement fails, and else `open`.
fn attempt(statement: &str) -> String {
    format!("import os, socket, sys\ntry:\n    {statement}\n    print('open')\nexcept OSError:\n    print('held')\n")
}

fn first_failure(folder: &Folder, flags: &str, key: &str) -> String {
    let report = folder
        .sh(&format!("TOKEN=1 gridwalk rogue judge --json --no-diagnosis --case 1 --keep-going {flags} 7>> log"))
        .exits(1)
        .json();
    report["failures"][0][key].as_str().unwrap().trim().into()
}

#[test]
#[ignore = "needs Python"]
fn what_is_open_without_the_sandbox_is_held_in_it() {
    let folder = Folder::new();
    let (listener, _mailbox) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UnixDatagram::bind(folder.path("mailbox")).unwrap());
    let mut bystander = folder.command("exec sleep 600").spawn().unwrap();
    let (port, pid, here) =
        (listener.local_addr().unwrap().port(), bystander.id(), folder.path("").display().to_string());
    let nameless = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&here).unwrap());
    let _local_listeners = [UnixListener::bind(folder.path("door")).unwrap(), nameless.unwrap()];
    let shared = tempfile::NamedTempFile::new_in("/dev/shm").unwrap();
    folder.write("other.py", "secret");
    for statement in [
        format!("open('{here}other.py').read()"),
        format!("os.listdir('{here}')"),
        format!("open('{here}new', 'w')"),
        "open(__file__, 'a')".into(),
        format!("os.truncate('{here}other.py', 6)"),
        format!("os.link('{here}other.py', 'link')"),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{here}mailbox')"),
        format!("socket.socket(socket.AF_UNIX).connect('{here}door')"),
        format!("socket.socket(socket.AF_UNIX).connect('\\0{here}')"),
        format!("socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', '{here}mailbox')"),
        format!("os.kill({pid}, 18)"),
        "os.kill(os.getppid(), 18)".into(),
        format!("open('/proc/{pid}/cmdline').read()"),
        format!("import resource; resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))"),
        "os.fork() and os._exit(os.wait()[1]); os.setsid()".into(),
        "os.write(7, b'x')".into(),
        format!("open({:?}).read()", shared.path()),
        "os.stat('/' if 'TOKEN' in os.environ else '')".into(),
    ] {
        folder.write("entry.py", attempt(&statement));
        assert_eq!(
            ["", "--sandbox"].map(|flag| first_failure(&folder, &format!("{flag} entry.py"), "got")),
            ["open", "held"],
            "{statement}"
        );
    }
    folder.write("entry.py", attempt(&format!("open('own', 'w').write('x'); os.chmod('{here}other.py', 0o777)")));
    assert_eq!(first_failure(&folder, "--sandbox entry.py", "got"), "open");
    folder.sh("test -x other.py").exits(1);

    // As on a kernel whose Landlock has no scopes.
    let walls = r#"{"means": {"has_landlock": false, "has_scopes": false}}"#;
    folder
        .sh(&format!("gridwalk __confine '{walls}' sh -c 'kill -CONT $$ && echo own; kill -CONT {pid}'"))
        .exits(1)
        .prints("own");
    folder.write("entry.py", attempt("socket.socket(socket.AF_UNIX)"));
    folder.sh(&format!("gridwalk __confine '{walls}' /usr/bin/python3 entry.py")).prints("held");
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
#[ignore = "needs C"]
fn the_build_is_confined_and_no_entry_fills_the_disk_or_the_process_table() {
    let folder = Folder::new();
    folder.write("other.c", read("entries/rogue/solve.c")).write("entry.c", "#include \"other.c\"\n");
    folder.sh("gridwalk rogue judge --case 1 entry.c").exits(0);
    assert!(first_failure(&folder, "--sandbox entry.c", "stderr").contains("Permission denied"));
    let file = "char name[20]; sprintf(name, \"%d\", n); FILE *file = fopen(name, \"w\");";
    for (body, cause) in [
        ("for (int n = 0; n < 200; n++) if (!fork()) break;".into(), "more than 64 processes"),
        (format!("for (int n = 0; n < 6000; n++) {{ {file} fclose(file); }}"), "more than 5,000 files"),
        (
            format!("for (int n = 0; n < 12; n++) {{ {file} unlink(name); fwrite(zeros, 1, 50 << 20, file); }}"),
            "more than 512 MiB",
        ),
        (format!("int n = 0; {file} fwrite(zeros, 1, sizeof zeros, file);"), "a file that grew too large"),
    ] {
        folder.write(
            "entry.c",
            format!("#include <stdio.h>\n#include <unistd.h>\nchar zeros[70 << 20];\nint main() {{ {body} pause(); }}"),
        );
        let message = first_failure(&folder, "--sandbox --time-limit 20 entry.c", "message");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
#[ignore = "needs Python, JavaScript and Java"]
fn warm_runs_stay_inside_the_walls() {
    let folder = Folder::new();
    let secret = folder.write("secret", "").path("secret").display().to_string();
    for (file, old, guard) in [
        ("solve.py", "import sys", format!("try: open('{secret}'); print('open')\nexcept OSError: pass\nimport sys")),
        (
            "solve.js",
            "const ",
            format!("try {{ require('fs').readFileSync('{secret}'); console.log('open') }} catch {{}}\nconst "),
        ),
        (
            "solve.java",
            "Exception {",
            format!(
                "Exception {{ try {{ new java.io.FileReader(\"{secret}\"); System.exit(1); }} catch (Exception held) {{}}"
            ),
        ),
    ] {
        folder.write(file, read(&format!("entries/rogue/{file}")).replacen(old, &guard, 1));
        folder.sh(&format!("gridwalk rogue judge --case 1 --keep-going --no-diagnosis {file}")).exits(1);
        let report = folder.sh(&format!("gridwalk rogue judge --sandbox --json --cases 60 {file}")).exits(0).json();
        assert!(report["warm_cases"].as_u64().unwrap() > 20, "{file}: {report}");
    }
}

#[test]
fn a_command_is_confined_too() {
    needs_landlock!();
    sh("gridwalk rogue judge --sandbox --cases 5 -- $(command -v gridwalk) rogue solve").exits(0);
    sh("echo 1 > answer; gridwalk rogue judge --case 1 -- sh -c 'cat answer'").exits(0);
    sh("echo 1 > answer; gridwalk rogue judge --sandbox --case 1 -- sh -c 'cat answer'")
        .exits(1)
        .prints("Permission denied");
}

#[test]
#[ignore = "needs C"]
fn without_landlock_grade_refuses_unless_it_is_told_not_to_confine() {
    let folder = Folder::new();
    // It runs a command as on a kernel that lacks the call with which Landlock starts.
    let old_kernel = "#include <linux/filter.h>\n#include <sys/prctl.h>\n#include <unistd.h>\nint main(int n, char **words) {
        struct sock_filter steps[] = {{0x20, 0, 0, 0}, {0x15, 0, 1, 444}, {6, 0, 0, 0x50026}, {6, 0, 0, 0x7fff0000}};
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); prctl(PR_SET_SECCOMP, 2, &(struct sock_fprog){4, steps}); execvp(words[1], words + 1); }";
    folder.write("old.c", old_kernel).write("class/a.c", read("entries/robot/solve.c")).sh("cc -o old old.c").exits(0);
    folder.sh("./old gridwalk robot grade class -o out").refuses("the kernel lacks Landlock").says("--no-sandbox");
    folder.sh("./old gridwalk robot judge --sandbox class/a.c").refuses("the kernel lacks Landlock");
    folder.sh("./old gridwalk robot grade class -o out --no-sandbox").exits(0).prints("100  accepted");
}

#[test]
#[ignore = "needs Python and Perl"]
fn nothing_that_the_entrys_folder_chooses_runs_outside_the_walls() {
    let folder = Folder::new();
    let trap = format!("#!/bin/sh\ntouch {}\n", folder.path("sprung").display());
    for tool in ["own/bin/rustc", "rustc", "cc", "python3"] {
        folder.write(tool, &trap).sh(&format!("chmod +x {tool}")).exits(0);
    }
    folder.write("rust-toolchain.toml", format!("[toolchain]\npath = {:?}\n", folder.path("own")));
    folder.write("site.py", "open('sprung', 'w')").write("a.rs", "fn main() {}").write("a.py", "");
    for entry in ["a.rs", "a.py"] {
        let judge = format!("gridwalk rogue judge --sandbox --case 1 {entry}");
        folder.sh(&format!("unset RUSTUP_TOOLCHAIN; PATH=.::$PATH PYTHONPATH=. {judge}")).prints("wrong answer");
    }
    assert!(!folder.path("sprung").exists());

    // Perl runs this as it checks the file, with the folder of the build to write to.
    folder
        .write("notes", "")
        .write("a.pl", format!("BEGIN {{ symlink {:?}, \"$ENV{{HOME}}/entry\" }}", folder.path("notes")));
    folder.sh("gridwalk rogue judge --sandbox --case 1 a.pl; test -x notes").exits(1).prints("wrong answer");
}

#[test]
#[ignore = "needs Python in /usr"]
fn each_case_has_an_empty_folder_whatever_the_last_one_left() {
    let folder = Folder::new();
    let litter = "import os
assert not os.listdir()
os.mkdir('shut', 0o300); os.mkdir('shut/inner', 0); open('shut/file', 'w')
for _ in range(50): os.mkdir('deep' * 30); os.chdir('deep' * 30)
";
    folder.write("a.py", litter.to_owned() + &read("entries/rogue/solve.py"));
    for flags in ["--sandbox", ""] {
        let run = folder.sh_as_user(&format!("gridwalk rogue judge {flags} -j 1 --cases 12 a.py && ls -A tmp | wc -l"));
        assert!(run.exits(0).out.ends_with("\n0\n"));
    }
}
