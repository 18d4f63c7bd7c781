//! `rules` is a task that a student can start from.

use std::collections::BTreeSet;

use crate::harness::{Folder, feed, run};

/// The blocks of code in the sections with such a heading.
fn blocks<'a>(task: &'a str, heading: &str) -> Vec<&'a str> {
    let sections = task.split("\n\n## ").filter(|section| section.starts_with(heading));
    sections.flat_map(|section| section.split("```").skip(1).step_by(2)).map(|block| &block[1..]).collect()
}

#[test]
fn the_tasks_read_as_before() {
    let lines = ["rogue rules --corners never --sight 2", "snake rules --hand right", "robot rules"];
    insta::assert_snapshot!(lines.map(|line| run(&format!("gridwalk {line}")).ok()).join("\n"));
}

#[test]
fn a_task_has_right_samples_with_different_answers() {
    let rogue = ["", "--sight 0", "--sight 8 --walls-hide --wake 1 --moves 4", "--sight-shape diamond --moves 4"];
    let headings = ["north", "east", "south", "west"];
    let snake = ["left", "right"].map(|hand| headings.map(|heading| format!("--hand {hand} --heading {heading}")));
    let snake = snake.as_flattened().iter().map(|flags| ("snake", &flags[..]));
    for (puzzle, flags) in rogue.map(|flags| ("rogue", flags)).into_iter().chain(snake) {
        let task = run(&format!("gridwalk {puzzle} rules {flags}")).prints("worked through").ok();
        let samples = blocks(&task, "Sample");
        let answers: BTreeSet<&str> = samples.chunks(2).map(|sample| sample[1]).collect();
        assert!(answers.len() >= 3 && 2 * answers.len() == samples.len(), "{task}");
        for sample in samples.chunks(2) {
            assert_eq!(feed(sample[0], &format!("gridwalk {puzzle} solve --strict {flags}")).ok(), sample[1]);
        }
        assert!(task.rsplit("\n## ").next().unwrap().starts_with("Credit"));
    }
}

#[test]
fn a_snakes_hand_and_heading_each_matter_in_a_sample() {
    for (hand, heading) in
        [("right", "east"), ("right", "west"), ("right", "north"), ("left", "south"), ("left", "west")]
    {
        let task = run(&format!("gridwalk snake rules --hand {hand} --heading {heading}")).ok();
        for (other_hand, other_heading) in [("left", heading), (hand, "east"), ("left", "east")] {
            let solve = format!("gridwalk snake solve --hand {other_hand} --heading {other_heading}");
            let matters = blocks(&task, "Sample").chunks(2).any(|sample| feed(sample[0], &solve).ok() != sample[1]);
            assert_eq!(matters, (other_hand, other_heading) != (hand, heading), "{solve}\n{task}");
        }
    }
}

#[test]
fn the_limits_are_the_judges() {
    let help = run("gridwalk rogue judge -h").ok();
    let default = |flag| help.split_once(flag).unwrap().1.split_once("[default:").unwrap().1.split(']').next().unwrap();
    let [time, memory] = ["--time-limit", "--memory-limit"].map(|flag| default(flag).trim());
    run("gridwalk rogue rules").prints(&format!("{time} s of processor time and {memory} MiB"));
}

#[test]
fn the_practice_is_the_same_game_for_one_who_has_only_the_task() {
    let teacher = Folder::new();
    teacher.write("own/board", "..%\n...\n");
    for (flags, for_student) in [
        ("", ""),
        ("--actions 12", "--actions 12 "),
        ("--size 4x3 --start 1,1", "--size 4x3 --start 1,1 --actions 13 "),
        ("--board own/board --as %=wall --start 2,1 --actions 9", "--board board.txt --actions 9 "),
    ] {
        let (task, student) = (teacher.run(&format!("gridwalk robot rules {flags}")).ok(), Folder::new());
        student.write("board.txt", task.split("```\n").nth(1).unwrap());
        let commands: Vec<&str> = blocks(&task, "Practice")[0].lines().collect();
        student.run(commands[0]).exits(0);
        assert_eq!(commands[1].replace(['\'', '"'], ""), format!("gridwalk robot judge {for_student}solution.py"));
        assert_eq!(student.run(&format!("gridwalk robot rules {for_student}")).ok(), task);
    }
}

#[test]
fn a_long_game_makes_no_long_task() {
    let task = run("gridwalk robot rules --size 40x40 --actions 5000").prints("4960 more commands").prints("<win").ok();
    assert!(task.lines().count() < 220, "{task}");
}

#[test]
fn a_package_has_the_worked_sample_but_not_the_practice() {
    for puzzle in ["rogue", "snake", "robot"] {
        let folder = Folder::new();
        folder.run(&format!("gridwalk {puzzle} export p")).exits(0);
        for text in ["p/problem.html", "p/problem_statement/problem.en.tex"].map(|path| folder.read(path)) {
            let places = ["Your program", "worked through", "Credit"].map(|words| text.find(words).unwrap());
            assert!(places.is_sorted() && !text.contains("solution.py"), "{text}");
        }
    }
}
