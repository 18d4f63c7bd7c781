use crate::harness::{Folder, feed, read, run};

#[test]
fn a_rogues_answer_is_a_number_a_file_or_standard_input() {
    for answer in ["3", "cases/rogue/08.ans", "-"] {
        feed("3 \r\n", &format!("gridwalk rogue check cases/rogue/08.in {answer}")).exits(0).prints("right");
    }
    let wrong = run("gridwalk rogue check cases/rogue/08.in 4 --json").exits(1).json();
    assert_eq!((&wrong["right"], &wrong["message"]), (&false.into(), &"expected 3, but got 4".into()));
    run("gridwalk rogue check - -").refuses("only one");
}

#[test]
fn a_wrong_route_gets_the_turn_the_cell_and_the_cause() {
    let check = |route| feed(route, "gridwalk rogue check cases/rogue/08.in --route -");
    check("S N SE SE S E SE").exits(0).prints("7 turns");
    check("E").exits(1).prints("turn 1").prints("hits the wall at 1,2");
    check("S E").exits(1).prints("turn 2").prints("wakes the monster").prints("3,1");
    check("S").exits(1).prints("4,3");
    check("S UPP").refuses("<stdin>:1:3");
}

#[test]
fn a_wrong_maze_is_drawn_where_it_leaves_the_path() {
    let answer = read("cases/snake/03.ans");
    let check = |text: &str| feed(text, "gridwalk snake check cases/snake/03.in -");
    check(&answer.replace('\n', " \r\n")).exits(0);
    check(&answer.replacen('>', "o", 1)).exits(0);
    let mut rows: Vec<String> = answer.lines().map(String::from).collect();
    rows[2] = rows[2].replacen('v', ">", 1);
    insta::assert_snapshot!(check(&rows.join("\n")).exits(1).out);
}

#[test]
fn an_answer_may_have_any_line_end() {
    for end in ["\n", "\r", " \r\n", "\r\r\n"] {
        Folder::new().write("maze", "o \n  ").feed(&format!(">v{end}o<{end}"), "gridwalk snake check maze -").exits(0);
    }
}
