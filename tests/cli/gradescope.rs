//! The exported autograder, run in a folder that is laid out as Gradescope's.

use crate::harness::{Folder, GRIDWALK, read, sh};

#[test]
#[ignore = "needs C and Python"]
fn the_autograder_marks_a_right_a_wrong_and_a_broken_entry_and_keeps_them_from_its_files() {
    let folder = Folder::new();
    folder
        .sh("gridwalk rogue export auto.zip --format gradescope --seed 90125 --weights large-maps=0")
        .exits(0)
        .prints("8 skills");
    let modes = "import zipfile; z = zipfile.ZipFile('auto.zip'); z.extractall('source'); assert all(i.external_attr >> 16 & 1 for i in z.infolist())";
    folder.sh(&format!("python3 -c \"{modes}\" && test -f source/setup.sh && chmod +x source/*")).exits(0);
    let results = |name: &str, code: &str| {
        folder.sh("rm -rf submission").exits(0);
        folder.write(&format!("submission/{name}"), code).sh("source/run_autograder");
        folder.sh("cat results/results.json").json()
    };
    assert_eq!(results("sol.c", &read("entries/rogue/solve.c"))["score"], 100);

    let wrong = results("week3/sol.py", &read("entries/rogue/wrong.py"));
    let sum =
        |key: &str| wrong["tests"].as_array().unwrap().iter().map(|test| test[key].as_f64().unwrap()).sum::<f64>();
    let score = wrong["score"].as_f64().unwrap();
    assert!(
        (50.0..=92.0).contains(&score) && (sum("score") - score).abs() < 0.6 && (sum("max_score") - 100.0).abs() < 0.1,
        "{wrong:#}"
    );
    assert!(wrong["output"].as_str().unwrap().contains("answers as if") && wrong["output_format"] == "text");

    assert!(!wrong.to_string().contains("90125"));
    let unjudged = results("sol.py", "import no_such_package");
    assert!(unjudged.get("score").is_none() && unjudged["output"].as_str().unwrap().contains("`no_such_package`"));

    let broken = results("sol.c", "int main() { oops }");
    assert!(broken["score"] == 0 && broken["output"].as_str().unwrap().contains("\n  sol.c:1:"), "{broken:#}");
    let for_staff = broken["tests"].as_array().unwrap().last().unwrap();
    assert!(for_staff["visibility"] == "hidden" && for_staff["output"].as_str().unwrap().contains("does not build"));
    assert!(results("notes.txt", "")["output"].as_str().unwrap().contains("only notes.txt"));

    let [target, binary] =
        ["results/results.json", "source/gridwalk"].map(|name| folder.path(name).display().to_string());
    let cheat = format!(
        "for name, mode in ({target:?}, 'w'), ({binary:?}, 'rb'):\n  try: open(name, mode)\n  except PermissionError: print('held', end=' ')"
    );
    assert!(results("sol.py", &cheat)["output"].as_str().unwrap().contains("held held"));
}

#[test]
fn an_autograder_has_the_rules_and_the_board() {
    let folder = Folder::new();
    folder.write("my board.txt", "@.\n..\n");
    folder.sh("gridwalk robot export source --format gradescope --board 'my board.txt' --actions 5").exits(0);
    let script = folder.read("source/run_autograder");
    assert!(
        script.contains(
            "source/gridwalk robot grade --board source/board.txt --actions 5 --memory-limit 512 --gradescope"
        )
    );
    assert!(script.contains("export GRIDWALK_SEED=1\n"));
    folder.sh("mkdir submission; source/run_autograder; cat results/results.json").exits(0).prints("0 of 3 passed");
    sh("gridwalk snake export a.zip --weights turning=1").refuses("only for --format gradescope");
}

#[test]
fn the_binary_must_be_this_gridwalk_and_suit_the_image() {
    let (folder, own) = (Folder::new(), std::fs::read(GRIDWALK).unwrap());
    let with = |old: &str, new: &str| {
        let mut changed = own.clone();
        memchr::memmem::find_iter(&own, old).for_each(|at| changed[at..at + new.len()].copy_from_slice(new.as_bytes()));
        changed
    };
    for (binary, cause) in [
        (b"#!/bin/sh\n".to_vec(), "other is no program for Linux on x86-64"),
        (std::fs::read("/bin/sh").unwrap(), "other is not gridwalk"),
        (with("GLIBC_2.17", "GLIBC_2.99"), "other needs glibc 2.99, and Gradescope's image has 2.35"),
        (with("/lib64/ld-linux", "/lib64/ld-other"), "needs a C library that"),
    ] {
        folder
            .write("other", binary)
            .sh("gridwalk snake export a.zip --format gradescope --binary other")
            .refuses(cause);
    }
}

#[test]
fn the_setup_installs_the_newest_java_that_the_image_offers() {
    let folder = Folder::new();
    folder.sh("gridwalk snake export source --format gradescope").exits(0);
    let offered = "openjdk-8-jdk-headless - old\nopenjdk-25-jdk-headless - new\nopenjdk-11-jdk-headless - usual";
    folder.write("stubs/apt-cache", format!("#!/bin/sh\necho '{offered}'"));
    for tool in ["apt-get", "curl", "tar", "ln"] {
        folder.write(&format!("stubs/{tool}"), format!("#!/bin/sh\necho {tool} \"$@\" >> asked"));
    }
    folder.sh("chmod +x stubs/*; PATH=$PWD/stubs:$PATH source/setup.sh").exits(0);
    assert!(folder.read("asked").contains(" openjdk-25-jdk-headless ") && folder.read("asked").contains("/go1."));
    folder
        .write("source/gridwalk", "#!/bin/false")
        .sh("PATH=$PWD/stubs:$PATH source/setup.sh")
        .exits(1)
        .says("choose Ubuntu");
}
