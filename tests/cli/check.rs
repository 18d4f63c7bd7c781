use crate::harness::sh;

#[test]
fn a_rogues_answer_is_a_number_a_file_or_standard_input() {
    for answer in ["3", "cases/rogue/08.ans", "-"] {
        sh(&format!(r"printf '3 \r\n' | gridwalk rogue check cases/rogue/08.in {answer}")).exits(0).prints("right");
    }
    let wrong = sh("gridwalk rogue check cases/rogue/08.in 4 --json").exits(1).json();
    assert_eq!((&wrong["right"], &wrong["message"]), (&false.into(), &"expected 3, but got 4".into()));
    sh("gridwalk rogue check - -").refuses("only one");
}

#[test]
fn a_wrong_route_gets_the_turn_the_cell_and_the_cause() {
    let check = |route| sh(&format!("echo {route} | gridwalk rogue check cases/rogue/08.in --route -"));
    check("S N SE SE S E SE").exits(0).prints("7 turns");
    check("E").exits(1).prints("turn 1").prints("hits the wall at 1,2");
    check("S E").exits(1).prints("turn 2").prints("wakes the monster").prints("3,1");
    check("S").exits(1).prints("4,3");
    check("S UPP").refuses("<stdin>:1:3");
}

#[test]
fn a_wrong_maze_is_drawn_where_it_leaves_the_path() {
    let check = |edit| sh(&format!("sed '{edit}' cases/snake/03.ans | gridwalk snake check cases/snake/03.in -"));
    check("s/$/ \r/").exits(0);
    check("2s/>/o/").exits(0);
    insta::assert_snapshot!(check("3s/v/>/").exits(1).out);
}

#[test]
fn an_answer_may_have_any_line_end() {
    for end in ["\\n", "\\r", " \\r\\n", "\\r\\r\\n"] {
        sh(&format!("printf 'o \\n  ' > maze; printf '>v{end}o<{end}' | gridwalk snake check maze -")).exits(0);
    }
}
