//! The exported autograder, run in a folder that is laid out as Gradescope's.

use crate::harness::{Folder, read, sh};

#[test]
#[ignore = "needs C and Python"]
fn the_autograder_marks_a_right_a_wrong_and_a_broken_entry_and_keeps_them_from_its_files() {
    let folder = Folder::new();
    folder
        .sh("gridwalk rogue export auto.zip --format gradescope --seed 5 --weights large-maps=0")
        .exits(0)
        .prints("8 skills");
    let modes = "import zipfile; z = zipfile.ZipFile('auto.zip'); z.extractall('source'); assert all(i.external_attr >> 16 & 1 for i in z.infolist())";
    folder.sh(&format!("python3 -c \"{modes}\" && test -f source/setup.sh && chmod +x source/*")).exits(0);
    let results = |name: &str, code: &str| {
        folder.sh("rm -rf submission").exits(0);
        folder.write(&format!("submission/{name}"), code).sh("source/run_autograder").exits(0);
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

    let broken = results("sol.c", "int main() { oops }");
    assert!(broken["score"] == 0 && broken["output"].as_str().unwrap().contains("\n  sol.c:1:"), "{broken:#}");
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
    assert!(
        folder
            .read("source/run_autograder")
            .contains("source/gridwalk robot grade --board source/board.txt --actions 5 --seed 1 ")
    );
    folder.sh("mkdir submission; source/run_autograder; cat results/results.json").exits(0).prints("0 of 3 passed");
    sh("echo > other; gridwalk snake export a.zip --format gradescope --binary other").refuses("not built for that");
    sh("gridwalk snake export a.zip --weights turning=1").refuses("only for --format gradescope");
}
