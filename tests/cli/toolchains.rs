//! A program that passes the judge passes confined too, however its language is installed. gridwalk stays out of reach.

use crate::harness::{Folder, read};

const GRADE: &str = "gridwalk robot grade class -o out";

/// A class of one right entry, with some Python before it.
fn class_with(first_lines: &str) -> Folder {
    let folder = Folder::new();
    folder.write("class/ada.py", format!("{first_lines}\n{}", read("entries/robot/solve.py")));
    folder
}

#[test]
#[ignore = "needs Python in /usr"]
fn a_package_is_found_once_it_is_installed_for_the_user_or_on_the_path() {
    let folder = class_with("import first, second");
    let install = "own=$(python3 -m site --user-site); mkdir -p $own lib; touch $own/first.py lib/second.py";
    folder.sh_as_user(GRADE).refuses("it needs `first`");
    folder.sh_as_user(&format!("{install}; {GRADE}")).refuses("it needs `second`");
    let run = folder.sh_as_user(&format!("PYTHONPATH=$PWD/lib {GRADE}")).exits(0).prints("100  accepted");
    run.says("the mark of ada changed from no mark to 100");
}

#[test]
#[ignore = "needs Python in /usr"]
fn multiprocessing_works_wherever_an_entry_can_have_its_own_shared_memory() {
    let folder = class_with("import multiprocessing\nwith multiprocessing.Pool(2) as pool: pool.map(abs, [1, 2])");
    let may_mount = folder.sh_as_user("unshare --user --map-root-user --mount true").status == 0;
    let expected = if may_mount { "100  accepted" } else { "not allow it to share memory through /dev/shm" };
    folder.sh_as_user(GRADE).prints(expected);

    // A manager takes a local socket, as all of it does from Python 3.14 on, and that takes version 9 of Landlock.
    let server = "import multiprocessing as m\nm.Manager().shutdown()";
    let landlock = folder.sh("python3 -c 'import ctypes; print(ctypes.CDLL(None).syscall(444, 0, 0, 1))'").ok();
    let expected =
        if landlock.trim().parse::<i32>().unwrap() >= 9 { "100  accepted" } else { "to open a local socket" };
    class_with(server).sh(GRADE).prints(expected);
}

#[test]
#[ignore = "needs Python"]
fn a_virtual_environment_works_and_the_gridwalk_in_it_cannot_be_had() {
    for (flags, place) in [("", "venv"), ("--copies", "venv"), ("", "."), ("--copies", ".")] {
        let folder = class_with("import helper");
        folder.sh(&format!("python3 -m venv --without-pip {flags} {place}")).exits(0);
        let install = "cd lib/*/site-packages; touch helper.py; cd -; mkdir -p lib/old; cp $own bin; cp $own bin/g; cp $own lib/old";
        folder.sh(&format!("own=$(command -v gridwalk); cd {place}; {install}")).exits(0);
        for (name, copy) in [("bo", "bin/gridwalk"), ("cy", "bin/g"), ("di", "lib/old/gridwalk")] {
            let cheat = format!("import os, sys\nos.execv(sys.prefix + '/{copy}', ['g', 'robot', 'solve'])");
            folder.write(&format!("class/{name}.py"), cheat);
        }
        folder.write("class/ed.py", "import sys\nopen(sys.prefix + '/bin/gridwalk', 'rb')");
        let run = folder.sh(&format!("PATH=$PWD/{place}/bin:$PATH; {GRADE}")).exits(0).prints("ada  100  accepted");
        assert_eq!(run.out.matches("0  runtime-error  it tried to").count(), 4, "{run:#?}");
    }
}

#[test]
#[ignore = "needs C"]
fn a_compiler_may_have_its_parts_elsewhere_and_if_not_the_cause_is_named() {
    let folder = Folder::new();
    folder.write("class/a.rs", "fn main() {}").write("class/b.c", read("entries/robot/solve.c"));
    let wrapper = |path: &str, part: &str| {
        let part = folder.write(part, "").path(part);
        folder.write(path, format!("#!/bin/sh\ncat {} && exec /usr/bin/cc \"$@\"\n", part.display()));
        folder.sh(&format!("chmod +x {path}; rm -rf out")).exits(0);
    };
    let grade = |bin: &str| folder.sh(&format!("PATH=$PWD/{bin}:$PATH; {GRADE}"));

    // As conda and Homebrew lay themselves out.
    wrapper("conda/bin/cc", "conda/sysroot/specs");
    grade("conda/bin").exits(0).prints("a    0  wrong-answer").prints("b  100");
    wrapper("brew/Cellar/gcc/1/bin/cc", "brew/Cellar/gmp/2/lib/part");
    folder.sh("mkdir brew/opt; ln -s ../Cellar/gcc/1 brew/opt/gcc").exits(0);
    grade("brew/opt/gcc/bin").exits(0).prints("a    0  wrong-answer").prints("b  100");

    wrapper("odd/bin/cc", "elsewhere/specs");
    let cause = format!(
        "`cc` works, but not in the sandbox, which did not allow it to read {}",
        folder.path("elsewhere/specs").display()
    );
    grade("odd/bin").exits(2).prints(&cause);
}

#[test]
#[ignore = "needs Go"]
fn go_builds_its_library_once_into_a_cache_that_no_entry_can_change() {
    let folder = Folder::new();
    let spy = "package main\nimport (\"fmt\"; \"os\")\nfunc main() {
        cache := os.Getenv(\"GOCACHE\"); built, _ := os.ReadDir(cache)
        fmt.Println(len(built) > 256, os.IsPermission(os.WriteFile(cache + \"/x\", nil, 0644)))
    }";
    folder.write("a.go", spy).sh("gridwalk rogue judge --sandbox --case 1 --json a.go").prints("true true");
}

#[test]
#[ignore = "needs Python"]
fn the_temporary_folder_may_be_in_shared_memory() {
    let shared = tempfile::tempdir_in("/dev/shm").unwrap();
    class_with("").sh(&format!("TMPDIR={} {GRADE}", shared.path().display())).exits(0).prints("100  accepted");
}

#[test]
fn a_build_that_fails_for_a_full_disk_is_no_compile_error() {
    let folder = Folder::new();
    folder.write("bin/cc", "#!/bin/sh\nexec env LC_ALL=C cat \"$0\" > /dev/full\n").write("a.c", "");
    folder.sh("chmod +x bin/cc; gridwalk robot judge --with bin/cc a.c").refuses("cannot build the program: No space");
}
